"""str and repr of arrays, and the options that they follow."""

from dylib.intrinsics import Any, Index, inline, is_constant, native, pure, reads, static_error, writes

from ._ndarray import ndarray

__header__ = "dy/array.hpp"
__split__ = True


@native("dy::nd::print_options")
class _Options:
    @property
    @pure("$self.precision")
    def precision(self) -> int: ...

    @property
    @pure("$self.threshold")
    def threshold(self) -> int: ...

    @property
    @pure("$self.edge_items")
    def edge_items(self) -> int: ...

    @property
    @pure("$self.line_width")
    def line_width(self) -> int: ...

    @property
    @pure("$self.suppress")
    def suppress(self) -> bool: ...

    @property
    @pure("$self.fixed")
    def fixed(self) -> bool: ...

    @property
    @pure("$self.sign")
    def sign(self) -> int: ...


@pure("$Result{$precision, $threshold, $edge_items, $line_width, $suppress, $fixed, $sign}")
def _make_options(
    precision: Index, threshold: int, edge_items: Index, line_width: Index, suppress: bool, fixed: bool, sign: int
) -> _Options: ...


@reads("dy::nd::current_print_options()")
def _current() -> _Options: ...


@writes("dy::nd::set_print_options($options)")
def _install(options: _Options) -> None: ...


@reads("dy::nd::to_text($a, $options, $separator, $prefix, $suffix)")
def _to_text(a: Any, options: _Options, separator: str, prefix: int, suffix: int) -> str: ...


@reads("$Result(dy::nd::shown_elements($a, $options))")
def _shown_elements[T, N](a: ndarray[T, N], options: _Options) -> ndarray[T, 1]: ...


@reads("dy::nd::to_text($a, $options, $separator, $prefix, $suffix, $words)")
def _lay_out(a: Any, options: _Options, separator: str, prefix: int, suffix: int, words: list[str]) -> str: ...


class _Settings:
    """Unless the program sets a formatter somewhere, that field can only be None, and is never read."""

    def __init__(self) -> None:
        self.formatter = None


_settings = _Settings()


def precision() -> int:
    return _current().precision


def line_width() -> int:
    return _current().line_width


def _text_by_formatter(a: Any, options: _Options, separator: str, prefix: int, suffix: int, formatter: Any) -> str:
    kind = a._element._kind
    name = "bool" if kind == "b" else "float" if kind == "f" else "complexfloat" if kind == "c" else "int"
    for key in name, "complex_kind" if kind == "c" else f"{name}_kind", "all":
        function = formatter.get(key)
        if function is not None and a.size > 0:
            # The handler lets a function for one kind of element be typed with another, which it is never given.
            try:
                words = [function(element) for element in _shown_elements(a, options)]
            except Exception:
                raise
            return _lay_out(a, options, separator, prefix, suffix, words)
    return _to_text(a, options, separator, prefix, suffix)


@inline
def _text(a: Any, options: _Options, separator: str, prefix: int, suffix: int, formatter: Any = None) -> str:
    chosen = _settings.formatter if formatter is None else formatter
    if chosen is None:
        return _to_text(a, options, separator, prefix, suffix)
    return _text_by_formatter(a, options, separator, prefix, suffix, chosen)


@inline
def _changed(
    precision: Any = None,
    threshold: Any = None,
    edgeitems: Any = None,
    linewidth: Any = None,
    suppress: Any = None,
    *,
    sign: Any = None,
    floatmode: Any = None,
) -> _Options:
    if floatmode is not None and not (is_constant(floatmode) and floatmode in ("fixed", "maxprec")):
        static_error("floatmode must be 'fixed' or 'maxprec'")
    if sign is not None and sign not in ("-", "+", " "):
        raise ValueError("sign option must be one of ' ', '+', or '-'")
    if precision is not None and precision < 0:
        raise ValueError("precision must be >= 0")
    old = _current()
    return _make_options(
        old.precision if precision is None else precision,
        old.threshold if threshold is None else int(min(threshold, 2**62)),
        old.edge_items if edgeitems is None else edgeitems,
        old.line_width if linewidth is None else int(min(linewidth, 2**62)),
        old.suppress if suppress is None else bool(suppress),
        old.fixed if floatmode is None else floatmode == "fixed",
        old.sign if sign is None else ord(sign),
    )


@inline
def set_printoptions(*args: Any, formatter: Any = None, **kwargs: Any) -> None:
    _install(_changed(*args, **kwargs))
    _settings.formatter = formatter


class _TemporaryOptions:
    def __init__(self, options: _Options, formatter: Any) -> None:
        self.options, self.formatter = options, formatter
        self.previous, self.previous_formatter = options, None

    def __enter__(self) -> None:
        self.previous, self.previous_formatter = _current(), _settings.formatter
        _install(self.options)
        _settings.formatter = self.formatter

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        _install(self.previous)
        _settings.formatter = self.previous_formatter


@inline
def printoptions(*args: Any, formatter: Any = None, **kwargs: Any) -> _TemporaryOptions:
    return _TemporaryOptions(_changed(*args, **kwargs), formatter)


@inline
def array2string(
    a: Any,
    max_line_width: Any = None,
    precision: Any = None,
    suppress_small: Any = None,
    separator: str = " ",
    prefix: str = "",
    *,
    formatter: Any = None,
    threshold: Any = None,
    edgeitems: Any = None,
    sign: Any = None,
    floatmode: Any = None,
    suffix: str = "",
) -> str:
    options = _changed(precision, threshold, edgeitems, max_line_width, suppress_small, sign=sign, floatmode=floatmode)
    return _text(a, options, separator, len(prefix), len(suffix), formatter)


def array_str(a: Any, max_line_width: Any = None, precision: Any = None, suppress_small: Any = None) -> str:
    return str(a[()]) if a.ndim == 0 else array2string(a, max_line_width, precision, suppress_small)


def array_repr(arr: Any, max_line_width: Any = None, precision: Any = None, suppress_small: Any = None) -> str:
    options = _changed(precision, None, None, max_line_width, suppress_small)
    text = "array(" + _text(arr, options, ", ", len("array("), len(")"))
    notes = ""
    if arr.size > options.threshold or (arr.size == 0 and arr.ndim > 1):
        notes = f"shape={arr.shape}"
    if arr.size == 0 or arr.dtype.name not in ("bool", "int64", "float64", "complex128"):
        notes += f"{', ' if notes else ''}dtype={arr.dtype.name}"
    if not notes:
        return text + ")"
    last_line = len(text) - text.rfind("\n") - 1
    fits = last_line + len(f", {notes})") <= options.line_width
    return f"{text}, {notes})" if fits else f"{text},\n      {notes})"
