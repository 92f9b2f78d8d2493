"""str, and the functions that make one from any value."""

from dylib._iteration import Missing
from dylib.intrinsics import (
    Any,
    Index,
    consumes,
    inline,
    inspects,
    is_constant,
    native,
    overload,
    pure,
    split,
    static_failure,
)

from .field_format import format_fields
from .percent_format import percent_format
from .slices import Slice
from .text_methods import TextMethods, sliced


@native("dy::str", name="str")
class Str(TextMethods):
    _space = " "

    @inline
    @split
    def __new__(cls, object: Any = "", encoding: Any = Missing, errors: Any = Missing) -> str:
        if encoding is Missing and errors is Missing:
            return object.__str__()
        if not isinstance(object, (bytes, bytearray)):
            return static_failure(
                TypeError, f"decoding to str: need a bytes-like object, {type(object).__name__} found"
            )
        return object.decode("utf-8" if encoding is Missing else encoding, "strict" if errors is Missing else errors)

    @staticmethod
    @inline
    @split
    def _part(value: Any) -> str:
        if not isinstance(value, str):
            return static_failure(TypeError, f"must be str, not {type(value).__name__}")
        return Str.__str__(value)

    _needle = _part

    @pure("$self.size()", value="len($self)")
    def __len__(self) -> int: ...

    _size = __len__

    @pure("$self.empty()")
    def _empty(self) -> bool: ...

    @pure("$self.item($index)", value="item($self, $index)")
    def __item__(self, index: int) -> str: ...

    @overload
    @pure(
        "$self[$index]",
        raises="string index",
        kind="bounds",
        value="item($self, $index)",
        checks="$index < len($self)",
        shortcuts={"0 <= $index < len($self)": "$self.item($index)"},
    )
    def __getitem__(self, index: Index, /) -> str: ...

    @overload
    @inline
    def __getitem__(self, index: Slice, /) -> str:
        return sliced(self, index)

    @overload
    @inline
    def __getitem__(self, index: Any, /) -> str:
        return static_failure(TypeError, f"string indices must be integers, not '{type(index).__name__}'")

    @inline
    @split
    def __contains__(self, part: Any, /) -> bool:
        if not isinstance(part, str):
            return static_failure(
                TypeError, f"'in <string>' requires string as left operand, not {type(part).__name__}"
            )
        return TextMethods.__contains__(self, part)

    @overload
    @pure("$self + $other", content="joined(($self, $other))")
    def __add__(self, other: str, /) -> str: ...

    @overload
    @pure("$self == $other", content="same_text($self, $other)")
    def __eq__(self, other: str, /) -> bool: ...

    @overload
    @pure("$self != $other", content="not same_text($self, $other)")
    def __ne__(self, other: str, /) -> bool: ...

    @overload
    @pure("$self < $other")
    def __lt__(self, other: str, /) -> bool: ...

    @overload
    @pure("$self <= $other")
    def __le__(self, other: str, /) -> bool: ...

    @overload
    @pure("$self > $other")
    def __gt__(self, other: str, /) -> bool: ...

    @overload
    @pure("$self >= $other")
    def __ge__(self, other: str, /) -> bool: ...

    @inline
    def __mod__(self, values: Any, /) -> str:
        return percent_format(self, False, values)

    @pure("dy::key_hash($self)")
    def __hash__(self) -> int: ...

    @inline
    def __str__(self) -> str:
        return self if type(self) is str else _plain(self)

    @pure("dy::repr($self)")
    def __repr__(self) -> str: ...

    @inline
    def __format__(self, format_spec: str, /) -> str:
        if format_spec == "":
            return str(self)
        if is_constant(format_spec) and is_constant(_format("", format_spec)):
            return _format_validly(self, format_spec)
        return _format(self, format_spec)

    @inline
    def format(self, /, *args: Any, **kwargs: Any) -> str:
        return format_fields(self, args, kwargs, _may_have_steps(self))

    @inline
    def format_map(self, mapping: Any, /) -> str:
        return format_fields(self, None, mapping, _may_have_steps(self))

    @consumes("iterable")
    @inspects("iterable")
    def join(self, iterable: Any, /) -> str:
        result = ""
        for position, item in enumerate(iterable):
            if not isinstance(item, str):
                raise TypeError(f"sequence item {position}: expected str instance, {type(item).__name__} found")
            if not (is_constant(self) and self == "") and position != 0:
                result += self
            result += item
        return result

    @pure("dy::encode($self, $encoding, $errors)", raises="any")
    def encode(self, encoding: str = "utf-8", errors: str = "strict") -> bytes: ...

    @pure("$self.casefold()")
    def casefold(self) -> str: ...

    @pure("$self.isdecimal()")
    def isdecimal(self) -> bool: ...

    @pure("$self.isnumeric()")
    def isnumeric(self) -> bool: ...

    @pure("$self.isidentifier()")
    def isidentifier(self) -> bool: ...

    @pure("$self.isprintable()")
    def isprintable(self) -> bool: ...

    def translate(self, table: Any, /) -> str:
        result = ""
        for character in self:
            if type(table) is dict:
                result += _replacement(table.get(ord(character), character))
            else:
                try:
                    result += _replacement(table[ord(character)])
                except LookupError:
                    result += character
        return result

    @staticmethod
    @overload
    def maketrans(table: Any, /) -> Any:
        return {_translation_key(key): value for key, value in table.items()}

    @staticmethod
    @overload
    def maketrans(old: str, new: str, deleted: Any = Missing, /) -> Any:
        if len(old) != len(new):
            raise ValueError("the first two maketrans arguments must have equal length")
        table = {ord(old[i]): ord(new[i]) for i in range(len(old))}
        if deleted is not Missing:
            for character in deleted:
                table[ord(character)] = None
        return table


