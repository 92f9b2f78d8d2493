#!/usr/bin/env bash
# Fuzzes the readers named, or all of them, with libFuzzer and sanitizers, for $FUZZ_SECONDS each (default: 600).
#
# What it learns, and any input that crashes a reader, stays in build/fuzz. To see a crash again, give that input to
# the reader's program there.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=${DY2CPP_BUILD:-$root/build}
work=$build/fuzz
targets=$root/tests/fuzz
read -ra flags <<<"${CXXFLAGS:--O1 -g1}"
# clang 14 cannot assemble a coroutine with the check of function types.
flags+=("-fsanitize=address,undefined" -fno-sanitize=function -fno-sanitize-recover=all -fsanitize=fuzzer-no-link)
compiler=clang++
! command -v ccache >/dev/null || compiler="ccache clang++"

# Usage: make_with_sanitizers SOURCE_FOLDER BUILD_FOLDER [TARGET]
make_with_sanitizers() {
    [[ -f $2/build.ninja ]] ||
        CC=clang CXX=$compiler CXXFLAGS=${flags[*]} meson setup --buildtype=plain -Db_lundef=false "$2" "$1"
    ninja -C "$2" "${@:3}"
}

make_translator_target() {
    make_with_sanitizers "$root" "$work/translator" "tests/fuzz/$1"
    ln -sf "translator/tests/fuzz/$1" "$work/$1"
}

make_runtime_target() {
    "$build/dy2cpp" translate "$targets/readers.py" --bundle -o "$work/bundle"
    make_with_sanitizers "$work/bundle" "$work/runtime"
    clang++ -std=c++20 "${flags[@]}" -fsanitize=fuzzer -DREADER="$1" -I "$work/bundle" -I "$work/bundle/runtime/include" \
        "$targets/runtime_reader.cpp" "$work"/runtime/libreaders{,_runtime}.a -o "$work/$1"
}

seeded=("$targets"/seeds/*)
(($# > 0)) || set -- front_end "${seeded[@]##*/}"
for reader in "$@"; do
    seeds=$targets/seeds/$reader
    [[ $reader != front_end ]] || seeds=$root/tests/cases
    [[ -d $seeds ]] || { echo "There is no reader '$reader'." >&2 && exit 2; }
    mkdir -p "$work/corpus/$reader"
    if [[ -f $targets/$reader.cpp ]]; then make_translator_target "$reader"; else make_runtime_target "$reader"; fi
    "$work/$reader" -max_total_time="${FUZZ_SECONDS:-600}" -max_len=4096 -timeout=60 -rss_limit_mb=4096 \
        -artifact_prefix="$work/$reader-" "$work/corpus/$reader" "$seeds"
done
