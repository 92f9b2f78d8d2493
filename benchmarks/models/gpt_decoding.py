"""The GPT of examples/gpt completes one sentence: 71 steps with a key/value cache."""

import sys

from gpt import GPT
from safetensors.torch import load_file
from timing import report

model = GPT().eval()
model.load_state_dict(load_file(sys.argv[1]))
report(lambda: model.generate("a model"), 30)
