"""Tables of numbers in text."""

from dylib.intrinsics import Any, Static, inline, static_error, static_failure
from dylib.math import nan

from ._axes import is_sequence, reshaped, to_index
from ._conversion import array, asarray
from ._core import stop
from ._promotion import kind_of, scalar_class

__split__ = True


def _open(path: Any, mode: Static[str], encoding: Any) -> Any:
    if (path if isinstance(path, str) else path.__fspath__()).endswith((".gz", ".bz2", ".xz", ".lzma")):
        stop("compressed text files are not supported")
    return open(path, mode, encoding=encoding)


def _read_rows(source: Any, encoding: Any, skipped: int, limit: Any, fields_of: Any) -> list[list[str]]:
    """It reads no line beyond the last row, so the caller can go on with an open file."""
    if isinstance(source, str) or hasattr(source, "__fspath__"):
        with _open(source, "r", encoding) as file:
            return _read_rows(file, encoding, skipped, limit, fields_of)
    rows: list[list[str]] = []
    if limit == 0 and skipped == 0:
        return rows
    for number, line in enumerate(source, 1):
        if number > skipped:
            fields = fields_of(line if isinstance(line, str) else line.decode(encoding or "latin-1"))
            if fields:
                rows.append(fields)
        if number >= skipped and len(rows) == limit:
            break
    return rows


def _uncommented(line: str, comments: Any) -> str:
    if comments is not None:
        for mark in (comments,) if isinstance(comments, str) else comments:
            line = line.partition(mark)[0]
    return line


def _strict_fields(line: str, comments: Any, delimiter: Any) -> list[str]:
    """For `loadtxt`, a line of spaces is a row if there is a delimiter."""
    line = _uncommented(line, comments).removesuffix("\n").removesuffix("\r")
    if "\n" in line or "\r" in line:
        raise ValueError("Found an unquoted embedded newline within a single line of input")
    return line.split(delimiter) if line else []


def _loose_fields(line: str, comments: Any, delimiter: Any) -> list[str]:
    """For `genfromtxt`, spaces at the ends of a line make no field, but tabs do."""
    line = _uncommented(line, comments).strip(" \r\n")
    return line.split(delimiter or None) if line else []


def _columns(usecols: Any) -> list[int]:
    return [int(column) for column in usecols] if is_sequence(usecols) else [int(usecols)]


def _keep_columns(rows: list[list[str]], columns: list[int]) -> None:
    for index, fields in enumerate(rows):
        if any(not -len(fields) <= column < len(fields) for column in columns):
            raise ValueError(f"invalid column index at row {index + 1} with {len(fields)} columns")
        rows[index] = [fields[column] for column in columns]


def _check_widths(rows: list[list[str]]) -> None:
    for number, fields in enumerate(rows, 1):
        if len(fields) != len(rows[0]):
            raise ValueError(f"the number of columns changed from {len(rows[0])} to {len(fields)} at row {number}")


def _squeezed(table: Any, empty_width: int, ndmin: Static[int], unpack: bool) -> Any:
    """Axes of length one are dropped, so the result is a union of ranks unless `ndmin` is 2."""
    if ndmin not in (0, 1, 2):
        static_failure(ValueError, f"Illegal value of ndmin keyword: {ndmin}")
    if len(table) == 0:
        table = reshaped(table, (0, empty_width))
    if ndmin == 2 or 1 not in table.shape:
        return table.T if unpack else table
    return reshaped(table, ()) if ndmin == 0 and table.size == 1 else table.reshape(table.size)


def _strict_number(text: str, dtype: Any) -> Any:
    """`float` and `int` also take underscores, and the digits of other scripts."""
    if "_" not in text and text.strip().isascii():
        try:
            return dtype(int(text) != 0) if dtype._kind == "b" else dtype(text)
        except (ValueError, OverflowError):
            pass
    raise ValueError(f"could not convert string {text!r} to {dtype.__name__}")


