"""Recurrent layers, attention and transformers."""

from table import BOOL, FLAG, FLOAT, INDEX, SOLVED, Array, Int, OneOf, calls

SIZES = {"n": Int(1, 3), "t": Int(1, 5), "s": Int(1, 6), "k": Int(1, 2), "h": Int(2, 5), "flag": FLAG, "first": FLAG}

CALLS = [
    *calls(
        """
        m = nn.RNN(4, h, k, kind, flag, first); m(x), m(x[0]), state(m)
        m = nn.GRU(4, h, k, batch_first=True, dropout=0.5, bidirectional=flag).eval(); y, last = m(x);
            y, m(x, last), state(m), m.weight_hh_l0
        m = nn.LSTM(4, h, k, flag, first, bidirectional=True, proj_size=k - 1); y, last = m(x); y, m(x, last), state(m)
        m = nn.LSTM(4, h, bidirectional=flag); y, last = m(rnn.pack_padded_sequence(x, lengths, True, False));
            last, rnn.pad_packed_sequence(y, first, 0.5, t)
        parts = rnn.unpad_sequence(x, lengths, True); parts, rnn.pad_sequence(parts, first, 2.0, "left"),
            rnn.pack_sequence(parts, flag).data
        m = nn.RNNCell(4, h, flag, kind); m(x[0], m(x[0])), state(m), nn.GRUCell(4, h)(x[0, 0])
        m = nn.LSTMCell(4, h); m(x[0], m(x[0])), state(m)
        """,
        tolerance=SOLVED,
        **SIZES,
        x=Array(("float32",), "n t 4", low=-2, high=2),
        lengths=Array(INDEX, "n", low=1, high="t"),
        kind=OneOf("tanh", "relu"),
    ),
    *calls(
        """
        F.scaled_dot_product_attention(q, key, -key, is_causal=flag), F.scaled_dot_product_attention(q, key, key, mask)
        F.scaled_dot_product_attention(q[0], key, key[..., :2], mask.to(q.dtype), scale=0.3)
        F.scaled_dot_product_attention(q.repeat(1, 2, 1, 1).cumsum(1), key, key, enable_gqa=True, is_causal=flag)
        F.scaled_dot_product_attention(q.repeat(1, 1, 40, 1), key.repeat(1, 1, 30, 1), key.repeat(1, 1, 30, 1),
            is_causal=flag)
        F.scaled_dot_product_attention(q, key, key, dropout_p=0.5)
        """,
        tolerance=SOLVED,
        **SIZES,
        q=Array(FLOAT, "n k t h", low=-2, high=2),
        key=Array("q", "n k s h", low=-2, high=2),
        mask=Array(BOOL, "#n 1 t s"),
    ),
    *calls(
        """
        m = nn.MultiheadAttention(4, k, bias=flag, batch_first=True).eval(); m(x, y, y, padding), state(m),
            m(x, y, y, attn_mask=bias, need_weights=False), m(x[0], y[0], y[0], average_attn_weights=False)
        m = nn.MultiheadAttention(4, k, 0.0, True, True, flag, 3, 2); z = y.transpose(0, 1);
            m(x.transpose(0, 1), z[..., :3], z[..., :2], padding, attn_mask=bias.repeat(n * k, 1, 1) > 0), state(m)
        m = nn.TransformerEncoder(nn.TransformerEncoderLayer(4, k, 6, 0.1, kind, 0.1, True, first), 2).eval();
            m(y, src_key_padding_mask=padding), m(y, nn.Transformer.generate_square_subsequent_mask(s)), state(m)
        m = nn.TransformerDecoder(nn.TransformerDecoderLayer(4, k, 6, 0.0, F.silu, 0.1, True, first, flag), 2);
            m(x, y, memory_mask=bias), state(m)
        m = nn.Transformer(4, 2, k, 1, 6, 0.0, layer_norm_eps=0.1); m(y[0], x[0]), state(m)
        """,
        tolerance=SOLVED,
        **SIZES,
        x=Array(("float32",), "n t 4", low=-2, high=2),
        y=Array("x", "n s 4", low=-2, high=2),
        bias=Array("x", "t s", low=-2, high=2),
        padding=Array(BOOL, "n s", prepare=lambda mask: mask & (mask.cumsum(1) < range(1, mask.shape[1] + 1))),
        kind=OneOf("relu", "gelu"),
    ),
]
