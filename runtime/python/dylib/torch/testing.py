"""An assertion about tensors. It raises AssertionError, with a shorter message than PyTorch's."""

from dylib.intrinsics import Any, is_fixed_tuple, unrolled
from dylib.numpy._promotion import real_part_type

from ._arithmetic import isclose
from ._conversion import as_tensor
from ._dtypes import DType, promote
from ._tensor import Tensor

__all__ = ["assert_close"]
__split__ = True


def _usual_tolerances(element: Any) -> tuple[float, float]:
    if element._kind not in "fc":
        return 0.0, 0.0
    return (1.3e-6, 1e-5) if real_part_type(element)._size == 4 else (1e-7, 1e-7)


def _compare(a: Any, b: Any, rtol: Any, atol: Any, equal_nan: bool, check_dtype: bool, msg: Any) -> None:
    if a.shape != b.shape or (check_dtype and a.dtype != b.dtype):
        raise AssertionError(msg or f"The tensors differ in shape or dtype: {a.shape} {a.dtype}, {b.shape} {b.dtype}.")
    if rtol is None or atol is None:
        rtol, atol = max(_usual_tolerances(a._element), _usual_tolerances(b._element))
    dtype = DType(promote(a._element, b._element))
    wrong = ~isclose(a.to(dtype), b.to(dtype), rtol, atol, equal_nan)
    if wrong.any():
        raise AssertionError(msg or f"Tensor-likes are not close!\n\nMismatched elements: {wrong.sum()} / {a.numel()}")


def assert_close(
    actual: Any,
    expected: Any,
    *,
    rtol: Any = None,
    atol: Any = None,
    equal_nan: bool = False,
    check_dtype: bool = True,
    msg: Any = None,
) -> None:
    if (rtol is None) != (atol is None):
        raise ValueError("Both 'rtol' and 'atol' must be either specified or omitted")
    if not isinstance(actual, (tuple, list)):
        if isinstance(actual, Tensor) != isinstance(expected, Tensor):
            raise TypeError("a tensor can be compared only with a tensor")
        dtype = float if isinstance(actual, (int, float)) else None
        _compare(as_tensor(actual, dtype), as_tensor(expected, dtype), rtol, atol, equal_nan, check_dtype, msg)
    elif len(actual) != len(expected):
        raise AssertionError(f"The length of the sequences mismatch: {len(actual)} != {len(expected)}")
    elif isinstance(actual, tuple) and is_fixed_tuple(actual):
        for i in unrolled(range(len(actual))):
            assert_close(
                actual[i], expected[i], rtol=rtol, atol=atol, equal_nan=equal_nan, check_dtype=check_dtype, msg=msg
            )
    else:
        for a, b in zip(actual, expected):
            assert_close(a, b, rtol=rtol, atol=atol, equal_nan=equal_nan, check_dtype=check_dtype, msg=msg)
