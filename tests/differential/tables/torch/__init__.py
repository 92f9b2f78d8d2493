from table import Library

_PRELUDE = """
import copy

import torch


def as_it_is(x):
    return x


def of_unknown_rank(x):
    return x.squeeze(())


def layout(x):
    return [stride for size, stride in zip(x.shape, x.stride()) if size > 1 and x.numel() > 0]
"""

LIBRARY = Library(
    prelude=_PRELUDE,
    from_numpy="torch.from_numpy({})",
    negative_strides=False,
    modules={
        name: name
        for name in ("torch", "torch.distributions", "torch.fft", "torch.linalg", "torch.special", "torch.testing")
    },
    classes=("torch.Tensor", "torch.Generator"),
    excused={
        "torch.compile": "it would need a C++ compiler under Python; tests/cases/torch has it",
        "torch.set_grad_enabled": "it changes the state of the process; tests/cases/torch has it",
        "torch.set_num_interop_threads": "it can be called only once in a process",
    },
)
