"""The list type, and sorting."""

from dylib._iteration import Missing
from dylib.intrinsics import (
    Any,
    Index,
    Optional,
    consumes,
    inline,
    inspects,
    kernel,
    native,
    overload,
    owner_of,
    reads,
    type_of,
    writes,
)

from .iterators import SequenceIterator, backwards
from .objects import show_items
from .sequences import Lexicographic, contains, count_matches, find, reject_index
from .slices import Slice, SliceRange, bound, clamp

_LARGEST_INDEX = 0x7FFF_FFFF_FFFF_FFFF


@native("dy::list", name="list")
class List[T](Lexicographic):
    __hash__ = None

    @inline
    @consumes("iterable")
    def __new__(cls, iterable: Any = Missing, /) -> Any:
        if iterable is Missing:
            return []
        return list_of(iterable)

    def __init__(self, iterable: Any = (), /) -> None:
        List.clear(self)
        List.extend(self, iterable)

    @reads("$self.size()", value="len($self)")
    def __len__(self) -> int: ...

    @inline
    def __has__(self, index: int) -> bool:
        return index < List.__len__(self)

    @reads("$self.unchecked($index)", walks="$self", value="item($self, $index)")
    def __item__(self, index: int) -> T: ...

    @inline
    def __iter__(self) -> Any:
        return SequenceIterator(self)

    @inline
    def __reversed__(self) -> Any:
        return backwards(self)

    @overload
    @reads(
        "$self[$index]",
        raises="list index",
        kind="bounds",
        value="item($self, $index)",
        checks="$index < len($self)",
        shortcuts={"0 <= $index < len($self)": "$self.unchecked($index)"},
    )
    def __getitem__(self, index: Index, /) -> T: ...

    @overload
    @inline
    def __getitem__(self, index: Slice, /) -> Any:
        if index.step is None:
            return _slice(self, bound(index.start), bound(index.stop))
        return _stepped_slice(self, bound(index.start), bound(index.stop), bound(index.step))

    @overload
    @inline
    def __getitem__(self, index: Any, /) -> Any:
        return reject_index("list", index)

    @overload
    @writes(
        "$self.set($index, $item)",
        raises="list assignment index",
        kind="bounds",
        length="same",
        checks="$index < len($self)",
        shortcuts={"0 <= $index < len($self)": "$self.set_unchecked($index, $item)"},
        leaves="replaced($self, $index, $item)",
    )
    def __setitem__(self, index: Index, item: T, /) -> None: ...

    @overload
    def __setitem__(self, index: Slice, items: Any, /) -> None:
        replacement = list_of(items)
        _replace(self, clamp(index, len(self)), replacement)

    @overload
    @inline
    def __setitem__(self, index: Any, item: Any, /) -> Any:
        return reject_index("list", index)

    @overload
    @writes("$self.erase($index)", raises="list assignment index")
    def __delitem__(self, index: Index, /) -> None: ...

    @overload
    @inline
    def __delitem__(self, index: Slice, /) -> None:
        _erase(self, clamp(index, len(self)))

    @overload
    @inline
    def __delitem__(self, index: Any, /) -> Any:
        return reject_index("list", index)

    @inline
    def __contains__(self, item: Any, /) -> bool:
        return contains(self, item)

    @inline
    def __comparable__(self, other: Any) -> bool:
        return isinstance(other, List)

    @overload
    def __add__(self, other: "List", /) -> Any:
        result = []
        reserve_more(result, len(self) + List.__len__(other))
        _append_list(result, self)
        _append_list(result, other)
        return result

    @inline
    @consumes("items")
    def __iadd__(self, items: Any, /) -> Any:
        List.extend(self, items)
        return self

    @overload
    @reads(
        "$self.repeated($count)",
        raises="memory",
        ensures="len(result) == len($self) * max($count, 0)",
        content="repeated($self, $count)",
    )
    def __mul__(self, count: Index, /) -> list[T]: ...

    __rmul__ = __mul__

    @overload
    def __imul__(self, count: Index, /) -> Any:
        _swap_contents(self, List.__mul__(self, count))
        return self

    @inspects("self")
    def __repr__(self) -> str:
        return show_items(self, "[", "]", "[...]")

    @writes("$self.append($item)", length="grows", leaves="appended($self, $item)")
    def append(self, item: T, /) -> None: ...

    @inline
    @consumes("items")
    def extend(self, items: Any, /) -> None:
        if isinstance(items, List) and owner_of(items, "__iter__") is List:
            _append_list(self, items)
        else:
            _append_all(self, items)

    @writes("$self.insert($index, $item)", length="grows")
    def insert(self, index: Index, item: T, /) -> None: ...

    @overload
    @writes("$self.pop()", raises="list pop")
    def pop(self) -> T: ...

    @overload
    @writes("$self.pop($index)", raises="any")
    def pop(self, index: Index, /) -> T: ...

    def remove(self, item: Any, /) -> None:
        position = find(self, item, 0, _LARGEST_INDEX)
        if position < 0:
            raise ValueError("list.remove(x): x not in list")
        List.__delitem__(self, position)

    @writes("$self.clear()", leaves="()")
    def clear(self) -> None: ...

    @reads("$self.copy()", ensures="len(result) == len($self)", content="items($self)")
    def copy(self) -> list[T]: ...

    @writes("$self.reverse()", length="same")
    def reverse(self) -> None: ...

    def index(self, item: Any, start: Any = 0, stop: Any = _LARGEST_INDEX, /) -> int:
        position = find(self, item, start, stop)
        if position < 0:
            raise ValueError(f"{item!r} is not in list")
        return position

    @inline
    def count(self, item: Any, /) -> int:
        return count_matches(self, item)

    def sort(self, *, key: Any = None, reverse: Any = False) -> None:
        if key is None:
            _sort_stably(self, _is_less, reverse)
            return
        keyed = [(key(item), item) for item in self]
        _sort_stably(keyed, _has_lesser_key, reverse)
        if len(keyed) != len(self):
            raise ValueError("list modified during sort")
        for position, pair in enumerate(keyed):
            set_item(self, position, pair[1])


