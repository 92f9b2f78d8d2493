"""The results as Markdown, as docs/performance.md shows them."""

import os
import platform
import re
import subprocess
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from statistics import geometric_mean

from contenders import Result

PEERS = ("CPython", "Numba", "Pythran")


@dataclass(frozen=True)
class Row:
    kernel: str
    peers: dict[str, Result]
    ours: Result
    threaded: Result | None

    @property
    def ratio(self) -> float:
        """Our time over the fastest peer's."""
        return self.ours.seconds / min(peer.seconds for peer in self.peers.values())

    @property
    def family(self) -> str:
        return self.kernel.partition("_")[0]

    @property
    def pythran_build_seconds(self) -> float | None:
        return self.peers["Pythran"].build_seconds if "Pythran" in self.peers else None


def table(heading: list[str], rows: list[list[str]]) -> str:
    rule = ["---"] + ["---:"] * (len(heading) - 1)
    return "".join(f"| {' | '.join(cells)} |\n" for cells in [heading, rule, *rows])


def milliseconds(result: Result | None) -> str:
    return "fails" if result is None else f"{result.seconds * 1000:.1f}"


def seconds(value: float | None) -> str:
    return "" if value is None else f"{value:.1f}"


def megabytes(result: Result) -> str:
    return "" if result.peak_bytes is None else f"{result.peak_bytes / 1e6:.0f}"


def installed(package: str) -> str:
    try:
        return f"{package} {version(package)}"
    except PackageNotFoundError:
        return f"no {package}"


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.*)$", cpuinfo.read_text(), re.MULTILINE) if cpuinfo.exists() else None
    command = [*os.environ.get("CXX", "c++").split(), "--version"]
    compiler = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()[0]
    packages = ", ".join(installed(package) for package in ("NumPy", "Numba", "Pythran"))
    return (
        f"Measured on {os.cpu_count()} cores of {model[1] if model else platform.machine()}, with `{compiler}`,\n"
        f"CPython {platform.python_version()}, {packages}.\n"
    )


def times(rows: list[Row]) -> str:
    heading = ["kernel", *(f"{name}, ms" for name in (*PEERS, "dy2cpp")), "ratio to the fastest peer"]
    cells = [
        [f"`{row.kernel}`", *(milliseconds(row.peers.get(name)) for name in PEERS), milliseconds(row.ours)]
        + [f"{row.ratio:.2f}"]
        for row in rows
    ]
    by_family = ", ".join(
        f"{geometric_mean(row.ratio for row in rows if row.family == family):.2f} for `{family}_`"
        for family in sorted({row.family for row in rows})
    )
    overall = geometric_mean(row.ratio for row in rows)
    return f"{table(heading, cells)}\nThe geometric mean of the ratios is **{overall:.2f}**: {by_family}.\n"


def builds(rows: list[Row]) -> str:
    cells = [[f"`{row.kernel}`", seconds(row.pythran_build_seconds), seconds(row.ours.build_seconds)] for row in rows]
    ratios = [
        row.ours.build_seconds / row.pythran_build_seconds
        for row in rows
        if row.ours.build_seconds and row.pythran_build_seconds
    ]
    summary = (
        f"\nA build takes **{geometric_mean(ratios):.2f}** of Pythran's time (geometric mean).\n" if ratios else ""
    )
    return table(["kernel", "Pythran's build, s", "dy2cpp's build, s"], cells) + summary


def memory_and_threads(rows: list[Row], threads: int) -> str:
    heading = ["kernel", "NumPy's peak, MB", "dy2cpp's peak, MB", f"on {threads} threads, ms", "speed-up"]
    cells = [
        [f"`{row.kernel}`", megabytes(row.peers["CPython"]), megabytes(row.ours)]
        + ([milliseconds(row.threaded), f"{row.ours.seconds / row.threaded.seconds:.2f}"] if row.threaded else [])
        for row in rows
        if row.family == "array"
    ]
    return table(heading[: len(cells[0])], cells) if cells else ""


def markdown(rows: list[Row], threads: int) -> str:
    return "\n".join([machine(), times(rows), builds(rows), memory_and_threads(rows, threads)])
