#!/bin/sh
# Renders a drawing as a picture, unless both are as they were when the picture was last
# committed. So another version of the tools changes no picture whose drawing is the same.
# Delete a picture to have it rendered regardless.
#
# usage: render.sh WIDTH DRAWING PICTURE [OPTION OF CONVERT]...
set -eu
width=$1 drawing=$2 picture=$3
shift 3

commit=$(git log -1 --format=%H -- "$picture" 2>/dev/null) || commit=
if [ -n "$commit" ] && [ -e "$picture" ] && git diff --quiet "$commit" -- "$drawing" "$picture"; then
	exit 0
fi
rsvg-convert -w "$width" "$drawing" | convert png:- -strip "$@" "$picture"
