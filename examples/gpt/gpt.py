"""A small character-level GPT with a key/value cache. train.py trains it with PyTorch; main.cpp runs it without."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

ALPHABET = " abcdefghijklmnopqrstuvwxyz,."

Past = tuple[Tensor, Tensor]


def encode(text: str) -> Tensor:
    return torch.tensor([[ALPHABET.index(letter) for letter in text]])


class Block(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.norm1 = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * width)
        self.project = nn.Linear(width, width)
        self.norm2 = nn.LayerNorm(width)
        self.mlp = nn.Sequential(nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width))

    def forward(self, x: Tensor, past: Past | None) -> tuple[Tensor, Past]:
        batch, length, width = x.shape
        q, k, v = self.qkv(self.norm1(x)).view(batch, length, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
        if past is not None:
            k = torch.cat([past[0], k], dim=2)
            v = torch.cat([past[1], v], dim=2)
        mixed = F.scaled_dot_product_attention(q, k, v, is_causal=past is None)
        x = x + self.project(mixed.transpose(1, 2).reshape(batch, length, width))
        return x + self.mlp(self.norm2(x)), (k, v)


class GPT(nn.Module):
    def __init__(self, width: int = 48, heads: int = 4, depth: int = 3, context: int = 96) -> None:
        super().__init__()
        self.context = context
        self.tokens = nn.Embedding(len(ALPHABET), width)
        self.positions = nn.Embedding(context, width)
        self.blocks = nn.ModuleList([Block(width, heads) for _ in range(depth)])
        self.norm = nn.LayerNorm(width)
        self.head = nn.Linear(width, len(ALPHABET), bias=False)

    def forward(self, ids: torch.LongTensor, cache: list[Past] | None = None) -> tuple[Tensor, list[Past]]:
        """The scores of the next token at each position, and each block's keys and values so far."""
        start = 0 if cache is None else cache[0][0].size(2)
        x = self.tokens(ids) + self.positions(torch.arange(start, start + ids.size(1)))
        updated = []
        for i, block in enumerate(self.blocks):
            x, present = block(x, None if cache is None else cache[i])
            updated.append(present)
        return self.head(self.norm(x)), updated

    @torch.inference_mode()
    def generate(self, prompt: str) -> str:
        """Continues the prompt with the likeliest letters, up to a full stop."""
        text = prompt
        logits, cache = self(encode(prompt))
        while len(text) < self.context:
            choice = logits[:, -1].argmax(dim=-1, keepdim=True)
            text += ALPHABET[int(choice)]
            if text.endswith("."):
                break
            logits, cache = self(choice, cache)
        return text
