"""Products, factorisations and Fourier transforms."""

import numpy as np
from table import FLAG, FLOAT, INEXACT, SOLVED, SUMMED, Array, Axis, Float, Int, OneOf

from ._forms import calls, with_in_place

FACTOR = FLOAT * 2 + ("int64",)


def _invertible(a):
    return a + 8 * a.shape[-1] * np.eye(a.shape[-1])


CALLS = [
    *calls(
        """
        a @ b, <matmul>(a, w), u @ b, u @ u, a @ u
        a @ v
        <mm>(w.t(), w), <mv>(w, v), <dot>(u, u), <vdot>(u, u), <outer ger>(u, v), <trace>(w)
        <bmm>(a, b), <baddbmm>(v, a, b, beta=2, alpha=3), <addbmm>(v, a, b), <addr>(w, u, v)
        torch.einsum("...ij,...jk->...ik", a, b), torch.einsum("i,j", [u, v]), torch.einsum("ij,j->i", w, v)
        torch.tensordot(a, w, 1), torch.tensordot(a, w, dims=([-1], [0])), <inner>(a, u)
        <kron>(w.contiguous(), v.contiguous())
        torch.linalg.matmul(a, w), torch.linalg.multi_dot([w.t(), w, v]), torch.linalg.vecdot(a, u),
            torch.linalg.diagonal(a)
        """,
        ranks=(0, 1, 1, 2),
        tolerance=SUMMED,
        a=Array(FACTOR, "*s n k", finite=True),
        b=Array("a", "*s k m", finite=True),
        w=Array("a", "k m", finite=True),
        u=Array("a", "k", finite=True),
        v=Array("a", "m", finite=True),
    ),
    *with_in_place(
        "addmm addmv",
        "a, w, b, beta=x, alpha=2",
        ranks=(0, 1),
        tolerance=SUMMED,
        a=Array(FLOAT, "n *s", finite=True),
        w=Array("a", "n k", finite=True),
        b=Array("a", "k *s", finite=True),
        x=Float(-1, 1),
    ),
    *calls(
        "<cross>(a, b, -1), torch.linalg.cross(a, b)",
        tolerance=SUMMED,
        a=Array(FACTOR, "*s 3", finite=True),
        b=Array("a", "*s 3", finite=True),
    ),
    *calls(
        """
        <inverse>(a), torch.linalg.inv(a), <det>(a / 50), torch.linalg.det(a / 50), <logdet>(a), <slogdet>(a),
            torch.linalg.slogdet(a)
        torch.linalg.solve(a, b), torch.linalg.solve(a, b[..., 0]), torch.linalg.solve(a, b.mT, left=False)
        torch.linalg.solve_triangular(a, b, upper=flag), <matrix_power>(a / 20, k), torch.linalg.matrix_power(a, 2)
        <cholesky>(a @ a.mT), torch.linalg.cholesky(a @ a.mT, upper=flag)
        <cholesky_solve>(b, a, flag), <matrix_exp>(a / 10), torch.linalg.matrix_exp(-a / 50)
        w, v = torch.linalg.eigh(a); w, v * w.unsqueeze(-2) @ v.mT, torch.linalg.eigvalsh(a, "U")
        w, v = torch.linalg.eig(a); w.sum(-1), torch.linalg.eigvals(a).abs().amax(-1), v.shape, torch.linalg.cond(a)
        q, r = torch.linalg.qr(b); q @ r, r.shape, torch.linalg.qr(b, "complete").Q.shape
        u, s, vh = torch.linalg.svd(b, False); s, u * s.unsqueeze(-2) @ vh, torch.linalg.svdvals(b), <svd>(b).V.shape
        <pinverse>(a), torch.linalg.pinv(a[..., :1]), torch.linalg.matrix_rank(a), torch.linalg.lstsq(a, b).solution
        torch.linalg.norm(b), torch.linalg.norm(b, 1, -1), torch.linalg.norm(b, "fro", (-2, -1)),
            torch.linalg.matrix_norm(b, p, keepdim=True)
        torch.linalg.inv(a * k), issubclass(torch.linalg.LinAlgError, RuntimeError)
        """,
        ranks=(0, 0, 1),
        tolerance=SOLVED,
        a=Array(FLOAT, "*s n%5+1 n%5+1", finite=True, prepare=_invertible),
        b=Array("a", "*s n%5+1 m%5+1", finite=True),
        k=Int(-2, 3),
        p=OneOf(1.0, -1.0, 2.0),
        flag=FLAG,
    ),
    *calls(
        """
        torch.fft.fft(a, n, d, norm), torch.fft.ifft(a), torch.fft.irfft(a, n, norm=norm)
        torch.fft.rfft(a.real, n, d), torch.fft.rfft2(a.real), torch.fft.rfftn(a.real, (n,))
        torch.fft.fft2(a, norm=norm), torch.fft.ifft2(a, (n, 3)), torch.fft.fftn(a), torch.fft.ifftn(a, dim=(d,))
        torch.fft.irfft2(a), torch.fft.irfftn(a, (n, 4))
        torch.fft.fftshift(a), torch.fft.ifftshift(a, d), torch.fft.fftfreq(n), torch.fft.rfftfreq(n, 0.5)
        """,
        ranks=(0, 1),
        tolerance=SUMMED,
        a=Array(INEXACT, "j%9+1 *s m+2", finite=True),
        n=Int(1, 9),
        d=Axis("a"),
        norm=OneOf("backward", "ortho", "forward"),
    ),
    *calls(
        """
        <stft>(a, n, 2, window=torch.hann_window(n, dtype=a.dtype), center=flag, pad_mode=mode, return_complex=True)
        torch.stft(a, 8, win_length=n, normalized=flag, onesided=False, return_complex=False)
        w = torch.hamming_window(n, dtype=a.dtype);
            <istft>(torch.stft(a, n, window=w, return_complex=True), n, window=w)
        torch.istft(torch.stft(a, n, 2, center=flag, return_complex=True), n, 2, center=flag, length=20)
        """,
        ranks=(0, 1),
        tolerance=SUMMED,
        a=Array(FLOAT, "*s m+12", finite=True),
        n=Int(4, 8),
        flag=FLAG,
        mode=OneOf("reflect", "constant"),
    ),
]
