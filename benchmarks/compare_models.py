#!/usr/bin/env python3
"""Times the models in benchmarks/models under eager PyTorch and translated, on one thread. Run it with a Python that
has PyTorch and safetensors."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GPT = ROOT / "examples/gpt"
MODELS = {"gpt_decoding": [GPT / "weights.safetensors"], "resnet18": []}
ENVIRONMENT = os.environ | {"PYTHONPATH": str(GPT), "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def measure(*command: str | Path) -> tuple[float, str]:
    seconds, result = subprocess.check_output(command, env=ENVIRONMENT, text=True).split("\n", 1)
    return float(seconds), result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dy2cpp", type=Path, default=ROOT / "build/dy2cpp")
    parser.add_argument("--portable", action="store_true", help="build without --native")
    options = parser.parse_args()
    flags = [] if options.portable else ["--native"]

    print(f"{'model':14}{'PyTorch, ms':>13}{'dy2cpp, ms':>13}{'ratio':>8}")
    for name, arguments in MODELS.items():
        source = ROOT / f"benchmarks/models/{name}.py"
        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder) / name
            subprocess.run([options.dy2cpp, "build", source, "-I", GPT, "-o", program, *flags], check=True)
            eager, expected = measure(sys.executable, "-B", source, *arguments)
            translated, result = measure(program, *arguments)
        if result != expected:
            print(f"{name}: PyTorch gives {expected!r}, but dy2cpp gives {result!r}", file=sys.stderr)
            return 1
        print(f"{name:14}{eager * 1000:13.2f}{translated * 1000:13.2f}{translated / eager:8.2f}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
