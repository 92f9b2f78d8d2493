"""Views whose elements overlap."""

from dylib.intrinsics import Any, displays, inline, static_map

from .. import _core
from .._axes import any_ints, fixed_ints, for_shape, is_fixed, to_index
from .._conversion import asarray

__all__ = ["as_strided", "sliding_window_view"]
__split__ = True


@displays("window_shape")
def sliding_window_view(x: Any, window_shape: Any, axis: Any = None, *, writeable: bool = False) -> Any:
    a, window = asarray(x), any_ints(window_shape)
    axes = static_map(to_index, range(a.ndim)) if axis is None else any_ints(axis)
    if not is_fixed(window) and len(window) != len(axes):
        raise ValueError("Must provide matching length window_shape and axis")
    windows = _core.sliding_windows(a, a.ndim + len(window if is_fixed(window) else fixed_ints(axes)), window, axes)
    return as_strided(a, windows.shape, windows.strides) if writeable else windows


@displays("shape")
def as_strided(x: Any, shape: Any = None, strides: Any = None, *, writeable: bool = True) -> Any:
    a = asarray(x)
    return for_shape(_strided, a.shape if shape is None else shape, a, strides, writeable)


@inline
def _strided(sizes: Any, a: Any, strides: Any, writeable: bool) -> Any:
    view = _core.as_strided(a, len(sizes), sizes, a.strides if strides is None else any_ints(strides))
    return view if writeable else _core.read_only(view)
