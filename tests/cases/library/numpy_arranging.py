"""Reshaping, joining, selecting, sorting and sets."""
import numpy as np
from numpy.lib.stride_tricks import as_strided, sliding_window_view

A = np.arange(6).reshape(2, 3)
V = np.array([3, 1, 4, 1, 5])


def show(*values):
    for value in values:
        print(repr(value))


def shapes():
    show(np.squeeze(A[None, :, None]), A[:1, :1].squeeze(), np.atleast_3d(V).shape, np.rollaxis(A[None], 2).shape)
    show(np.flip(A), np.fliplr(A), np.rot90(A, 3), np.roll(A, 1), np.roll(A, -1, 1), np.resize(V, (2, 3)), A.diagonal(1))
    show(np.broadcast_arrays(V[:2, None], V[:3]), np.broadcast_shapes((2, 1), 3), np.tile(V[:2], (2, 2)), A.repeat([2, 0], 0))
    show(sliding_window_view(A, (2, 2)), as_strided(V, (2, 2), (16, 8)), list(np.ndindex(2, 1)), A.T.flat[1:4])
    for mode in ("constant", "edge", "reflect", "symmetric", "wrap", "mean", "linear_ramp"):
        show(np.pad(V, (7, 2), mode))
    show(np.pad(A, ((1, 0), (0, 1)), constant_values=9))
    try:
        A.diagonal()[0] = 1
    except ValueError as error:
        print(error)


def joining():
    show(np.concatenate([V, [0.5]]), np.concatenate((A, A), None), np.stack([V, -V], -1), np.vstack([A, V[:3]]))
    show(np.hstack([1, V]), np.dstack([A, A]).shape, np.column_stack([A, V[:2]]), np.block([[A, A[:, :1]], [V[:3], 9]]))
    show(np.append(A, [[7, 8, 9]], 0), np.array_split(V, 3), np.hsplit(A, [1]), np.delete(A, 1, 1), np.delete(V, [0, -1]))
    show(np.insert(V, 1, [8, 9]), np.insert(V, [3, 0], [8, 9]), np.insert(A, 1, [8, 9], 1), np.trim_zeros(np.array([0, 1, 0])))


def selecting():
    cube = np.arange(24).reshape(2, 3, 4)
    show(cube[0, :, [1, 2]], cube[:, [0, 1], [1, 2]], cube[[0], ..., [1]], cube[:, V[:3] > 1, 0])
    show(A[np.ix_([1], [0, 2])], A[tuple(V[[1, 1]])], V[[]], A[True].shape, np.zeros((1,) * 5)[0, 0, 0, 0, 0])
    show(A.take([2, 0], 1), V.take(7, mode="wrap"), np.compress([0, 1], A, 0), np.argwhere(A > 3), np.where(V == 1))
    show(np.unravel_index(4, A.shape), np.ravel_multi_index(([0, 1], [2, 1]), A.shape), np.choose([1, 0], [V[:2], -V[:2]]))
    show(np.select([V < 2, V < 4], [V, 0.5], -1), np.piecewise(V * 1.0, [V < 2], [0, lambda x: x / 2]))
    b = A.copy()
    np.fill_diagonal(b, 9)
    b.put([1, -1], [7, 8])
    np.putmask(b, b == 3, -3)
    np.put_along_axis(b, b.argmax(1)[:, None], 0, 1)
    show(b)


def sorting():
    show(np.sort(-A, 0), np.argsort(V, kind="stable"), np.sort(np.array([2 + 1j, 2 - 1j, 1j])), np.partition(V, 2)[2])
    show(np.lexsort((-np.arange(5), V)), np.searchsorted([1, 2, 2, 3], 2, "right"), np.sort(V).searchsorted([0, 4.5]))
    show(np.unique(V, True, True, True), np.unique([[1, 2], [0, 5], [1, 2]], axis=0), np.unique([np.nan, 1, np.nan]))
    show(np.isin(A, V), np.union1d(V, A), np.intersect1d(V, A, return_indices=True), np.setdiff1d(A, V), np.setxor1d(A, V))
    column = A.copy()[::-1, 1]
    column.sort()
    show(column)


shapes()
joining()
selecting()
sorting()
