"""The encoder and decoder of the original transformer."""

from dylib import math, torch
from dylib.copy import deepcopy
from dylib.intrinsics import Any, Static, inline, named

from .. import functional as F
from .. import init
from ._activations import GELU, Dropout, ReLU
from ._attention import MultiheadAttention
from ._containers import ModuleList
from ._linear import Linear
from ._normalization import LayerNorm
from .module import Module


@inline
def _activation_for(activation: Any) -> Any:
    if not isinstance(activation, str):
        return activation
    if activation not in ("relu", "gelu"):
        raise RuntimeError(f"activation should be relu/gelu, not {activation}")
    return F.relu if activation == "relu" else F.gelu


class _Layer(Module):
    _attends_to_memory = False

    def __init__(
        self,
        d_model: int,
        nhead: int,
        dim_feedforward: int = 2048,
        dropout: float = 0.1,
        activation: Static[Any] = "relu",
        layer_norm_eps: float = 1e-5,
        batch_first: bool = False,
        norm_first: bool = False,
        bias: bool = True,
        device: Static[Any] = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        attention = (d_model, nhead, dropout, bias, False, False, None, None, batch_first, device, dtype)
        norm = (d_model, layer_norm_eps, True, bias, device, dtype)
        self.self_attn = MultiheadAttention(*attention)
        if self._attends_to_memory:
            self.multihead_attn = MultiheadAttention(*attention)
        self.linear1 = Linear(d_model, dim_feedforward, bias, device, dtype)
        self.dropout = Dropout(dropout)
        self.linear2 = Linear(dim_feedforward, d_model, bias, device, dtype)
        self.norm_first = norm_first
        self.norm1 = LayerNorm(*norm)
        self.norm2 = LayerNorm(*norm)
        if self._attends_to_memory:
            self.norm3 = LayerNorm(*norm)
        self.dropout1 = Dropout(dropout)
        self.dropout2 = Dropout(dropout)
        if self._attends_to_memory:
            self.dropout3 = Dropout(dropout)
        self.activation = _activation_for(activation)

    @inline
    def _before(self, norm: Any, x: Any) -> Any:
        return norm(x) if self.norm_first else x

    @inline
    def _after(self, norm: Any, x: Any) -> Any:
        return x if self.norm_first else norm(x)

    def _sa_block(self, x: Any, attn_mask: Any, key_padding_mask: Any, is_causal: bool = False) -> Any:
        return self.dropout1(self.self_attn(x, x, x, key_padding_mask, False, attn_mask, is_causal=is_causal)[0])

    def _ff_block(self, x: Any) -> Any:
        x = self.linear2(self.dropout(self.activation(self.linear1(x))))
        return self.dropout3(x) if self._attends_to_memory else self.dropout2(x)


@named("torch.nn.modules.transformer.TransformerEncoderLayer")
class TransformerEncoderLayer(_Layer):
    def forward(self, src: Any, src_mask: Any = None, src_key_padding_mask: Any = None, is_causal: bool = False) -> Any:
        update = self._sa_block(self._before(self.norm1, src), src_mask, src_key_padding_mask, is_causal)
        x = self._after(self.norm1, src + update)
        return self._after(self.norm2, x + self._ff_block(self._before(self.norm2, x)))

    def _can_skip_padding(self) -> bool:
        attention, activation = self.self_attn, self.activation
        is_standard = activation is F.relu or activation is F.gelu or isinstance(activation, (ReLU, GELU))
        is_regular = attention.batch_first and attention.in_proj_bias is not None and attention.num_heads % 2 == 0
        return is_standard and is_regular and not self.norm_first and not self.training


@named("torch.nn.modules.transformer.TransformerDecoderLayer")
class TransformerDecoderLayer(_Layer):
    _attends_to_memory = True

    def _mha_block(self, x: Any, mem: Any, attn_mask: Any, key_padding_mask: Any, is_causal: bool = False) -> Any:
        mixed = self.multihead_attn(x, mem, mem, key_padding_mask, False, attn_mask, is_causal=is_causal)[0]
        return self.dropout2(mixed)

    def forward(
        self,
        tgt: Any,
        memory: Any,
        tgt_mask: Any = None,
        memory_mask: Any = None,
        tgt_key_padding_mask: Any = None,
        memory_key_padding_mask: Any = None,
        tgt_is_causal: bool = False,
        memory_is_causal: bool = False,
    ) -> Any:
        update = self._sa_block(self._before(self.norm1, tgt), tgt_mask, tgt_key_padding_mask, tgt_is_causal)
        x = self._after(self.norm1, tgt + update)
        query = self._before(self.norm2, x)
        update = self._mha_block(query, memory, memory_mask, memory_key_padding_mask, memory_is_causal)
        x = self._after(self.norm2, x + update)
        return self._after(self.norm3, x + self._ff_block(self._before(self.norm3, x)))


class _Stack(Module):
    @inline
    def _set_layers(self, layer: Any, count: int, norm: Any) -> None:
        self.layers = ModuleList([deepcopy(layer) for _ in range(count)])
        self.num_layers = count
        self.norm = norm

    @inline
    def _normalised(self, x: Any) -> Any:
        norm = self.norm
        return x if norm is None else norm(x)


@named("torch.nn.modules.transformer.TransformerEncoder")
class TransformerEncoder(_Stack):
    def __init__(
        self,
        encoder_layer: Any,
        num_layers: int,
        norm: Any = None,
        enable_nested_tensor: bool = True,
        mask_check: bool = True,
    ) -> None:
        super().__init__()
        self._set_layers(encoder_layer, num_layers, norm)
        self.enable_nested_tensor = enable_nested_tensor
        self.mask_check = mask_check

    def _clear_padding(self, output: Any, padding_mask: Any) -> Any:
        """Where PyTorch under no_grad would run each sequence without its padding, that padding comes back as zeros."""
        first = self.layers[0]
        if not isinstance(first, TransformerEncoderLayer) or not first._can_skip_padding():
            return output
        if not self.enable_nested_tensor or output.dim() != 3:
            return output
        is_padding = padding_mask != 0
        if (is_padding[:, :-1] & ~is_padding[:, 1:]).any():
            return output
        return output.masked_fill(is_padding.unsqueeze(-1), 0)

    def forward(self, src: Any, mask: Any = None, src_key_padding_mask: Any = None, is_causal: Any = None) -> Any:
        for layer in self.layers:
            src = layer(src, src_mask=mask, src_key_padding_mask=src_key_padding_mask, is_causal=bool(is_causal))
        if mask is None and src_key_padding_mask is not None:
            src = self._clear_padding(src, src_key_padding_mask)
        return self._normalised(src)


@named("torch.nn.modules.transformer.TransformerDecoder")
class TransformerDecoder(_Stack):
    def __init__(self, decoder_layer: Any, num_layers: int, norm: Any = None) -> None:
        super().__init__()
        self._set_layers(decoder_layer, num_layers, norm)

    def forward(
        self,
        tgt: Any,
        memory: Any,
        tgt_mask: Any = None,
        memory_mask: Any = None,
        tgt_key_padding_mask: Any = None,
        memory_key_padding_mask: Any = None,
        tgt_is_causal: Any = None,
        memory_is_causal: bool = False,
    ) -> Any:
        for layer in self.layers:
            tgt = layer(
                tgt,
                memory,
                tgt_mask=tgt_mask,
                memory_mask=memory_mask,
                tgt_key_padding_mask=tgt_key_padding_mask,
                memory_key_padding_mask=memory_key_padding_mask,
                tgt_is_causal=bool(tgt_is_causal),
                memory_is_causal=memory_is_causal,
            )
        return self._normalised(tgt)


@named("torch.nn.modules.transformer.Transformer")
class Transformer(Module):
    def __init__(
        self,
        d_model: int = 512,
        nhead: int = 8,
        num_encoder_layers: int = 6,
        num_decoder_layers: int = 6,
        dim_feedforward: int = 2048,
        dropout: float = 0.1,
        activation: Static[Any] = "relu",
        custom_encoder: Any = None,
        custom_decoder: Any = None,
        layer_norm_eps: float = 1e-5,
        batch_first: bool = False,
        norm_first: bool = False,
        bias: bool = True,
        device: Static[Any] = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        layer = (d_model, nhead, dim_feedforward, dropout, activation, layer_norm_eps, batch_first, norm_first, bias)
        norm = (d_model, layer_norm_eps, True, bias, device, dtype)
        if custom_encoder is None:
            encoder_layer = TransformerEncoderLayer(*layer, device, dtype)
            custom_encoder = TransformerEncoder(encoder_layer, num_encoder_layers, LayerNorm(*norm))
        if custom_decoder is None:
            decoder_layer = TransformerDecoderLayer(*layer, device, dtype)
            custom_decoder = TransformerDecoder(decoder_layer, num_decoder_layers, LayerNorm(*norm))
        self.encoder = custom_encoder
        self.decoder = custom_decoder
        self.d_model = d_model
        self.nhead = nhead
        self.batch_first = batch_first
        for parameter in self.parameters():
            if parameter.dim() > 1:
                init.xavier_uniform_(parameter)

    def forward(
        self,
        src: Any,
        tgt: Any,
        src_mask: Any = None,
        tgt_mask: Any = None,
        memory_mask: Any = None,
        src_key_padding_mask: Any = None,
        tgt_key_padding_mask: Any = None,
        memory_key_padding_mask: Any = None,
        src_is_causal: Any = None,
        tgt_is_causal: Any = None,
        memory_is_causal: bool = False,
    ) -> Any:
        batch_axis = 0 if self.batch_first else 1
        if src.dim() == 3 and src.size(batch_axis) != tgt.size(batch_axis):
            raise RuntimeError("the batch number of src and tgt must be equal")
        if src.size(-1) != self.d_model or tgt.size(-1) != self.d_model:
            raise RuntimeError("the feature number of src and tgt must be equal to d_model")
        return self.decoder(
            tgt,
            self.encoder(src, mask=src_mask, src_key_padding_mask=src_key_padding_mask, is_causal=src_is_causal),
            tgt_mask=tgt_mask,
            memory_mask=memory_mask,
            tgt_key_padding_mask=tgt_key_padding_mask,
            memory_key_padding_mask=memory_key_padding_mask,
            tgt_is_causal=tgt_is_causal,
            memory_is_causal=memory_is_causal,
        )

    @staticmethod
    @inline
    def generate_square_subsequent_mask(sz: int, device: Any = None, dtype: Any = None) -> Any:
        return torch.full((sz, sz), -math.inf, device=device, dtype=dtype).triu(1)
