#!/bin/sh
# Prints the version of this checkout: its tag, or else the latest one with the number
# of commits since and the last of them, as in 1.2.0+r15.g3f9c2ab. The number comes
# first, so that dpkg and rpm sort versions by age.
tag=$(git describe --tags --match 'v[0-9]*' --abbrev=0 2>/dev/null)
commits=$(git rev-list --count "${tag:+$tag..}HEAD" 2>/dev/null) || commits=0
tag=${tag:-v0.1.0}
if [ "$commits" = 0 ]; then
	echo "${tag#v}"
else
	echo "${tag#v}+r$commits.g$(git rev-parse --short HEAD)"
fi
