# rtol: 1e-6
"""Tensor products, decompositions and transforms. Factors whose signs are a convention are checked by their product."""
import numpy as np
from numpy import linalg

M = np.array([[4.0, 1.0, -2.0], [0.5, 3.0, 1.0], [2.0, -1.0, 5.0]])
T = np.arange(24).reshape(2, 3, 4)


def show(*values):
    for value in values:
        print(repr(value))


def products():
    show(np.inner(M[0], M[1]), np.kron([1, 2], M[:2, :2]), np.cross(M[0], M[1:]), np.trace(T), np.vecdot(M, M[0]))
    show(np.tensordot(T, T, ([0, 2], [0, 2])), np.tensordot(M, M), np.einsum("ij,kj", M, M), np.einsum("i...->...", T))
    show(linalg.multi_dot([M, M, M[0]]), linalg.matrix_power(T[0, :2, :2], 5), linalg.matrix_power(M, -2))


def decompositions():
    stack = np.stack([M, M.T + 1]).astype(np.float32)
    show(linalg.inv(stack).round(4), linalg.solve(stack, [1, 2, 3]).round(4), linalg.det(stack), linalg.slogdet(-M)[0])
    q, r = linalg.qr(M[:, :2])
    u, s, vh = linalg.svd(M[:2])
    show(q, r, s, u.shape, vh.shape, np.allclose(u * s @ vh[:2], M[:2]), linalg.pinv(M[:2]), linalg.svd(M).S)
    values, vectors = linalg.eig(M)
    show(np.sort(values), np.allclose(M @ vectors, vectors * values), linalg.eigvalsh(M, "U"))
    show(linalg.cholesky(M @ M.T, upper=True), linalg.matrix_rank(T[0]), linalg.cond(M), linalg.norm(T, "nuc", (1, 2)))
    show(linalg.norm(M, 3, 0), linalg.norm(M, np.inf, keepdims=True), linalg.solve(M + 1j * M.T, M[0]))
    line = np.poly1d(np.polyfit([0, 1, 2, 3], [1, 3.5, 5, 7], 1))
    show(line(4), line.coeffs, np.sort(np.roots([1, -3, 2])), np.poly([1, 2]))


def transforms():
    wave = np.cos(np.arange(37.0) ** 2)
    show(np.fft.fft(wave)[1:4], np.fft.rfft(wave, 10, norm="ortho")[1:3], np.fft.irfft(wave[:4], 7), np.fft.fftshift(M))
    show(abs(np.fft.fft2(M)), np.allclose(np.fft.irfft2(np.fft.rfft2(M), M.shape), M), np.fft.ifft(M.astype("f4"), axis=0).dtype)


products()
decompositions()
transforms()
