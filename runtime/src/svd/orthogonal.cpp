#include "../linalg/orthogonal.hpp"

namespace dy::linalg {

template void qr(const array<double, 2>&, const array<double, 2>&, const array<double, 2>&);
template void svd(const array<double, 2>&, const array<double, 2>&, const array<double, 1>&, const array<double, 2>&);

}  // namespace dy::linalg
