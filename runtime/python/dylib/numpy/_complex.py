"""The complex scalar classes. Only programs that use them include <complex>."""

from dylib.intrinsics import named, native

from ._scalars import inexact

__header__ = "dy/array/complex.hpp"


@named("numpy.complexfloating")
class complexfloating(inexact):
    _kind = "c"
    _level = 3


@native("std::complex<float>", name="numpy.complex64")
class complex64(complexfloating):
    _size = 8
    _fits_single = True
    _code = "F"
    _names = ("complex64", "F", "c8", "<c8", "csingle")


@native("std::complex<double>", name="numpy.complex128")
class complex128(complexfloating, complex):
    _size = 16
    _fits_single = False
    _code = "D"
    _names = ("complex128", "D", "c16", "<c16", "complex", "cdouble")
