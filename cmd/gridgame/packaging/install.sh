#!/bin/sh
# Installs a program that is already built under $DESTDIR$PREFIX, or removes it again,
# and tells the desktop.
#
# usage: install.sh PROGRAM|--remove
set -eu
program=$1 here=$(dirname "$0")

fail() { echo "$1" >&2 && exit 1; }

# expanded PATH prints a path with its ~ spelled out, which zsh and dash leave in an
# argument such as PREFIX=~/.local.
expanded() {
	case $1 in
	\~ | \~/*) printf '%s\n' "$HOME${1#\~}" ;;
	\~*) fail "Please spell out the home folder in $1." ;;
	*) printf '%s\n' "$1" ;;
	esac
}

# refresh TOOL FOLDER rebuilds the desktop's index of a folder, on a system that has one.
refresh() {
	command -v "$1" >/dev/null && [ -d "$2" ] || return 0
	output=$("$1" "$2" 2>&1) || echo "$1 failed, so a double click may not open a replay: $output" >&2
}

destdir=$(expanded "${DESTDIR-}")
prefix=$(expanded "${PREFIX-/usr/local}")
[ "$program" = --remove ] || [ -x "$program" ] ||
	fail "There is no $program yet. Run \"make release\" as yourself, with Go installed, and then install again."

"$here/stage.sh" "$program" "$destdir$prefix"
# A staged tree must hold no index, which would replace the system's.
if [ -z "$destdir" ]; then
	umask 022
	refresh update-mime-database "$prefix/share/mime"
	refresh update-desktop-database "$prefix/share/applications"
fi
[ "$program" = --remove ] || echo "Installed $("$program" --version) in $destdir$prefix."