def loadtxt(
    fname: Any,
    dtype: Static[Any] = None,
    comments: Any = "#",
    delimiter: Any = None,
    *,
    skiprows: int = 0,
    usecols: Any = None,
    unpack: bool = False,
    ndmin: Static[int] = 0,
    encoding: Any = None,
    max_rows: Any = None,
) -> Any:
    if skiprows < 0 or (max_rows is not None and max_rows < 0):
        raise ValueError("argument must be nonnegative")
    if delimiter is not None and (len(delimiter) != 1 or delimiter in "\r\n" or delimiter == comments):
        raise TypeError("the delimiter must be one character, and neither a newline nor the comment mark")
    rows = _read_rows(fname, encoding, skiprows, max_rows, lambda line: _strict_fields(line, comments, delimiter))
    width = 1
    if usecols is None:
        _check_widths(rows)
    else:
        columns = _columns(usecols)
        _keep_columns(rows, columns)
        width = len(columns)
    element = scalar_class(dtype)
    table = array([[_strict_number(text, element) for text in row] for row in rows], element)
    return _squeezed(table, width, ndmin, unpack)


def _number_or(text: str, fallback: Any, dtype: Any) -> Any:
    try:
        # NumPy reads the narrower integers as floats, and drops the fraction.
        return dtype(int(float(text))) if dtype._kind == "i" and dtype._size < 8 else dtype(text)
    except ValueError:
        return dtype._cast(fallback)


def genfromtxt(
    fname: Any,
    dtype: Static[Any] = float,
    comments: Any = "#",
    delimiter: Any = None,
    skip_header: int = 0,
    skip_footer: int = 0,
    *,
    missing_values: Any = None,
    filling_values: Any = None,
    usecols: Any = None,
    autostrip: bool = False,
    unpack: bool = False,
    max_rows: Any = None,
    encoding: Any = None,
    ndmin: Static[int] = 0,
) -> Any:
    """Whatever is not a number is filled in, so `missing_values` changes nothing."""
    if dtype is None or scalar_class(dtype)._kind not in "if":
        static_error("genfromtxt is supported for a dtype of floats or of signed integers", help="pass dtype=float")
    if not (isinstance(delimiter, str) or delimiter is None) or is_sequence(filling_values):
        static_error("genfromtxt is supported for one delimiter and one filling value")
    if max_rows is not None and (skip_footer or max_rows < 1):
        raise ValueError("max_rows must be at least 1, and cannot go with skip_footer")
    rows = _read_rows(fname, encoding, skip_header, max_rows, lambda line: _loose_fields(line, comments, delimiter))
    if skip_footer > 0:
        rows = rows[:-skip_footer]
    columns = [] if usecols is None else _columns(usecols)
    if rows and columns:
        # A negative column counts from the end of the first row, however long the others are.
        _keep_columns(rows, [column + len(rows[0]) if -len(rows[0]) <= column < 0 else column for column in columns])
    _check_widths(rows)
    element = scalar_class(dtype)
    fallback = (nan if element._kind == "f" else -1) if filling_values is None else filling_values
    table = array([[_number_or(text, fallback, element) for text in row] for row in rows], element)
    return _squeezed(table, 1, ndmin, unpack)


@inline
def fromstring(string: str, dtype: Any = None, count: Any = -1, *, sep: str) -> Any:
    return _parse_vector(string, scalar_class(dtype), to_index(count), sep)


def _parse_vector(text: str, dtype: Any, count: int, separator: str) -> Any:
    if not separator:
        raise ValueError("The binary mode of fromstring is removed, use frombuffer instead")
    fields = text.split(separator.strip() or None)
    if fields and not fields[-1].strip():
        fields.pop()
    return asarray(fields if count < 0 else fields[:count], dtype)


def savetxt(
    fname: Any,
    X: Any,
    fmt: Any = "%.18e",
    delimiter: str = " ",
    newline: str = "\n",
    header: str = "",
    footer: str = "",
    comments: str = "# ",
    encoding: Any = None,
) -> None:
    if not hasattr(fname, "write"):
        with _open(fname, "w", encoding) as file:
            savetxt(file, X, fmt, delimiter, newline, header, footer, comments)
        return
    table = asarray(X)
    if table.ndim not in (1, 2):
        static_failure(ValueError, f"Expected 1D or 2D array, got {table.ndim}D array instead")
    if kind_of(table) == "c":
        static_error("savetxt of complex numbers is not supported")
    table = table[:, None] if table.ndim == 1 else table
    if isinstance(fmt, str):
        line = delimiter.join([fmt] * table.shape[1]) if fmt.count("%") == 1 else fmt
    else:
        line = delimiter.join(fmt)
    if header:
        fname.write(comments + header.replace("\n", "\n" + comments) + newline)
    for row in table:
        fname.write(line % tuple(row) + newline)
    if footer:
        fname.write(comments + footer.replace("\n", "\n" + comments) + newline)
