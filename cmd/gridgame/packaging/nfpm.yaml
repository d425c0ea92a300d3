# The .deb and the .rpm. dist.sh sets the variables, and lays out usr with stage.sh.
name: gridgame
version: ${PACKAGE_VERSION}
version_schema: none
arch: ${ARCH}
maintainer: ${MAINTAINER}
section: games
priority: optional
description: |
  Minesweeper that explains itself, and other grid games
  Mines explains any position, and can deal boards that never need a guess.
  It comes with Sudoku, Nonogram, LightUp, Queens, Calcudoku, Towers, Loop,
  2048, Jewels, Collapse and Hangman. Every
  game has undo, replays and statistics, in a window or a terminal.

contents:
  # Debian keeps games in /usr/games, which is not on everyone's PATH.
  - {packager: deb, src: usr/bin/gridgame, dst: /usr/games/gridgame}
  - {packager: deb, src: ../games/gridgame, dst: /usr/bin/gridgame, type: symlink, file_info: {mode: 0777}}
  - {packager: deb, src: usr/share/zsh/site-functions/*, dst: /usr/share/zsh/vendor-completions/}
  - {packager: deb, src: changelog.gz, dst: /usr/share/doc/gridgame/changelog.gz}
  - {packager: rpm, src: usr/bin/gridgame, dst: /usr/bin/gridgame}
  - {packager: rpm, src: usr/share/zsh/site-functions/*, dst: /usr/share/zsh/site-functions/}
  - {src: usr/share/applications/*, dst: /usr/share/applications/}
  - {src: usr/share/bash-completion/completions/*, dst: /usr/share/bash-completion/completions/}
  - {src: usr/share/doc/gridgame, dst: /usr/share/doc/gridgame, type: tree}
  - {src: usr/share/fish/vendor_completions.d/*, dst: /usr/share/fish/vendor_completions.d/}
  - {src: usr/share/icons/hicolor/scalable/apps/*, dst: /usr/share/icons/hicolor/scalable/apps/}
  - {src: usr/share/man/man6/*, dst: /usr/share/man/man6/}
  - {src: usr/share/metainfo/*, dst: /usr/share/metainfo/}
  - {src: usr/share/mime/packages/*, dst: /usr/share/mime/packages/}

overrides:
  deb:
    depends:
      - libc6 (>= ${GLIBC})
      - libgl1
      - libx11-6
      - libxcursor1
      - libxi6
      - libxinerama1
      - libxrandr2
      - libxxf86vm1
    # Their triggers index the file types.
    recommends: [desktop-file-utils, shared-mime-info]
    suggests: [fonts-noto-cjk]
  rpm:
    # Libraries go by their files, since their packages' names differ between systems.
    depends:
      - libc.so.6(GLIBC_${GLIBC})${RPM_BITS}
      - libGL.so.1${RPM_LIBRARY}
      - libX11.so.6${RPM_LIBRARY}
      - libXcursor.so.1${RPM_LIBRARY}
      - libXi.so.6${RPM_LIBRARY}
      - libXinerama.so.1${RPM_LIBRARY}
      - libXrandr.so.2${RPM_LIBRARY}
      - libXxf86vm.so.1${RPM_LIBRARY}
    recommends: [desktop-file-utils, shared-mime-info]
    suggests: [google-noto-sans-cjk-fonts]

rpm:
  # Else the package would name the machine that built it.
  buildhost: localhost
