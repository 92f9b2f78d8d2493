import io

import numpy as np


def attempt(action):
    try:
        print(action().shape)
    except ValueError:
        print("ValueError")


def npy(header, version=b"\x01\x00"):
    return io.BytesIO(b"\x93NUMPY" + version + len(header).to_bytes(2, "little") + header.encode() + bytes(48))


for large in (2**20, 2**40):
    attempt(lambda: np.zeros(0).reshape(0, large, large))
    attempt(lambda: np.broadcast_to(1.0, (large, large)))
    attempt(lambda: np.broadcast_to(1.0, (0, large, large)))

for header in [
    "{'descr': '<f8', 'fortran_order': False, 'shape': (2, 3), }",
    '{"shape":(6,),"descr":"<f8","fortran_order":True}',
    "{'descr': '<f8', 'fortran_order': Tree, 'shape': (2, 3), }",
    "{'descr': '<f8', 'fortran_order': False, 'shape': 12, 3), }",
    "{'descr': '<f8', 'fortran_order': False, 'shape': (2,, 3), }",
    "{'descr': '<f8', 'fortran_order': False, 'shape': (1099511627776, 1099511627776, 0), }",
]:
    try:
        print(np.load(npy(header)).shape)
    except Exception:
        print("damaged")
attempt(lambda: np.load(npy("{'descr': '<f8', 'fortran_order': False, 'shape': (6,), }", b"\x01\x07")))
