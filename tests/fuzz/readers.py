"""The readers that run inside translated programs. Each function is a fuzz target, and uses all that it has read."""

import io
from contextlib import suppress

import numpy as np
from safetensors.torch import load, save


def _asks_for_megabytes(spec: str) -> bool:
    digits = 0
    for character in spec:
        digits = digits + 1 if character.isdigit() else 0
        if digits > 4:
            return True
    return False


def format_spec(data: bytes) -> int:
    spec = data.decode(errors="replace")
    if _asks_for_megabytes(spec):
        return 0
    size = 0
    for value in (0, -1234567, 2.5e-7, -1e300, float("nan"), "é", 1.5 - 2j):
        with suppress(Exception):
            size += len(format(value, spec))
        with suppress(Exception):
            size += len(spec % (7, value))
        with suppress(Exception):
            size += len(spec.format(value, 3, items=[1, 2]))
    return size


def npy(data: bytes) -> int:
    return len(np.load(io.BytesIO(data)).tobytes())


def loadtxt(data: bytes) -> int:
    lines = data.decode(errors="replace").splitlines()
    size = 0
    with suppress(ValueError):
        size += len(np.loadtxt(lines).tobytes())
    with suppress(ValueError):
        size += len(np.loadtxt(lines, np.int64, delimiter=",", skiprows=1, usecols=(0, -1), ndmin=2).tobytes())
    return size


def safetensors(data: bytes) -> int:
    return len(save(load(data)))
