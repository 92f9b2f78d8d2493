"""Arrays in binary files: .npy, .npz and raw."""

from dylib.intrinsics import (
    Any,
    Static,
    declared_array,
    inline,
    is_constant,
    named,
    static_failure,
    unrolled,
)
from dylib.io import BytesIO

from . import _core, _zip_archives
from ._axes import product, reshaped, to_index
from ._conversion import asarray, frombuffer
from ._dtypes import DType
from ._promotion import scalar_class
from ._scalars import float32, float64, int64
from ._text_files import fromstring

__split__ = True

_MAGIC = b"\x93NUMPY"


def _path(file: Any) -> str:
    return file if isinstance(file, str) else file.__fspath__()


def _write(file: Any, suffix: str, content: bytes) -> None:
    if hasattr(file, "write"):
        file.write(content)
        return
    with open(_path(file).removesuffix(suffix) + suffix, "wb") as opened:
        opened.write(content)


def _encoded(arr: Any) -> bytes:
    a = asarray(arr)
    is_fortran = a.flags.f_contiguous and not a.flags.c_contiguous
    header = f"{{'descr': '{a.dtype.str}', 'fortran_order': {is_fortran}, 'shape': {a.shape}, }}"
    # There is room to grow the outermost size in place, and the elements start at a multiple of 64 bytes.
    if a.ndim > 0:
        header += " " * (21 - len(str(a.shape[-1] if is_fortran else a.shape[0])))
    header += " " * (64 - (len(header) + 11) % 64) + "\n"
    return _MAGIC + b"\x01\x00" + len(header).to_bytes(2, "little") + header.encode() + a.tobytes("A")


def save(file: Any, arr: Any, allow_pickle: bool = True) -> None:
    _write(file, ".npy", _encoded(arr))


def savez(file: Any, *args: Any, allow_pickle: bool = True, **kwds: Any) -> None:
    members = {f"{name}.npy": _encoded(value) for name, value in kwds.items()}
    for position, value in enumerate(args):
        members[f"arr_{position}.npy"] = _encoded(value)
    _write(file, ".npz", _zip_archives.packed(members))


# The members are stored as they are, which any reader takes.
savez_compressed = savez


def _read_exactly(file: Any, count: int) -> bytes:
    content = file.read(count)
    if len(content) < count:
        raise ValueError(f"the .npy file ends early: expected {count} bytes, got {len(content)}")
    return content


def _header_field(header: str, key: str, end: str) -> str:
    _, found, rest = header.partition(f"'{key}':")
    if not found or end not in rest:
        raise ValueError(f"the header of the .npy file has no '{key}'")
    return rest[: rest.index(end)].strip()


