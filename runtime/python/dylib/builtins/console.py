"""print and input."""

from dylib.intrinsics import (
    Any,
    inline,
    is_constant,
    is_fixed_tuple,
    runs_user_code,
    static_map,
    type_of,
    unrolled,
    writes,
)


@inline
def print(*items: Any, sep: Any = None, end: Any = None, file: Any = None, flush: Any = False) -> None:
    separator = " " if sep is None else sep
    ending = "\n" if end is None else end
    if file is not None:
        _print_to(file, items, separator, ending)
        if flush:
            file.flush()
        return
    if runs_user_code(items[1:]):
        _print_in_turn(items, separator, ending)
    elif not is_fixed_tuple(items):
        _print_with("", ending, separator.join([str(item) for item in items]))
    elif is_constant(separator) and is_constant(ending) and separator == " " and ending == "\n":
        _print(*static_map(_printable, items))
    else:
        _print_with(separator, ending, *static_map(_printable, items))
    if flush:
        _flush()


@inline
def input(prompt: Any = "", /) -> str:
    return _input(str(prompt))


@inline
def _printable(item: Any) -> Any:
    kind = type_of(item)
    if kind is int or kind is float or kind is bool:
        return item
    return str(item)


def _print_in_turn(items: tuple[Any, ...], separator: str, ending: str) -> None:
    """A `__str__` may print or raise, and what came before it must be out by then."""
    for position, item in enumerate(items):
        if position != 0:
            _print_with("", separator)
        _print_with("", "", str(item))
    _print_with("", ending)


def _print_to(file: Any, items: tuple[Any, ...], separator: str, ending: str) -> None:
    if is_fixed_tuple(items):
        for position, item in enumerate(unrolled(items)):
            _write_item(file, position, item, separator)
    else:
        for position, item in enumerate(items):
            _write_item(file, position, item, separator)
    file.write(ending)


@inline
def _write_item(file: Any, position: int, item: Any, separator: str) -> None:
    if position != 0:
        file.write(separator)
    file.write(str(item))


@writes("dy::print($items)", raises="any")
def _print(*items: Any) -> None: ...


@writes("dy::print_with($separator, $ending, $items)", raises="any")
def _print_with(separator: str, ending: str, *items: Any) -> None: ...


@writes("dy::flush_output()")
def _flush() -> None: ...


@writes("dy::input($prompt)", raises="any")
def _input(prompt: str) -> str: ...
