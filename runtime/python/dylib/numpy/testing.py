"""Assertions about arrays. They raise AssertionError, with a shorter message than NumPy's."""

from dylib.intrinsics import Any

from ._arithmetic import isclose
from ._conversion import asarray
from ._ndarray import ndarray
from ._promotion import is_scalar
from ._ufuncs import isnan

# fmt: off
__all__ = [
    "assert_allclose", "assert_almost_equal", "assert_array_almost_equal", "assert_array_equal", "assert_array_less",
    "assert_equal",
]
# fmt: on
__split__ = True


def _check(agree: Any, actual: Any, desired: Any, failure: str, err_msg: str) -> None:
    a, b = asarray(actual), asarray(desired)
    if (a.ndim > 0 and b.ndim > 0 and a.shape != b.shape) or not agree(a, b).all():
        raise AssertionError(f"\n{failure}\n{err_msg}\n ACTUAL: {a!r}\n DESIRED: {b!r}")


def _same(a: Any, b: Any) -> Any:
    return (a == b) | (isnan(a) & isnan(b))


def assert_array_equal(actual: Any, desired: Any, err_msg: str = "", verbose: bool = True) -> None:
    _check(_same, actual, desired, "Arrays are not equal", err_msg)


def assert_array_less(x: Any, y: Any, err_msg: str = "", verbose: bool = True) -> None:
    _check(lambda a, b: (a < b) | (isnan(a) & isnan(b)), x, y, "Arrays are not strictly ordered `x < y`", err_msg)


def assert_allclose(
    actual: Any,
    desired: Any,
    rtol: Any = 1e-07,
    atol: Any = 0,
    equal_nan: bool = True,
    err_msg: str = "",
    verbose: bool = True,
) -> None:
    failure = f"Not equal to tolerance rtol={rtol:g}, atol={atol:g}"
    _check(lambda a, b: isclose(a, b, rtol, atol, equal_nan), actual, desired, failure, err_msg)


def assert_array_almost_equal(
    actual: Any, desired: Any, decimal: int = 6, err_msg: str = "", verbose: bool = True
) -> None:
    failure = f"Arrays are not almost equal to {decimal} decimals"
    _check(lambda a, b: _same(a, b) | (abs(a - b * 1.0) < 1.5 * 10.0**-decimal), actual, desired, failure, err_msg)


def assert_almost_equal(actual: Any, desired: Any, decimal: int = 7, err_msg: str = "", verbose: bool = True) -> None:
    assert_array_almost_equal(actual, desired, decimal, err_msg)


def assert_equal(actual: Any, desired: Any, err_msg: str = "", verbose: bool = True) -> None:
    if isinstance(actual, dict) and isinstance(desired, dict):
        assert_equal(actual.keys() == desired.keys(), True, err_msg)
        for key in desired:
            assert_equal(actual[key], desired[key], err_msg)
    elif isinstance(actual, (list, tuple)) and isinstance(desired, (list, tuple)):
        assert_equal(len(actual), len(desired), err_msg)
        for first, second in zip(actual, desired):
            assert_equal(first, second, err_msg)
    elif isinstance(actual, ndarray) or isinstance(desired, ndarray) or (is_scalar(actual) and is_scalar(desired)):
        assert_array_equal(actual, desired, err_msg)
    elif actual != desired:
        raise AssertionError(f"\nItems are not equal: {err_msg}\n ACTUAL: {actual!r}\n DESIRED: {desired!r}")
