#!/bin/sh
# Packs a staged tree as an archive that is safe to unpack over a prefix. It lists files
# alone: for a listed folder, tar would replace a symbolic link of that name, and set
# the mode of a folder that is already there.
#
# usage: archive.sh TREE ARCHIVE
set -eu
(cd "$(dirname "$1")" && find "$(basename "$1")" ! -type d | LC_ALL=C sort | tar --owner=0 --group=0 -czf - -T -) >"$2"
