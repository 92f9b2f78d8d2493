#include "../linalg/spectral.hpp"

namespace dy::linalg {

using complex = std::complex<double>;

template void eigh(const array<double, 2>&, const array<double, 1>&, const array<double, 2>&);
template void eig(const array<double, 2>&, const array<complex, 1>&, const array<complex, 2>&);

}  // namespace dy::linalg
