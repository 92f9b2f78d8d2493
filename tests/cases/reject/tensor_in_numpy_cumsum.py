import numpy as np
import torch

print(np.cumsum(torch.ones(3)))  # error