def _is_size(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 18


class _Header:
    def __init__(self, file: Any) -> None:
        magic = file.read(len(_MAGIC))
        if not magic:
            raise EOFError("No data left in file")
        if magic != _MAGIC:
            raise ValueError("this is not a .npy file")
        major, minor = _read_exactly(file, 2)
        if not 1 <= major <= 3 or minor != 0:
            raise ValueError(f"the .npy file has the unknown version {major}.{minor}")
        text = _read_exactly(file, int.from_bytes(_read_exactly(file, 2 if major == 1 else 4), "little")).decode()
        # Other writers than NumPy space and quote the dict in their own ways.
        text = text.replace('"', "'").replace("' :", "':").replace("}", ",")
        self.code = _header_field(text, "descr", ",").strip("'")
        order = _header_field(text, "fortran_order", ",")
        shape = _header_field(text, "shape", ")")
        sizes = [size.strip() for size in shape[1:].removesuffix(",").split(",")] if shape != "(" else []
        if order not in ("True", "False") or not shape.startswith("(") or not all(map(_is_size, sizes)):
            raise ValueError("the header of the .npy file is damaged")
        self.is_fortran = order == "True"
        self.sizes = [int(size) for size in sizes]

    def __str__(self) -> str:
        return f"the file holds '{self.code}' of rank {len(self.sizes)}"


def _read_elements(file: Any, header: _Header, dtype: Any, rank: Static[int]) -> Any:
    shape = ()
    extent = float(dtype._size)
    for axis in unrolled(range(rank)):
        shape += (header.sizes[axis],)
        extent *= max(header.sizes[axis], 1)
    if extent >= 2.0**62:
        raise ValueError("the header of the .npy file has an impossible size")
    elements = frombuffer(_read_exactly(file, product(shape) * dtype._size), dtype).copy()
    return reshaped(elements, shape[::-1]).T if header.is_fortran else reshaped(elements, shape)


def _read_array(file: Any, declared_dtype: Any, declared_rank: Static[Any]) -> Any:
    """What the program leaves open makes the result a union of the usual choices."""
    declared_dtype = None if declared_dtype is None else scalar_class(declared_dtype)
    header = _Header(file)
    ranks = (declared_rank,) if declared_rank is not None else (1, 2, 3) if declared_dtype is None else (0, 1, 2, 3, 4)
    for dtype in unrolled((float64, float32, int64) if declared_dtype is None else (declared_dtype,)):
        for rank in unrolled(ranks):
            if header.code == DType(dtype).str and len(header.sizes) == rank:
                return _read_elements(file, header, dtype, rank)
    if declared_dtype is None:
        _core.stop(f"""{header}, so the program must declare it, as in x: UInt8[np.ndarray, "h w"] = np.load(...)""")
    wanted = "0 to 4" if declared_rank is None else str(declared_rank)
    raise ValueError(f"{header}, but the program declares {declared_dtype.__name__} of rank {wanted}")


@named("numpy.lib.npyio.NpzFile")
class _Archive:
    """It does nothing until it is asked, so a program that expects an array has no code for archives."""

    def __init__(self, content: bytes) -> None:
        self._content = content

    @property
    def files(self) -> list[str]:
        return [name.removesuffix(".npy") for name in _zip_archives.members(self._content)]

    def _open(self, key: Any) -> Any:
        if not isinstance(key, str):
            static_failure(KeyError, "the arrays in an archive go by name")
        members = _zip_archives.members(self._content)
        name = key if key in members else f"{key}.npy"
        if name not in members:
            raise KeyError(f"{key} is not a file in the archive")
        return BytesIO(members[name].read(self._content))

    @inline
    def __getitem__(self, key: Any) -> Any:
        dtype, rank = declared_array()
        return _read_array(self._open(key), dtype, rank)

    def __contains__(self, key: Any) -> bool:
        return key in self.files

    def __len__(self) -> int:
        return len(self.files)

    def __iter__(self) -> Any:
        return iter(self.files)

    def keys(self) -> Any:
        return self.files

    def values(self) -> Any:
        return [self[name] for name in self.files]

    def items(self) -> Any:
        return [(name, self[name]) for name in self.files]

    def close(self) -> None:
        pass

    def __enter__(self) -> Any:
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        pass

    def __array__(self) -> Any:
        static_failure(TypeError, "this is an archive; take an array from it by name")


@named("numpy.lib.npyio.NpzFile")
class _PossibleArchive(_Archive):
    """One in a union with arrays. A loop over that union must not see names among the rows."""

    def __iter__(self) -> Any:
        _core.stop("loop over the files attribute of this archive")


def _load(file: Any, suffix: Static[str], dtype: Any, rank: Static[Any]) -> Any:
    if not hasattr(file, "read"):
        with open(_path(file), "rb") as opened:
            return _load(opened, suffix, dtype, rank)
    if suffix == ".npz":
        return _Archive(file.read())
    if suffix != ".npy" and dtype is None:
        start = file.read(2)
        file.seek(-len(start), 1)
        if start == b"PK":
            return _PossibleArchive(file.read())
    return _read_array(file, dtype, rank)


@inline
def load(file: Any, *, allow_pickle: bool = False) -> Any:
    dtype, rank = declared_array()
    is_named = isinstance(file, str) and is_constant(file)
    suffix = ".npz" if is_named and file.endswith(".npz") else ".npy" if is_named and file.endswith(".npy") else ""
    return _load(file, suffix, dtype, rank)


def fromfile(file: Any, dtype: Static[Any] = None, count: Any = -1, sep: Static[str] = "", offset: Any = 0) -> Any:
    if not hasattr(file, "read"):
        with open(_path(file), "r" if sep else "rb") as opened:
            return fromfile(opened, dtype, count, sep, offset)
    if sep:
        return fromstring(file.read(), dtype, count, sep=sep)
    size = scalar_class(dtype)._size
    file.seek(offset, 1)
    content = file.read(-1 if count < 0 else to_index(count) * size)
    return frombuffer(content, dtype, len(content) // size).copy()


def to_file(a: Any, fid: Any, /, sep: Static[str] = "", format: Static[Any] = None) -> None:
    if not hasattr(fid, "write"):
        with open(_path(fid), "w" if sep else "wb") as opened:
            to_file(a, opened, sep, format)
    elif sep:
        fid.write(sep.join(str(value) if format is None else format % value.item() for value in a.flat))
    else:
        fid.write(a.tobytes())
