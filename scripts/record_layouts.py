"""Rewrites tests/recorded_layouts.inc: seeded random layouts, with what NumPy and PyTorch say of each.

Run it in the reference environment.
"""

import random
from pathlib import Path

import numpy as np
import torch

COUNT = 800
SEED = 0


def random_layout(source: random.Random) -> tuple[list[int], list[int]]:
    """Packed in some order of the axes, and then perhaps disturbed."""
    rank = source.choice([0, 1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5])
    sizes = source.choices([0, 1, 2, 3, 4], weights=[1, 8, 8, 8, 4], k=rank)
    axes = list(range(rank))
    order = source.choice([axes, axes[::-1], axes[:1] + axes[2:] + axes[1:2], source.sample(axes, rank)])
    strides, span = [0] * rank, 1
    for axis in reversed(order):
        span *= 2 if source.random() < 0.08 else 1
        strides[axis] = source.randrange(8) if source.random() < (0.3 if sizes[axis] == 1 else 0.06) else span
        span *= max(sizes[axis], 1)
    return sizes, strides


def answers(sizes: list[int], strides: list[int]) -> list[bool]:
    array = np.lib.stride_tricks.as_strided(np.zeros(1, np.uint8), sizes, strides)
    tensor = torch.empty_strided(sizes, strides)
    assert tensor.is_contiguous() == array.flags.c_contiguous
    channels_last = torch.channels_last_3d if len(sizes) == 5 else torch.channels_last
    return [
        array.flags.c_contiguous,
        array.flags.f_contiguous,
        torch.ops.aten.is_non_overlapping_and_dense(tensor),
        tensor.is_contiguous(memory_format=channels_last),
        torch.ops.aten.is_strides_like_format(tensor, channels_last),
    ]


def main() -> None:
    source = random.Random(SEED)
    lines = [
        "// Written by scripts/record_layouts.py. Sizes, strides, and a digit each for: C-contiguous, F-contiguous,",
        "// non-overlapping and dense, channels-last contiguous, channels-last strides.",
    ]
    for _ in range(COUNT):
        sizes, strides = random_layout(source)
        digits = "".join(str(int(answer)) for answer in answers(sizes, strides))
        lines.append(f'{{{sizes}, {strides}, "{digits}"}},'.replace("[", "{").replace("]", "}"))
    (Path(__file__).resolve().parents[1] / "tests/recorded_layouts.inc").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
