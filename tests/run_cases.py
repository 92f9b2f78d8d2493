#!/usr/bin/env python3
"""Run end-to-end cases through dy2cpp. case_format.py says what a case is; $CXX and $CXXFLAGS reach the builds."""

import argparse
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from case_format import CASES, Case, find_cases
from case_verdicts import Outcome, Verdict, judge_lowered, judge_native

PENDING = CASES.parent / "pending_cases.txt"
WITH_CYCLES = CASES.parent / "cases_with_cycles.txt"
# clang 14 cannot assemble a coroutine with the check of function types.
SANITIZER_FLAGS = "-O0 -g1 -fsanitize=address,undefined -fno-sanitize=function -fno-sanitize-recover=all"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[CASES], help="cases or folders (default: all)")
    parser.add_argument("--dy2cpp", type=Path, default=CASES.parents[1] / "build/dy2cpp")
    parser.add_argument("--lowered", action="store_true", help="run the output of `dy2cpp lower` under this Python")
    parser.add_argument("--flags", default="", help="C++ flags to put before $CXXFLAGS")
    parser.add_argument("--sanitize", action="store_true", help="check memory, leaks and undefined behaviour")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--tap", action="store_true", help="report in the Test Anything Protocol")
    parser.add_argument("--update-pending", action="store_true", help=f"list the refused cases in {PENDING.name}")
    arguments = parser.parse_args()
    if not arguments.dy2cpp.is_file():
        parser.error(f"{arguments.dy2cpp} is not built")
    if arguments.lowered and arguments.update_pending:
        parser.error("no case is pending in lowered form")
    found = (case for path in arguments.paths for case in find_cases(path.resolve()))
    arguments.cases = [case for case in found if case.is_for(lowered=arguments.lowered)]
    if not arguments.cases:
        parser.error("there are no cases there")
    return arguments


def read_names(listing: Path) -> set[str]:
    return {line for line in listing.read_text().splitlines() if line and not line.startswith("#")}


def write_pending(names: set[str]) -> None:
    comments = [line for line in PENDING.read_text().splitlines() if line.startswith("#")]
    PENDING.write_text("".join(f"{line}\n" for line in comments + sorted(names)))


def allow_for_pending(verdict: Verdict) -> Verdict:
    if verdict.outcome == Outcome.REFUSED:
        return Verdict(Outcome.SKIPPED, f"pending: {verdict.detail}")
    if verdict.outcome == Outcome.PASSED:
        return Verdict(Outcome.WRONG, f"it passes, so take it out of {PENDING.name}")
    return verdict


def tap_line(case: Case, verdict: Verdict) -> str:
    if verdict.outcome == Outcome.PASSED:
        return f"ok - {case.name}"
    if verdict.outcome == Outcome.SKIPPED:
        return f"ok - {case.name} # SKIP {verdict.detail}"
    return f"not ok - {case.name}"


def main() -> int:
    arguments = parse_arguments()
    flags = f"{SANITIZER_FLAGS} {arguments.flags}" if arguments.sanitize else arguments.flags
    os.environ["CXXFLAGS"] = f"{flags} {os.environ.get('CXXFLAGS', '')}"
    os.environ["PYTORCH_JIT"] = "0"  # TorchScript cannot compile the lowered form.
    sys.setrecursionlimit(20_000)  # Parsing a long chain of `elif` recurses.
    judge = judge_lowered if arguments.lowered else partial(judge_native, with_cycles=read_names(WITH_CYCLES))
    pending = set() if arguments.lowered else read_names(PENDING)

    def judge_in_scratch(case: Case) -> Verdict:
        with tempfile.TemporaryDirectory() as scratch:
            return judge(case, arguments.dy2cpp.resolve(), Path(scratch))

    if arguments.tap:
        print(f"1..{len(arguments.cases)}")
    log = sys.stderr if arguments.tap else sys.stdout
    tally = Counter()
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for case, verdict in zip(arguments.cases, pool.map(judge_in_scratch, arguments.cases), strict=True):
            if arguments.update_pending and verdict.outcome == Outcome.REFUSED:
                pending.add(case.name)
            elif arguments.update_pending and verdict.outcome == Outcome.PASSED:
                pending.discard(case.name)
            if case.name in pending:
                verdict = allow_for_pending(verdict)
            tally[verdict.outcome] += 1
            if arguments.tap:
                print(tap_line(case, verdict), flush=True)
            if verdict.outcome not in (Outcome.PASSED, Outcome.SKIPPED):
                print(f"{verdict.outcome:8}{case.name}: {verdict.detail}", file=log, flush=True)

    if arguments.update_pending:
        write_pending(pending)
    print(", ".join(f"{tally[outcome]} {outcome}" for outcome in Outcome), file=log)
    return 0 if tally[Outcome.PASSED] + tally[Outcome.SKIPPED] == len(arguments.cases) else 1


if __name__ == "__main__":
    sys.exit(main())
