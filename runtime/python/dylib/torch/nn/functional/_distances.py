"""Lengths of vectors, and distances between them."""

from dylib import torch
from dylib.intrinsics import Any, Static, inline

from .._arguments import floating

__split__ = True


@inline
def normalize(input: Any, p: float = 2.0, dim: Any = 1, eps: float = 1e-12) -> Any:
    return input / floating(input).norm(p, dim, keepdim=True).clamp(min=eps)


def cosine_similarity(x1: Any, x2: Any, dim: int = 1, eps: float = 1e-8) -> Any:
    x1, x2 = torch.broadcast_tensors(x1, x2)
    return (normalize(x1, 2, dim, eps) * normalize(x2, 2, dim, eps)).sum(dim)


def pairwise_distance(x1: Any, x2: Any, p: float = 2.0, eps: float = 1e-6, keepdim: Static[bool] = False) -> Any:
    return (x1 - x2 + eps).norm(p, -1, keepdim=keepdim)


def pdist(input: Any, p: float = 2.0) -> Any:
    if input.dim() != 2:
        raise RuntimeError(f"pdist only supports 2D tensors, got: {input.dim()}D")
    distances = (floating(input).unsqueeze(1) - input).norm(p, -1)
    positions = torch.arange(len(input))
    return distances[positions.unsqueeze(1) < positions]
