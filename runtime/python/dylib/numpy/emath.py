"""Functions that give complex results outside their real domain. The data decides, so each result is a union."""

from dylib.intrinsics import Any, inline

from . import _ufuncs
from ._complex import complex64
from ._elementwise import cast, strengthened
from ._promotion import kind_of, promote

__all__ = ["arccos", "arcsin", "arctanh", "log", "log10", "log2", "logn", "power", "sqrt"]
__split__ = True


@inline
def _complex_if(is_outside: Any, x: Any) -> Any:
    return cast(x, promote(x._element, complex64)) if kind_of(x) != "c" and is_outside(x).any() else x


def _if_negative(x: Any) -> Any:
    return _complex_if(lambda values: values < 0, strengthened(x))


def _if_beyond_one(x: Any) -> Any:
    return _complex_if(lambda values: abs(values) > 1, strengthened(x))


def sqrt(x: Any) -> Any:
    return _ufuncs.sqrt(_if_negative(x))


def log(x: Any) -> Any:
    return _ufuncs.log(_if_negative(x))


def log2(x: Any) -> Any:
    return _ufuncs.log2(_if_negative(x))


def log10(x: Any) -> Any:
    return _ufuncs.log10(_if_negative(x))


def logn(n: Any, x: Any) -> Any:
    return log(x) / log(n)


def power(x: Any, p: Any) -> Any:
    exponent = strengthened(p)
    return _ufuncs.power(
        _if_negative(x), exponent * 1.0 if kind_of(exponent) == "i" and (exponent < 0).any() else exponent
    )


def arccos(x: Any) -> Any:
    return _ufuncs.arccos(_if_beyond_one(x))


def arcsin(x: Any) -> Any:
    return _ufuncs.arcsin(_if_beyond_one(x))


def arctanh(x: Any) -> Any:
    return _ufuncs.arctanh(_if_beyond_one(x))
