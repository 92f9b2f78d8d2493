"""Fourier transforms, convolution and calculus."""

from table import FLOAT, INEXACT, NUMBER, ORDERED, REAL, SUMMED, Array, Axis, Float, Int, OneOf, Static, calls

CALLS = [
    *calls(
        "\n".join(f"np.fft.{name}(a, length, k, norm)" for name in "fft ifft rfft irfft hfft ihfft".split())
        + "\n"
        + "\n".join(
            f"np.fft.{name}2(a)\nnp.fft.{name}n(a, sizes, axes, norm)" for name in "fft ifft rfft irfft".split()
        )
        + """
np.fft.fftshift(a), np.fft.ifftshift(a, k)
np.fft.fftfreq(n, 0.1), np.fft.rfftfreq(n)""",
        ranks=(1, 1, 2, 2, 3),
        tolerance=SUMMED,
        a=Array(INEXACT * 2 + ("int32", "uint8"), finite=True, like=True),
        k=Axis("a"),
        n=Int(0, 23),
        length=Static("None", "n"),
        sizes=Static("None", "(3, n)"),
        axes=Static("None", "(0, -1)"),
        norm=OneOf("backward", "ortho", "forward"),
    ),
    *calls(
        """
        np.convolve(u, v, mode)
        np.correlate(u, v, mode)
        np.diff(a, n, k)
        np.diff(a, prepend=1, append=a[..., :n])
        np.ediff1d(b, to_end=1, to_begin=[1, 2])
        np.gradient(b)
        np.gradient(b, step, axis=k, edge_order=order)
        np.gradient(v, knots, edge_order=order)
        np.trapezoid(b, dx=step, axis=0)
        np.trapezoid(v, knots)
        np.interp(x, knots, v)
        np.interp(x, knots, v, left=n, right=-1)
        np.interp(b, knots, v, period=7.3)
        np.unwrap(b, axis=k)
        np.unwrap(b, discont=step + 2, period=4)
        """,
        tolerance=SUMMED,
        m=Int(2, 9),
        a=Array(ORDERED, like=True),
        b=Array(REAL, finite=True),
        x=Array(FLOAT, like=True),
        u=Array(NUMBER, "p", finite=True, like=True),
        v=Array(NUMBER, "m", finite=True, like=True),
        knots=Array(("float64",), "m", low=0.5, high=2, prepare=lambda a: a.cumsum() - 3),
        k=Axis("b"),
        n=Int(0, 2),
        order=Int(1, 2),
        step=Float(0.5, 2),
        mode=OneOf("full", "same", "valid"),
    ),
]
