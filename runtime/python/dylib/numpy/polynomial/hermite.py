"""Series of physicists' Hermite polynomials."""

from dylib.intrinsics import named

from . import _families
from ._basis import Basis
from ._series import Series

_BASIS = Basis(_families.Hermite)

hermadd = _BASIS.add
hermder = _BASIS.der
hermdiv = _BASIS.div
hermfit = _BASIS.fit
hermfromroots = _BASIS.fromroots
hermgauss = _BASIS.gauss
hermint = _BASIS.integ
hermline = _BASIS.line
hermmul = _BASIS.mul
hermmulx = _BASIS.mulx
hermpow = _BASIS.pow
hermroots = _BASIS.roots
hermsub = _BASIS.sub
hermtrim = _BASIS.trim
hermval = _BASIS.val
hermval2d = _BASIS.val2d
hermvander = _BASIS.vander
herm2poly = _BASIS.to_powers
poly2herm = _BASIS.from_powers


@named("numpy.polynomial.hermite.Hermite")
class Hermite(Series):
    _basis = _BASIS
    _ends = (-1.0, 1.0)
