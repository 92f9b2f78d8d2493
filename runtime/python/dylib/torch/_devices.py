"""Where and how a tensor is stored. The only device is the CPU, and the only layout is strided."""

from dylib.intrinsics import Any, inline, is_constant, named, native, pure, record, static_error
from dylib.numpy._core import stop

from ._autograd import require_no_gradient
from ._dtypes import element_for

__header__ = "dy/torch.hpp"
__split__ = True


@inline
def refuse_device(name: str) -> Any:
    return static_error(f"the device '{name}' is not supported: translated code runs on the CPU", help='use "cpu"')


@inline
def require_cpu(device: Any) -> None:
    if device is None or isinstance(device, Device):
        return
    if not isinstance(device, str):
        refuse_device("cuda")
    if device != "cpu" and device != "cpu:0":
        if is_constant(device):
            refuse_device(device)
        stop("the device '" + device + "' is not supported: translated code runs on the CPU")


@named("torch.device")
@record
class Device:
    type = "cpu"
    index = None

    @inline
    def __new__(cls, type: Any) -> Any:
        require_cpu(type)
        return object.__new__(cls)

    @inline
    def __eq__(self, other: Any) -> bool:
        return isinstance(other, Device)

    def __hash__(self) -> int:
        return 0

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *failure: Any) -> None:
        pass

    def __str__(self) -> str:
        return "cpu"

    def __repr__(self) -> str:
        return "device(type='cpu')"


@named("torch.layout")
@record
class Layout:
    @inline
    def __eq__(self, other: Any) -> bool:
        return isinstance(other, Layout)

    def __repr__(self) -> str:
        return "torch.strided"


strided = Layout()


@native("dy::torch::memory_format", name="torch.memory_format")
class MemoryFormat:
    @pure("$self == $other")
    def __eq__(self, other: "MemoryFormat") -> bool: ...  # type: ignore[override]

    def __repr__(self) -> str:
        if self == channels_last or self == channels_last_3d:
            return "torch.channels_last" if self == channels_last else "torch.channels_last_3d"
        return "torch.contiguous_format" if self == contiguous_format else "torch.preserve_format"


@pure("dy::torch::memory_format::contiguous")
def _contiguous() -> MemoryFormat: ...


@pure("dy::torch::memory_format::channels_last")
def _channels_last() -> MemoryFormat: ...


@pure("dy::torch::memory_format::channels_last_3d")
def _channels_last_3d() -> MemoryFormat: ...


@pure("dy::torch::memory_format::preserve")
def _preserve() -> MemoryFormat: ...


contiguous_format = _contiguous()
channels_last = _channels_last()
channels_last_3d = _channels_last_3d()
preserve_format = _preserve()


@inline
def tensor_options(
    default: Any,
    *,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    requires_grad: bool = False,
    pin_memory: bool = False,
) -> Any:
    """Checks the keywords that every function which makes a tensor takes, and gives the element."""
    require_cpu(device)
    require_no_gradient(requires_grad)
    if not is_constant(pin_memory) or pin_memory:
        static_error("pinned memory serves GPUs, which are not supported")
    return element_for(dtype, default)
