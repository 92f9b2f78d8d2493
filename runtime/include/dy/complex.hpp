// Python's complex, where it differs from std::complex<double>.
#pragma once

#include <complex>

#include "dy/str.hpp"

namespace dy {

using complex = std::complex<double>;

/// The schoolbook product; C++'s own tries to recover infinities from NaN.
inline complex complex_multiply(complex a, complex b) {
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

complex complex_divide(complex a, complex b);
complex complex_power(complex base, complex exponent);
double complex_abs(complex z);

complex parse_complex(const str& text);
str repr(complex z);
str format(complex z, const str& spec);

}  // namespace dy
