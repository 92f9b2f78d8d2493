"""Generates functions from a seed, and compares CPython with the lowered Python and with native builds."""

import argparse
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from bounds import is_bounded
from generator import generate
from judge import REFUSED, WAYS, Judge, program
from shrink import shrink

ROOT = Path(__file__).resolve().parents[2]
FUNCTIONS_IN_BATCH = 100


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dy2cpp", default=ROOT / "build/dy2cpp")
    parser.add_argument("--seed", type=int, default=0, help="of the first batch; each batch takes the next")
    parser.add_argument("--batches", type=int, default=4, help=f"of {FUNCTIONS_IN_BATCH} functions each")
    parser.add_argument("--arrays", type=int, default=4, metavar="N", help="every Nth batch uses NumPy; 0 for none")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=["lowered", "plain", "optimised"])
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--cases", type=Path, metavar="DIR", help="shrink each failure, and write it here as a case")
    parser.add_argument("--verbose", action="store_true", help="show the failing functions, and the refusals")
    return parser.parse_args()


def batch_for(seed, with_arrays):
    functions = {}
    attempt = 0
    while len(functions) < FUNCTIONS_IN_BATCH:
        name = f"f{seed}_{attempt:03}"
        text = generate(name, f"{seed}/{attempt}", with_arrays)
        if is_bounded(name, text):
            functions[name] = text
        attempt += 1
    return functions


def write_case(folder, name, text):
    source = folder / f"{name}.py"
    source.write_text(program({name: text}))
    source.with_suffix(".out").write_bytes(subprocess.check_output([sys.executable, "-W", "ignore", source]))


def run_batch(options, seed):
    judge = Judge(options.dy2cpp, options.ways)
    functions = batch_for(seed, options.arrays > 0 and seed % options.arrays == options.arrays - 1)
    faults = judge.faults(functions)
    for name, first in faults.items():
        text, fault = functions[name], first
        if fault.kind != REFUSED and options.cases:
            text, fault = shrink(judge, name, text, fault)
            write_case(options.cases, name, text)
        if fault.kind != REFUSED or options.verbose:
            listing = f"\n{text}" if options.verbose and fault.kind != REFUSED else ""
            print(f"{name}: {fault.kind} ({fault.way}): {fault.detail}{listing}", flush=True)
    return Counter(faults[name].kind if name in faults else "same" for name in functions)


def main():
    options = parse_arguments()
    with ProcessPoolExecutor(options.jobs) as pool:
        seeds = range(options.seed, options.seed + options.batches)
        counts = sum(pool.map(partial(run_batch, options), seeds), Counter())
    print(", ".join(f"{count} {kind}" for kind, count in counts.most_common()))
    return 0 if counts["same"] > counts[REFUSED] and counts.keys() <= {"same", REFUSED} else 1


if __name__ == "__main__":
    sys.exit(main())
