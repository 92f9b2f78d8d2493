"""`--threads` and `--blas` change how a program runs, and not what it prints."""

import os
import shlex
import subprocess

from project import ProjectTest

LOOPS = """
import numpy as np
from numba import prange

def weight(x):
    return 1.0 / (1.0 + x * x)

def shared_rows(a, out):
    for i in prange(1, len(a)):
        if i % 7 == 0:
            continue
        scratch = np.zeros(3)
        scratch[i % 3] = weight(a[i, 0])
        out[i] = a[i] * 2.0 + scratch
        out[i, 1] += np.sum(a[i - 1])

def shared_sum(n):
    total, hits = 0.0, 0
    for i in prange(n):
        term = weight(i * 0.001)
        total += term
        if term > 0.5:
            hits += 1
    return total, hits

def shared_failure(a, picks, out):
    for i in prange(len(out)):
        out[i] = a[picks[i]]

def serial_handled_sum(a, picks):
    total = 0.0
    try:
        for i in prange(len(picks)):
            total += a[picks[i]]
    except IndexError:
        total = -total
    return total

def serial_recurrence(a):
    for i in prange(1, len(a)):
        a[i] = a[i - 1] + 1.0

def serial_histogram(bins, counts):
    for i in prange(len(bins)):
        counts[bins[i]] += 1

def serial_handles(names, out):
    for i in prange(len(out)):
        out[i] = len(names[i % 2])

a = np.arange(30000.0).reshape(-1, 3) % 11
out = np.zeros_like(a)
shared_rows(a, out)
print(out.sum(axis=0).round(3), shared_sum(100000), shared_sum(len(a) - 10000))
shared_rows(out[:-1], out[1:])
print(out[-1], (a * a).sum(), (a.T @ a).tolist(), (a @ a.T[:, :40]).sum())
# Sums of whole numbers are exact, however the threads divide them.
out[:] = a + 1
picks = np.arange(len(a)) % 4000
picks[4500] = 4000
try:
    shared_failure(a[:4000, 0], picks, out[:, 0])
except IndexError as error:
    print(error, out.sum(axis=0), serial_handled_sum(a[:4000, 0], picks))
serial_recurrence(out[:, 2])
counts = np.zeros(11, dtype=np.int64)
serial_histogram(a[:, 1].astype(np.int64), counts)
serial_handles(["ab", "c"], out[:, 1])
print(out.sum(axis=0), counts)
"""

PRODUCTS = """
import numpy as np
a = np.arange(1200.0).reshape(30, 40) % 7
for left, right in ((a, a.T), (a.T, a), (a[:, :30], a), (a[::-1], a.T[:, ::-1])):
    weights = np.arange(right.shape[1]) + np.arange(len(left))[:, None] * 3
    print(((left @ right) * weights).sum(), ((left.astype(np.float32) @ right.astype(np.float32)) * weights).sum())
"""


class ThreadsTest(ProjectTest):
    def require(self, flag):
        compiler = shlex.split(os.environ.get("CXX", "c++"))
        command = [*compiler, self.write("probe.cpp", "int main() {}\n"), flag, "-o", self.folder / "probe"]
        if subprocess.run(command, capture_output=True).returncode != 0:
            self.skipTest(f"the compiler cannot link with {flag}")

    def test_only_loops_with_independent_turns_are_shared(self):
        self.write("loops.py", LOOPS)
        self.dy2cpp("translate", "--main", "--threads", "loops.py")
        functions = (self.folder / "loops.cpp").read_text().split("\n}\n")
        shared = [text for text in functions if "dy::parallel_for" in text or "dy::run_ahead" in text]
        self.assertEqual([" shared_" in text for text in shared], [True] * 3)

    def test_threads_give_the_serial_results(self):
        self.require("-fopenmp")
        self.write("loops.py", LOOPS)
        self.environment["OMP_NUM_THREADS"] = "3"
        output = self.dy2cpp("run", "--threads", "loops.py").stdout
        self.assertIn("index 4000 is out of bounds", output)
        self.assertEqual(output, self.dy2cpp("run", "loops.py").stdout)

    def test_blas_gives_the_same_products(self):
        self.require("-lblas")
        self.write("products.py", PRODUCTS)
        self.dy2cpp("build", "--blas", "products.py")
        self.assertIn(b"dgemm_", (self.folder / "products").read_bytes())
        self.assertEqual(self.execute("./products").stdout, self.dy2cpp("run", "products.py").stdout)
