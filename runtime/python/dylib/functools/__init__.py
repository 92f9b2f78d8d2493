"""Higher-order functions and caches."""

from dylib._iteration import Missing
from dylib.intrinsics import Any, consumes

from .caches import cache, cached_property, lru_cache
from .ordering import cmp_to_key, total_ordering
from .wrappers import partial, update_wrapper, wraps

__all__ = [
    "cache",
    "cached_property",
    "cmp_to_key",
    "lru_cache",
    "partial",
    "reduce",
    "total_ordering",
    "update_wrapper",
    "wraps",
]


@consumes("iterable")
def reduce(function: Any, iterable: Any, initial: Any = Missing, /) -> Any:
    boxed = None if initial is Missing else (initial,)
    for item in iterable:
        boxed = (item,) if boxed is None else (function(boxed[0], item),)
    if boxed is None:
        raise TypeError("reduce() of empty iterable with no initial value")
    return boxed[0]
