import numpy as np
import torch

scores = torch.tensor([[1.0, 5.0, 2.0], [7.0, 0.0, 3.0]])
picks = torch.tensor([2, 0, 2])

print(np.argmax(scores), np.argmin(scores, axis=1), np.argsort(scores), np.real(scores))
print(np.lexsort((scores[0], picks)), np.where(scores > 2), np.bincount(picks), np.cumulative_sum(picks))

print(repr(np.array([scores[1], scores[0]])), repr(np.array([row.sum() for row in scores])))
print(repr(np.array([picks[0], 1.5])), np.mean([scores.max(), scores.min()]), np.array([scores], int).shape)
try:
    np.array([picks, picks[1:]])
except ValueError:
    print("ragged")

values = np.array([10, 20, 30])
print(values[picks], values[picks[:1]], values[picks[1]], values[picks > 0], values[np.argmax(scores[0])])
values[picks] = 0
values[picks[1:2]] = 4
values[1:] = scores[0, 1:]
print(values, values[[picks[0], picks[1]]])


def store(array, tensor):
    try:
        array[0] = tensor
        print(array)
    except (ValueError, OverflowError) as error:
        print(type(error).__name__)


store(np.zeros(1), scores[0, :1])
store(np.zeros(1), scores[0])
store(np.zeros(1, int), (scores[:1, 1:2] / 2).squeeze())
store(np.zeros(1, np.uint8), picks[0] * 150)
