"""The projects in examples/, built against each kind of installation."""

import os
import shlex
import shutil
import tarfile
import unittest

from workspace import WARNINGS, WORK, copy_example, edit, products, quick, run, variables_for

TRACKER_OUTPUT = "7.5 km, over the limit\nValueError: the limit must be positive, not 0.0\n"
THERMOSTAT_OUTPUT = "room 0: 1\nroom 1: 0.5\nroom 2: 0\n"


class ExampleProjects:
    """A subclass chooses the compilers and CMake's generator, and sets `variables`."""

    def configure_cmake(self, project, *options, status=0):
        command = ["cmake", "-B", "build", "-G", self.generator, "-DCMAKE_BUILD_TYPE=Release", *options]
        compiler = {"CXX": quick(self.cmake_compiler), "CXXFLAGS": " ".join(WARNINGS)}
        return run(*command, cwd=project, status=status, **compiler, **self.variables)

    def test_cmake(self):
        project = copy_example("cmake")
        self.configure_cmake(project, "-DCMAKE_CXX_VISIBILITY_PRESET=hidden")

        def build(status=0):
            # ccache would give back a list of dependencies that names the folders of an earlier run.
            command = ["cmake", "--build", "build", "--parallel", str(os.cpu_count())]
            return run(*command, cwd=project, status=status, CCACHE_RECACHE=1)

        self.assertNotIn("warning", build())
        self.assertEqual(run(project / "build/tracker"), TRACKER_OUTPUT)
        self.assertNotRegex(build(), "Translating|Selecting|Building")
        clock = project / "build/dy2cpp_runtime.dy2cpp/src/clock/clock.cpp"
        self.assertNotIn("#include", clock.read_text())

        (project / "units.py").touch()
        log = build()
        self.assertIn("Translating geometry", log)
        self.assertNotRegex(log, "Translating alarms|Building")
        self.assertNotIn("Translating", build())

        # An imported module changes, and now needs another part of the runtime.
        edit(project / "units.py", "METRES_PER_KILOMETRE = 1000.0", "import time\nMETRES_PER_KILOMETRE = 2000.0")
        edit(project / "units.py", "    return", "    assert time.time() > 0\n    return")
        self.assertNotIn("src/array/", build())
        self.assertIn("#include", clock.read_text())
        self.assertIn("3.8 km, within", run(project / "build/tracker"))

        edit(project / "units.py", "metres /", "meters /")
        self.assertRegex(build(status=1 if self.generator == "Ninja" else 2), r"units\.py:\d+:\d+: error: ")

    def test_meson(self):
        project = copy_example("meson")
        compiler = quick(self.meson_compiler)
        run("meson", "setup", "build", cwd=project, CXX=compiler, CXXFLAGS=" ".join(WARNINGS), **self.variables)
        self.assertNotIn("warning", run("ninja", "-C", "build", cwd=project))
        self.assertEqual(run(project / "build/thermostat"), THERMOSTAT_OUTPUT)
        self.assertIn("no work to do", run("ninja", "-C", "build", cwd=project))
        edit(project / "settings.py", "0.25", "0.125")
        run("ninja", "-C", "build", cwd=project)
        self.assertIn("room 1: 0.25\n", run(project / "build/thermostat"))


class InstalledFromAClone(ExampleProjects, unittest.TestCase):
    generator = "Ninja"
    cmake_compiler = "g++"
    meson_compiler = "clang++"

    def setUp(self):
        self.prefix = products()["prefix"]
        self.variables = variables_for(self.prefix)

    def test_no_file_but_the_program_names_where_it_came_from(self):
        for path in self.prefix.rglob("*"):
            if path.is_file() and path.parent.name != "bin":
                self.assertNotIn(bytes(WORK), path.read_bytes(), path)

    def test_the_manual_page_and_completions_are_installed(self):
        self.assertIn("--bundle", run("man", "-P", "cat", "dy2cpp", **self.variables))
        for name in (
            "bash-completion/completions/dy2cpp",
            "zsh/site-functions/_dy2cpp",
            "fish/vendor_completions.d/dy2cpp.fish",
        ):
            self.assertIn("bundle", (self.prefix / "share" / name).read_text())

    def test_pkg_config_serves_a_program_with_address_sanitizer(self):
        project = copy_example("embedding")
        run("dy2cpp", "readings.py", cwd=project, **self.variables)
        flags = shlex.split(run("pkg-config", "--cflags", "--libs", "dy2cpp", **self.variables))
        run("g++", "-std=c++20", "-fsanitize=address", "main.cpp", "readings.cpp", *flags, cwd=project)
        self.assertIn("ok: ", run(project / "a.out"))

    def test_cmake_adds_openmp_and_the_blas(self):
        project = copy_example("cmake")
        edit(project / "CMakeLists.txt", "SOURCES geometry.py", "SOURCES geometry.py OPTIONS --threads --blas")
        product = "    assert (np.ones((200, 200)) @ np.ones((200, 200))).sum() == 200**3\n"
        edit(project / "geometry.py", "    return", product + "    return")
        self.configure_cmake(project)
        log = run("cmake", "--build", "build", cwd=project)
        self.assertNotRegex(log, "warning|dy2cpp_runtime_1")
        # The loader names each function at its first call.
        calls = run(project / "build/tracker", LD_DEBUG="bindings", OMP_NUM_THREADS=2)
        for expected in ("`dgemm_'", "`GOMP_parallel'", TRACKER_OUTPUT):
            self.assertTrue(expected in calls, expected)

    def test_cmake_reports_a_wrong_option(self):
        project = copy_example("cmake")
        edit(project / "alarms/CMakeLists.txt", "--export", "--exprot")
        self.assertRegex(self.configure_cmake(project, status=1), r"dy2cpp_add_library\(alarms\).*\s+'--exprot'")


@unittest.skipUnless(os.geteuid() == 0, "installing a package takes root")
@unittest.skipIf(os.path.exists("/usr/bin/dy2cpp"), "this would replace the dy2cpp that is installed")
class InstalledFromThePackage(ExampleProjects, unittest.TestCase):
    generator = "Unix Makefiles"
    cmake_compiler = "clang++"
    meson_compiler = "g++"
    variables = {"PATH": "/usr/bin:/bin"}

    @classmethod
    def setUpClass(cls):
        package = products()["package"]
        cls.addClassCleanup(run, "dpkg", "--purge", "dy2cpp")
        run("dpkg", "--install", package)


class SourceArchive(unittest.TestCase):
    def test_configures_without_git_or_a_network(self):
        with tarfile.open(products()["archive"]) as archive:
            top = WORK / archive.getnames()[0]
        shutil.unpack_archive(products()["archive"], WORK)
        self.assertEqual(len(list(top.glob("subprojects/packagefiles/*.tgz"))), 1)
        run("meson", "setup", "build", "--wrap-mode=nodownload", cwd=top)
