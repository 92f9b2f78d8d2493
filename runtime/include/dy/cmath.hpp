// Python's cmath module, with its rounding and its errors.
#pragma once

#include "dy/complex.hpp"

namespace dy::cmath {

complex sqrt(complex z);
complex exp(complex z);
complex log(complex z);
complex log(complex z, complex base);
complex log10(complex z);
complex sin(complex z);
complex cos(complex z);
complex tan(complex z);
complex sinh(complex z);
complex cosh(complex z);
complex tanh(complex z);
complex asin(complex z);
complex acos(complex z);
complex atan(complex z);
complex asinh(complex z);
complex acosh(complex z);
complex atanh(complex z);
complex rect(double radius, double angle);

}  // namespace dy::cmath
