#include "triangular.hpp"

namespace dy::linalg {

template void solve(const array<double, 2>&, const array<double, 2>&, const array<double, 2>&);
template void determinant_factors(const array<double, 2>&, const array<double, 1>&);
template void cholesky(const array<double, 2>&, const array<double, 2>&);

}  // namespace dy::linalg
