"""Arrays in .npy files and in text files."""

from dylib.intrinsics import Any, Static, inline, static_error, static_failure, unrolled

from . import _core
from ._axes import is_sequence, product, reshaped
from ._conversion import array, asarray, frombuffer
from ._promotion import kind_of, scalar_class
from ._scalars import float32, float64, int64

__split__ = True

_MAGIC = b"\x93NUMPY"


@inline
def _type_code(dtype: Any) -> str:
    return f"{'|' if dtype._size == 1 else '<'}{dtype._kind}{dtype._size}"


def _path(file: Any) -> str:
    return file if isinstance(file, str) else file.__fspath__()


def save(file: Any, arr: Any, allow_pickle: bool = True) -> None:
    if not hasattr(file, "write"):
        with open(_path(file).removesuffix(".npy") + ".npy", "wb") as opened:
            save(opened, arr)
        return
    a = asarray(arr)
    is_fortran = a.flags.f_contiguous and not a.flags.c_contiguous
    header = f"{{'descr': '{_type_code(a._element)}', 'fortran_order': {is_fortran}, 'shape': {a.shape}, }}"
    # There is room to grow the outermost size in place, and the elements start at a multiple of 64 bytes.
    if a.ndim > 0:
        header += " " * (21 - len(str(a.shape[-1] if is_fortran else a.shape[0])))
    header += " " * (64 - (len(header) + 11) % 64) + "\n"
    file.write(_MAGIC + b"\x01\x00" + len(header).to_bytes(2, "little") + header.encode())
    file.write(a.tobytes("A"))


def _header_field(header: str, key: str, end: str) -> str:
    _, found, rest = header.partition(f"'{key}': ")
    if not found or end not in rest:
        raise ValueError(f"the header of the .npy file has no '{key}'")
    return rest[: rest.index(end)]


def _read_exactly(file: Any, count: int) -> bytes:
    content = file.read(count)
    if len(content) < count:
        raise ValueError(f"the .npy file ends early: expected {count} bytes, got {len(content)}")
    return content


def load(file: Any, *, allow_pickle: bool = False) -> Any:
    """The dtype and rank are in the file, so the result is a union of the usual ones."""
    if not hasattr(file, "read"):
        with open(_path(file), "rb") as opened:
            return load(opened)
    if file.read(len(_MAGIC)) != _MAGIC:
        raise ValueError("this is not a .npy file")
    length_size = 2 if _read_exactly(file, 2)[0] == 1 else 4
    header = _read_exactly(file, int.from_bytes(_read_exactly(file, length_size), "little")).decode()
    code, is_fortran = (
        _header_field(header, "descr", ",").strip("'"),
        _header_field(header, "fortran_order", ",") == "True",
    )
    sizes = [int(size) for size in _header_field(header, "shape", ")")[1:].split(",") if size.strip()]
    for dtype in unrolled((float64, float32, int64)):
        for rank in unrolled((1, 2, 3)):
            if code == _type_code(dtype) and len(sizes) == rank:
                return _read_elements(file, dtype, rank, sizes, is_fortran)
    _core.stop(f"np.load reads float64, float32 and int64 with 1 to 3 axes; the file holds '{code}' with {len(sizes)}")


def _read_elements(file: Any, dtype: Any, rank: Static[int], sizes: list[int], is_fortran: bool) -> Any:
    shape = ()
    for axis in unrolled(range(rank)):
        shape += (sizes[axis],)
    if min(shape) < 0:
        raise ValueError("the header of the .npy file has a negative size")
    elements = frombuffer(_read_exactly(file, product(shape) * dtype._size), dtype).copy()
    return reshaped(elements, shape[::-1]).T if is_fortran else reshaped(elements, shape)


def _parse_rows(lines: Any, dtype: Any, comments: Any, delimiter: Any, skiprows: int, usecols: Any, limit: Any) -> Any:
    rows = []
    for number, line in enumerate(lines):
        text = line if comments is None else line.partition(comments)[0]
        if number < skiprows or not text.strip():
            continue
        if len(rows) == limit:
            break
        fields = text.split(delimiter)
        if usecols is not None:
            columns = [int(column) for column in usecols] if is_sequence(usecols) else [int(usecols)]
            if any(not -len(fields) <= column < len(fields) for column in columns):
                raise ValueError(f"invalid column index at row {number + 1} with {len(fields)} columns")
            fields = [fields[column] for column in columns]
        if rows and len(fields) != len(rows[0]):
            raise ValueError(f"the number of columns changed from {len(rows[0])} to {len(fields)} at row {number + 1}")
        rows.append(fields)
    return array(rows, dtype)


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
    """Axes of length one are dropped, so the result is a union of ranks unless `ndmin` is 2."""
    if isinstance(fname, str) or hasattr(fname, "__fspath__"):
        with open(fname, encoding=encoding) as file:
            table = _parse_rows(file, scalar_class(dtype), comments, delimiter, skiprows, usecols, max_rows)
    else:
        table = _parse_rows(fname, scalar_class(dtype), comments, delimiter, skiprows, usecols, max_rows)
    if ndmin == 2 or min(table.shape) > 1:
        return table.T if unpack else table
    return reshaped(table, ()) if ndmin == 0 and table.size == 1 else table.reshape(table.size)


def savetxt(
    fname: Any,
    X: Any,
    fmt: Any = "%.18e",
    delimiter: str = " ",
    newline: str = "\n",
    header: str = "",
    footer: str = "",
    comments: str = "# ",
) -> None:
    if not hasattr(fname, "write"):
        with open(fname, "w") as file:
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
