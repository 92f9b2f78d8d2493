"""Tensors whose rank depends on the data, or changes in a loop, and the files that TorchScript users write."""
import copy
from dataclasses import dataclass
from typing import Dict, List, Optional, Tuple

import numpy as np
import torch
from torch import Tensor

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


@dataclass
class Config:
    dtype: torch.dtype = torch.float32
    device: str = "cpu"
    shape: Tuple[int, ...] = (2, 3)


@torch.jit.script
def collapse(x: Tensor) -> Tensor:
    while x.dim() > 0:
        x = x.sum(-1) * 2
    return x


@torch.compile(mode="reduce-overhead")
def top_p(logits: Tensor, p: float) -> Tensor:
    ordered, order = torch.sort(logits, descending=True)
    weights = ordered.exp()
    drop = (weights / weights.sum(-1, keepdim=True)).cumsum(-1) > p
    drop[..., 1:] = drop[..., :-1].clone()
    drop[..., 0] = False
    return logits.masked_fill(drop.scatter(-1, order, drop), -float("inf"))


@torch.inference_mode()
def rotate(x: Tensor) -> Tensor:
    *batch, length, width = x.shape
    speeds = 1.0 / 100 ** (torch.arange(0, width, 2, device=x.device).float() / width)
    turns = torch.polar(torch.ones(length, width // 2), torch.outer(torch.arange(length), speeds))
    pairs = torch.view_as_complex(x.float().reshape(*x.shape[:-1], -1, 2))
    return torch.view_as_real(pairs * turns).flatten(len(batch) + 1).type_as(x)


class Running:
    def __init__(self, config: Config):
        self.total = torch.zeros(config.shape, dtype=config.dtype, device=config.device)
        self.last: Optional[Tensor] = None
        self.activation = torch.tanh

    def add(self, x):
        self.last = x if self.last is None else torch.stack([self.last, self.last])
        self.total += self.activation(x)
        return self.total.mean().item()


def main():
    torch.manual_seed(7)
    torch.set_grad_enabled(False)
    x = torch.randn(2, 1, 3).to(DEVICE)
    print(x, collapse(x), collapse(x[0, 0]), x.device)
    squeezed = x.squeeze()
    print(squeezed.shape, squeezed.shape[::-1], squeezed.shape == (2, 3), squeezed.size()[0], len(squeezed.shape))
    rows, columns = squeezed.shape
    print(rows, columns, squeezed.long().tolist(), squeezed[1, 2].squeeze().long().tolist(), squeezed.numpy().shape)
    one = torch.ones(1, dtype=torch.float64).squeeze()
    print((squeezed * one).dtype, (squeezed * one.unsqueeze(0)).dtype, (torch.arange(300.0) + one).sum())

    mixed = [torch.zeros(2), torch.ones(2, 2), torch.tensor(3.0)]
    print([t.dim() for t in mixed], sum(t.sum() for t in mixed), torch.cat([t.flatten() for t in mixed]))
    print(mixed[0] is mixed[0], mixed[0] is x, max(t.max() for t in mixed), copy.deepcopy(mixed)[2])
    named: Dict[str, Tensor] = {"ids": torch.tensor([1, 2]), "mask": torch.tensor([[True, False]]), "x": x}
    for name, value in named.items():
        print(name, tuple(value.shape), value.dtype, value.float().abs().max())

    grown = torch.empty(0)
    for i in range(3):
        grown = torch.cat([grown, torch.full((1, 2), float(i))])
    print(grown, {t.shape for t in (grown, grown.t().t())})

    print(top_p(torch.tensor([[1.0, 3.0, 0.5, 2.5]]), 0.8))
    print(rotate(torch.arange(8.0).view(1, 2, 4)))
    running = Running(Config())
    print([round(running.add(squeezed * i), 4) for i in range(3)], running.last.shape)

    tokens = torch.jit.annotate(List[int], [])
    for token in torch.multinomial(torch.rand(5), 3).squeeze().tolist():
        tokens.append(token)
    print(tokens, torch.randperm(6), torch.randint(0, 10, (3,)), np.array(grown).sum(), torch.tensor(tokens)[-1])
    for attempt in (lambda: x.view(4), lambda: x.transpose(0, 3), lambda: squeezed + grown, lambda: squeezed[0, 0, 0]):
        try:
            print(attempt())
        except (RuntimeError, IndexError) as error:
            print(type(error).__name__)


if __name__ == "__main__":
    main()
