#!/usr/bin/env python3
"""Calls library functions with random operands, under this Python and translated, and compares the results.

$CXX and $CXXFLAGS (default: -O0) reach the builds. docs/differential-testing.md says how to add calls.
"""

import argparse
import contextlib
import importlib
import itertools
import os
import re
import sys
import tempfile
import textwrap
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import completeness
from experiments import Experiment, Outcome, design, judge
from programs import build
from table import Call, Library

HERE = Path(__file__).resolve().parent
# The compiler's time grows faster than the program, but each program pays for the helpers that its calls share.
CALLS_PER_PROGRAM = 80
REPORT_WIDTH = 400

Verdict = tuple[Experiment, Outcome, str]


def full_path(text: str) -> Path:
    return Path(text).resolve()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="*", help="libraries or tables, such as numpy or numpy/fft (default: all)")
    parser.add_argument("--match", default="", metavar="REGEX", help="only the calls whose text has a match")
    parser.add_argument(
        "--skip-passed", type=full_path, metavar="FILE", help="skip the calls in FILE; add those that pass"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--depth", type=int, default=1, help="choices of dtypes and ranks for each call (default: 1)")
    parser.add_argument("--trials", type=int, default=30, help="sets of operands for each choice (default: 30)")
    parser.add_argument("--dry-run", action="store_true", help="only check that the tables are valid and complete")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the programs in this folder")
    parser.add_argument("--dy2cpp", type=full_path, default=HERE.parents[1] / "build/dy2cpp")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    arguments = parser.parse_args()
    if not arguments.dry_run and not arguments.dy2cpp.is_file():
        parser.error(f"{arguments.dy2cpp} is not built")
    for topic in arguments.topics:
        if topic not in all_topics() and topic not in all_libraries():
            parser.error(f"there is no topic {topic}; choose from {', '.join(all_libraries() + all_topics())}")
    return arguments


def all_topics() -> list[str]:
    return sorted(f"{path.parent.name}/{path.stem}" for path in HERE.glob("tables/*/[!_]*.py"))


def all_libraries() -> list[str]:
    return sorted({topic.partition("/")[0] for topic in all_topics()})


def calls_of(topic: str) -> list[Call]:
    return importlib.import_module(f"tables.{topic.replace('/', '.')}").CALLS


def run_program(batch: tuple[Experiment, ...], library: Library, dy2cpp: Path, scratch: Path) -> list[Verdict]:
    builds = dict(build({index: each.variant for index, each in enumerate(batch)}, library, dy2cpp, scratch))
    return [(each, *judge(each, index, builds[index])) for index, each in enumerate(batch)]


def run_calls(calls: list[Call], library: Library, arguments: argparse.Namespace, scratch: Path) -> Iterator[Verdict]:
    record = arguments.skip_passed
    passed = set(record.read_text().splitlines()) if record is not None and record.exists() else set()
    usable = []
    for call in calls:
        for experiment in design(call, library, arguments.seed, arguments.depth, arguments.trials):
            if experiment.always_raises():
                yield experiment, Outcome.VACUOUS, experiment.expected[0][0]
            elif not arguments.dry_run and str(experiment.variant) not in passed:
                usable.append(experiment)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        dy2cpp, batches = arguments.dy2cpp, itertools.batched(usable, CALLS_PER_PROGRAM)
        for verdicts in pool.map(lambda batch: run_program(batch, library, dy2cpp, scratch), batches):
            yield from verdicts


def run_library(name: str, arguments: argparse.Namespace, scratch: Path) -> Iterator[Outcome]:
    topics = [topic for topic in all_topics() if topic.startswith(f"{name}/")]
    is_whole = not arguments.topics or name in arguments.topics
    calls = [call for topic in topics if is_whole or topic in arguments.topics for call in calls_of(topic)]
    if not calls:
        return
    library = importlib.import_module(f"tables.{name}").LIBRARY
    for complaint in completeness.complaints(library, calls) if is_whole else []:
        print(f"{Outcome.UNTESTED}: {complaint}")
        yield Outcome.UNTESTED
    chosen = [call for call in calls if re.search(arguments.match, call.code)]
    for experiment, outcome, detail in run_calls(chosen, library, arguments, scratch):
        if outcome != Outcome.PASSED:
            lines = "\n".join(line[:REPORT_WIDTH] for line in detail.splitlines())
            print(f"{outcome}: {experiment.variant}\n{textwrap.indent(lines, '    ')}", flush=True)
        elif arguments.skip_passed is not None:
            with arguments.skip_passed.open("a") as record:
                print(experiment.variant, file=record)
        yield outcome


def main() -> int:
    arguments = parse_arguments()
    os.environ.setdefault("CXXFLAGS", "-O0")
    with tempfile.TemporaryDirectory() as temporary:
        scratch = (arguments.keep or Path(temporary)).resolve()
        scratch.mkdir(parents=True, exist_ok=True)
        with contextlib.chdir(scratch):  # Some calls write files.
            tally = Counter(outcome for name in all_libraries() for outcome in run_library(name, arguments, scratch))
    failed = tally.total() - tally[Outcome.PASSED]
    print(f"seed {arguments.seed}: " + ", ".join(f"{tally[outcome]} {outcome}" for outcome in Outcome))
    print(f"{tally[Outcome.PASSED]} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
