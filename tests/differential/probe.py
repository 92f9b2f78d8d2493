"""Reads operands and prints results. Every test program imports this, so it runs both under Python and translated."""

import numpy as np
from numpy.lib.stride_tricks import as_strided

# The dtype and the bytes of each array operand of this trial.
memory = []


def read_int():
    return int(input())


def read_float():
    return float(input())


def read_bytes(dtype_name):
    """Returns the operand's memory from its first element on. Negative strides reach back before that."""
    whole = np.frombuffer(bytes.fromhex(input()), np.uint8).copy()
    memory.append((dtype_name, whole))
    return whole[read_int() :]


def read_array(elements, shape, strides):
    return as_strided(elements, shape, strides)


def finish_trial():
    for dtype_name, whole in memory:
        print("operand", dtype_name, "-", whole.tobytes().hex())
    memory.clear()
    print("end", flush=True)


def show_elements(kind, a):
    if a.size > 0 and any(np.may_share_memory(a, whole) for _, whole in memory):
        kind += "-view"
    print(kind, a.dtype.name, str(a.shape).replace(" ", ""), a.tobytes().hex())


def show(value):
    if isinstance(value, np.ndarray):
        show_elements("array", value)
    elif isinstance(value, np.generic):
        show_elements("scalar", np.asarray(value))
    elif isinstance(value, (float, complex)):
        show_elements("python", np.asarray(value))
    elif isinstance(value, (tuple, list)):
        print("tuple" if isinstance(value, tuple) else "list", len(value))
        for item in value:
            show(item)
    elif hasattr(value, "detach"):
        show_elements("tensor", value.detach().numpy())
    else:
        print("other", repr(value))
