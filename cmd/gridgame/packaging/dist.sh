#!/bin/sh
# Packs bin/gridgame and bin/gridgame.exe into dist: an archive, a .deb, an .rpm and a
# zip. They replace those of any other version.
#
# usage: dist.sh VERSION NFPM
set -eu
version=$1 nfpm=$PWD/$2 here=$PWD/$(dirname "$0") dist=$PWD/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
mkdir -p "$dist"
rm -f "$dist"/gridgame[-_]*

# with_docs FOLDER PROGRAM
with_docs() {
	mkdir -p "$1"
	cp -R README.md docs "$1"
	chmod -R u=rwX,go=rX "$1"
	"$here/notices.sh" "$2" >"$1/NOTICES.txt"
}

# What nfpm.yaml reads. To dpkg and rpm, a ~ puts 1.0.0-rc1 before 1.0.0.
PACKAGE_VERSION=$(echo "$version" | tr - '~')
ARCH=$("${GO:-go}" env GOARCH)
GLIBC=$(objdump -T bin/gridgame | sed -n 's/.*GLIBC_\([0-9.]*\).*/\1/p' | sort -V | tail -n 1)
RPM_BITS=$(objdump -f bin/gridgame | sed -n 's/.*elf64.*/(64bit)/p')
RPM_LIBRARY=${RPM_BITS:+()$RPM_BITS}
MAINTAINER=${MAINTAINER:-The GridGame project <gridgame@example.com>}
export PACKAGE_VERSION ARCH GLIBC RPM_BITS RPM_LIBRARY MAINTAINER

name=gridgame-$version-linux-$ARCH
"$here/stage.sh" bin/gridgame "$work/$name"
with_docs "$work/$name/share/doc/gridgame" bin/gridgame
"$here/archive.sh" "$work/$name" "$dist/$name.tar.gz"

mv "$work/$name" "$work/usr"
gzip -9n >"$work/changelog.gz" <<END
gridgame ($PACKAGE_VERSION) unstable; urgency=medium

  * The commits of the source repository list the changes.

 -- $MAINTAINER  $(git log -1 --format=%cD 2>/dev/null || date -R)
END
for format in deb rpm; do
	(cd "$work" && "$nfpm" package --config "$here/nfpm.yaml" --packager $format --target "$dist")
done

name=gridgame-$version-windows-amd64
with_docs "$work/$name" bin/gridgame.exe
cp bin/gridgame.exe "$work/$name"
(cd "$work" && zip -qr "$dist/$name.zip" "$name")
cp bin/gridgame.exe "$dist"

ls -l dist
