#include "../linalg/triangular.hpp"

namespace dy::linalg {

using complex = std::complex<double>;

template void solve(const array<complex, 2>&, const array<complex, 2>&, const array<complex, 2>&);
template void determinant_factors(const array<complex, 2>&, const array<complex, 1>&);
template void cholesky(const array<complex, 2>&, const array<complex, 2>&);

}  // namespace dy::linalg
