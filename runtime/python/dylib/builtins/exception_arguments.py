"""The arguments of an exception, which may be of any type although all built-in exceptions have one."""

from dylib.intrinsics import Any, inline, is_fixed_tuple, pure, reads, split, type_argument, unrolled, writes

# The values of dy::argument_kind.
_NONE = 0
_BOOLEAN = 1
_INTEGER = 2
_REAL = 3
_TEXT = 4

# These lists stay empty: only their element types matter. Arguments that the runtime does not know are kept as one
# union, which merges their types. So that is done only in a program that reads arguments back.
_kept_types: list[Any] = []
_readers: list[bool] = []


@writes("dy::clear_arguments($error)")
def clear_arguments(error: BaseException) -> None: ...


@writes("dy::add_argument($error, $value)")
def _add_plain_argument(error: BaseException, value: Any) -> None: ...


@writes("dy::add_other_argument($error, $text, $representation)")
def _add_other_argument(error: BaseException, text: str, representation: str) -> None: ...


@reads("dy::count_arguments($error)")
def count_arguments(error: BaseException) -> int: ...


@reads("dy::has_errno($error)")
def has_errno(error: BaseException) -> bool: ...


@reads("dy::kind_of_argument($error, $index)")
def _kind_of_argument(error: BaseException, index: int) -> int: ...


@reads("dy::integer_argument($error, $index)")
def _integer_argument(error: BaseException, index: int) -> int: ...


@reads("dy::real_argument($error, $index)")
def _real_argument(error: BaseException, index: int) -> float: ...


@reads("dy::text_argument($error, $index)")
def _text_argument(error: BaseException, index: int) -> str: ...


@writes("dy::keep_argument<$T>($error, $text, $representation, $value)")
def _keep_argument[T](kept_types: list[T], error: BaseException, text: str, representation: str, value: T) -> None: ...


@reads("dy::kept_argument<$T>($error, $index)", raises="any")
def _kept_argument[T](kept_types: list[T], error: BaseException, index: int) -> T: ...


@pure("dy::none_t()")
def _note_type[T](types: list[T], value: T) -> None: ...


@inline
def are_arguments_read() -> bool:
    return type_argument(_readers, 0) is bool


@inline
@split
def _add_argument(error: Any, value: Any) -> None:
    if value is None or type(value) is str or type(value) is int or type(value) is float or type(value) is bool:
        _add_plain_argument(error, value)
    elif are_arguments_read():
        _keep_argument(_kept_types, error, str(value), repr(value), value)
    else:
        _add_other_argument(error, str(value), repr(value))


@inline
def add_arguments(error: Any, values: Any) -> None:
    if is_fixed_tuple(values):
        for value in unrolled(values):
            _add_argument(error, value)
    else:
        for value in values:
            _add_argument(error, value)


def argument(error: Any, index: int) -> Any:
    _note_type(_readers, True)
    kind = _kind_of_argument(error, index)
    if kind == _NONE:
        return None
    if kind == _BOOLEAN:
        return _integer_argument(error, index) != 0
    if kind == _INTEGER:
        return _integer_argument(error, index)
    if kind == _REAL:
        return _real_argument(error, index)
    if kind == _TEXT:
        return _text_argument(error, index)
    return _kept_argument(_kept_types, error, index)
