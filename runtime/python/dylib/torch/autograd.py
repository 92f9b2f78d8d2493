"""Only what turns gradients off is supported."""

from ._autograd import backward, grad, inference_mode, no_grad, set_grad_enabled

__all__ = ["backward", "grad", "inference_mode", "no_grad", "set_grad_enabled"]
