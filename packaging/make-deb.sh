#!/usr/bin/env bash
# Makes a Debian package of an installed tree, and prints the package's path.
#
# Usage: make-deb.sh ROOT OUTPUT_FOLDER, where ROOT/usr is the tree
set -euo pipefail

root=$(realpath "$1")
output=$(realpath "$2")
version=$("$root/usr/bin/dy2cpp" --version | cut -d' ' -f2)
architecture=$(dpkg --print-architecture)
share=$root/usr/share

# Where Debian expects them.
mv "$share/zsh/site-functions" "$share/zsh/vendor-completions"
cp "$share/doc/dy2cpp/LICENSE" "$share/doc/dy2cpp/copyright"
gzip -9n "$share/man/man1/dy2cpp.1"
strip "$root/usr/bin/dy2cpp"

# dpkg-shlibdeps runs only in what looks like a source package.
mkdir "$root/debian" "$root/DEBIAN"
touch "$root/debian/control"
libraries=$(cd "$root" && dpkg-shlibdeps -O usr/bin/dy2cpp | cut -d= -f2-)
rm -r "$root/debian"

cat >"$root/DEBIAN/control" <<END
Package: dy2cpp
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The dy2cpp authors}${DEBEMAIL:+ <$DEBEMAIL>}
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: $libraries, libeigen3-dev (>= 3.4), g++ (>= 4:12) | clang (>= 1:14)
Suggests: cmake (>= 3.21), meson, mold
Section: devel
Priority: optional
Description: translator from Python to readable C++20
 dy2cpp translates ordinary Python into static C++ that links a small runtime
 and needs no interpreter. A program behaves as it does in CPython, or is
 refused at the line that cannot be translated.
END
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
chmod -R u=rwX,go=rX "$root"

package=$output/dy2cpp_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$root" "$package" >&2
echo "$package"
