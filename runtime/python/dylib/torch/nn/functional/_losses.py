"""Losses, as plain functions of their inputs."""

from dylib import torch
from dylib.intrinsics import Any, Static, inline, static_error
from dylib.torch._ranks import with_rank

from .._arguments import floating
from ._activations import logsigmoid

__split__ = True


@inline
def refuse_old_flags(size_average: Any, reduce: Any) -> None:
    if size_average is not None or reduce is not None:
        static_error("size_average and reduce are deprecated, and not supported", "use reduction=")


@inline
def _reduced(losses: Any, reduction: str, total_weight: Any = None) -> Any:
    if reduction == "none":
        return losses
    if reduction == "sum":
        return losses.sum()
    if reduction != "mean":
        raise ValueError(f"{reduction} is not a valid value for reduction")
    return losses.mean() if total_weight is None else losses.sum() / total_weight


@inline
def _weighted(losses: Any, weight: Any) -> Any:
    return losses if weight is None else losses * weight


def l1_loss(
    input: Any, target: Any, size_average: None = None, reduce: None = None, reduction: Static[str] = "mean"
) -> Any:
    refuse_old_flags(size_average, reduce)
    return _reduced((input - target).abs(), reduction)


def mse_loss(
    input: Any, target: Any, size_average: None = None, reduce: None = None, reduction: Static[str] = "mean"
) -> Any:
    refuse_old_flags(size_average, reduce)
    return _reduced((input - target).square(), reduction)


def smooth_l1_loss(
    input: Any,
    target: Any,
    size_average: None = None,
    reduce: None = None,
    reduction: Static[str] = "mean",
    beta: float = 1.0,
) -> Any:
    refuse_old_flags(size_average, reduce)
    if beta < 0:
        raise RuntimeError("smooth_l1_loss does not support negative values for beta.")
    error = (input - target).abs()
    return _reduced(torch.where(error < beta, 0.5 * error * error / beta, error - 0.5 * beta), reduction)


def huber_loss(input: Any, target: Any, reduction: Static[str] = "mean", delta: float = 1.0) -> Any:
    if delta <= 0:
        raise RuntimeError("huber_loss does not support non-positive values for delta.")
    error = (input - target).abs()
    return _reduced(torch.where(error < delta, 0.5 * error * error, delta * (error - 0.5 * delta)), reduction)


def _require_same_shape(input: Any, target: Any) -> None:
    if input.shape != target.shape:
        raise ValueError(f"Target size ({target.shape}) must be the same as input size ({input.shape})")


def binary_cross_entropy(
    input: Any,
    target: Any,
    weight: Any = None,
    size_average: None = None,
    reduce: None = None,
    reduction: Static[str] = "mean",
) -> Any:
    refuse_old_flags(size_average, reduce)
    _require_same_shape(floating(input), floating(target))
    if not ((input >= 0) & (input <= 1) & (target >= 0) & (target <= 1)).all():
        raise RuntimeError("all elements of input and target should be between 0 and 1")
    losses = (target - 1) * (-input).log1p().clamp(min=-100) - target * input.log().clamp(min=-100)
    return _reduced(_weighted(losses, weight), reduction)


def binary_cross_entropy_with_logits(
    input: Any,
    target: Any,
    weight: Any = None,
    size_average: None = None,
    reduce: None = None,
    reduction: Static[str] = "mean",
    pos_weight: Any = None,
) -> Any:
    refuse_old_flags(size_average, reduce)
    _require_same_shape(input, floating(target))
    emphasis = None if pos_weight is None else (pos_weight - 1) * target + 1
    return _reduced(_weighted((1 - target) * input - _weighted(logsigmoid(input), emphasis), weight), reduction)


def kl_div(
    input: Any,
    target: Any,
    size_average: None = None,
    reduce: None = None,
    reduction: Static[str] = "mean",
    log_target: bool = False,
) -> Any:
    refuse_old_flags(size_average, reduce)
    if log_target:
        losses = target.exp() * (target - input)
    else:
        losses = (target * target.log()).masked_fill(target == 0, 0) - target * input
    if reduction == "batchmean":
        return losses.sum() / (input.size(0) if input.dim() > 0 else 1)
    return _reduced(losses, reduction)


@inline
def _classes_last(scores: Any) -> Any:
    return floating(scores).movedim(min(scores.dim() - 1, 1), -1)


def _class_losses(log_shares: Any, target: Any, weight: Any, ignore_index: int, smoothing: float) -> Any:
    """The loss of each target, and the sum of their weights."""
    if target.dtype != torch.int64 and target.dtype != torch.uint8:
        raise RuntimeError("expected target dtype to be Long or Byte")
    if log_shares.shape[:-1] != target.shape:
        raise ValueError(f"Expected target size {log_shares.shape[:-1]}, got {target.shape}")
    count = log_shares.size(-1)
    is_ignored = target.long() == ignore_index
    classes = target.long().masked_fill(is_ignored, 0)
    if ((classes < 0) | (classes >= count)).any():
        raise IndexError("Target is out of bounds.")
    weights = log_shares.new_ones(count) if weight is None else with_rank(weight, 1)
    terms = log_shares * weights
    losses = -terms.gather(-1, classes.unsqueeze(-1)).view_as(target)
    if smoothing > 0:
        losses = losses * (1 - smoothing) - terms.sum(-1).view_as(target) * (smoothing / count)
    return losses.masked_fill(is_ignored, 0), weights[classes].masked_fill(is_ignored, 0).sum()


def nll_loss(
    input: Any,
    target: Any,
    weight: Any = None,
    size_average: None = None,
    ignore_index: int = -100,
    reduce: None = None,
    reduction: Static[str] = "mean",
) -> Any:
    refuse_old_flags(size_average, reduce)
    losses, total_weight = _class_losses(_classes_last(input), target, weight, ignore_index, 0.0)
    return _reduced(losses, reduction, total_weight)


def cross_entropy(
    input: Any,
    target: Any,
    weight: Any = None,
    size_average: None = None,
    ignore_index: int = -100,
    reduce: None = None,
    reduction: Static[str] = "mean",
    label_smoothing: float = 0.0,
) -> Any:
    refuse_old_flags(size_average, reduce)
    if label_smoothing > 1:
        raise RuntimeError(f"label_smoothing must be between 0.0 and 1.0. Got: {label_smoothing}")
    log_shares = _classes_last(input).log_softmax(-1)
    if not target.is_floating_point():
        losses, total_weight = _class_losses(log_shares, target, weight, ignore_index, label_smoothing)
        return _reduced(losses, reduction, total_weight)
    if input.shape != target.shape:
        raise RuntimeError("a floating-point target holds class probabilities, and must have the shape of the input")
    shares = _classes_last(target) * (1 - label_smoothing) + label_smoothing / log_shares.size(-1)
    return _reduced(-_weighted(log_shares * shares, weight).sum(-1), reduction)
