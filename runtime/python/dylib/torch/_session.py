"""Settings, files and small questions. A setting is accepted only if it cannot change a result."""

from dylib.intrinsics import Any, inline, is_constant, static_error

from ._autograd import no_grad
from ._devices import require_cpu
from ._tensor import Tensor

__split__ = True


@inline
def is_tensor(obj: Any, /) -> bool:
    return isinstance(obj, Tensor)


@inline
def is_floating_point(input: Any) -> bool:
    return input.is_floating_point()


@inline
def is_complex(input: Any) -> bool:
    return input.is_complex()


@inline
def numel(input: Any) -> int:
    return input.numel()


@inline
def unchanged(model: Any) -> Any:
    return model


@inline
def compile(model: Any = None, **options: Any) -> Any:
    return unchanged if model is None else model


@inline
def autocast(device_type: Any, dtype: Any = None, enabled: bool = True) -> Any:
    if not is_constant(enabled) or enabled:
        static_error("autocast computes in 16 bits, which is not supported", help="remove it, or pass enabled=False")
    return no_grad()


@inline
def set_default_device(device: Any) -> None:
    require_cpu(device)


@inline
def set_num_threads(count: int, /) -> None:
    pass


@inline
def get_num_threads() -> int:
    return static_error("the number of threads is chosen when the program is built", help="see --threads")


@inline
def set_float32_matmul_precision(precision: str) -> None:
    pass


@inline
def use_deterministic_algorithms(mode: bool, *, warn_only: bool = False) -> None:
    pass


@inline
def load(*arguments: Any, **options: Any) -> Any:
    return static_error(
        "torch.load reads a pickle, which needs Python",
        help='convert the file once, then read it with safetensors.torch.load_file("model.safetensors"):\n'
        "    import safetensors.torch, torch\n"
        '    safetensors.torch.save_file(torch.load("model.pt"), "model.safetensors")',
    )


@inline
def save(*arguments: Any, **options: Any) -> Any:
    return static_error("torch.save writes a pickle, which needs Python", help="use safetensors.torch.save_file")
