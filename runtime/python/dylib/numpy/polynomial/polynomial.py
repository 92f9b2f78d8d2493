"""Power series."""

from dylib.intrinsics import named

from . import _families
from ._basis import Basis
from ._series import Series

_BASIS = Basis(_families.Powers)

polyadd = _BASIS.add
polyder = _BASIS.der
polydiv = _BASIS.div
polyfit = _BASIS.fit
polyfromroots = _BASIS.fromroots
polyint = _BASIS.integ
polyline = _BASIS.line
polymul = _BASIS.mul
polymulx = _BASIS.mulx
polypow = _BASIS.pow
polyroots = _BASIS.roots
polysub = _BASIS.sub
polytrim = _BASIS.trim
polyval = _BASIS.val
polyval2d = _BASIS.val2d
polyvander = _BASIS.vander


@named("numpy.polynomial.polynomial.Polynomial")
class Polynomial(Series):
    _basis = _BASIS
    _ends = (-1.0, 1.0)
