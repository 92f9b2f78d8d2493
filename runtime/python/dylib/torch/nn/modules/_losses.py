"""Losses and distances as modules."""

from dylib.intrinsics import Any, Static, named

from .. import functional as F
from .._arguments import fixed_setting, remembered
from .module import Module


class _Loss(Module):
    """The deprecated `size_average` and `reduce` are left out, so the arguments after them are taken by name only."""

    def __init__(self, *, reduction: Static[str] = "mean") -> None:
        super().__init__()
        self._reduction = remembered(reduction)

    reduction = fixed_setting("_reduction")


@named("torch.nn.modules.loss.L1Loss")
class L1Loss(_Loss):
    def forward(self, input: Any, target: Any) -> Any:
        return F.l1_loss(input, target, reduction=self.reduction)


@named("torch.nn.modules.loss.MSELoss")
class MSELoss(_Loss):
    def forward(self, input: Any, target: Any) -> Any:
        return F.mse_loss(input, target, reduction=self.reduction)


@named("torch.nn.modules.loss.SmoothL1Loss")
class SmoothL1Loss(_Loss):
    def __init__(self, *, reduction: Static[str] = "mean", beta: float = 1.0) -> None:
        super().__init__(reduction=reduction)
        self.beta = beta

    def forward(self, input: Any, target: Any) -> Any:
        return F.smooth_l1_loss(input, target, reduction=self.reduction, beta=self.beta)


@named("torch.nn.modules.loss.HuberLoss")
class HuberLoss(_Loss):
    def __init__(self, reduction: Static[str] = "mean", delta: float = 1.0) -> None:
        super().__init__(reduction=reduction)
        self.delta = delta

    def forward(self, input: Any, target: Any) -> Any:
        return F.huber_loss(input, target, reduction=self.reduction, delta=self.delta)


@named("torch.nn.modules.loss.KLDivLoss")
class KLDivLoss(_Loss):
    def __init__(self, *, reduction: Static[str] = "mean", log_target: bool = False) -> None:
        super().__init__(reduction=reduction)
        self.log_target = log_target

    def forward(self, input: Any, target: Any) -> Any:
        return F.kl_div(input, target, reduction=self.reduction, log_target=self.log_target)


@named("torch.nn.modules.loss.BCELoss")
class BCELoss(_Loss):
    def __init__(self, weight: Any = None, *, reduction: Static[str] = "mean") -> None:
        super().__init__(reduction=reduction)
        self.register_buffer("weight", weight)

    def forward(self, input: Any, target: Any) -> Any:
        return F.binary_cross_entropy(input, target, reduction=self.reduction, weight=self.weight)


@named("torch.nn.modules.loss.BCEWithLogitsLoss")
class BCEWithLogitsLoss(_Loss):
    def __init__(self, weight: Any = None, *, reduction: Static[str] = "mean", pos_weight: Any = None) -> None:
        super().__init__(reduction=reduction)
        self.register_buffer("weight", weight)
        self.register_buffer("pos_weight", pos_weight)

    def forward(self, input: Any, target: Any) -> Any:
        return F.binary_cross_entropy_with_logits(
            input, target, reduction=self.reduction, weight=self.weight, pos_weight=self.pos_weight
        )


@named("torch.nn.modules.loss.NLLLoss")
class NLLLoss(_Loss):
    def __init__(self, weight: Any = None, *, reduction: Static[str] = "mean", ignore_index: int = -100) -> None:
        super().__init__(reduction=reduction)
        self.register_buffer("weight", weight)
        self.ignore_index = ignore_index

    def forward(self, input: Any, target: Any) -> Any:
        return F.nll_loss(input, target, reduction=self.reduction, weight=self.weight, ignore_index=self.ignore_index)


@named("torch.nn.modules.loss.CrossEntropyLoss")
class CrossEntropyLoss(_Loss):
    def __init__(
        self,
        weight: Any = None,
        *,
        reduction: Static[str] = "mean",
        ignore_index: int = -100,
        label_smoothing: float = 0.0,
    ) -> None:
        super().__init__(reduction=reduction)
        self.register_buffer("weight", weight)
        self.ignore_index = ignore_index
        self.label_smoothing = label_smoothing

    def forward(self, input: Any, target: Any) -> Any:
        return F.cross_entropy(
            input,
            target,
            reduction=self.reduction,
            weight=self.weight,
            ignore_index=self.ignore_index,
            label_smoothing=self.label_smoothing,
        )


@named("torch.nn.modules.distance.CosineSimilarity")
class CosineSimilarity(Module):
    def __init__(self, dim: int = 1, eps: float = 1e-8) -> None:
        super().__init__()
        self.dim = dim
        self.eps = eps

    def forward(self, x1: Any, x2: Any) -> Any:
        return F.cosine_similarity(x1, x2, self.dim, self.eps)


@named("torch.nn.modules.distance.PairwiseDistance")
class PairwiseDistance(Module):
    def __init__(self, p: float = 2.0, eps: float = 1e-6, keepdim: Static[bool] = False) -> None:
        super().__init__()
        self.norm = p
        self.eps = eps
        self._keepdim = remembered(keepdim)

    keepdim = fixed_setting("_keepdim")

    def forward(self, x1: Any, x2: Any) -> Any:
        return F.pairwise_distance(x1, x2, self.norm, self.eps, self.keepdim)
