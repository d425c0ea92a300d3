#!/bin/sh
# Prints the version of this checkout: its tag, or else the latest one with the commit.
tag=$(git describe --tags --match 'v[0-9]*' --abbrev=0 2>/dev/null) || tag=v0.1.0
if git describe --tags --match 'v[0-9]*' --exact-match >/dev/null 2>&1 || ! commit=$(git rev-parse --short HEAD 2>/dev/null); then
	echo "${tag#v}"
else
	echo "${tag#v}+g$commit"
fi
