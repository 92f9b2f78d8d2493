"""Series of probabilists' Hermite polynomials."""

from dylib.intrinsics import named

from . import _families
from ._basis import Basis
from ._series import Series

_BASIS = Basis(_families.HermiteE)

hermeadd = _BASIS.add
hermeder = _BASIS.der
hermediv = _BASIS.div
hermefit = _BASIS.fit
hermefromroots = _BASIS.fromroots
hermegauss = _BASIS.gauss
hermeint = _BASIS.integ
hermeline = _BASIS.line
hermemul = _BASIS.mul
hermemulx = _BASIS.mulx
hermepow = _BASIS.pow
hermeroots = _BASIS.roots
hermesub = _BASIS.sub
hermetrim = _BASIS.trim
hermeval = _BASIS.val
hermeval2d = _BASIS.val2d
hermevander = _BASIS.vander
herme2poly = _BASIS.to_powers
poly2herme = _BASIS.from_powers


@named("numpy.polynomial.hermite_e.HermiteE")
class HermiteE(Series):
    _basis = _BASIS
    _ends = (-1.0, 1.0)
