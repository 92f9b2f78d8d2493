#!/usr/bin/env bash
# Runs tests/packaging, or the tests named: installing, CMake, Meson, bundles, cross-compiling and the tutorial.
#
# They build a clone of what is committed. If build/ (or $DY2CPP_BUILD) was built through ccache, that takes seconds.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

packages=()
for need in ccache:ccache cmake:cmake make:make clang++:clang man:man-db dpkg-shlibdeps:dpkg-dev \
    aarch64-linux-gnu-g++:g++-aarch64-linux-gnu qemu-aarch64:qemu-user; do
    command -v "${need%:*}" >/dev/null || packages+=("${need#*:}")
done
pkg-config --exists blas || packages+=(libblas-dev)
((${#packages[@]} == 0)) || "$root/scripts/install-packages.sh" "${packages[@]}"

export EIGEN5=${EIGEN5:-$root/.cache/eigen5}
[[ -d $EIGEN5/include/eigen3 ]] ||
    micromamba create --quiet --yes --prefix "$EIGEN5" --override-channels --channel conda-forge eigen=5

"$root/dev" build
cd "$root/tests/packaging"
exec python3 -B -m unittest --verbose "$@"
