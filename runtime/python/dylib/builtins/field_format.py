"""str.format and str.format_map. C++ reads the pattern; this finds and formats each field's value."""

from dylib.intrinsics import Any, Static, is_fixed_tuple, native, pure, reads, split, static_fields, unrolled, writes

from .stops import unsupported

__header__ = "dy/field_format.hpp"


@native("dy::ref<dy::field_formatter>")
class _Formatter:
    @pure("dy::make<dy::field_formatter>($pattern)")
    def __new__(cls, pattern: str) -> "_Formatter": ...

    @writes("$self->advance()", raises="any")
    def advance(self) -> bool: ...

    @reads("$self->field().steps.size()")
    def step_count(self) -> int: ...

    @reads("$self->field().steps[$step].name")
    def name(self, step: int) -> str: ...

    @reads("$self->field().steps[$step].index")
    def index(self, step: int) -> int: ...

    @reads("$self->field().steps[$step].is_attribute")
    def is_attribute(self, step: int) -> bool: ...

    @reads("$self->field().conversion")
    def conversion(self) -> str: ...

    @reads("$self->field().spec")
    def spec(self) -> str: ...

    @writes("$self->put($text)")
    def put(self, text: str) -> None: ...

    @reads("$self->result()")
    def result(self) -> str: ...


def format_fields(pattern: str, positional: Any, named: Any, has_steps: Static[bool]) -> str:
    formatter = _Formatter(pattern)
    while formatter.advance():
        index = formatter.index(0)
        if index < 0:
            _follow(formatter, named[formatter.name(0)], 1, has_steps)
        elif positional is None:
            raise ValueError("Format string contains positional fields")
        elif index < len(positional):
            _follow_item(formatter, positional, index, 1, has_steps)
        else:
            raise IndexError(f"Replacement index {index} out of range for positional args tuple")
    return formatter.result()


def _follow_item(formatter: _Formatter, items: Any, index: int, step: int, has_steps: Static[bool]) -> None:
    if not is_fixed_tuple(items):
        _follow(formatter, items[index], step, has_steps)
        return
    for position, item in enumerate(unrolled(items)):
        if position == index:
            _follow(formatter, item, step, has_steps)
            return
    raise IndexError("tuple index out of range")


@split
def _follow(formatter: _Formatter, value: Any, step: int, has_steps: Static[bool]) -> None:
    """Goes along the field's name from `step`, and puts in what is found there."""
    if not has_steps or step == formatter.step_count():
        formatter.put(_text_of(value, formatter.conversion(), formatter.spec()))
    elif formatter.is_attribute(step):
        _follow_attribute(formatter, value, step)
    elif isinstance(value, dict):
        if formatter.index(step) < 0:
            _follow(formatter, value[formatter.name(step)], step + 1, True)
        else:
            _follow(formatter, value[formatter.index(step)], step + 1, True)
    elif isinstance(value, tuple) and formatter.index(step) >= 0:
        _follow_item(formatter, value, formatter.index(step), step + 1, True)
    elif isinstance(value, (list, str, bytes)) and formatter.index(step) >= 0:
        _follow(formatter, value[formatter.index(step)], step + 1, True)
    else:
        unsupported(f"str.format cannot subscript this {type(value).__name__}; use an f-string")


def _follow_attribute(formatter: _Formatter, value: Any, step: int) -> None:
    for name in unrolled(("real", "imag") if isinstance(value, (int, float, complex)) else static_fields(value)):
        if name == formatter.name(step):
            _follow(formatter, getattr(value, name), step + 1, True)
            return
    unsupported(f"str.format reads only fields, and '{formatter.name(step)}' is not one; use an f-string")


def _text_of(value: Any, conversion: str, spec: str) -> str:
    if conversion == "":
        return format(value, spec)
    if conversion == "s":
        return format(str(value), spec)
    if conversion == "r":
        return format(repr(value), spec)
    if conversion == "a":
        return format(ascii(value), spec)
    raise ValueError(f"Unknown conversion specifier {conversion}")
