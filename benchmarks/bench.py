"""Times the kernels under dy2cpp, NumPy, Numba and Pythran. Run it with a Python that has those three installed."""

import argparse
import re
import sys
import tempfile
from pathlib import Path

import chart
import report
from contenders import Failure, Result, run_cpython, run_dy2cpp, run_numba, run_pythran

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "performance.md"
CHART = ROOT / "docs" / "performance.svg"


def race(kernel: Path, dy2cpp: Path, threads: int, folder: Path) -> report.Row:
    """A peer that fails, or gives another checksum than CPython, is left out. If dy2cpp does, that is an error."""
    reference = run_cpython(kernel)
    uses_arrays = kernel.stem.startswith("array_")
    peers = {"CPython": reference}
    for name, run in (("Numba", run_numba), ("Pythran", run_pythran)):
        try:
            peers[name] = checked(run(kernel, folder), reference)
        except Failure as failure:
            print(f"{kernel.stem}: {name}: {failure}", file=sys.stderr)
    ours = checked(run_dy2cpp(kernel, folder, dy2cpp, 1), reference)
    threaded = checked(run_dy2cpp(kernel, folder, dy2cpp, threads), reference) if uses_arrays and threads > 1 else None
    return report.Row(kernel.stem, peers, ours, threaded)


def checked(result: Result, reference: Result) -> Result:
    if not abs(result.checksum - reference.checksum) <= 1e-6 * abs(reference.checksum):
        raise Failure(f"the checksum is {result.checksum}, not {reference.checksum}")
    return result


def update_page(results: str) -> None:
    between_markers = re.compile(r"(?<=<!-- bench: begin -->\n).*(?=<!-- bench: end -->)", re.DOTALL)
    image = f"![dy2cpp's time over the fastest peer's, for each kernel]({CHART.name})\n\n"
    PAGE.write_text(between_markers.sub(lambda _: image + results, PAGE.read_text()))


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("kernels", nargs="*", type=Path, metavar="FILE", help="default: all of benchmarks/kernels")
    parser.add_argument("--dy2cpp", type=Path, default=ROOT / "build" / "dy2cpp", metavar="PATH")
    parser.add_argument("--threads", type=int, default=2, metavar="N", help="for the run with --threads; 1 skips it")
    parser.add_argument(
        "--update-docs", action="store_true", help="rewrite the results and chart in docs/performance.*"
    )
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    rows = []
    for kernel in options.kernels or sorted((ROOT / "benchmarks" / "kernels").glob("*.py")):
        with tempfile.TemporaryDirectory() as folder:
            try:
                rows.append(race(kernel.resolve(), options.dy2cpp.resolve(), options.threads, Path(folder)))
            except Failure as failure:
                print(f"{kernel.stem}: {failure}", file=sys.stderr)
                return 1
        print(f"{kernel.stem}: {rows[-1].ratio:.2f} of the fastest peer's time", file=sys.stderr)
    results = report.markdown(rows, options.threads)
    print(results)
    if options.update_docs:
        update_page(results)
        CHART.write_text(chart.svg(rows))
    return 0


if __name__ == "__main__":
    sys.exit(main())
