"""The layers of torch.nn, a file for each family."""
