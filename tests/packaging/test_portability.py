"""Bundles, another processor, the other compiler and the other Eigen.

The end-to-end tests already compile the whole runtime and every case with $CXX, Eigen 3.4 and -Werror.
"""

import os
import re
import shutil
import unittest
from concurrent.futures import ThreadPoolExecutor

from workspace import BUILD, ROOT, WARNINGS, WORK, copy_example, eigen5, products, quick, run

DY2CPP = BUILD / "dy2cpp"
QEMU = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]


def cross_compile(project, *options):
    run(
        *["cmake", "-B", "build", "-G", "Ninja", *options],
        *["-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_SYSTEM_PROCESSOR=aarch64"],
        *["-DCMAKE_FIND_ROOT_PATH=/usr/aarch64-linux-gnu", "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY"],
        cwd=project,
        CXX=quick("aarch64-linux-gnu-g++"),
        CXXFLAGS=" ".join(WARNINGS),
    )
    return run("cmake", "--build", "build", cwd=project)


class CrossCompiling(unittest.TestCase):
    def test_a_bundle_with_eigen_5(self):
        run(DY2CPP, ROOT / "examples/kalman.py", "--main", "--bundle", "-o", "written here")
        bundle = (WORK / "written here").rename(WORK / "kalman bundle")
        self.assertNotIn("warning", cross_compile(bundle, f"-DEigen3_DIR={eigen5()}/share/eigen3/cmake"))
        self.assertIn(str(eigen5()), (bundle / "build/build.ninja").read_text())
        self.assertEqual(run(*QEMU, bundle / "build/kalman"), (ROOT / "examples/kalman.out").read_text())

    def test_a_project_that_finds_the_package(self):
        project = copy_example("embedding")
        (project / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.21)\nproject(app LANGUAGES CXX)\nfind_package(dy2cpp REQUIRED)\n"
            "dy2cpp_add_library(readings SOURCES readings.py)\n"
            "add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE readings)\n"
        )
        self.assertNotIn("warning", cross_compile(project, f"-Ddy2cpp_DIR={products()['prefix']}/share/cmake/dy2cpp"))
        self.assertIn("ok: ", run(*QEMU, project / "build/app"))


class BundleAsASubproject(unittest.TestCase):
    def test_meson(self):
        project = copy_example("embedding")
        run(DY2CPP, "readings.py", "--bundle", "-o", "subprojects/readings", cwd=project)
        (project / "meson.build").write_text(
            "project('app', 'cpp', default_options: ['cpp_std=c++20'])\n"
            "executable('app', 'main.cpp', dependencies: dependency('readings'))\n"
        )
        run("meson", "setup", "build", cwd=project, CXX=quick("clang++"))
        run("ninja", "-C", "build", cwd=project)
        self.assertIn("ok: ", run(project / "build/app"))


class ClangAndEigen5(unittest.TestCase):
    def assert_no_warning(self, sources, compiler="clang++"):
        command = [compiler, "-std=c++20", "-fsyntax-only", *WARNINGS, "-I", ROOT / "runtime/include"]
        command += ["-isystem", eigen5() / "include/eigen3"]
        self.assertTrue(sources)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            self.assertEqual("".join(pool.map(lambda source: run(*command, source), sources)), "")

    def test_the_runtime(self):
        self.assert_no_warning(sorted((ROOT / "runtime/src").rglob("*.cpp")))

    def test_what_uses_eigen_with_gcc_too(self):
        sources = sorted((ROOT / "runtime/src").rglob("*.cpp"))
        users = [path for path in sources if re.search("Eigen|linalg/", f"{path} {path.read_text()}")]
        self.assert_no_warning(users, "g++")

    def test_generated_code_and_its_caller(self):
        folder = WORK / "generated"
        programs = [output.with_suffix(".py") for output in sorted((ROOT / "tests/cases/programs").glob("*.out"))]
        run(DY2CPP, "--main", *programs[::3], "-o", folder)
        example = ROOT / "examples/cmake"
        run(DY2CPP, example / "geometry.py", "-o", folder)
        run(DY2CPP, example / "alarms/alarms.py", "--export", "describe(float, float)", "-o", folder)
        shutil.copy(example / "main.cpp", folder)
        self.assert_no_warning(sorted(folder.glob("*.cpp")))
