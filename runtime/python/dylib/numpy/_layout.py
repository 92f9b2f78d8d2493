"""PyTorch's questions about how an array lies in memory. The answers fold where the shape pass can prove them."""

from dylib.intrinsics import Any, pure

__header__ = "dy/array/layout.hpp"


@pure("dy::nd::is_channels_last_contiguous($a.as_operand())", layout="is_channels_last_contiguous($a)")
def is_channels_last_contiguous(a: Any) -> bool:
    """False unless the rank is 4 or 5, as is the next."""


@pure("dy::nd::has_channels_last_strides($a.as_operand())", layout="has_channels_last_strides($a)")
def has_channels_last_strides(a: Any) -> bool: ...


@pure("dy::nd::is_non_overlapping_and_dense($a.as_operand())", layout="is_non_overlapping_and_dense($a)")
def is_non_overlapping_and_dense(a: Any) -> bool: ...
