"""Windows, and the short-time Fourier transform."""

from dylib.intrinsics import Any, Static, inline, static_failure
from dylib.math import pi
from dylib.numpy._scalars import float32

from . import fft
from ._creation import arange, ones
from ._devices import tensor_options
from ._dtypes import DType, only_floating
from ._joining import cat
from ._views import view_as_real

__split__ = True


@inline
def _angles(length: int, periodic: bool, **options: Any) -> Any:
    """From 0 to a full turn, which a periodic window stops short of. A window of one point has only its peak."""
    dtype = DType(only_floating(tensor_options(float32, **options)))
    if length == 1:
        return ones(1, dtype=dtype) * pi
    return arange(length, dtype=dtype) * (2 * pi / max(length if periodic else length - 1, 1))


def hamming_window(
    window_length: int, periodic: bool = True, alpha: float = 0.54, beta: float = 0.46, **options: Any
) -> Any:
    return _angles(window_length, periodic, **options).cos() * -beta + alpha


@inline
def hann_window(window_length: int, periodic: bool = True, **options: Any) -> Any:
    return hamming_window(window_length, periodic, 0.5, 0.5, **options)


def blackman_window(window_length: int, periodic: bool = True, **options: Any) -> Any:
    angles = _angles(window_length, periodic, **options)
    return (angles * 2).cos() * 0.08 - angles.cos() * 0.5 + 0.42


def bartlett_window(window_length: int, periodic: bool = True, **options: Any) -> Any:
    return 1 - (_angles(window_length, periodic, **options) / pi - 1).abs()


def _centred_window(window: Any, model: Any, length: Any, n_fft: int) -> Any:
    width = n_fft if length is None else length
    weights = model.real.new_ones(width) if window is None else window
    if not 0 < width <= n_fft or weights.shape != (width,):
        raise RuntimeError("the window must be a vector of win_length elements, and no longer than n_fft")
    result = weights.new_zeros(n_fft)
    result.narrow(0, (n_fft - width) // 2, width).copy_(weights)
    return result


def _padded(signal: Any, width: int, mode: str) -> Any:
    length = signal.size(-1)
    if mode == "constant":
        margin = signal.new_zeros(*signal.shape[:-1], width)
        return cat([margin, signal, margin], -1)
    if mode not in ("reflect", "replicate", "circular") or (
        mode != "replicate" and width + (mode == "reflect") > length
    ):
        raise RuntimeError(f"a signal of {length} samples cannot be padded by {width} in the mode '{mode}'")
    places = arange(-width, length + width)
    if mode == "reflect":
        places = length - 1 - (length - 1 - places.abs()).abs()
    return signal.index_select(-1, places % length if mode == "circular" else places.clamp(0, length - 1))


def stft(
    input: Any,
    n_fft: int,
    hop_length: Any = None,
    win_length: Any = None,
    window: Any = None,
    center: bool = True,
    pad_mode: str = "reflect",
    normalized: bool = False,
    onesided: Any = None,
    return_complex: Static[Any] = None,
) -> Any:
    if return_complex is None and not input.is_complex():
        static_failure(RuntimeError, "stft requires the return_complex parameter be given for real inputs")
    if not 1 <= input.dim() <= 2:
        raise RuntimeError("stft expects a 1D or 2D tensor")
    only_floating(input._element)
    signal = _padded(input, n_fft // 2, pad_mode) if center else input
    frames = signal.unfold(-1, n_fft, n_fft // 4 if hop_length is None else hop_length)
    frames = frames * _centred_window(window, input, win_length, n_fft)
    norm = "ortho" if normalized else "backward"
    is_halved = not frames.is_complex() if onesided is None else onesided
    spectra = (fft.rfft(frames, norm=norm) if is_halved else fft.fft(frames, norm=norm)).transpose(-2, -1)
    return spectra if return_complex is None or return_complex else view_as_real(spectra)


def _overlap_add(frames: Any, hop: int) -> Any:
    count, width = frames.size(-2), frames.size(-1)
    signal = frames.new_zeros(*frames.shape[:-2], width + hop * (count - 1))
    for index in range(count):
        signal.narrow(-1, index * hop, width).add_(frames.select(-2, index))
    return signal


def istft(
    input: Any,
    n_fft: int,
    hop_length: Any = None,
    win_length: Any = None,
    window: Any = None,
    center: bool = True,
    normalized: bool = False,
    onesided: Any = None,
    length: Any = None,
    return_complex: Static[bool] = False,
) -> Any:
    if not input.is_complex():
        static_failure(RuntimeError, "istft requires a complex-valued input tensor")
    is_halved = input.size(-2) != n_fft if onesided is None else onesided
    if input.size(-2) != (n_fft // 2 + 1 if is_halved else n_fft) or (is_halved and return_complex):
        raise RuntimeError("istft: the number of frequencies does not match n_fft and onesided")
    hop, norm = n_fft // 4 if hop_length is None else hop_length, "ortho" if normalized else "backward"
    weights = _centred_window(window, input, win_length, n_fft)
    spectra = input.transpose(-2, -1)
    frames = fft.ifft(spectra, norm=norm) if return_complex else fft.irfft(spectra, n_fft, norm=norm)
    signal = _overlap_add(frames * weights, hop)
    envelope = _overlap_add(weights.square().expand(input.size(-1), n_fft), hop)
    start = n_fft // 2 if center else 0
    stop = len(envelope) - start if length is None else start + length
    if (envelope[start:stop].abs() < 1e-11).any():
        raise RuntimeError("istft: the windows do not cover the whole signal")
    result = signal[..., start:stop] / envelope[start:stop]
    return cat([result, result.new_zeros(*result.shape[:-1], stop - start - result.size(-1))], -1)
