#!/bin/sh
# Compiles the icon and the version of the Windows program into an object file.
#
# usage: windows-resources.sh VERSION OBJECT
set -eu
version=$1 object=$2 here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

rsvg-convert -w 256 "$here/gridgame.svg" | convert png:- -define icon:auto-resize=256,64,48,32,24,16 "$work/icon.ico"

# Windows wants four numbers: those of the tag, and the commits since.
commits=$(echo "$version" | sed -n 's/.*+r\([0-9]*\).*/\1/p')
numbers=$(echo "${version%%[!0-9.]*}" | awk -F . '{ printf "%d,%d,%d", $1, $2, $3 }'),${commits:-0}

# GLFW gives its windows the icon of this name, and Explorer takes the first.
cat >"$work/gridgame.rc" <<EOF
GLFW_ICON ICON "$work/icon.ico"

1 VERSIONINFO
FILEVERSION $numbers
PRODUCTVERSION $numbers
FILEOS 0x40004 // Windows NT
FILETYPE 1 // an application
BEGIN
	BLOCK "StringFileInfo"
	BEGIN
		BLOCK "040904B0" // English, in Unicode
		BEGIN
			VALUE "FileDescription", "GridGame"
			VALUE "FileVersion", "$version"
			VALUE "InternalName", "gridgame"
			VALUE "OriginalFilename", "gridgame.exe"
			VALUE "ProductName", "GridGame"
			VALUE "ProductVersion", "$version"
		END
	END
	BLOCK "VarFileInfo"
	BEGIN
		VALUE "Translation", 0x0409, 0x04B0
	END
END
EOF
x86_64-w64-mingw32-windres -O coff -i "$work/gridgame.rc" -o "$object"
