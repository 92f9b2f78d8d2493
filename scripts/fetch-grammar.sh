#!/bin/sh
# Puts the tree-sitter-python archive where subprojects/tree-sitter-python.wrap expects it. Meson checks its hash.
set -eu

version=0.23.6
cd "$(dirname "$0")/../subprojects/packagefiles"
if [ ! -f "tree-sitter-python-$version.tgz" ]; then
    npm pack --silent --ignore-scripts "tree-sitter-python@$version"
fi
