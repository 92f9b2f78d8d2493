"""What the translator calls on the program's behalf: for loops, unpacking, calls, `with`, `match` and `yield from`."""

from dylib._iteration import iterator
from dylib.intrinsics import (
    Any,
    class_has,
    inline,
    is_fixed_tuple,
    is_set_by_init,
    owner_of,
    runtime_value,
    split,
    static_failure,
    static_fields,
)

from ._machinery import IteratorCursor, Keywords
from .builtins.generators import Generator
from .builtins.iterators import columns, has_columns
from .builtins.numbers import as_index as as_index

# ---- loops


@inline
def _iterates_by(iterable: Any, name: str) -> bool:
    """Whether the method is there, and no subclass has put an `__iter__` in front of it."""
    if not hasattr(iterable, name):
        return False
    if not hasattr(iterable, "__iter__") or isinstance(iterable, type):
        return True
    return issubclass(owner_of(iterable, name), owner_of(iterable, "__iter__"))


@inline
def indexable(iterable: Any) -> Any:
    if _iterates_by(iterable, "__has__"):
        return iterable
    if _iterates_by(iterable, "__cursor__"):
        return iterable.__cursor__()
    return IteratorCursor(iterator(iterable))


@inline
def shared_indexable(iterable: Any) -> Any:
    """Like `indexable`, but a copy of the result advances with it."""
    if _iterates_by(iterable, "__has__"):
        return iterable
    return IteratorCursor(iterator(iterable))


@inline
def reversed_indexable(sequence: Any) -> Any:
    if hasattr(sequence, "__reversed_cursor__") and owner_of(sequence, "__reversed_cursor__") is type(sequence):
        return sequence.__reversed_cursor__()
    return indexable(reversed(sequence))


@inline
def first_item(iterable: Any) -> Any:
    """Only its type is used."""
    for item in iterable:
        if runtime_value(True):
            return item
    raise ValueError


def search(iterable: Any, wanted: Any) -> bool:
    for item in iterable:  # noqa: SIM110
        if item is wanted or item == wanted:
            return True
    return False


@inline
def delegate(source: Any) -> Any:
    """`yield from source`. It is typed in place, so its yields are those of the caller."""
    if type(source) is not Generator:
        for item in source:  # noqa: UP028
            yield item
        return None
    has_item = source.__advance__()
    while has_item:
        item = source.__current__()
        try:
            sent = yield item
        except GeneratorExit:
            source.close()
            raise
        except BaseException as error:
            has_item = source._inject(error)
        else:
            has_item = source._send(sent)
    return source.__result__()


# ---- unpacking and displays


@inline
def _require_iterable(value: Any) -> None:
    if not (hasattr(value, "__iter__") or hasattr(value, "__getitem__") or hasattr(value, "__has__")):
        static_failure(TypeError, f"cannot unpack non-iterable {type(value).__name__} object")


def _raise_wrong_count(found: int, count: int) -> None:
    if found > count:
        raise ValueError(f"too many values to unpack (expected {count})")
    raise ValueError(f"not enough values to unpack (expected {count}, got {found})")


def _take_exactly(iterable: Any, count: int) -> Any:
    items = []
    for item in iterable:
        if len(items) == count:
            _raise_wrong_count(count + 1, count)
        items.append(item)
    if len(items) != count:
        _raise_wrong_count(len(items), count)
    return items


@inline
def unpack(value: Any, count: int) -> Any:
    """A sequence of exactly `count` items."""
    _require_iterable(value)
    if has_columns(value, count):
        return columns(value, count)
    if not (_iterates_by(value, "__has__") and hasattr(value, "__len__")):
        return _take_exactly(value, count)
    if len(value) != count:
        _raise_wrong_count(len(value), count)
    return value


def unpack_at_least(value: Any, count: int) -> Any:
    _require_iterable(value)
    items = list(value)
    if len(items) < count:
        raise ValueError(f"not enough values to unpack (expected at least {count}, got {len(items)})")
    return items


@inline
def star_items(sequence: Any, before: int, after: int) -> Any:
    if is_fixed_tuple(sequence):
        return list(sequence[before : len(sequence) - after])
    return [sequence[index] for index in range(before, len(sequence) - after)]


def refill(target: Any, items: Any) -> None:
    for item in items:
        target.append(item)


def merge_mapping(target: Any, mapping: Any) -> None:
    if not hasattr(mapping, "keys"):
        static_failure(TypeError, f"'{type(mapping).__name__}' object is not a mapping")
    target.update(mapping.copy() if type(mapping) is Keywords else mapping)


@inline
def power_then_modulo(base: int, exponent: int, modulus: int) -> Any:
    """`base ** exponent % modulus`, which is a float if the exponent is negative."""
    if exponent < 0:
        return float(base**exponent) % modulus
    if modulus == 0:
        return base % modulus
    return pow(base, exponent, modulus)


