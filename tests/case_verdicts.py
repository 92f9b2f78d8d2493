"""Takes one case through dy2cpp, natively or in lowered form, and judges the result."""

import ast
import re
import subprocess
import sys
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from case_format import Case

LOCATED_ERROR = re.compile(r"^(.+?):(\d+):\d+: error: .*", re.MULTILINE)
UNCAUGHT_EXCEPTION = re.compile(r'^  File ".*", line \d+\n(\w+.*)', re.MULTILINE)
RUN_SECONDS = 120
# The first build also compiles the runtime.
BUILD_SECONDS = 900

Result = subprocess.CompletedProcess[str]


class Outcome(StrEnum):
    PASSED = auto()
    SKIPPED = auto()
    # A located error where the case should have run.
    REFUSED = auto()
    WRONG = auto()
    # A crash, or an error from the C++ compiler.
    BROKEN = auto()


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    detail: str = ""


def execute(*command: str | Path, folder: Path | None = None, seconds: int = RUN_SECONDS) -> Result:
    try:
        return subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, 124, "", f"stopped after {seconds} s")


def broken(result: Result) -> Verdict:
    lines = result.stderr.strip().splitlines()
    telling = [line for line in lines if "error" in line.lower()][:2] or lines[-2:]
    return Verdict(Outcome.BROKEN, f"exit status {result.returncode}: {' '.join(telling)[:600]}")


def error_place(result: Result) -> tuple[Path, int] | None:
    error = LOCATED_ERROR.search(result.stderr)
    return (Path(error[1]), int(error[2])) if error and result.returncode == 1 else None


def not_translated(case: Case, result: Result) -> Verdict:
    """Only an error in the user's own files is a refusal."""
    place = error_place(result)
    if place is None or place[0] not in case.modules:
        return broken(result)
    return Verdict(Outcome.REFUSED, LOCATED_ERROR.search(result.stderr)[0].removeprefix(f"{place[0].parent}/"))


def judge_output(case: Case, result: Result) -> Verdict:
    if result.returncode != 0:
        return broken(result)
    difference = case.first_difference(result.stdout)
    return Verdict(Outcome.WRONG, difference) if difference else Verdict(Outcome.PASSED)


def judge_marked_line(case: Case, checked: Result) -> Verdict:
    place = error_place(checked)
    if place is None:
        return broken(checked)
    if [place] != case.marked_lines():
        return Verdict(Outcome.WRONG, f"not the marked line: {LOCATED_ERROR.search(checked.stderr)[0]}")
    return Verdict(Outcome.PASSED)


def judge_missed_error(result: Result) -> Verdict:
    """An error that translation missed must still stop the program, as it does in Python."""
    exception = UNCAUGHT_EXCEPTION.search(result.stderr)
    if result.returncode == 1 and exception:
        return Verdict(Outcome.REFUSED, f"only at run time: {exception[1]}")
    return broken(result) if result.returncode != 0 else Verdict(Outcome.WRONG, "the marked line was accepted")


def judge_native(case: Case, dy2cpp: Path, scratch: Path, with_cycles: set[str]) -> Verdict:
    if not case.has_output:
        if len(case.marked_lines()) != 1:
            return Verdict(Outcome.BROKEN, "a case needs a .out file or one `# error` line")
        checked = execute(dy2cpp, "check", case.main)
        if checked.returncode != 0:
            return judge_marked_line(case, checked)
    built = execute(dy2cpp, "build", "--jobs", "1", case.main, "-o", scratch / "program", seconds=BUILD_SECONDS)
    if built.returncode != 0:
        return not_translated(case, built)
    # The settings matter only to a build with sanitizers. A huge allocation must fail as it does without them.
    settings = f"ASAN_OPTIONS=allocator_may_return_null=1:detect_leaks={int(case.name not in with_cycles)}"
    result = execute("env", settings, scratch / "program", folder=scratch)
    return judge_output(case, result) if case.has_output else judge_missed_error(result)


def first_unlowered(tree: ast.Module) -> ast.stmt | None:
    """A `for` statement, or a `return` that is not the last thing that its function does."""
    endings = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
    final = set()
    while endings:
        node = endings.pop()
        final.add(node)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.If):
            endings += node.body[-1:] + getattr(node, "orelse", [])[-1:]
    return next((node for node in ast.walk(tree) if isinstance(node, ast.For | ast.Return) and node not in final), None)


def run_python(script: Path, scratch: Path) -> Result:
    return execute(sys.executable, "-B", "-X", "utf8", script, folder=scratch)


def judge_lowered_form(case: Case, dy2cpp: Path, scratch: Path) -> Verdict:
    for module in case.modules:
        lowered = execute(dy2cpp, "lower", module)
        if lowered.returncode != 0:
            return not_translated(case, lowered)
        try:
            left = first_unlowered(ast.parse(lowered.stdout))
        except SyntaxError as error:
            return Verdict(Outcome.BROKEN, f"the lowered form is not Python: {error}")
        if left:
            return Verdict(Outcome.WRONG, f"line {left.lineno} of lowered {module.name} is a {type(left).__name__}")
        copy = scratch / module.relative_to(case.main.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(lowered.stdout, encoding="utf-8")
    return judge_output(case, run_python(scratch / case.main.name, scratch))


def judge_lowered(case: Case, dy2cpp: Path, scratch: Path) -> Verdict:
    verdict = judge_lowered_form(case, dy2cpp, scratch)
    if verdict.outcome in (Outcome.PASSED, Outcome.REFUSED):
        return verdict
    if judge_output(case, run_python(case.main, scratch)).outcome != Outcome.PASSED:
        return Verdict(Outcome.SKIPPED, "even unchanged, it needs a newer Python or a package")
    return verdict
