#!/bin/sh
# Succeeds if "make install" may build first. It may not with no Go, nor as root on
# another's behalf: that would fetch and compile everything again, and leave root's
# files in the checkout.
#
# usage: may-build.sh GO
command -v "$1" >/dev/null || exit 1
[ "$(id -u)" != 0 ] || { [ -z "${SUDO_USER-}" ] && [ -n "$(find Makefile -user 0)" ]; }
