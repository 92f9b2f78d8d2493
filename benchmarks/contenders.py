"""Builds and runs one kernel under each tool.

A kernel defines `setup`, `kernel` and `checksum`. Its `main` calls `kernel` five times, and prints the checksum and the
best time. A peer runs that same `main`, with `kernel` replaced by its own compiled version.
"""

import ast
import os
import re
import shutil
import subprocess
import sys
import time
import uuid
from dataclasses import dataclass, replace
from pathlib import Path

ROUNDS = 3
UNTIMED_FUNCTIONS = ("setup", "checksum", "main")
PYTHRAN = (sys.executable, "-m", "pythran.run", "-O3", "-march=native", "--config", "compiler.blas=blas")


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Result:
    seconds: float
    checksum: float
    peak_bytes: int | None
    build_seconds: float | None = None


def execute(command: list[str], folder: Path, threads: int = 1) -> tuple[str, float]:
    """The command's output, and how long it took."""
    environment = os.environ | {"OMP_NUM_THREADS": str(threads), "OPENBLAS_NUM_THREADS": str(threads)}
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise Failure((done.stderr.strip().splitlines() or [f"exit status {done.returncode}"])[-1])
    return done.stdout + done.stderr, time.perf_counter() - start


def measure(command: list[str], folder: Path, threads: int = 1) -> Result:
    # A child of this process would inherit its peak memory, so GNU time stands in between.
    gnu_time = shutil.which("time")
    output, _ = execute([gnu_time, "-f", "kilobytes %M", *command] if gnu_time else command, folder, threads)

    def values(label: str) -> list[float]:
        return [float(value) for value in re.findall(rf"^{label} (\S+)$", output, re.MULTILINE)]

    peak_bytes = int(values("kilobytes")[0]) * 1024 if gnu_time else None
    return Result(min(values("seconds")), values("checksum")[0], peak_bytes)


def measure_in_python(kernel: Path, folder: Path, replacement: str, rounds: int) -> Result:
    """`replacement` is code that changes the kernel's module, `program`, before its `main` runs."""
    script = f"import sys\nsys.path.append({str(kernel.parent)!r})\nimport {kernel.stem} as program\n{replacement}\n"
    return measure([sys.executable, "-B", "-c", script + "program.main()\n" * rounds], folder)


def timed_part(kernel: Path) -> list[ast.stmt]:
    """The module without its driver."""

    def is_driver(statement: ast.stmt) -> bool:
        if isinstance(statement, ast.FunctionDef):
            return statement.name in UNTIMED_FUNCTIONS
        return isinstance(statement, ast.If) or ast.unparse(statement) == "import time"

    return [statement for statement in ast.parse(kernel.read_text()).body if not is_driver(statement)]


def run_cpython(kernel: Path) -> Result:
    """NumPy may be the fastest peer, so it gets as many rounds as the others. Plain Python never is."""
    if kernel.stem.startswith("array_"):
        return measure_in_python(kernel, kernel.parent, "", ROUNDS)
    once = (
        "import time\narguments = program.setup()\nstart = time.perf_counter()\nresult = program.kernel(*arguments)\n"
        "print('seconds', time.perf_counter() - start)\nprint('checksum', program.checksum(result))"
    )
    return measure_in_python(kernel, kernel.parent, once, 0)


def run_numba(kernel: Path, folder: Path) -> Result:
    names = [statement.name for statement in timed_part(kernel) if isinstance(statement, ast.FunctionDef)]
    compiled = "".join(f"program.{name} = numba.njit(program.{name})\n" for name in names)
    return measure_in_python(kernel, folder, "import numba\n" + compiled, ROUNDS)


def run_pythran(kernel: Path, folder: Path) -> Result:
    exports = re.findall(r"^# pythran export.*$", kernel.read_text(), re.MULTILINE)
    (folder / "compiled.py").write_text("\n".join(exports + [ast.unparse(part) for part in timed_part(kernel)]) + "\n")
    try:
        _, build_seconds = execute([*PYTHRAN, "-DUSE_XSIMD", "compiled.py"], folder)
    except Failure:
        _, build_seconds = execute([*PYTHRAN, "compiled.py"], folder)
    (folder / "compiled.py").unlink()
    result = measure_in_python(kernel, folder, "import compiled\nprogram.kernel = compiled.kernel", ROUNDS)
    return replace(result, build_seconds=build_seconds)


def run_dy2cpp(kernel: Path, folder: Path, dy2cpp: Path, threads: int) -> Result:
    build = [str(dy2cpp), "build", "--native", *(["--threads"] if threads > 1 else []), "-o", "program"]
    execute([*build, str(kernel)], folder)  # Compiles the parts of the runtime that it needs.
    build_seconds = None
    if threads == 1:
        # Under a name that the cache has never seen, the program itself is translated and compiled again.
        unseen = shutil.copy(kernel, folder / f"kernel_{uuid.uuid4().hex}.py")
        _, build_seconds = execute([*build, str(unseen)], folder)
    results = [measure([str(folder / "program")], folder, threads) for _ in range(ROUNDS)]
    return replace(min(results, key=lambda result: result.seconds), build_seconds=build_seconds)
