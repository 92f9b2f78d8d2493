#!/bin/sh
# Installs the Debian or Ubuntu packages named, or asks for their counterparts on another system.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "Install your system's counterparts of these Debian packages, then try again: $*" >&2
    exit 1
fi

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing $*"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
