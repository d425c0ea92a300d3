#!/bin/sh
# Packs bin/gridgame and bin/gridgame.exe into dist: an archive, a .deb and a zip.
#
# usage: dist.sh VERSION GOARCH
set -eu
version=$1 arch=$2 here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
mkdir -p dist
dist=$PWD/dist

# with_docs FOLDER PROGRAM
with_docs() { mkdir -p "$1" && cp -R README.md docs "$1" && "$here/notices.sh" "$2" >"$1/NOTICES.txt"; }

name=gridgame-$version-linux-$arch
"$here/stage.sh" bin/gridgame "$work/$name"
with_docs "$work/$name/share/doc/gridgame" bin/gridgame
tar -C "$work" --owner=0 --group=0 -czf "$dist/$name.tar.gz" "$name"

mkdir -p "$work/deb/DEBIAN"
mv "$work/$name" "$work/deb/usr"
# Debian's zsh looks for packaged completions elsewhere.
mv "$work/deb/usr/share/zsh/site-functions" "$work/deb/usr/share/zsh/vendor-completions"
glibc=$(objdump -T bin/gridgame | sed -n 's/.*GLIBC_\([0-9.]*\).*/\1/p' | sort -V | tail -n 1)
debian_arch=$(dpkg --print-architecture)
cat >"$work/deb/DEBIAN/control" <<END
Package: gridgame
Version: $version
Architecture: $debian_arch
Maintainer: The GridGame project <gridgame@example.com>
Installed-Size: $(du -sk "$work/deb/usr" | cut -f 1)
Depends: libc6 (>= $glibc), libgl1, libx11-6, libxcursor1, libxi6, libxinerama1, libxrandr2, libxxf86vm1
Section: games
Priority: optional
Description: Minesweeper that explains itself, and other grid games
 Mines, Collapse and Hangman, in a window or a terminal, with undo, replays
 and statistics. Mines has boards that need no guess, and explained hints.
END
dpkg-deb --root-owner-group --build "$work/deb" "$dist/gridgame_${version}_$debian_arch.deb" >/dev/null

name=gridgame-$version-windows-amd64
with_docs "$work/$name" bin/gridgame.exe
cp bin/gridgame.exe "$work/$name"
rm -f "$dist/$name.zip"
(cd "$work" && zip -qr "$dist/$name.zip" "$name")
cp bin/gridgame.exe "$dist"

ls -l dist
