"""Layers that reshape, resize or rearrange."""

from dylib.intrinsics import Any, Static, displays, named

from .. import functional as F
from .._arguments import fixed_setting, remembered
from .module import Module


@named("torch.nn.modules.flatten.Flatten")
class Flatten(Module):
    def __init__(self, start_dim: Static[int] = 1, end_dim: Static[int] = -1) -> None:
        super().__init__()
        self._start_dim = remembered(start_dim)
        self._end_dim = remembered(end_dim)

    start_dim = fixed_setting("_start_dim")
    end_dim = fixed_setting("_end_dim")

    def forward(self, input: Any) -> Any:
        return input.flatten(self.start_dim, self.end_dim)

    def extra_repr(self) -> str:
        return self._settings("start_dim", "end_dim")


@named("torch.nn.modules.flatten.Unflatten")
class Unflatten(Module):
    @displays("unflattened_size")
    def __init__(self, dim: int, unflattened_size: Any) -> None:
        super().__init__()
        self.dim = dim
        self.unflattened_size = unflattened_size

    def forward(self, input: Any) -> Any:
        return input.unflatten(self.dim, self.unflattened_size)

    def extra_repr(self) -> str:
        return self._settings("dim", "unflattened_size")


@named("torch.nn.modules.upsampling.Upsample")
class Upsample(Module):
    def __init__(
        self,
        size: Any = None,
        scale_factor: Any = None,
        mode: str = "nearest",
        align_corners: Any = None,
        recompute_scale_factor: Any = None,
    ) -> None:
        super().__init__()
        self.size = size
        if isinstance(scale_factor, tuple):
            self.scale_factor: Any = tuple([float(factor) for factor in scale_factor])
        else:
            self.scale_factor = None if scale_factor is None else float(scale_factor)
        self.mode = mode
        self.align_corners = align_corners
        self.recompute_scale_factor = recompute_scale_factor

    def forward(self, input: Any) -> Any:
        return F.interpolate(
            input, self.size, self.scale_factor, self.mode, self.align_corners, self.recompute_scale_factor
        )

    def extra_repr(self) -> str:
        target = self._settings("size") if self.scale_factor is None else self._settings("scale_factor")
        return f"{target}, mode={self.mode!r}"


@named("torch.nn.modules.upsampling.UpsamplingNearest2d")
class UpsamplingNearest2d(Upsample):
    def __init__(self, size: Any = None, scale_factor: Any = None) -> None:
        super().__init__(size, scale_factor)


@named("torch.nn.modules.upsampling.UpsamplingBilinear2d")
class UpsamplingBilinear2d(Upsample):
    def __init__(self, size: Any = None, scale_factor: Any = None) -> None:
        super().__init__(size, scale_factor, "bilinear", True)


@named("torch.nn.modules.pixelshuffle.PixelShuffle")
class PixelShuffle(Module):
    def __init__(self, upscale_factor: int) -> None:
        super().__init__()
        self.upscale_factor = upscale_factor

    def forward(self, input: Any) -> Any:
        return F.pixel_shuffle(input, self.upscale_factor)

    def extra_repr(self) -> str:
        return self._settings("upscale_factor")


@named("torch.nn.modules.pixelshuffle.PixelUnshuffle")
class PixelUnshuffle(Module):
    def __init__(self, downscale_factor: int) -> None:
        super().__init__()
        self.downscale_factor = downscale_factor

    def forward(self, input: Any) -> Any:
        return F.pixel_unshuffle(input, self.downscale_factor)

    def extra_repr(self) -> str:
        return self._settings("downscale_factor")


@named("torch.nn.modules.channelshuffle.ChannelShuffle")
class ChannelShuffle(Module):
    def __init__(self, groups: int) -> None:
        super().__init__()
        self.groups = groups

    def forward(self, input: Any) -> Any:
        return F.channel_shuffle(input, self.groups)

    def extra_repr(self) -> str:
        return self._settings("groups")
