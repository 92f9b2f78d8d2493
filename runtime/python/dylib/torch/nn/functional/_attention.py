"""Scaled dot-product attention."""

from dylib import math, torch
from dylib.intrinsics import Any, Optional, Static, reads, static_failure
from dylib.torch._ranks import widest
from dylib.torch._tensor import Tensor

from .._arguments import floating
from ._dropout import dropout

__header__ = "dy/nn.hpp"
__split__ = True


@reads(
    "$Result(dy::nn::attention($query, $key, $value, $mask, $causal, $scale, $grouped))",
    raises="array",
    shape="attention($query, $key, $value, $grouped)",
)
def _attention[T, N, M](
    rank: Static[M],
    query: Tensor[T, N],
    key: Any,
    value: Any,
    mask: Any,
    causal: bool,
    scale: Optional[float],
    grouped: bool,
) -> Tensor[T, M]: ...


def additive_mask(mask: Any, dtype: Any) -> Any:
    """What to add to the scores, for a mask that is true where a key is hidden, or is added already."""
    if mask.is_floating_point():
        return mask
    if mask.dtype != torch.bool:
        static_failure(AssertionError, "only bool and floating types of masks are supported")
    return torch.zeros_like(mask, dtype=dtype).masked_fill_(mask, -math.inf)


def scaled_dot_product_attention(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any = None,
    dropout_p: Static[float] = 0.0,
    is_causal: bool = False,
    *,
    scale: Any = None,
    enable_gqa: bool = False,
) -> Any:
    rank = widest(floating(query)._rank, key._rank, value._rank)
    settings = attn_mask, is_causal, None if scale is None else float(scale), enable_gqa
    if dropout_p == 0:
        return _attention(rank, query, key, value, *settings)
    # Attending to the rows of the identity gives the weights themselves.
    weights = _attention(rank, query, key, _identities(key), *settings).contiguous()
    if enable_gqa:
        value = value.repeat_interleave(query.size(-3) // value.size(-3), -3)
    return dropout(weights, dropout_p) @ value


def _identities(key: Any) -> Any:
    count = key.size(-2)
    return torch.eye(count, dtype=key.dtype).expand((*key.shape[:-1], count))
