# rtol: 1e-3
"""Registration order, traversal, tied weights, copies, and weights that go through a safetensors file."""
import copy
import os
from collections import OrderedDict

import torch
import torch.nn as nn
from safetensors import SafetensorError, safe_open
from safetensors.torch import load, load_file, load_model, save, save_file, save_model


class Gate(nn.Module):
    def __init__(self, width, late):
        super().__init__()
        self.extra = None
        self.register_buffer("steps", torch.tensor(0))
        self.register_buffer("mask", torch.arange(width) > 0, persistent=False)
        self.scratch = torch.zeros(width)
        if late:
            self.shift = nn.Parameter(torch.zeros(width), requires_grad=False)
        self.scale = nn.Parameter(torch.ones(1, width))
        self.inner = nn.Linear(width, width, bias=late)
        if late:
            self.extra = nn.Tanh()

    def forward(self, x):
        self.steps += 1
        self.scratch = x[0]
        x = self.inner(x) * self.scale * self.mask
        return x if self.extra is None else self.extra(x + self.shift)

    def extra_repr(self):
        return f"width={len(self.mask)}"


class Stage(nn.Sequential):
    def __init__(self, width):
        super().__init__(nn.BatchNorm1d(width))
        self.act = nn.ReLU()


class Net(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.body = nn.ModuleDict(dict(
            embed=nn.Embedding(5, width),
            gates=nn.ModuleList([Gate(width, late) for late in (False, True)]),
            stage=Stage(width),
        ))
        for i in range(2):
            self.add_module(f"norm{i}", nn.LayerNorm(width))
        self.head = nn.Linear(width, 5, bias=False)
        self.head.weight = self.body.embed.weight
        self.apply(self.initialise)

    def initialise(self, module):
        if isinstance(module, nn.Linear):
            nn.init.normal_(module.weight, std=0.5)
            if module.bias is not None:
                nn.init.constant_(module.bias, 0.25)

    def forward(self, ids):
        x = self.body["embed"](ids)
        for gate in self.body.gates:
            x = gate(x)
        return self.head(self.body.stage(x))


def attempt(action):
    try:
        print(action())
    except (RuntimeError, TypeError) as error:
        print(type(error).__name__, error)


@torch.no_grad()
def main():
    torch.manual_seed(3)
    net = Net(3)
    ids = torch.tensor([1, 4, 2])
    print(net)
    print([name for name, _ in net.named_parameters()], [name for name, _ in net.named_buffers()], sep="\n")
    print([type(m).__name__ for m in net.modules()], [name for name, _ in net.named_children()], sep="\n")
    print(sum(p.numel() for p in net.parameters() if p.requires_grad), next(net.parameters()).device)
    print(net(ids), net.eval()(ids), [m.training for m in net.children()], sep="\n")
    print(net.body.gates[1].scale, isinstance(net.head.weight, nn.Parameter), net.body.gates[0].steps)

    twin = copy.deepcopy(net)
    twin.head.weight.zero_()
    print(twin.body.embed.weight.abs().sum().item(), net.head.weight.abs().sum().item() > 0)

    path = "module_weights.safetensors"
    save_model(net, path)
    print(load_model(twin, path), torch.equal(twin(ids), net(ids)))
    state = OrderedDict((name, tensor.clone()) for name, tensor in net.state_dict().items())
    save_file(state, path, metadata={"note": 'a "test"\n'})
    with safe_open(path, framework="pt") as file:
        print(file.metadata(), file.keys()[:2], file.get_tensor("body.gates.0.steps"))
    weights = load_file(path)
    os.remove(path)
    print(list(weights)[:4], twin.load_state_dict(weights))

    weights["norm1.offset"] = weights.pop("norm1.bias")
    weights["spare"] = torch.ones(2)
    print(twin.load_state_dict(weights, strict=False))
    weights["head.weight"] = torch.ones(3, 5, dtype=torch.float64)
    attempt(lambda: twin.load_state_dict(weights))

    content = save({"b": torch.tensor([True, False]), "a": torch.arange(3)})
    print(content, load(content))
    for damaged in (content[:5], content[:20], content[:-1], content + b"\0", content.replace(b"[3]", b"[4]")):
        try:
            load(damaged)
        except SafetensorError as error:
            print(type(error).__name__)


if __name__ == "__main__":
    main()
