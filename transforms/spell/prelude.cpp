// The helpers, as CPython runs them. Each top-level statement defines one, and gets a leading underscore when it is
// printed. The text is itself in lowered form: no `for`, and every `return` final.

#include "transforms/spell/steps.hpp"

namespace dy2cpp::transforms::spell {

const std::string_view prelude_text = R"python(
missing = object()


class Cursor:
    """An iterator in the shape of a sequence: `_has` advances it, and a subscript hands over the item."""

    def __init__(self, iterable):
        self.iterator = iter(iterable)

    def __getitem__(self, index):
        item, self.item = self.item, None
        return item


def indexable(iterable):
    """A subclass may iterate in its own way, so only the exact types are indexed directly."""
    kind = type(iterable)
    if kind is list or kind is tuple or kind is str or kind is bytes or kind is range or kind is Cursor:
        return iterable
    else:
        return Cursor(iterable)


def indexables(*iterables):
    """Advancing a cursor may change a list that is zipped with it, so then the list gets a cursor too."""
    sequences = list(map(indexable, iterables))
    if any(type(each) is Cursor for each in sequences):
        return [Cursor(each) if type(each) is list else each for each in sequences]
    else:
        return sequences


def has(sequence, index):
    """Forgets a cursor that raises, or the traceback would keep its iterator open."""
    if type(sequence) is Cursor:
        try:
            sequence.item = next(sequence.iterator, missing)
        except BaseException:
            del sequence
            raise
        return sequence.item is not missing
    elif type(sequence) is range:
        return bool(sequence[index:])
    else:
        return index < len(sequence)


def all_have(index, strict, *sequences):
    """Tests the sequences of a `zip` in turn; if it is strict, they must all end together."""
    count, position = len(sequences), 1
    try:
        first_has = has(sequences[0], index)
        while (first_has or strict) and position < count and has(sequences[position], index) == first_has:
            position += 1
    finally:
        del sequences
    if strict and position < count:
        others = "argument 1" if position == 1 else f"arguments 1-{position}"
        raise ValueError(f"zip() argument {position + 1} is {'shorter' if first_has else 'longer'} than {others}")
    return first_has and position == count


def as_index(value):
    return range(value).stop


def special_method(value, name):
    """Looks `name` up in the class alone, as the interpreter does."""
    kind = type(value)
    method = next((vars(base)[name] for base in kind.__mro__ if name in vars(base)), missing)
    return type(method).__get__(method, value, kind) if hasattr(type(method), "__get__") else method


def enter_context(manager):
    enter = special_method(manager, "__enter__")
    if enter is missing or special_method(manager, "__exit__") is missing:
        detail = "" if enter is missing else " (missed __exit__ method)"
        raise TypeError(f"'{type(manager).__name__}' object does not support the context manager protocol{detail}")
    return enter()


def exit_context(manager, error):
    leave = special_method(manager, "__exit__")
    return leave(None, None, None) if error is None else leave(type(error), error, error.__traceback__)


def bound(value):
    """True, unless the value comes from a lookup that found nothing."""
    return value is not missing


def is_sequence(subject):
    """Tests Py_TPFLAGS_SEQUENCE."""
    return type(subject).__flags__ & 1 << 5 != 0


def is_mapping(subject):
    """Tests Py_TPFLAGS_MAPPING."""
    return type(subject).__flags__ & 1 << 6 != 0


def item_from_end(subject, distance):
    return subject[len(subject) - distance]


def star_items(subject, before, after):
    items = list(subject)
    return items[before:len(items) - after]


def entry(subject, key):
    return subject.get(key, missing)


def has_distinct_keys(subject, keys):
    """A key that is named twice is an error, unless the pattern has failed by then."""
    position = 0
    while len(subject) >= len(keys) > position and keys[position] not in keys[:position] and keys[position] in subject:
        position += 1
    if position < len(keys) and keys[position] in keys[:position]:
        raise ValueError(f"mapping pattern checks duplicate key ({keys[position]!r})")
    return len(subject) >= len(keys)


def other_items(subject, keys):
    return {key: value for key, value in dict(subject).items() if key not in keys}


def field(subject, name):
    return getattr(subject, name, missing)


def is_new_field(kind, positional_count, name):
    if name in getattr(kind, "__match_args__", ())[:positional_count]:
        raise TypeError(f"{kind.__name__}() got multiple sub-patterns for attribute {name!r}")
    return True


def positional_field(subject, kind, position):
    names = getattr(kind, "__match_args__", missing)
    if names is missing:
        whole = (bytearray, bytes, dict, float, frozenset, int, list, set, str, tuple)
        limit = 1 if issubclass(kind, whole) else 0
    elif type(names) is tuple:
        limit = len(names)
    else:
        raise TypeError(f"{kind.__name__}.__match_args__ must be a tuple (got {type(names).__name__})")
    if position >= limit:
        plural = "" if limit == 1 else "s"
        raise TypeError(f"{kind.__name__}() accepts {limit} positional sub-pattern{plural} ({position + 1} given)")
    return subject if names is missing else field(subject, names[position])
)python";

}  // namespace dy2cpp::transforms::spell
