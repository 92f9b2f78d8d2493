"""Only what turns gradients off is supported."""

# ruff: noqa: F401
from ._autograd import backward, grad, inference_mode, no_grad, set_grad_enabled
