// Links linalg::svd and linalg::qr for real matrices.
#pragma once

#include "dy/linalg.hpp"

namespace dy::linalg {

// With LAPACK's signs, for up to 25 singular values.
void svd(const array<double, 2>& a, const array<double, 2>& u, const array<double, 1>& values,
         const array<double, 2>& vh);

}  // namespace dy::linalg
