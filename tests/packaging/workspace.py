"""What the packaging tests share: a folder with a space in its path, quick compilers, and the two installations.

$DY2CPP_BUILD names a build folder (default: build/), and $EIGEN5 a prefix that holds Eigen 5.
"""

import atexit
import functools
import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DY2CPP_BUILD", ROOT / "build")).resolve()
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion"]

WORK = Path(tempfile.mkdtemp(prefix="dy2cpp packaging "))
atexit.register(shutil.rmtree, WORK)


def run(*command, cwd=WORK, status=0, **variables):
    """Gives what the command printed on both streams."""
    result = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if result.returncode != status:
        raise AssertionError(f"{shlex.join(map(str, command))} gave status {result.returncode}\n{result.stdout}")
    return result.stdout


def eigen5():
    return Path(os.environ["EIGEN5"]).resolve()


def introspect(topic):
    return json.loads((BUILD / f"meson-info/intro-{topic}.json").read_text())


@functools.cache
def quick(compiler):
    """The compiler without optimisation, whatever the build type. Meson would split a path with a space."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    script = folder / compiler
    script.write_text(f'#!/bin/sh\nCCACHE_BASEDIR={shlex.quote(str(WORK))} exec ccache {compiler} "$@" -O0\n')
    script.chmod(0o755)
    return script


def copy_example(name):
    folder = Path(tempfile.mkdtemp(prefix="my project ", dir=WORK))
    shutil.copytree(ROOT / "examples" / name, folder, dirs_exist_ok=True)
    return folder


def edit(path, old, new):
    text = path.read_text()
    assert old in text, f"{old!r} is not in {path}"
    path.write_text(text.replace(old, new))


def configure_like_the_build(source):
    """With the same compiler and options, so that ccache has every object."""
    [program] = [target for target in introspect("targets") if target["id"] == "dy2cpp@exe"]
    compiler = program["target_sources"][0]["compiler"]
    options = {option["name"]: option["value"] for option in introspect("buildoptions")}
    run("meson", "setup", "build", f"--buildtype={options['buildtype']}", cwd=source, CXX=shlex.join(compiler))


def clone():
    """A fresh clone of what is committed."""
    folder = Path(tempfile.mkdtemp(prefix="a clone ", dir=WORK))
    run("git", "clone", "--quiet", ROOT.as_uri(), folder)
    for archive in (ROOT / "subprojects/packagefiles").glob("*.tgz"):
        shutil.copy(archive, folder / "subprojects/packagefiles")
    configure_like_the_build(folder)
    return folder


@functools.cache
def products():
    """An installed tree, a Debian package and a source archive. The clone that they came from is gone."""
    source = clone()
    build = source / "build"
    run(source / "dev", "install", "first prefix", DY2CPP_BUILD=build)
    prefix = (WORK / "first prefix").rename(WORK / "moved prefix")
    package = Path(run(source / "dev", "package", DY2CPP_BUILD=build).splitlines()[-1])
    run("meson", "dist", "-C", build, "--no-tests", "--formats", "gztar")
    [archive] = (build / "meson-dist").glob("*.tar.gz")
    kept = {"prefix": prefix, "package": shutil.move(package, WORK), "archive": shutil.move(archive, WORK)}
    shutil.rmtree(source)
    return {name: Path(path) for name, path in kept.items()}


def variables_for(prefix):
    """What docs/install.md tells a user to set."""
    return {"PATH": f"{prefix}/bin:{os.environ['PATH']}", "PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}
