"""Teaches the GPT a few sentences by heart, with PyTorch, and writes weights.safetensors and expected.txt."""

from pathlib import Path

import torch
import torch.nn.functional as F
from gpt import GPT, encode
from safetensors.torch import load_file, save_file

HERE = Path(__file__).parent
SENTENCES = [
    "a model is written once, in python, and then it runs wherever a compiler does.",
    "the weights come from a file, and the loop that picks each letter is ordinary code.",
    "no interpreter starts, and no large library is loaded before the first word appears.",
    "every step reuses the keys and values of the steps before it, so little is repeated.",
]
PROMPTS = ["a model", "the weights", "no interpreter", "every step"]
PADDING = -100


def train(model: GPT) -> None:
    ids = torch.nn.utils.rnn.pad_sequence([encode(text)[0] for text in SENTENCES], True, PADDING)
    optimizer = torch.optim.AdamW(model.parameters(), lr=3e-3)
    for _ in range(150):
        logits, _ = model(ids[:, :-1].clamp(min=0))
        optimizer.zero_grad()
        F.cross_entropy(logits.transpose(1, 2), ids[:, 1:], ignore_index=PADDING).backward()
        optimizer.step()


def main() -> None:
    torch.manual_seed(0)
    model = GPT()
    train(model)
    # Half precision keeps the file small. Both PyTorch and dy2cpp widen it when they load it.
    path = HERE / "weights.safetensors"
    save_file({name: tensor.half() for name, tensor in model.state_dict().items()}, path)
    model.load_state_dict(load_file(path))
    (HERE / "expected.txt").write_text("".join(model.eval().generate(prompt) + "\n" for prompt in PROMPTS))


if __name__ == "__main__":
    main()
