import torch
table = torch.arange(6.0).reshape(2, 3)
for column in [1, None, slice(1, 3), torch.tensor([2, 0])]:
    print(table[:, column])
    changed = table.clone()
    changed[1, column] = -1
    print(changed)
