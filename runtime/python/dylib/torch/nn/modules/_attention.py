"""Multi-head attention."""

from dylib import math, torch
from dylib.intrinsics import Any, Static, inline, named
from dylib.torch._ranks import with_rank

from .. import functional as F
from .. import init
from ..functional._attention import additive_mask
from ..parameter import empty_parameter
from ._linear import Linear
from .module import Module


@named("torch.nn.modules.linear.NonDynamicallyQuantizableLinear")
class _OutputProjection(Linear):
    pass


@named("torch.nn.modules.activation.MultiheadAttention")
class MultiheadAttention(Module):
    def __init__(
        self,
        embed_dim: int,
        num_heads: int,
        dropout: float = 0.0,
        bias: bool = True,
        add_bias_kv: Static[bool] = False,
        add_zero_attn: bool = False,
        kdim: Any = None,
        vdim: Any = None,
        batch_first: bool = False,
        device: Static[Any] = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        if embed_dim <= 0 or num_heads <= 0:
            raise ValueError("embed_dim and num_heads must be greater than 0")
        if embed_dim % num_heads != 0:
            raise AssertionError("embed_dim must be divisible by num_heads")
        self.embed_dim = embed_dim
        self.kdim = embed_dim if kdim is None else kdim
        self.vdim = embed_dim if vdim is None else vdim
        self.num_heads = num_heads
        self.head_dim = embed_dim // num_heads
        self.dropout = dropout
        self.batch_first = batch_first
        self.add_zero_attn = add_zero_attn
        apart = (kdim is not None and kdim != embed_dim) or (vdim is not None and vdim != embed_dim)
        self.q_proj_weight = empty_parameter((embed_dim, embed_dim), device, dtype) if apart else None
        self.k_proj_weight = empty_parameter((embed_dim, self.kdim), device, dtype) if apart else None
        self.v_proj_weight = empty_parameter((embed_dim, self.vdim), device, dtype) if apart else None
        self.in_proj_weight = None if apart else empty_parameter((3 * embed_dim, embed_dim), device, dtype)
        self.in_proj_bias = empty_parameter((3 * embed_dim,), device, dtype) if bias else None
        self.out_proj = _OutputProjection(embed_dim, embed_dim, bias, device, dtype)
        self.bias_k = empty_parameter((1, 1, embed_dim), device, dtype) if add_bias_kv else None
        self.bias_v = empty_parameter((1, 1, embed_dim), device, dtype) if add_bias_kv else None
        self._reset_parameters()

    def _reset_parameters(self) -> None:
        for weight in (self.in_proj_weight, self.q_proj_weight, self.k_proj_weight, self.v_proj_weight):
            if weight is not None:
                init.xavier_uniform_(weight)
        for bias in (self.in_proj_bias, self.out_proj.bias):
            if bias is not None:
                bias.zero_()
        for extra in (self.bias_k, self.bias_v):
            if extra is not None:
                init.xavier_normal_(extra)

    def _heads(self, source: Any, part: int, own_weight: Any, extra: Any) -> Any:
        """The queries (part 0), keys or values, as [batch, heads, positions, head_dim]."""
        packed, bias, width = self.in_proj_weight, self.in_proj_bias, self.embed_dim
        weight = own_weight if packed is None else packed.narrow(0, part * width, width)
        rows = F.linear(source, weight, None if bias is None else bias.narrow(0, part * width, width))
        if extra is not None:
            rows = torch.cat((rows, extra.expand(len(rows), 1, width)), 1)
        if self.add_zero_attn and part > 0:
            rows = F.pad(rows, (0, 0, 0, 1))
        return rows.view(len(rows), rows.size(1), self.num_heads, self.head_dim).transpose(1, 2)

    def _score_mask(self, query: Any, keys: int, padding_mask: Any, attn_mask: Any) -> Any:
        """Both masks as one to add, of four dimensions, or None."""
        batch, queries = query.size(0), query.size(1)
        mask = None
        if attn_mask is not None:
            if attn_mask.shape != (queries, keys) and attn_mask.shape != (batch * self.num_heads, queries, keys):
                raise RuntimeError(
                    f"The shape of attn_mask is {attn_mask.shape}, for {queries} queries and {keys} keys"
                )
            heads = 1 if attn_mask.dim() == 2 else self.num_heads
            mask = additive_mask(attn_mask, query.dtype).reshape(-1, heads, queries, keys)
        if padding_mask is not None:
            if padding_mask.shape != (batch, keys):
                raise AssertionError(f"Expected key_padded_mask.shape to be {(batch, keys)}, got {padding_mask.shape}")
            padding = additive_mask(padding_mask, query.dtype).reshape(batch, 1, 1, keys)
            mask = padding if mask is None else mask + padding
        added_keys = (self.bias_k is not None) + self.add_zero_attn
        return mask if mask is None or added_keys == 0 else F.pad(mask, (0, added_keys))

    def _attend(
        self, query: Any, key: Any, value: Any, padding_mask: Any, need_weights: Static[bool], mask: Any, causal: bool
    ) -> Any:
        """On operands of [batch, positions, features]."""
        if causal and mask is None:
            raise RuntimeError("Need attn_mask if specifying the is_causal hint.")
        if query.size(2) != self.embed_dim or key.shape[:2] != value.shape[:2]:
            raise AssertionError(f"query {query.shape}, key {key.shape} and value {value.shape} do not fit the layer")
        q = self._heads(query, 0, self.q_proj_weight, None)
        k = self._heads(key, 1, self.k_proj_weight, self.bias_k)
        v = self._heads(value, 2, self.v_proj_weight, self.bias_v)
        mask = self._score_mask(query, key.size(1), padding_mask, mask)
        rate = self.dropout if self.training else 0.0
        weights = None
        if need_weights:
            scores = q @ k.transpose(2, 3) * math.sqrt(1 / self.head_dim)
            weights = F.dropout((scores if mask is None else scores + mask).softmax(3), rate)
            mixed = weights @ v
        elif causal and padding_mask is None:
            mixed = F.scaled_dot_product_attention(q, k, v, None, rate, True)
        else:
            mixed = F.scaled_dot_product_attention(q, k, v, mask, rate)
        return self.out_proj(mixed.transpose(1, 2).flatten(2)), weights

    @inline
    def _as_batch(self, operand: Any) -> Any:
        return with_rank(operand, 3) if self.batch_first else with_rank(operand, 3).transpose(0, 1)

    def forward(
        self,
        query: Any,
        key: Any,
        value: Any,
        key_padding_mask: Any = None,
        need_weights: Static[bool] = True,
        attn_mask: Any = None,
        average_attn_weights: Static[bool] = True,
        is_causal: bool = False,
    ) -> Any:
        if query.dim() == 2:
            padding = None if key_padding_mask is None else key_padding_mask.unsqueeze(0)
            operands = with_rank(query, 2)[None], with_rank(key, 2)[None], with_rank(value, 2)[None]
            output, weights = self._attend(*operands, padding, need_weights, attn_mask, is_causal)
            output, weights = output[0], None if weights is None else weights[0]
        elif query.dim() == 3:
            operands = self._as_batch(query), self._as_batch(key), self._as_batch(value)
            output, weights = self._attend(*operands, key_padding_mask, need_weights, attn_mask, is_causal)
            if not self.batch_first:
                output = output.transpose(0, 1).contiguous()
        else:
            raise AssertionError(f"query should be unbatched 2D or batched 3D tensor but received {query.dim()}-D")
        return output, weights.mean(-3) if weights is not None and average_attn_weights else weights
