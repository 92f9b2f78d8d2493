#include "../linalg/orthogonal.hpp"

namespace dy::linalg {

using complex = std::complex<double>;

template void qr(const array<complex, 2>&, const array<complex, 2>&, const array<complex, 2>&);
template void svd(const array<complex, 2>&, const array<complex, 2>&, const array<double, 1>&,
                  const array<complex, 2>&);

}  // namespace dy::linalg
