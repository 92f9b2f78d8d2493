"""Series of Laguerre polynomials."""

from dylib.intrinsics import named

from . import _families
from ._basis import Basis
from ._series import Series

_BASIS = Basis(_families.Laguerre)

lagadd = _BASIS.add
lagder = _BASIS.der
lagdiv = _BASIS.div
lagfit = _BASIS.fit
lagfromroots = _BASIS.fromroots
laggauss = _BASIS.gauss
lagint = _BASIS.integ
lagline = _BASIS.line
lagmul = _BASIS.mul
lagmulx = _BASIS.mulx
lagpow = _BASIS.pow
lagroots = _BASIS.roots
lagsub = _BASIS.sub
lagtrim = _BASIS.trim
lagval = _BASIS.val
lagval2d = _BASIS.val2d
lagvander = _BASIS.vander
lag2poly = _BASIS.to_powers
poly2lag = _BASIS.from_powers


@named("numpy.polynomial.laguerre.Laguerre")
class Laguerre(Series):
    _basis = _BASIS
    _ends = (0.0, 1.0)
