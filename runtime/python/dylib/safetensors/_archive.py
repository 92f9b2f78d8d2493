"""An open file, whose tensors are read on request."""

from dylib.builtins.stops import unsupported
from dylib.intrinsics import Any, Static, inline, named, native, reads, static_error, unrolled, writes
from dylib.numpy._scalars import bool_, float32, float64, int8, int16, int32, int64, uint8
from dylib.os._system import fspath
from dylib.torch._devices import require_cpu
from dylib.torch._ranks import ANY_RANK
from dylib.torch._tensor import Tensor

__header__ = "dy/safetensors.hpp"


@named("safetensors._safetensors_rust.SafetensorError")
class SafetensorError(Exception):
    pass


@native("dy::safetensors::archive", name="safe_open")
class Archive:
    @reads("$self.names()")
    def names(self) -> list[str]: ...

    @reads("$self.has_metadata()")
    def has_metadata(self) -> bool: ...

    @reads("$self.metadata_keys()")
    def metadata_keys(self) -> list[str]: ...

    @reads("$self.metadata_value($key)", raises="any")
    def metadata_value(self, key: str) -> str: ...

    @reads("$self.holds<$T>($name)", raises="any")
    def _holds[T](self, name: str, element: type[T]) -> bool: ...

    @writes("$Result($self.read($name))", raises="any")
    def _read[T, N](self, name: str, element: type[T], rank: Static[N]) -> Tensor[T, N]: ...

    def read(self, name: str) -> Any:
        """The dtype is known only now, so the result is a union."""
        for element in unrolled((float32, float64, int64, int32, int16, int8, uint8, bool_)):
            if self._holds(name, element):
                return self._read(name, element, ANY_RANK)
        unsupported(f"the dtype of the tensor '{name}' is not supported")

    def read_all(self) -> Any:
        return {name: self.read(name) for name in self.names()}


@writes("dy::safetensors::archive::open($path)", raises="any")
def open_archive(path: str) -> Archive: ...


@reads("dy::safetensors::archive::from_bytes($content)", raises="any")
def archive_in(content: bytes) -> Archive: ...


@named("safetensors.safe_open")
class safe_open:
    def __init__(self, filename: Any, framework: Static[str], device: Static[Any] = "cpu") -> None:
        if framework not in ("pt", "torch", "pytorch"):
            static_error('only framework="pt" is supported', "call .numpy() on the tensors")
        require_cpu(device)
        self._archive: Any = open_archive(fspath(filename))

    @inline
    def __enter__(self) -> Any:
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        self._archive = None

    def _opened(self) -> Archive:
        archive = self._archive
        if archive is None:
            raise SafetensorError("File is closed")
        return archive

    def keys(self) -> list[str]:
        return sorted(self._opened().names())

    def offset_keys(self) -> list[str]:
        return self._opened().names()

    def metadata(self) -> Any:
        archive = self._opened()
        return {key: archive.metadata_value(key) for key in archive.metadata_keys()} if archive.has_metadata() else None

    def get_tensor(self, name: str) -> Any:
        return self._opened().read(name)
