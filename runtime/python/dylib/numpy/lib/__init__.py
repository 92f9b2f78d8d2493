"""Only `stride_tricks`."""
