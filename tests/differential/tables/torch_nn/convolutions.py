"""Convolution and pooling."""

from table import FLAG, FLOAT, SUMMED, Array, Int, OneOf, calls

WINDOW = {"k": Int(1, 4), "j": Int(1, 3), "s": Int(1, 3), "p": Int(0, 2), "d": Int(1, 2), "flag": FLAG}
SIZES = {"n": Int(1, 2), "g": Int(1, 3), "c": Int(1, 3), "o": Int(1, 4), "h": Int(2, 9), "w": Int(3, 24)}


def images(dtypes):
    return {
        "x1": Array(dtypes, "n c*g w", finite=True),
        "x2": Array("x1", "n c*g h w", finite=True),
        "x3": Array("x1", "n c*g 4 h w", finite=True),
    }


CALLS = [
    *calls(
        """
        F.conv1d(x1, w2[:, :, 0], b, s, p, d, g), F.conv1d(x1[0], w2[:, :, 0], padding="same", dilation=d, groups=g)
        F.conv2d(x2, w2, b, (s, 1), [p, 1], d, g), F.conv2d(x2[0], w2, None, s, "valid", groups=g)
        F.conv2d(x2.repeat(1, 1, 9, 4), w2, b, s, p, (1, d), g)
        with_strides(F.conv2d(x2.repeat(1, 2, 1, 1).contiguous(memory_format=torch.channels_last),
            w2.repeat(1, 2, 1, 1), groups=g).contiguous(memory_format=torch.channels_last))
        F.conv3d(x3, w2[:, :, None].expand(-1, -1, 2, -1, -1), b, s, p, d, g)
        F.conv_transpose1d(x1, t2[:, :, 0], b, s, p, s - 1, g, d)
        F.conv_transpose2d(x2, t2, b, (s, 2), p, (0, 1), g, d)
        F.conv_transpose3d(x3, t2[:, :, None].expand(-1, -1, 2, -1, -1), None, s, p, groups=g)
        u = F.unfold(x2, (j, k), d, p, s); u, F.fold(u, (h, w), (j, k), d, p, s), F.unfold(x2[0], 2)
        """,
        tolerance=SUMMED,
        **WINDOW,
        **SIZES,
        **images(FLOAT),
        w2=Array("x1", "o*g c j k", finite=True),
        t2=Array("x1", "c*g o j k", finite=True),
        b=Array("x1", "o*g", finite=True),
    ),
    *calls(
        """
        m = nn.Conv1d(c * g, o * g, k, padding="same", dilation=d, padding_mode=mode); m(x1), state(m)
        m = nn.Conv2d(c * g, o * g, (j, k), s, p, d, g, flag, mode); m(x2), state(m)
        m = nn.Conv3d(c * g, o, j, s, (0, p, 1)); m(x3), state(m)
        m = nn.ConvTranspose2d(c * g, o * g, k, s, min(p, k // 3), s - 1, g, flag, d); m(x2), state(m)
        m = nn.ConvTranspose1d(c * g, o, k, 2); m(x1, [2 * w + j]), nn.ConvTranspose3d(c * g, 2, j)(x3)
        m = nn.Sequential(nn.Unfold(j, stride=s), nn.Fold((h, w), j, stride=s)); m(x2), repr(m)
        """,
        tolerance=SUMMED,
        **WINDOW,
        **SIZES,
        **images(("float32",)),
        mode=OneOf("zeros", "reflect", "replicate", "circular"),
    ),
    *calls(
        """
        F.max_pool1d(x1, k, s, p // 2, d, flag), F.max_pool3d(x3, 2, ceil_mode=flag)
        F.max_pool2d(x2, (j, k), s, p // 2, d, flag, return_indices=True), F.max_pool2d(x2[0].log(), 2)
        F.avg_pool1d(x1, k, s, p // 2, flag, False), F.avg_pool2d(x2, k, (s, 1), p // 2, flag)
        F.avg_pool2d(x2[0], j, divisor_override=k), F.avg_pool3d(x3, 2, s, p // 2, flag, d == 1)
        F.adaptive_avg_pool1d(x1, k), F.adaptive_avg_pool2d(x2, (None, k)), F.adaptive_avg_pool3d(x3, j)
        F.adaptive_max_pool1d(x1, k), F.adaptive_max_pool2d(x2, (j, k), True), F.adaptive_max_pool3d(x3, j)
        F.lp_pool1d(x1, 2, j), F.lp_pool2d(x2, 2.0, 2, s, flag), F.lp_pool3d(x3.abs(), 3, 2)
        F.max_unpool1d(*F.max_pool1d(x1, 2, return_indices=True), 2, output_size=x1.shape),
            F.max_unpool2d(*F.max_pool2d(x2, 2, return_indices=True), 2),
            F.max_unpool3d(*F.max_pool3d(x3, 2, return_indices=True), 2)
        m = nn.Sequential(nn.MaxPool1d(j, 1, ceil_mode=flag), nn.AvgPool1d(2, s, 1), nn.AdaptiveMaxPool1d(7),
            nn.LPPool1d(2, 2), nn.AdaptiveAvgPool1d(k)); m(x1), repr(m)
        m = nn.Sequential(nn.MaxPool2d(3, s, 1), nn.AvgPool2d(2, 1, 1, flag), nn.AdaptiveMaxPool2d((5, 4)),
            nn.LPPool2d(2, 2), nn.AdaptiveAvgPool2d((None, k))); m(x2), repr(m)
        m = nn.Sequential(nn.MaxPool3d(2, 1), nn.AvgPool3d(1), nn.AdaptiveMaxPool3d(4), nn.LPPool3d(2, 2),
            nn.AdaptiveAvgPool3d(j)); m(x3), repr(m)
        m = nn.MaxUnpool2d(2); m(*nn.MaxPool2d(2, return_indices=True)(x2)), repr(m), repr(nn.MaxUnpool1d(k, s)),
            repr(nn.MaxUnpool3d(k))
        """,
        tolerance=SUMMED,
        **WINDOW,
        **SIZES,
        **images(FLOAT),
    ),
]
