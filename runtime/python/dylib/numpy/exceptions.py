"""NumPy's own exceptions."""

from dylib.intrinsics import named

__all__ = ["AxisError"]
__header__ = "dy/array.hpp"


@named("numpy.exceptions.AxisError")
class AxisError(ValueError):
    pass


@named("numpy.exceptions.UFuncTypeError")
class UFuncTypeError(TypeError):
    pass
