"""No gradient is ever recorded. What turns recording off is accepted, and what needs a gradient is refused."""

from dylib.intrinsics import Any, inline, is_constant, named, record, static_error
from dylib.numpy._core import stop

__split__ = True


@inline
def refuse_autograd(what: str) -> Any:
    return static_error(
        f"{what} needs autograd, which is not supported: only inference is translated",
        help="train in PyTorch, save the weights with safetensors, and translate the code that uses them",
    )


@inline
def require_no_gradient(requires_grad: bool) -> None:
    if requires_grad:
        if is_constant(requires_grad):
            refuse_autograd("requires_grad=True")
        stop("requires_grad=True needs autograd, which is not supported")


@named("torch.no_grad")
@record
class _Unrecorded:
    """A context manager and a decorator, which have nothing to turn off."""

    @inline
    def __enter__(self) -> None:
        pass

    @inline
    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        pass

    @inline
    def __call__(self, function: Any) -> Any:
        return function


@inline
def no_grad(function: Any = None, /) -> Any:
    return _Unrecorded() if function is None else function


@inline
def inference_mode(mode: Any = True) -> Any:
    return mode if callable(mode) else _Unrecorded()


@inline
def set_grad_enabled(mode: bool) -> Any:
    if is_constant(mode) and mode:
        refuse_autograd("set_grad_enabled(True)")
    return _Unrecorded()


@inline
def enable_grad(function: Any = None, /) -> Any:
    return refuse_autograd("enable_grad")


@inline
def is_grad_enabled() -> Any:
    return refuse_autograd("is_grad_enabled")


@inline
def backward(*arguments: Any, **options: Any) -> Any:
    return refuse_autograd("backward()")


@inline
def grad(*arguments: Any, **options: Any) -> Any:
    return refuse_autograd("grad()")
