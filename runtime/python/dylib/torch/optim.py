"""Training is refused."""

from dylib.intrinsics import Any, inline

from ._autograd import refuse_autograd

__all__ = ["LBFGS", "SGD", "Adadelta", "Adagrad", "Adam", "AdamW", "Adamax", "NAdam", "RAdam", "RMSprop"]


@inline
def _optimizer(*arguments: Any, **options: Any) -> Any:
    return refuse_autograd("an optimizer")


LBFGS = SGD = Adadelta = Adagrad = Adam = AdamW = Adamax = NAdam = RAdam = RMSprop = _optimizer
