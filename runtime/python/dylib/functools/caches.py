"""Functions and properties that remember their results."""

from dylib._iteration import Missing, map_tuple
from dylib.builtins.dicts import move_entry, pop_end, position_of, value_at
from dylib.intrinsics import Any, inline, is_fixed_tuple, named, record

from .wrappers import StandIn


@named("functools.CacheInfo")
@record
class _CacheInfo(tuple):
    hits: int
    misses: int
    maxsize: Any
    currsize: int

    def __repr__(self) -> str:
        return f"CacheInfo(hits={self.hits}, misses={self.misses}, maxsize={self.maxsize}, currsize={self.currsize})"


@inline
def _untyped_key(args: Any) -> Any:
    # As in CPython, a lone int or str is its own key, so f(1) and f(1.0) are cached apart.
    if is_fixed_tuple(args) and len(args) == 1 and (type(args[0]) is int or type(args[0]) is str):
        return args[0]
    return args


@inline
def _type_name(value: Any) -> str:
    return type(value).__qualname__


@inline
def _typed_key(args: Any) -> Any:
    return args + map_tuple(_type_name, args)


@named("functools._lru_cache_wrapper")
class _CachedFunction(StandIn):
    def __init__(self, function: Any, maxsize: Any, make_key: Any) -> None:
        self.__wrapped__ = function
        self._maxsize = None if maxsize is None else max(maxsize, 0)
        self._make_key = make_key
        self._results: Any = {}  # The least recently used comes first.
        self._hits = 0
        self._misses = 0

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        key = self._make_key((*args, Missing, *kwargs.keys(), *kwargs.values()) if len(kwargs) > 0 else args)
        position = position_of(self._results, key)
        if position >= 0:
            return self._reuse(position)
        self._misses += 1
        return self._remember(key, self.__wrapped__(*args, **kwargs))

    def _reuse(self, position: int) -> Any:
        self._hits += 1
        result = value_at(self._results, position)
        if self._maxsize is not None:
            move_entry(self._results, position, True)
        return result

    def _remember(self, key: Any, result: Any) -> Any:
        self._results[key] = result
        limit = self._maxsize
        if limit is not None and len(self._results) > limit:
            pop_end(self._results, False)
        return result

    def cache_info(self) -> _CacheInfo:
        return _CacheInfo(self._hits, self._misses, self._maxsize, len(self._results))

    def cache_clear(self) -> None:
        self._results.clear()
        self._hits = self._misses = 0


@inline
def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    make_key = _typed_key if typed else _untyped_key
    if callable(maxsize):
        return _CachedFunction(maxsize, 128, make_key)
    return lambda function: _CachedFunction(function, maxsize, make_key)


@inline
def cache(user_function: Any, /) -> Any:
    return _CachedFunction(user_function, None, _untyped_key)


@named("functools.cached_property")
@record
class cached_property:
    """A marker: the translator gives the instance a field that `func` fills at the first read."""

    func: Any
