"""Training is refused."""

from dylib.intrinsics import Any, inline

from ._autograd import refuse_autograd


@inline
def _optimizer(*arguments: Any, **options: Any) -> Any:
    return refuse_autograd("an optimizer")


LBFGS = SGD = Adadelta = Adagrad = Adam = AdamW = Adamax = NAdam = RAdam = RMSprop = _optimizer
