from table import Library

PRELUDE = '''
import copy
from collections import OrderedDict

import torch
import torch.nn.functional as F
from torch import nn
from torch.nn import init
from torch.nn.utils import rnn

torch.set_grad_enabled(False)
torch.manual_seed(0)


def state(layer):
    """A layer's text, and its tensors in order: so its default initialisation too."""
    return repr(layer), [(name, list(x.shape), x.flatten()) for name, x in layer.state_dict().items()]


def with_strides(result):
    return result, [stride for size, stride in zip(result.shape, result.stride()) if size > 1]
'''

LIBRARY = Library(
    prelude=PRELUDE,
    from_numpy="torch.from_numpy({})",
    negative_strides=False,
    modules={
        "torch.nn": "nn",
        "torch.nn.functional": "F",
        "torch.nn.init": "init",
        "torch.nn.utils.rnn": "rnn",
    },
    excused={
        "torch.nn.Module": "it needs a class statement; tests/cases/torch covers it",
        "torch.nn.utils.rnn.PackedSequence": "pack_padded_sequence makes it",
    },
)
