"""The libraries that PyTorch computes with."""
