"""Runs the trials of one call under Python and natively, and gives the verdict."""

import contextlib
import enum
import io
import re
import subprocess
import warnings
from dataclasses import dataclass
from pathlib import Path
from random import Random
from unittest import mock

from comparison import first_difference
from programs import Broken, Build, Refused, program_text
from table import Call, Library
from trials import Trial, draw_trial
from variants import Variant, choose_variant

TIME_LIMIT = 60


class Outcome(enum.StrEnum):
    PASSED = "passed"
    WRONG = "wrong"
    REFUSED = "refused"
    BROKEN = "broken"
    # Python raises in every trial of every variant tried, so the table is mistaken.
    VACUOUS = "vacuous"
    UNTESTED = "untested"


@dataclass(frozen=True)
class Experiment:
    variant: Variant
    trials: list[Trial]
    expected: list[list[str]]

    def always_raises(self) -> bool:
        return all(any(line.startswith("raised") for line in lines) for lines in self.expected)


def _standard_input(index: int, trials: list[Trial]) -> str:
    return f"{index}\n{len(trials)}\n" + "".join(trial.text for trial in trials)


def _split_trials(output: str) -> list[list[str]]:
    return [text.splitlines() for text in re.split(r"(?m)^end\n", output)[:-1]]


def _run_under_python(variant: Variant, library: Library, trials: list[Trial]) -> list[list[str]]:
    output = io.StringIO()
    with (
        mock.patch("sys.stdin", io.StringIO(_standard_input(0, trials))),
        contextlib.redirect_stdout(output),
        warnings.catch_warnings(action="ignore"),
    ):
        exec(program_text({0: variant}, library), {"__name__": "__main__"})
    return _split_trials(output.getvalue())


def design(call: Call, library: Library, seed: int, depth: int, trial_count: int) -> list[Experiment]:
    """Up to `depth` variants that Python accepts, or else one that it does not. No other call affects the choice."""
    random = Random(f"{seed} {call.code} {list(call.operands)}")
    tried: dict[str, Experiment] = {}
    accepted = []
    for _ in range(depth + 20):
        variant = choose_variant(call, random)
        if len(accepted) < depth and str(variant) not in tried:
            trials = [draw_trial(variant, library, random) for _ in range(trial_count if variant.inputs else 1)]
            experiment = tried[str(variant)] = Experiment(variant, trials, _run_under_python(variant, library, trials))
            accepted += [] if experiment.always_raises() else [experiment]
    return accepted or list(tried.values())[:1]


def _run_natively(executable: Path, index: int, trials: list[Trial]) -> tuple[list[list[str]], str]:
    """The output of the trials that ended, and why the next did not."""
    text = _standard_input(index, trials).encode()
    try:
        result = subprocess.run(
            [executable], cwd=executable.parent, input=text, capture_output=True, timeout=TIME_LIMIT, check=False
        )
        output, ending = result.stdout, f"exit status {result.returncode}: {result.stderr.decode(errors='replace')}"
    except subprocess.TimeoutExpired as expired:
        output, ending = expired.stdout or b"", "the time limit"
    return _split_trials(output.decode(errors="replace")), ending.strip()


def _size_of(trial: Trial) -> int:
    return sum(getattr(value, "size", 0) for value in trial.values.values())


def judge(experiment: Experiment, index: int, build: Build) -> tuple[Outcome, str]:
    if isinstance(build, Refused | Broken):
        return Outcome.REFUSED if isinstance(build, Refused) else Outcome.BROKEN, build.message
    outputs, ending = _run_natively(build.executable, index, experiment.trials)
    failures = [
        (trial, difference)
        for trial, expected, actual in zip(experiment.trials, experiment.expected, outputs, strict=False)
        if (difference := first_difference(expected, actual, experiment.variant.call.tolerance))
    ]
    if len(outputs) < len(experiment.trials):
        failures.append((experiment.trials[len(outputs)], f"stopped by {ending}"))
    if not failures:
        return Outcome.PASSED, ""
    trial, difference = min(failures, key=lambda failure: _size_of(failure[0]))
    values = ", ".join(f"{name} = {' '.join(repr(value).split())}" for name, value in trial.values.items())
    return Outcome.WRONG, f"in {len(failures)} of {len(experiment.trials)} trials, such as {values}\n{difference}"
