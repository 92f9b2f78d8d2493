#!/usr/bin/env bash
# Runs the checks named, or all of them. clang-tidy needs a configured build/.
set -euo pipefail
cd "$(dirname "$0")/.."

cpp_files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

# These include generated headers that build/ does not make.
built_elsewhere=(tests/interface tests/command_line examples/cmake examples/meson tests/fuzz/runtime_reader.cpp)

check() {
    case $1 in
    clang-format) cpp_files '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror ;;
    clang-tidy) cpp_files '*.cpp' "${built_elsewhere[@]/#/:!}" | xargs -0 scripts/tidy.py ;;
    ruff) ruff check --quiet . && ruff format --quiet --check . ;;
    mypy) mypy ;;
    *) echo "There is no check '$1'." >&2 && return 2 ;;
    esac
}

(($# > 0)) || set -- clang-format clang-tidy ruff mypy
status=0
for name in "$@"; do
    check "$name" || status=1
done
exit "$status"
