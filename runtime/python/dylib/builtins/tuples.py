"""The tuple type, whether its length is known or not."""

from dylib._iteration import Missing
from dylib.intrinsics import (
    Any,
    Index,
    consumes,
    inline,
    is_fixed_tuple,
    named,
    overload,
    owner_of,
    pure,
    tuple_as,
    type_of,
    unrolled,
)

from .iterators import SequenceIterator
from .lists import list_of
from .sequences import Lexicographic, contains, count_matches, find, matches, reject_index
from .slices import Slice, SliceRange, clamp

# A search of a longer tuple is a loop rather than a chain of comparisons.
_LONGEST_CHAIN = 12


@named("tuple")
class Tuple(Lexicographic):
    @inline
    @consumes("iterable")
    def __new__(cls, iterable: Any = Missing, /) -> Any:
        if iterable is Missing:
            return ()
        if type(iterable) is tuple:
            return iterable
        if isinstance(iterable, tuple) and owner_of(iterable, "__iter__") is Tuple:
            return tuple_as(tuple, iterable)
        return _freeze(list_of(iterable))

    @pure("$self.size()", value="len($self)")
    def __len__[T](self: tuple[T, ...]) -> int: ...

    @inline
    def __has__(self, index: int) -> bool:
        return index < len(self)

    @inline
    def __item__(self, index: int) -> Any:
        if is_fixed_tuple(self):
            return _fixed_item(self, index)
        return _unchecked_item(self, index)

    @inline
    def __iter__(self) -> Any:
        return SequenceIterator(self)

    @overload
    @inline
    def __getitem__(self, index: Index, /) -> Any:
        if is_fixed_tuple(self):
            return _fixed_item(self, index.__index__())
        return _item(self, index)

    @overload
    @inline
    def __getitem__(self, index: Slice, /) -> Any:
        return _slice(self, clamp(index, len(self)))

    @overload
    @inline
    def __getitem__(self, index: Any, /) -> Any:
        return reject_index("tuple", index)

    @inline
    def __contains__(self, wanted: Any, /) -> bool:
        if is_fixed_tuple(self) and len(self) <= _LONGEST_CHAIN:
            for item in unrolled(self):
                if matches(item, wanted):
                    return True
            return False
        return contains(self, wanted)

    @inline
    def __comparable__(self, other: Any) -> bool:
        return isinstance(other, Tuple)

    @inline
    def __hash__(self) -> int:
        return hash(self)

    @overload
    def __add__(self, other: "Tuple", /) -> Any:
        return _freeze([*self, *other])

    @overload
    @pure("$self.repeated($count)", raises="memory", content="repeated($self, $count)")
    def __mul__[T](self: tuple[T, ...], count: Index, /) -> tuple[T, ...]: ...

    __rmul__ = __mul__

    def __repr__(self) -> str:
        text = "("
        separator = ""
        for item in self:
            text += separator
            text += repr(item)
            separator = ", "
        return text + (",)" if len(self) == 1 else ")")

    def index(self, item: Any, start: Any = 0, stop: Any = 0x7FFF_FFFF_FFFF_FFFF, /) -> int:
        position = find(self, item, start, stop)
        if position < 0:
            raise ValueError("tuple.index(x): x not in tuple")
        return position

    @inline
    def count(self, item: Any, /) -> int:
        return count_matches(self, item)


@pure("dy::freeze($items)", content="items($items)")
def _freeze[T](items: list[T]) -> tuple[T, ...]:
    """Takes over a list that nothing else refers to."""


@pure(
    "$items[$index]",
    raises="tuple index",
    kind="bounds",
    value="item($items, $index)",
    checks="$index < len($items)",
    shortcuts={"0 <= $index < len($items)": "$items.unchecked($index)"},
)
def _item[T](items: tuple[T, ...], index: Index) -> T: ...


@pure("$items.unchecked($index)", walks="$items", value="item($items, $index)")
def _unchecked_item[T](items: tuple[T, ...], index: int) -> T: ...


@pure("$items.slice($selection)", content="sliced($items, $selection)")
def _slice[T](items: tuple[T, ...], selection: SliceRange) -> tuple[T, ...]: ...


@pure("dy::item_at($items, $index)", raises="tuple index", content="item($items, $index)")
def _uniform_item[T](element: type[T], items: Any, index: int) -> T: ...


@inline
def _is_uniform(items: Any) -> bool:
    for item in unrolled(items):
        if type_of(item) is not type_of(items[0]):
            return False
    return len(items) > 0


def _mixed_item(items: Any, index: int) -> Any:
    for position, item in unrolled(enumerate(items)):
        if index == position or index == position - len(items):
            return item
    raise IndexError("tuple index out of range")


@inline
def _fixed_item(items: Any, index: int) -> Any:
    if _is_uniform(items):
        return _uniform_item(type_of(items[0]), items, index)
    return _mixed_item(items, index)
