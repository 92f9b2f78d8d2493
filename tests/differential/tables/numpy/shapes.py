"""Reshaping, joining, splitting and padding."""

from table import EVERY, FLAG, INDEX, REAL, SUMMED, Array, Axis, Int, OneOf, Static, calls

MODES = "constant edge reflect symmetric wrap maximum minimum mean median linear_ramp".split()

CALLS = [
    *calls(
        """
        b.reshape(-1), b.reshape(1, -1, 1)
        np.reshape(a, (n, -1), order)
        b.reshape([size for size in b.shape] + [1])
        np.ravel(a, order), b.ravel(), b.flatten(order)
        b.ravel("K")
        np.transpose(a), b.T, b.transpose(), np.permute_dims(a)
        b.transpose(k, 0, 1)
        np.matrix_transpose(b), b.mT
        np.swapaxes(a, k, -1), b.swapaxes(0, k)
        np.moveaxis(b, k, 0), np.moveaxis(b, [0, -1], [-1, 0])
        np.rollaxis(b, k, n)
        np.expand_dims(a, wider), np.expand_dims(a, (0, -1))
        np.squeeze(a)
        b.squeeze(k)
        np.atleast_1d(a), np.atleast_2d(a, b), np.atleast_3d(a)
        np.flip(a, axis)
        np.flipud(a), np.fliplr(a)
        np.rot90(a, shift, (k, 0))
        np.roll(a, shift, axis)
        np.roll(a, (shift, n), (0, k))
        np.diagonal(a, shift), b.diagonal(0, k, -1)
        np.broadcast_to(c, b.shape)
        (np.broadcast_to(b, b.shape) if n > 1 else b)[...] = 1
        np.broadcast_arrays(b, c), np.broadcast_shapes(b.shape, (n, 1))
        np.resize(a, (n, 3))
        np.tile(a, n), np.tile(a, (2, n))
        np.repeat(a, n, axis), b.repeat(2)
        np.repeat(b, counts, -1)
        np.shares_memory(b[::2], b[1::2]), np.may_share_memory(b[:1], b)
        np.lib.stride_tricks.sliding_window_view(b, n, k)
        np.lib.stride_tricks.sliding_window_view(b, (n, 2), (0, -1), writeable=True)[...] = 1
        np.lib.stride_tricks.as_strided(b, (n, *b.shape), (0, *b.strides))
        np.concatenate([b, other], axis)
        np.concatenate([b] * n, k)
        np.concatenate(b)
        np.concat((a, a), dtype=complex)
        np.stack([a, other], wider)
        np.vstack([a, other])
        np.hstack((a, other))
        np.dstack([a, other])
        np.column_stack([a, other])
        np.block([[b, other], [other, b]])
        np.append(a, other, axis)
        np.split(b, n, k)
        np.array_split(b, n, k)
        np.split(b, [1, n, shift], k)
        np.vsplit(b, n)
        np.hsplit(b, [n])
        np.dsplit(b, n)
        np.unstack(b, axis=k)
        """,
        a=Array(EVERY, like=True),
        b=Array(EVERY),
        c=Array(EVERY, "#*s"),
        other=Array(EVERY),
        counts=Array(INDEX, "(1,*b.shape)[-1]", low=0, high=3),
        k=Axis("b"),
        wider=Axis("b", extra=1),
        n=Int(0, 3),
        shift=Int(-5, 5),
        axis=Static("None", "k", "k"),
        order=OneOf("C", "F", "A"),
    ),
    *calls(
        "\n".join(f"np.pad(a, widths, '{mode}')" for mode in MODES)
        + """
np.pad(a, widths, constant_values=(n, 1))
np.pad(a, widths, "linear_ramp", end_values=n)
np.pad(a, widths, "maximum" if flag else "mean", stat_length=(1, m + 1))
np.pad(a, widths, "reflect" if flag else "symmetric", reflect_type="odd")
np.pad(a, widths, "empty").shape""",
        ranks=(1, 2, 2, 3),
        tolerance=SUMMED,
        a=Array(REAL, finite=True),
        n=Int(0, 9),
        m=Int(0, 3),
        flag=FLAG,
        widths=Static("n", "(n, m)", "((m, n), (1, 0))", "[(m, 2)]", "{-1: (m, n)}"),
    ),
]
