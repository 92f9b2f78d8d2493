"""cmp_to_key and total_ordering."""

from dylib.intrinsics import Any, define, defines, inline, named, record, unrolled


@named("functools.KeyWrapper")
@record
class _Comparable:
    _compare: Any
    obj: Any

    __hash__ = None

    def __lt__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) < 0

    def __le__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) <= 0

    def __eq__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) == 0

    def __ge__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) >= 0

    def __gt__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) > 0


def cmp_to_key(mycmp: Any) -> Any:
    return lambda obj: _Comparable(mycmp, obj)


def _opposite(holds: Any, a: Any, b: Any) -> Any:
    return not holds


def _or_equal(holds: Any, a: Any, b: Any) -> Any:
    return holds or a == b


def _and_unequal(holds: Any, a: Any, b: Any) -> Any:
    return holds and a != b


def _opposite_or_equal(holds: Any, a: Any, b: Any) -> Any:
    return not holds or a == b


def _opposite_and_unequal(holds: Any, a: Any, b: Any) -> Any:
    return not holds and a != b


@inline
def _provides(cls: Any, name: str) -> bool:
    """Whether the class or a base has the method. What `_derive` defined in an earlier pass does not count."""
    for base in unrolled(cls.__mro__):
        if defines(base, name):
            return True
    return False


@inline
def _derive(cls: Any, name: str, ask: Any, conclude: Any) -> None:
    def comparison(self: Any, other: Any) -> Any:
        holds = ask(self, other)
        return holds if holds is NotImplemented else conclude(holds, self, other)

    if not _provides(cls, name):
        define(cls, name, comparison)


@inline
def _derive_from_strict(cls: Any, ask: Any, or_equal: str, mirror: str, opposite: str) -> None:
    _derive(cls, or_equal, ask, _or_equal)
    _derive(cls, mirror, ask, _opposite_and_unequal)
    _derive(cls, opposite, ask, _opposite)


@inline
def _derive_from_weak(cls: Any, ask: Any, strict: str, mirror: str, opposite: str) -> None:
    _derive(cls, strict, ask, _and_unequal)
    _derive(cls, mirror, ask, _opposite_or_equal)
    _derive(cls, opposite, ask, _opposite)


@inline
def total_ordering(cls: Any) -> Any:
    if _provides(cls, "__lt__"):
        _derive_from_strict(cls, lambda a, b: a.__lt__(b), "__le__", "__gt__", "__ge__")
    elif _provides(cls, "__le__"):
        _derive_from_weak(cls, lambda a, b: a.__le__(b), "__lt__", "__ge__", "__gt__")
    elif _provides(cls, "__gt__"):
        _derive_from_strict(cls, lambda a, b: a.__gt__(b), "__ge__", "__lt__", "__le__")
    elif _provides(cls, "__ge__"):
        _derive_from_weak(cls, lambda a, b: a.__ge__(b), "__gt__", "__le__", "__lt__")
    else:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    return cls
