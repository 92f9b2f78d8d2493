"""The classes of the numeric tower, for `isinstance`."""

from dylib import numpy as _numpy
from dylib.fractions import Fraction
from dylib.intrinsics import Any, inline, named


@named("numbers.Number")
class Number:
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, Complex)


@named("numbers.Complex")
class Complex(Number):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, (complex, Real)) or _is_numpy_scalar(value, "complexfloating")


@named("numbers.Real")
class Real(Complex):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, (float, Rational)) or _is_numpy_scalar(value, "floating")


@named("numbers.Rational")
class Rational(Real):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, (Fraction, Integral))


@named("numbers.Integral")
class Integral(Rational):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, int) or _is_numpy_scalar(value, "integer")


@inline
def _is_numpy_scalar(value: Any, kind: str) -> bool:
    return hasattr(value, "dtype") and isinstance(value, getattr(_numpy, kind))
