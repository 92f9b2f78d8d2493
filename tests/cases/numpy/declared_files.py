"""np.load with a declared dtype and rank, and an archive that NumPy compressed."""
from __future__ import annotations

import io
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from jaxtyping import Bool, UInt8


def saved(a):
    file = io.BytesIO()
    np.save(file, a)
    file.seek(0)
    return file


def read_mask(file) -> Bool[np.ndarray, "a b c d e"]:
    return np.load(file)


image: UInt8[np.ndarray, "h w 3"] = np.load(saved(np.arange(12, dtype=np.uint8).reshape(2, 2, 3).T))
print(repr(image), image.flags.f_contiguous)
print(repr(read_mask(saved(np.eye(2, dtype=bool).reshape(1, 2, 1, 2, 1))).ravel()))
count: NDArray[np.int16] = np.load(saved(np.int16(7)))
print(repr(count))

COMPRESSED = bytes.fromhex(
    "504b03042d000000080000002100f2b23e09ffffffffffffffff0900140073746570732e6e70790100100004040000000000006a00000000"
    "0000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a05e536aa8aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416"
    "a402f91a9606063a9a3a0ab50a64032e060606462666062616461626061666264620606266810a00f90c0ca34a46958c2aa1a11200504b03"
    "042d000000080000002100901b7dacffffffffffffffff090014007363616c652e6e70790100100090000000000000004c00000000000000"
    "9bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9366a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f9"
    "1a463a9a3a0ab50a14002e0630f8610fa1191c00504b01022d032d000000080000002100f2b23e096a000000040400000900000000000000"
    "0000000080010000000073746570732e6e7079504b01022d032d000000080000002100901b7dac4c00000090000000090000000000000000"
    "0000008001a50000007363616c652e6e7079504b050600000000020002006e0000002c0100000000"
)
with np.load(io.BytesIO(COMPRESSED)) as archive:
    steps: UInt8[np.ndarray, "n"] = archive["steps"]
    print(archive.files, steps[-12:], steps.sum(), archive["scale"])
    try:
        archive["absent"]
    except KeyError as error:
        print(error)

for length in 0, 9, 130:
    try:
        short: UInt8[np.ndarray, "n"] = np.load(io.BytesIO(saved(steps).getvalue()[:length]))
    except (EOFError, ValueError) as error:
        print(type(error).__name__)
