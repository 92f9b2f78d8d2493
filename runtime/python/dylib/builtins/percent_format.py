"""The `%` operator of str and bytes. C++ reads the pattern; this hands it each value in the way its type needs."""

from dylib.intrinsics import Any, Never, Static, is_fixed_tuple, native, pure, reads, split, unrolled, writes

from .stops import unsupported

__header__ = "dy/percent_format.hpp"


@native("dy::ref<dy::percent_formatter>")
class _Formatter:
    @pure("dy::percent_formatter::create($pattern, $is_bytes, $has_mapping)")
    def __new__(cls, pattern: str, is_bytes: bool, has_mapping: bool) -> "_Formatter": ...

    @writes("$self->advance()", raises="any")
    def advance(self) -> bool: ...

    @reads("$self->conversion()")
    def conversion(self) -> str: ...

    @reads("$self->has_key()")
    def has_key(self) -> bool: ...

    @reads("$self->key()")
    def key(self) -> str: ...

    @writes("$self->put_text($text)", raises="any")
    def put_text(self, text: str) -> None: ...

    @writes("$self->put_int($value, $type_name)", raises="any")
    def put_int(self, value: int, type_name: str) -> None: ...

    @writes("$self->put_float($value, $type_name)", raises="any")
    def put_float(self, value: float, type_name: str) -> None: ...

    @reads("$self->reject($type_name)", raises="any")
    def reject(self, type_name: str) -> Never: ...

    @reads("$self->result()")
    def result(self) -> str: ...


@split
def percent_format(pattern: str, is_bytes: Static[bool], values: Any) -> str:
    is_mapping = hasattr(values, "keys") and hasattr(values, "__getitem__")
    formatter = _Formatter(pattern, is_bytes, is_mapping)
    if is_mapping:
        return _format_mapping(formatter, is_bytes, values)
    if not isinstance(values, tuple):
        if formatter.advance():
            _put(formatter, is_bytes, values)
        elif not hasattr(values, "__getitem__") or isinstance(values, bytes if is_bytes else str):
            # Python takes any other subscriptable value for a mapping, which need not be used.
            raise _too_many(is_bytes)
    elif is_fixed_tuple(values):
        for value in unrolled(values):
            _put_next(formatter, is_bytes, value)
    else:
        for value in values:
            _put_next(formatter, is_bytes, value)
    if formatter.advance():
        raise TypeError(_TOO_FEW)
    return formatter.result()


_TOO_FEW = "not enough arguments for format string"


def _too_many(is_bytes: bool) -> TypeError:
    return TypeError(f"not all arguments converted during {'bytes' if is_bytes else 'string'} formatting")


def _format_mapping(formatter: _Formatter, is_bytes: Static[bool], mapping: Any) -> str:
    is_first = True
    while formatter.advance():
        if formatter.has_key():
            _put(formatter, is_bytes, mapping[formatter.key().encode("latin-1") if is_bytes else formatter.key()])
        elif is_first:
            _put(formatter, is_bytes, mapping)
        else:
            raise TypeError(_TOO_FEW)
        is_first = False
    return formatter.result()


def _put_next(formatter: _Formatter, is_bytes: Static[bool], value: Any) -> None:
    if not formatter.advance():
        raise _too_many(is_bytes)
    _put(formatter, is_bytes, value)


@split
def _put(formatter: _Formatter, is_bytes: Static[bool], value: Any) -> None:
    conversion = formatter.conversion()
    if conversion == "r" or conversion == "a":
        formatter.put_text(ascii(value) if is_bytes or conversion == "a" else repr(value))
    elif not is_bytes and conversion == "s":
        formatter.put_text(str(value))
    elif not is_bytes and isinstance(value, str) and conversion == "c":
        formatter.put_text(value)
    elif is_bytes and (isinstance(value, bytearray) or hasattr(value, "__bytes__")) and conversion in "sbc":
        formatter.put_text(bytes(value).decode("latin-1"))
    else:
        _put_number(formatter, value)


def _put_number(formatter: _Formatter, value: Any) -> None:
    type_name = type(value).__name__
    if hasattr(value, "__number__"):  # A tensor with one element.
        _put_number(formatter, value.__number__())
    elif hasattr(value, "__float__") and hasattr(value, "__len__"):
        unsupported("a numeric % directive needs a number, not an array; use .item()")
    elif hasattr(value, "__index__"):
        formatter.put_int(value.__index__(), type_name)
    elif hasattr(value, "__int__") and not isinstance(value, float) and formatter.conversion() in "diu":
        formatter.put_int(value.__int__(), type_name)
    elif hasattr(value, "__float__"):
        formatter.put_float(value.__float__(), type_name)
    else:
        formatter.reject(type_name)
