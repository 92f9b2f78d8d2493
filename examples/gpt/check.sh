#!/usr/bin/env bash
# Usage: check.sh PROGRAM. Checks that the built example writes what PyTorch wrote, is small, and stands alone.
set -euo pipefail
here=$(dirname "$0")
program=$1

"$program" "$here/weights.safetensors" "a model" "the weights" "no interpreter" "every step" |
    diff "$here/expected.txt" -

libraries=$(ldd "$program")
if grep -iE 'python|torch|blas|mkl' <<<"$(awk '{print $1}' <<<"$libraries")"; then
    exit 1
fi

# A sanitizer's checks are no part of what ships.
if [[ ! $(nm -D "$program") =~ __asan_report|__ubsan_handle|__tsan_read ]]; then
    stripped=$(mktemp)
    trap 'rm -f "$stripped"' EXIT
    strip -o "$stripped" "$program"
    size=$(wc -c <"$stripped")
    echo "stripped: $size bytes"
    ((size < 3000000))
fi
