"""`build`, `run` and the cache, with the real compiler behind a script that notes each call."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

from project import ROOT, ProjectTest

ECHO = "import sys\nprint(sys.argv)\nsys.exit(len(sys.argv) - 1)\n"


class BuildTest(ProjectTest):
    def test_build_writes_an_executable_and_replaces_only_its_own(self):
        self.write("echo.py", ECHO)
        self.dy2cpp("build", "echo.py")
        self.assertEqual(self.execute("./echo").stdout, "['./echo']\n")
        self.write("notes", "precious\n")
        self.assert_fails("build", "echo.py", "-o", "notes", status=2, saying="refusing to overwrite 'notes'")
        self.assert_fails("build", "echo.py", "-o", "./echo.py", status=2, saying="refusing to overwrite the input")
        self.assertEqual((self.folder / "notes").read_text(), "precious\n")

        self.write("echo.py", "print(undefined)\n")
        self.dy2cpp("build", "echo.py", status=1)
        self.assertEqual(self.execute("./echo").stdout, "['./echo']\n")
        self.write("echo.py", "print('new')\n")
        self.dy2cpp("build", "echo.py")
        self.assertEqual(self.execute("./echo").stdout, "new\n")

    def test_run_passes_on_arguments_and_the_exit_status(self):
        self.write("echo.py", ECHO)
        result = self.dy2cpp("run", "echo.py", "--", "--help", "a $b", "--", "", status=4)
        self.assertEqual(result.stdout, "['echo.py', '--help', 'a $b', '--', '']\n")

    def test_an_uncaught_exception_names_the_python_line(self):
        self.write("a.py", "def last(xs):\n    return xs[len(xs)]\nprint('before')\nprint(last([1]))\n")
        result = self.dy2cpp("run", "a.py", status=1)
        self.assertEqual(result.stdout, "before\n")
        self.assertEqual(result.stderr, '  File "a.py", line 2\nIndexError: list index out of range\n')

    def test_an_unusable_compiler_is_status_3(self):
        self.write("echo.py", ECHO)
        self.environment["CXXFLAGS"] = "-fno-such-flag"
        self.assert_fails("build", "echo.py", status=3, saying="-fno-such-flag")
        self.environment["CXX"] = "no-such-compiler"
        self.assert_fails("build", "echo.py", status=3, saying="cannot run 'no-such-compiler'")
        self.assertEqual(list(self.snapshot()), ["echo.py"])

    def test_the_printed_flags_build_translated_code(self):
        self.write("echo.py", ECHO)
        self.dy2cpp("echo.py", "--main")
        self.link("echo.cpp", program="echo")
        self.assertEqual(self.execute("./echo").stdout, "['./echo']\n")


class CacheTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("calls", "")
        self.write_script(
            "compiler",
            f"""
            for argument; do
                case $argument in *.cpp) echo "${{argument##*/}}" >> calls ;; esac
            done
            {os.environ.get("CXX", "c++")} "$@" || exit
            case " $* " in *" -c "*) if [ -e interrupt ]; then kill -KILL $PPID; fi ;; esac
            """,
        )
        self.environment["CXX"] = "./compiler"
        # The cache outlives the test, and has never seen this text.
        self.text = f"{self.folder.name[-8:]}\n"
        self.write("a.py", "from words import WORD\nprint(WORD)\n")
        self.write("lib/words.py", f"WORD = {self.text.strip()!r}\n")

    def run_program(self, status=0):
        return self.dy2cpp("run", "a.py", "-I", "lib", status=status).stdout

    def take_compiled(self):
        compiled = (self.folder / "calls").read_text().split()
        self.write("calls", "")
        return sorted(compiled)

    def test_a_second_run_compiles_nothing_until_a_module_changes(self):
        self.assertEqual(self.run_program(), self.text)
        self.assertIn("program.cpp", self.take_compiled())
        self.assertEqual(self.run_program(), self.text)
        self.assertEqual(self.take_compiled(), [])

        # Neither the size nor the time gives this edit away.
        module = self.folder / "lib/words.py"
        written = module.stat().st_mtime_ns
        self.write("lib/words.py", module.read_text().replace("'\n", "!'"))
        os.utime(module, ns=(written, written))
        self.assertEqual(self.run_program(), self.text.replace("\n", "!\n"))
        self.assertEqual(self.take_compiled(), ["program.cpp"])

        self.write("words.py", "WORD = 'shadowed'\n")
        self.assertEqual(self.run_program(), "shadowed\n")

    def test_a_change_to_the_runtime_recompiles_only_what_it_reaches(self):
        shutil.copytree(ROOT / "runtime", self.folder / "runtime")
        self.environment["DY2CPP_RUNTIME"] = "runtime"
        self.write("runtime/src/extra.cpp", '#include "extra.hpp"\n')
        self.write("runtime/src/extra.hpp", f"// {self.text}")
        self.write("runtime/src/unused/unused.cpp", "#error this part is not included\n")
        self.run_program()
        self.take_compiled()
        self.write("runtime/src/extra.hpp", f"// Changed: {self.text}")
        self.assertEqual(self.run_program(), self.text)
        self.assertEqual(self.take_compiled(), ["extra.cpp"])

        self.write("runtime/src/extra.hpp", "#error on purpose\n")
        self.assert_fails("run", "a.py", "-I", "lib", status=3, saying="on purpose")

    def test_concurrent_runs_share_the_work(self):
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(self.run_program, [0] * 4)), [self.text] * 4)
        self.assertEqual(self.take_compiled().count("program.cpp"), 1)

    def test_a_killed_build_leaves_a_usable_cache(self):
        interrupt = self.write("interrupt", "")
        self.run_program(status=-9)
        interrupt.unlink()
        self.assertEqual(self.run_program(), self.text)
