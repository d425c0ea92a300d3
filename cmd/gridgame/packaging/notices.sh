#!/bin/sh
# Prints the licences of what a program was built from, which its packages must carry.
#
# usage: notices.sh PROGRAM
set -eu
go=${GO:-go}

echo "GridGame is built with the following, each under its own licence."
printf '\n\n==== Go ====\n\n'
cat "$("$go" env GOROOT)/LICENSE" 2>/dev/null || echo "See https://go.dev/LICENSE"
for module in $("$go" version -m "$1" | awk '$1 == "dep" { print $2 }'); do
	dir=$("$go" list -m -f '{{.Dir}}' "$module")
	# Some lie deeper, as those of Fyne's fonts do.
	find "$dir" -type f \( -name 'LICENSE*' -o -name 'COPYING*' -o -name 'NOTICE*' \) | sort | while read -r file; do
		printf '\n\n==== %s%s ====\n\n' "$module" "${file#"$dir"}"
		cat "$file"
	done
done