@writes("$items.reserve_more($count)", raises="memory", length="same", leaves="items($items)")
def reserve_more[T](items: list[T], count: int) -> None: ...


@writes("$items.append_unchecked($item)", length="grows", leaves="appended($items, $item)")
def _append_in_room[T](items: list[T], item: T) -> None: ...


@writes("$items.set_unchecked($position, $item)", length="same")
def set_item[T](items: list[T], position: int, item: T) -> None:
    """For a position known to be in range."""


@writes("$items.swap_contents($other)")
def _swap_contents[T](items: list[T], other: list[T]) -> None: ...


@reads("$items.slice($start, $stop)", content="sliced($items, slice($start, $stop, None))")
def _slice[T](items: list[T], start: Optional[int], stop: Optional[int]) -> list[T]: ...


@reads("$items.slice($start, $stop, $step)", raises="slice step")
def _stepped_slice[T](items: list[T], start: Optional[int], stop: Optional[int], step: Optional[int]) -> list[T]: ...


@writes("$items.replace($selection, $replacement)", raises="any")
def _replace[T](items: list[T], selection: SliceRange, replacement: list[T]) -> None: ...


@writes("$items.erase($selection)")
def _erase[T](items: list[T], selection: SliceRange) -> None: ...


@consumes("items")
def _append_all(target: Any, items: Any) -> None:
    if type(items) is range or type(items) is tuple or type(items) is str:
        reserve_more(target, len(items))
    for item in items:
        target.append(item)


def _append_list(target: Any, items: Any) -> None:
    # The count is taken first, because a list may be extended with itself.
    count = List.__len__(items)
    reserve_more(target, count)
    for position in range(count):
        _append_in_room(target, items.__item__(position))


@consumes("iterable")
def list_of(iterable: Any) -> Any:
    result = []
    result.extend(iterable)
    return result


@writes("dy::sort($items, $is_less)", raises="any")
def _merge_sort[T](items: list[T], is_less: Any) -> None: ...


@writes("dy::sort($items)")
def _sort_integers[T](items: list[T]) -> None: ...


@inline
def _is_less(a: Any, b: Any) -> bool:
    return bool(a < b)


@inline
def _has_lesser_key(a: Any, b: Any) -> bool:
    return bool(a[0] < b[0])


@inspects("items")
def _sort_stably(items: Any, is_less: Any, reverse: Any) -> None:
    if len(items) < 2:
        return
    element = type_of(items.__item__(0))
    # Reversing before and after keeps equal items in their first order.
    if reverse:
        List.reverse(items)
    if element is int:
        _sort_integers(items)
    else:
        _merge_sort(items, kernel(is_less, element, element))
    if reverse:
        List.reverse(items)


@consumes("iterable")
def sorted(iterable: Any, /, *, key: Any = None, reverse: Any = False) -> Any:
    result = list_of(iterable)
    result.sort(key=key, reverse=reverse)
    return result
