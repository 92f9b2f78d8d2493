"""Loading and saving PyTorch tensors."""

from dylib.intrinsics import Any, Optional, Static, reads, split, writes
from dylib.numpy._core import may_share_memory
from dylib.os._system import fspath
from dylib.torch._devices import require_cpu
from dylib.torch.nn._state import StateDict, as_state_dict

from ._archive import archive_in, open_archive

__all__ = ["load", "load_file", "load_model", "save", "save_file", "save_model"]
__header__ = "dy/safetensors.hpp"


@reads("dy::safetensors::save($tensors, $metadata)", raises="any")
def _save(tensors: StateDict, metadata: Optional[dict[str, str]]) -> bytes: ...


@writes("dy::safetensors::save_file($tensors, $path, $metadata)", raises="any")
def _save_file(tensors: StateDict, path: str, metadata: Optional[dict[str, str]]) -> None: ...


def load_file(filename: Any, device: Static[Any] = "cpu") -> Any:
    require_cpu(device)
    return open_archive(fspath(filename)).read_all()


def load(data: bytes) -> Any:
    return archive_in(data).read_all()


@split
def _overlap(first: Any, second: Any) -> bool:
    return first.numel() > 0 and may_share_memory(first, second)


def _aliases(tensors: Any, names: list[str]) -> dict[str, str]:
    """Of the names that share memory, all but the first, each with that first one."""
    found: dict[str, str] = {}
    for position, name in enumerate(names):
        for earlier in names[:position]:
            if _overlap(tensors[name], tensors[earlier]):
                found.setdefault(name, earlier)
    return found


def _checked(tensors: Any) -> StateDict:
    if shared := list(_aliases(tensors, sorted(tensors))):
        raise RuntimeError(f"Some tensors share memory: {shared}. Use save_model, which saves one of each.")
    for name, tensor in tensors.items():
        if not tensor.is_contiguous():
            raise ValueError(f"You are trying to save a non contiguous tensor: `{name}`")
    return as_state_dict(tensors)


def save(tensors: Any, metadata: Any = None) -> bytes:
    return _save(_checked(tensors), metadata)


def save_file(tensors: Any, filename: Any, metadata: Any = None) -> None:
    _save_file(_checked(tensors), fspath(filename), metadata)


def save_model(model: Any, filename: Any, metadata: Any = None, force_contiguous: bool = True) -> None:
    """Of tied weights only one is saved; the metadata says which."""
    state = model.state_dict()
    aliases = _aliases(state, sorted(state))
    kept = {name: tensor.contiguous() if force_contiguous else tensor for name, tensor in state.items()}
    for name in aliases:
        del kept[name]
    if metadata is None and not aliases:
        save_file(kept, filename)
    else:
        save_file(kept, filename, aliases if metadata is None else aliases | metadata)


def load_model(model: Any, filename: Any, strict: bool = True, device: Static[Any] = "cpu") -> Any:
    """A weight that is tied to one in the file is not missing."""
    stored, state = load_file(filename, device), model.state_dict()
    aliases = _aliases(state, sorted(state, key=lambda name: (name not in stored, name)))
    absent, unexpected = model.load_state_dict(stored, False)
    missing = {name for name in absent if name not in aliases}
    unexpected += [name for name in aliases if name in stored]
    if strict and (missing or unexpected):
        raise RuntimeError(
            f"Error(s) in loading state_dict for {type(model).__name__}: "
            f"missing keys {sorted(missing)}, unexpected keys {sorted(unexpected)}"
        )
    return missing, unexpected
