"""Operands whose type is one of several: None until it is set, an int or a slice, an array of any rank."""

import numpy as np
from numpy.lib.stride_tricks import as_strided, sliding_window_view

table = np.arange(6.0).reshape(2, 3)
for column in [1, None, slice(1, 3), np.array([2, 0])]:
    print(table[:, column])
    changed = table.copy()
    changed[1, column] = -1
    print(changed)


class Layer:
    def __init__(self):
        self.gradient = None


layer = Layer()
layer.gradient = np.array([3.0, 4.0])
print(np.square(layer.gradient), np.linalg.norm(layer.gradient), np.concatenate([layer.gradient, table[0]]))
slots = [None] * 2
for index in range(2):
    slots[index] = table[index]
print(np.array(slots), np.stack(slots, axis=1))
readings = [1.5, None, 2.5]
print(np.array(readings, dtype=float), np.mean(readings[::2]))

rng = np.random.default_rng(0)
for array in [np.arange(3.0), table.copy()]:
    array.flat[1] = 9
    print(list(array.flat)[:2], list(np.ndindex(array.shape))[-1], np.indices(array.shape).shape)
    peak = np.unravel_index(array.argmax(), array.shape)
    print(peak, np.ravel_multi_index(peak, array.shape), np.tile(1, array.shape))
    print(rng.integers(0, 9, array.shape), rng.choice(5, array.shape))
    print(as_strided(array, array.shape, array.strides))
    try:
        print(sliding_window_view(table, array.shape).shape)
    except ValueError:
        print("too few sizes")

loaded = np.loadtxt(["3 0", "1 0"])
print(loaded.sum(axis=1).argsort(), loaded.any(axis=0).nonzero(), loaded.max(axis=0).take([1]))
one = np.float32(1)
print(one.view(np.int32), one.tobytes(), one.transpose(), one.flat[0], one.argsort(), one.compress([True]))
files = [np.loadtxt(lines) for lines in (["1 2", "3 4"], ["5 6", "7 8"])]
print(np.concatenate(files), np.stack(files).shape, np.hstack(files), np.vstack(files).shape)
print(np.array(files).shape, np.mean(files, axis=0), np.array(files[:0]).shape)
try:
    np.array([*files, np.loadtxt(["1 2"])])
except ValueError:
    print("ragged")
