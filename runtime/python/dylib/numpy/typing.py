"""Names for annotations."""

from dylib.intrinsics import Any

from ._ndarray import ndarray

__all__ = ["ArrayLike", "DTypeLike", "NDArray"]

ArrayLike = Any
DTypeLike = Any
NDArray = ndarray
