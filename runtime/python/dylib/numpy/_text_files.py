"""Tables of numbers in text."""

from dylib.intrinsics import Any, Static, inline, static_error, static_failure
from dylib.math import nan

from ._axes import is_sequence, reshaped, to_index
from ._conversion import array, asarray
from ._promotion import kind_of, scalar_class

__split__ = True


def _lines(source: Any, encoding: Any) -> list[str]:
    if isinstance(source, str) or hasattr(source, "__fspath__"):
        with open(source, encoding=encoding) as file:
            return list(file)
    return [line if isinstance(line, str) else line.decode() for line in source]


def _rows(lines: list[str], comments: Any, delimiter: Any, usecols: Any, limit: Any) -> list[list[str]]:
    rows = []
    for line in lines:
        if comments is not None:
            for mark in (comments,) if isinstance(comments, str) else comments:
                line = line.partition(mark)[0]
        if not line.strip():
            continue
        if len(rows) == limit:
            break
        fields = line.split(delimiter)
        if usecols is not None:
            columns = [int(column) for column in usecols] if is_sequence(usecols) else [int(usecols)]
            if any(not -len(fields) <= column < len(fields) for column in columns):
                raise ValueError(f"invalid column index at row {len(rows) + 1} with {len(fields)} columns")
            fields = [fields[column] for column in columns]
        if rows and len(fields) != len(rows[0]):
            raise ValueError(
                f"the number of columns changed from {len(rows[0])} to {len(fields)} at row {len(rows) + 1}"
            )
        rows.append(fields)
    return rows


def _squeezed(table: Any, ndmin: Static[int], unpack: bool) -> Any:
    """Axes of length one are dropped, so the result is a union of ranks unless `ndmin` is 2."""
    if ndmin == 2 or min(table.shape) > 1:
        table = table if len(table) > 0 else reshaped(table, (0, 1))
        return table.T if unpack else table
    return reshaped(table, ()) if ndmin == 0 and table.size == 1 else table.reshape(table.size)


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
    rows = _rows(_lines(fname, encoding)[skiprows:], comments, delimiter, usecols, max_rows)
    if scalar_class(dtype)._kind == "b":
        return _squeezed(array(rows, int) != 0, ndmin, unpack)
    return _squeezed(array(rows, scalar_class(dtype)), ndmin, unpack)


def _number_or(text: str, fallback: Any, dtype: Any) -> Any:
    try:
        return dtype(text)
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
    lines = _lines(fname, encoding)[skip_header:]
    for _ in range(skip_footer):
        while lines and not _rows([lines.pop()], comments, None, None, None):
            pass
    element = scalar_class(dtype)
    fallback = (nan if element._kind == "f" else -1) if filling_values is None else filling_values
    rows = _rows(lines, comments, delimiter, usecols, max_rows)
    return _squeezed(
        array([[_number_or(text, fallback, element) for text in row] for row in rows], element), ndmin, unpack
    )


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
        with open(fname, "w", encoding=encoding) as file:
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
