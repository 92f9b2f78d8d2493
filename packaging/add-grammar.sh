#!/bin/sh
# For `meson dist`: puts the grammar's archive in the release, so that it builds without a network.
set -eu

"$MESON_SOURCE_ROOT/scripts/fetch-grammar.sh"
cp "$MESON_SOURCE_ROOT"/subprojects/packagefiles/*.tgz "$MESON_DIST_ROOT/subprojects/packagefiles/"