@pure("dy::concatenate($parts)", content="joined($parts)")
def concatenate(*parts: str) -> str: ...


@inline
@split
def repr(value: Any, /) -> str:
    return value.__repr__()


@inline
def ascii(value: Any, /) -> str:
    return _escape_non_ascii(repr(value))


@inline
@split
def format(value: Any, format_spec: str = "", /) -> str:
    return value.__format__(format_spec)


@pure("dy::chr($code)", raises="any")
def chr(code: Index, /) -> str: ...


@overload
@pure("dy::ord($character)", raises="any", ensures="0 <= result < 1114112")
def ord(character: str, /) -> int: ...


@overload
@inline
def ord(character: bytes | bytearray, /) -> int:
    return _byte_ord(bytes(character))


@overload
@inline
def ord(character: Any, /) -> int:
    return static_failure(TypeError, f"ord() expected string of length 1, but {type(character).__name__} found")


@inline
def _may_have_steps(pattern: str) -> bool:
    """Whether a field might be `{0.name}` or `{0[key]}`."""
    return not is_constant(pattern) or "." in pattern or "[" in pattern


@split
def _replacement(entry: Any) -> str:
    if entry is None:
        return ""
    if isinstance(entry, str):
        return entry
    if not isinstance(entry, int):
        raise TypeError("character mapping must return integer, None or str")
    if not 0 <= entry <= 0x10FFFF:
        raise ValueError("character mapping must be in range(0x110000)")
    return chr(entry)


@split
def _translation_key(key: Any) -> int:
    if isinstance(key, int):
        return key
    if not isinstance(key, str):
        raise TypeError("keys in translate table must be strings or integers")
    if len(key) != 1:
        raise ValueError("string keys in translate table must be of length 1")
    return ord(key)


@pure("$text")
def _plain(text: str) -> str: ...


@pure("dy::format($text, $spec)", raises="any")
def _format(text: str, spec: str) -> str: ...


@pure("dy::format($text, $spec)")
def _format_validly(text: str, spec: str) -> str: ...


@pure("dy::escape_non_ascii($text)")
def _escape_non_ascii(text: str) -> str: ...


@pure("dy::byte_ord($character)", raises="any")
def _byte_ord(character: bytes) -> int: ...
