"""Series of Chebyshev polynomials."""

from dylib.intrinsics import Any, named
from dylib.math import pi

from .._creation import arange, linspace
from .._ufuncs import cos, sin
from . import _families
from ._basis import Basis
from ._series import Series

_BASIS = Basis(_families.Chebyshev)

chebadd = _BASIS.add
chebder = _BASIS.der
chebdiv = _BASIS.div
chebfit = _BASIS.fit
chebfromroots = _BASIS.fromroots
chebgauss = _BASIS.gauss
chebint = _BASIS.integ
chebline = _BASIS.line
chebmul = _BASIS.mul
chebmulx = _BASIS.mulx
chebpow = _BASIS.pow
chebroots = _BASIS.roots
chebsub = _BASIS.sub
chebtrim = _BASIS.trim
chebval = _BASIS.val
chebval2d = _BASIS.val2d
chebvander = _BASIS.vander
cheb2poly = _BASIS.to_powers
poly2cheb = _BASIS.from_powers


def chebpts1(npts: Any) -> Any:
    if npts < 1:
        raise ValueError("npts must be >= 1")
    return sin(0.5 * pi / npts * arange(1 - npts, npts + 1, 2))


def chebpts2(npts: Any) -> Any:
    if npts < 2:
        raise ValueError("npts must be >= 2")
    return cos(linspace(-pi, 0, npts))


@named("numpy.polynomial.chebyshev.Chebyshev")
class Chebyshev(Series):
    _basis = _BASIS
    _ends = (-1.0, 1.0)
