"""Padding, resizing and rearranging."""

from table import FLAG, FLOAT, SUMMED, Array, Float, Int, OneOf, calls

SIZES = {"n": Int(1, 2), "c": Int(1, 3), "h": Int(1, 7), "w": Int(1, 9), "i": Int(1, 12), "j": Int(1, 12)}

CALLS = [
    *calls(
        """
        F.pad(x, (a, b), value=3), F.pad(x, [0, 1, a, b, 1, 0]), F.pad(x > 0, (b, a))
        F.pad(x, (a, b, 1, 0), mode), F.pad(x[0], (b, a), mode), F.pad(x[None], (1, 0, 0, 1, 1, 1), mode)
        m = [nn.ZeroPad1d(e), nn.ConstantPad1d((e, 0), 2.0), nn.ReflectionPad1d(e), nn.ReplicationPad1d(e),
            nn.CircularPad1d(e)]; [(f(x[0]), repr(f)) for f in m]
        m = [nn.ZeroPad2d(e), nn.ConstantPad2d(e, 2), nn.ReflectionPad2d((e, 0, 0, 1)), nn.ReplicationPad2d(e),
            nn.CircularPad2d(e), nn.ZeroPad3d(e), nn.ConstantPad3d(e, 1.5), nn.ReflectionPad3d(e),
            nn.ReplicationPad3d(e), nn.CircularPad3d(e)]; [(f(x), repr(f)) for f in m]
        y = F.pixel_shuffle(x.repeat(1, 4, 1, 1).cumsum(1), 2); y, F.pixel_unshuffle(y[0], 2),
            F.channel_shuffle(x.repeat(1, 2, 1, 1).cumsum(1), e + 1)
        m = nn.Sequential(nn.PixelUnshuffle(2), nn.ChannelShuffle(2), nn.PixelShuffle(2), nn.Identity(3),
            nn.Flatten(), nn.Unflatten(1, (2, -1)), nn.Flatten(0, 1)); m(x.repeat(1, 1, 2, 2)), repr(m)
        """,
        tolerance=SUMMED,
        **SIZES,
        x=Array(FLOAT, "n c h w", finite=True),
        a=Int(-1, 3),
        b=Int(0, 3),
        e=Int(0, 1),
        mode=OneOf("reflect", "replicate", "circular"),
    ),
    *calls(
        """
        F.interpolate(x, (i, j), mode=plain), F.interpolate(x[0], j, mode=plain), F.upsample(x[None], (2, i, j))
        F.interpolate(x, scale_factor=f, mode=plain), F.interpolate(x, None, (f, 2), recompute_scale_factor=True)
        F.interpolate(x, None, (f, f * 70), mode=plain), F.interpolate(x[0], scale_factor=f, mode=plain)
        F.interpolate(x, (i, j), mode=smooth, align_corners=flag), F.interpolate(x, scale_factor=f, mode=smooth)
        F.interpolate(x, (i + 1, j + 1), mode=smooth, antialias=True)
        F.interpolate(x[0], j, None, "linear", flag), F.interpolate(x[None], None, [1.5, 2.0, f], "trilinear", flag)
        m = nn.Sequential(nn.Upsample((i, j), mode=smooth), nn.Upsample(scale_factor=2),
            nn.UpsamplingBilinear2d(scale_factor=(f, 1)), nn.UpsamplingNearest2d(j)); m(x), repr(m)
        F.grid_sample(x, grid, smooth, outside, flag), F.grid_sample(x, grid + 0.013, "nearest", outside, flag)
        F.grid_sample(x[:, None], torch.cat([grid, -grid[..., :1]], -1)[:, None], "bilinear", outside, flag)
        F.affine_grid(theta[:, :2, :3], (n, c, i + 1, j + 1), flag), F.affine_grid(theta, (n, c, 2, 3, 4), flag)
        """,
        tolerance=SUMMED,
        **SIZES,
        x=Array(FLOAT, "n c h w", finite=True),
        grid=Array("x", "n i j 2", low=-2, high=2),
        theta=Array("x", "n 3 4", finite=True),
        f=Float(0.5, 3),
        flag=FLAG,
        plain=OneOf("nearest", "nearest-exact", "area"),
        smooth=OneOf("bilinear", "bicubic"),
        outside=OneOf("zeros", "border", "reflection"),
    ),
]
