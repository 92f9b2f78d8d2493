"""Batches of sequences of different lengths."""

from dylib import torch
from dylib.intrinsics import Any, inline, named, record
from dylib.torch._ranks import with_rank
from dylib.torch._tensor import Tensor
from dylib.typing import NamedTuple


@record
@named("torch.nn.utils.rnn.PackedSequence")
class PackedSequence(NamedTuple):
    """The first items of all the sequences, then the second items, and so on, with the longest sequence first."""

    data: Any
    batch_sizes: Any
    sorted_indices: Any
    unsorted_indices: Any

    @inline
    def __new__(cls, data: Any, batch_sizes: Any, sorted_indices: Any = None, unsorted_indices: Any = None) -> Any:
        if sorted_indices is not None and unsorted_indices is None:
            unsorted_indices = sorted_indices.argsort()
        return object.__new__(cls, data, batch_sizes, sorted_indices, unsorted_indices)


def pack_padded_sequence(input: Any, lengths: Any, batch_first: bool = False, enforce_sorted: bool = True) -> Any:
    counts = with_rank(lengths, 1).long() if isinstance(lengths, Tensor) else torch.tensor([int(n) for n in lengths])
    steps = input.transpose(0, 1) if batch_first else input
    order = None
    if not enforce_sorted:
        counts, order = counts.sort(descending=True)
        steps = steps.index_select(1, order)
    if len(counts) != steps.size(1) or len(counts) == 0 or counts.min() <= 0 or counts.max() > len(steps):
        raise RuntimeError("every sequence needs a length that is greater than 0, and fits in the input")
    if (counts[1:] > counts[:-1]).any():
        raise RuntimeError("`lengths` array must be sorted in decreasing order when `enforce_sorted` is True.")
    sizes = (torch.arange(int(counts[0])).unsqueeze(1) < counts).sum(1)
    return PackedSequence(torch.cat([steps[step, :size] for step, size in enumerate(sizes.tolist())]), sizes, order)


def pad_packed_sequence(
    sequence: Any, batch_first: bool = False, padding_value: float = 0.0, total_length: Any = None
) -> Any:
    data, sizes, _, order = sequence
    length = len(sizes) if total_length is None else total_length
    if length < len(sizes):
        raise ValueError("Expected total_length to be at least the length of the longest sequence in input")
    batch = int(sizes[0])
    steps = data.new_full((length, batch, *data.shape[1:]), padding_value)
    for step, rows in enumerate(data.split(sizes.tolist())):
        steps[step, : len(rows)] = rows
    lengths = (torch.arange(batch).unsqueeze(1) < sizes).sum(1)
    padded = steps.transpose(0, 1) if batch_first else steps
    if order is None:
        return padded, lengths
    return padded.index_select(0 if batch_first else 1, order), lengths[order]


def pad_sequence(
    sequences: Any, batch_first: bool = False, padding_value: float = 0.0, padding_side: str = "right"
) -> Any:
    items = list(sequences)
    if not items or padding_side not in ("left", "right"):
        raise RuntimeError("pad_sequence needs some sequences, and a padding_side of left or right")
    longest = max(len(item) for item in items)
    leading = (len(items), longest) if batch_first else (longest, len(items))
    padded = items[0].new_full((*leading, *items[0].shape[1:]), padding_value)
    for index, item in enumerate(items):
        start = 0 if padding_side == "right" else longest - len(item)
        padded.select(0 if batch_first else 1, index).narrow(0, start, len(item)).copy_(item)
    return padded


def pack_sequence(sequences: Any, enforce_sorted: bool = True) -> Any:
    return pack_padded_sequence(pad_sequence(sequences), [len(item) for item in sequences], False, enforce_sorted)


def unpad_sequence(padded_sequences: Any, lengths: Any, batch_first: bool = False) -> Any:
    batch = padded_sequences if batch_first else padded_sequences.transpose(0, 1)
    return [item[: int(length)].clone() for item, length in zip(batch, lengths)]
