#!/bin/sh
# Installs the system packages that the named jobs need and this machine lacks.
# Where it cannot, it prints the exact command.
#
# usage: setup.sh build|test|bench|dist|pictures...
set -eu

has() { for program; do command -v "$program" >/dev/null || return 1; done; }

has_headers() {
	has gcc && printf '#include <%s>\n' "$@" | gcc -E -x c - >/dev/null 2>&1
}

has_software_gl() {
	for driver in /usr/lib*/dri/swrast_dri.so /usr/lib/*/dri/swrast_dri.so /usr/lib*/libgallium*.so /usr/lib/*/libgallium*.so; do
		[ -e "$driver" ] && return 0
	done
	return 1
}

# ready JOB succeeds if the job has all that it needs.
ready() {
	case $1 in
	build) has pkg-config && has_headers GL/gl.h GL/glx.h X11/Xlib.h X11/Xcursor/Xcursor.h X11/extensions/Xrandr.h \
		X11/extensions/Xinerama.h X11/extensions/XInput2.h X11/extensions/xf86vmode.h ;;
	test) has Xvfb xdotool openbox && has_software_gl ;;
	bench) PATH=$PATH:/usr/games has gnome-mines sgt-mines dbus-daemon ;;
	dist) has x86_64-w64-mingw32-gcc x86_64-w64-mingw32-windres zip objdump ;;
	pictures) has rsvg-convert convert ;;
	*) echo "setup.sh: there is no job $1" >&2 && exit 2 ;;
	esac
}

# packages MANAGER JOB prints the packages of a job, or fails if none are known.
packages() {
	case $1/$2 in
	apt-get/build) echo gcc libc6-dev pkg-config libgl1-mesa-dev libx11-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev ;;
	apt-get/test) echo xvfb xdotool openbox libgl1-mesa-dri ;;
	apt-get/bench) echo gnome-mines sgt-puzzles dbus dbus-x11 librsvg2-common adwaita-icon-theme ;;
	apt-get/dist) echo gcc-mingw-w64-x86-64 zip binutils ;;
	apt-get/pictures) echo librsvg2-bin imagemagick ;;
	dnf/build) echo gcc pkgconf-pkg-config mesa-libGL-devel libX11-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel ;;
	dnf/test) echo xorg-x11-server-Xvfb xdotool openbox mesa-dri-drivers ;;
	pacman/build) echo gcc pkgconf mesa libx11 libxcursor libxrandr libxinerama libxi libxxf86vm ;;
	pacman/test) echo xorg-server-xvfb xdotool openbox mesa ;;
	*) return 1 ;;
	esac
}

if [ "$(uname -s)" != Linux ]; then
	has cc || has gcc && exit 0
	echo "The window needs a C compiler. On a Mac, run: xcode-select --install" >&2
	exit 1
fi

manager=none
for known in pacman dnf apt-get; do
	if has $known; then manager=$known; fi
done

wanted=
for job; do
	ready "$job" && continue
	if ! wanted="$wanted $(packages $manager "$job")"; then
		echo "Please install your system's packages for these, as Debian names them: $(packages apt-get "$job")" >&2
		exit 1
	fi
done
[ -n "$wanted" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo='sudo '
case $manager in
apt-get) command="${sudo}apt-get update && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends$wanted" ;;
dnf) command="${sudo}dnf install -y$wanted" ;;
pacman) command="${sudo}pacman -S --needed --noconfirm$wanted" ;;
esac

# With no terminal, sudo could not ask for a password.
if [ -z "$sudo" ] || { has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; }; then
	echo "Installing missing packages: $command" >&2
	sh -c "$command" >&2 && exit 0
fi
printf 'Some system packages are missing. Install them with:\n\n    %s\n\n' "$command" >&2
exit 1
