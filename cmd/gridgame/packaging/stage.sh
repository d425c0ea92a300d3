#!/bin/sh
# Lays the program out under a prefix, with its desktop entries, file types, icon,
# manual and completions, or removes them again. Installs and packages share this layout.
#
# usage: stage.sh PROGRAM|--remove PREFIX
set -eu
program=$1 prefix=$2 here=$(dirname "$0")

# put MODE PATH COMMAND... stores a command's output at a path under the prefix.
put() {
	mode=$1 target=$prefix/$2
	shift 2
	rm -f "$target"
	[ "$program" != --remove ] || return 0
	mkdir -p "$(dirname "$target")"
	"$@" >"$target"
	chmod "$mode" "$target"
}

umask 022
put 755 bin/gridgame cat "$program"
put 644 share/applications/gridgame.desktop cat "$here/gridgame.desktop"
put 644 share/applications/gridgame-open.desktop cat "$here/gridgame-open.desktop"
put 644 share/metainfo/com.example.gridgame.metainfo.xml cat "$here/com.example.gridgame.metainfo.xml"
put 644 share/mime/packages/gridgame.xml cat "$here/mime.xml"
put 644 share/icons/hicolor/scalable/apps/gridgame.svg cat "$here/gridgame.svg"
put 644 share/man/man6/gridgame.6.gz gzip -9nc "$here/../gridgame.6"
put 644 share/bash-completion/completions/gridgame "$program" completion bash
put 644 share/zsh/site-functions/_gridgame "$program" completion zsh
put 644 share/fish/vendor_completions.d/gridgame.fish "$program" completion fish