# ---- calls


@inline
def drop(items: Any, count: int) -> Any:
    return items[count:]


def add_keyword(keywords: Any, name: str, value: Any) -> None:
    if name in keywords:
        raise TypeError(f"got multiple values for keyword argument '{name}'")
    keywords[name] = value


def add_keywords(keywords: Any, more: Any) -> None:
    if not hasattr(more, "keys"):
        static_failure(TypeError, f"argument after ** must be a mapping, not {type(more).__name__}")
    for name in more.keys():  # noqa: SIM118
        if not isinstance(name, str):
            static_failure(TypeError, "keywords must be strings")
        add_keyword(keywords, name, more[name])


def reject_keywords(function_name: str, keywords: Any) -> None:
    for name in keywords:
        raise TypeError(f"{function_name}() got an unexpected keyword argument '{name}'")


@inline
def has_computed(value: Any, name: str) -> bool:
    try:
        getattr(value, name)
    except AttributeError:
        return False
    return True


@inline
def computed_or(value: Any, name: str, default: Any) -> Any:
    try:
        return getattr(value, name)
    except AttributeError:
        return default


@inline
def property_or_hook(getter: Any, value: Any, name: str) -> Any:
    try:
        return getter(value)
    except AttributeError:
        return value.__getattr__(name)


# ---- what the runtime calls back


def key_hash(key: Any) -> int:
    return runtime_value(int(key.__hash__()))


def key_equals(left: Any, right: Any) -> bool:
    return runtime_value(bool(left is right or left == right))


def exception_text(error: Any) -> str:
    return runtime_value(str(error))


# ---- with


@inline
@split
def enter_context(manager: Any) -> Any:
    if not (hasattr(manager, "__enter__") and hasattr(manager, "__exit__")):
        static_failure(TypeError, f"'{type(manager).__name__}' object does not support the context manager protocol")
    return manager.__enter__()


@inline
@split
def exit_context(manager: Any, error: Any) -> Any:
    if error is None:
        return manager.__exit__(None, None, None)
    return manager.__exit__(type(error), error, None)


# ---- match


@inline
def bound(value: Any) -> bool:
    return True


@inline
@split
def is_sequence(subject: Any) -> bool:
    return isinstance(subject, (list, tuple, range)) or hasattr(subject, "__is_sequence__")


@inline
@split
def item_from_end(subject: Any, distance: int) -> Any:
    return subject[-distance] if type(subject) in (list, tuple) else subject[len(subject) - distance]


@inline
@split
def is_mapping(subject: Any) -> bool:
    return isinstance(subject, dict) or hasattr(subject, "__is_mapping__") or type(subject) is Keywords


@inline
def has_key(mapping: Any, key: Any) -> bool:
    return key in mapping


def has_distinct_keys(mapping: Any, keys: Any) -> bool:
    """A key that is named twice is an error, unless the pattern has failed by then."""
    if len(mapping) < len(keys):
        return False
    seen = []
    for key in keys:
        if key in seen:
            raise ValueError(f"mapping pattern checks duplicate key ({key!r})")
        if key not in mapping:
            return False
        seen.append(key)
    return True


def other_items(mapping: Any, keys: Any) -> Any:
    return {key: value for key, value in mapping.items() if key not in keys}


@inline
def _match_args(cls: Any) -> Any:
    if class_has(cls, "__match_args__"):
        return cls.__match_args__
    # The library's own named tuples never run the `__init_subclass__` that would define it.
    return static_fields(cls) if issubclass(cls, tuple) else ()


@inline
def _matches_itself(cls: Any) -> bool:
    whole = (int, float, str, bytes, bytearray, list, tuple, dict, set, frozenset)
    return issubclass(cls, whole) and not class_has(cls, "__match_args__") and len(_match_args(cls)) == 0


@inline
@split
def has_positional(subject: Any, cls: Any, position: int) -> bool:
    limit = 1 if _matches_itself(cls) else len(_match_args(cls))
    if position >= limit:
        static_failure(TypeError, f"{cls.__name__}() accepts {limit} positional sub-patterns")
    if _matches_itself(cls):
        return True
    name = _match_args(cls)[position]
    # A test at run time would hide from inference that the cases cover every class of a union.
    return is_new_field(cls, position, name) and (is_set_by_init(subject, name) or hasattr(subject, name))


@inline
@split
def positional_field(subject: Any, cls: Any, position: int) -> Any:
    return subject if _matches_itself(cls) else getattr(subject, _match_args(cls)[position])


@inline
def is_new_field(cls: Any, positional_count: int, name: str) -> bool:
    if name in _match_args(cls)[:positional_count]:
        static_failure(TypeError, f"{cls.__name__}() got multiple sub-patterns for attribute '{name}'")
    return True
