"""Series of Legendre polynomials."""

from dylib.intrinsics import named

from . import _families
from ._basis import Basis
from ._series import Series

_BASIS = Basis(_families.Legendre)

legadd = _BASIS.add
legder = _BASIS.der
legdiv = _BASIS.div
legfit = _BASIS.fit
legfromroots = _BASIS.fromroots
leggauss = _BASIS.gauss
legint = _BASIS.integ
legline = _BASIS.line
legmul = _BASIS.mul
legmulx = _BASIS.mulx
legpow = _BASIS.pow
legroots = _BASIS.roots
legsub = _BASIS.sub
legtrim = _BASIS.trim
legval = _BASIS.val
legval2d = _BASIS.val2d
legvander = _BASIS.vander
leg2poly = _BASIS.to_powers
poly2leg = _BASIS.from_powers


@named("numpy.polynomial.legendre.Legendre")
class Legendre(Series):
    _basis = _BASIS
    _ends = (-1.0, 1.0)
