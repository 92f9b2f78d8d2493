"""Each public function fails under PyTorch, at the marked line, for all but the smallest n and m."""

import torch
import torch.nn.functional as F
from torch import nn


def linear(n: int, m: int) -> None:
    nn.Linear(4, 2)(torch.ones(n, m, 3))  # error


def sequence_of_layers(n: int, m: int) -> None:
    model = nn.Sequential(nn.Linear(m, 16), nn.ReLU(), nn.Linear(32, 2))
    with torch.no_grad():
        model(torch.randn(n, m))  # error


class _Classifier(nn.Module):
    def __init__(self):
        super().__init__()
        self.features = nn.Conv2d(1, 6, 5)
        self.norm = nn.BatchNorm2d(6)
        self.head = nn.Linear(6 * 14 * 14, 10)

    def forward(self, x):
        x = F.max_pool2d(F.relu(self.norm(self.features(x))), 2)
        return self.head(x.flatten(1))  # error


def flattened_features(n: int, m: int) -> None:
    model = _Classifier().eval()
    model(torch.zeros(n, 1, 32, 32))
    model(torch.zeros(n, 1, 28, 28))


class _Stack(nn.Module):
    def __init__(self, widths):
        super().__init__()
        self.layers = nn.ModuleList([nn.Linear(widths[i], widths[i] + 1) for i in range(len(widths))])

    def forward(self, x):
        for layer in self.layers:
            x = layer(x)  # error
        return x


def list_of_modules(n: int, m: int) -> None:
    _Stack([3, 4, 6])(torch.ones(n, 3))


def channels(n: int, m: int) -> None:
    F.conv2d(torch.ones(n, 1, 8, 8), torch.ones(4, 3, 3, 3))  # error


def small_image(n: int, m: int) -> None:
    F.conv2d(torch.ones(n, 3, 2, 8), torch.ones(4, 3, 3, 3))  # error


def normalised_shape(n: int, m: int) -> None:
    F.layer_norm(F.embedding(torch.zeros(n, m, dtype=torch.long), torch.ones(5, 8)), (4,))  # error


def view(n: int, m: int) -> None:
    assert n > 0
    torch.ones(n, 10).view(n, 3, 3)  # error


def heads(n: int, m: int) -> None:
    x = torch.ones(n, m, 12)
    q = x.view(n, m, 3, -1).transpose(1, 2)
    k = x.view(n, m, 2, 6).transpose(1, 2)
    q @ k.transpose(-2, -1)  # error


def cat(n: int, m: int) -> None:
    torch.cat([torch.ones(n, 3), torch.ones(m, 4)], dim=0)  # error


def stack(n: int, m: int) -> None:
    torch.stack([torch.ones(n), torch.ones(n + 1)])  # error


def reduction(n: int, m: int) -> None:
    x = torch.ones(3, 5)
    x - x.max(dim=1, keepdim=True).values
    x - x.mean(dim=1)  # error


def squeezed(n: int, m: int) -> None:
    x = torch.ones(1, 3, 1).squeeze()
    x.unsqueeze(0) + torch.arange(x.size(0) + 1)  # error


def index_beside_an_int(n: int, m: int) -> None:
    picked = torch.ones(5, 4, 6)[0, :, torch.arange(3)]
    picked + torch.ones(4, 3)
    picked + torch.ones(3, 4)  # error


def chunks(n: int, m: int) -> None:
    q, _, _ = torch.ones(n, 12).split(4, dim=1)
    q * torch.ones(3)  # error
