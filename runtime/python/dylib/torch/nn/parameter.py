"""A parameter is a plain tensor with a mark, by which a module tells it from the other tensors that it keeps."""

from dylib import torch
from dylib.intrinsics import Any, inline, named, pure, static_error
from dylib.torch._tensor import Tensor

__all__ = ["Parameter"]
__header__ = "dy/state_dict.hpp"


@pure("$Result(dy::nn::as_parameter($data))", shape="same($data)")
def _marked[T, N](data: Tensor[T, N]) -> Tensor[T, N]: ...


@named("torch.nn.parameter.Parameter")
class Parameter:
    @classmethod
    @inline
    def __class_call__(cls, data: Any = None, requires_grad: bool = True) -> Any:
        if data is None:
            data = torch.empty(0)
        if not data.is_floating_point():
            static_error("only a floating-point tensor can be a Parameter", "keep it with register_buffer")
        result = _marked(data)
        if not requires_grad:
            result.requires_grad_(False)
        return result

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, Tensor) and value._is_parameter()


@inline
def empty_parameter(shape: Any, device: Any, dtype: Any) -> Any:
    return _marked(torch.empty(shape, device=device, dtype=dtype))


@inline
def as_parameter(tensor: Any) -> Any:
    return tensor if tensor._is_parameter() else _marked(tensor)
