//go:build linux

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// checkout is a copy of the Makefile and the packaging, with a home folder of its own and a
// stand-in for the built program.
type checkout struct {
	t         *testing.T
	dir, home string
}

func newCheckout(t *testing.T, tools ...string) checkout {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
	here, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	c := checkout{t: t, dir: t.TempDir(), home: filepath.Join(t.TempDir(), "Ann's  home")}
	c.run(`mkdir -p "$HOME" bin cmd/gridgame
		cp -R "$1/packaging" "$1/gridgame.6" cmd/gridgame
		cp "$1/../../Makefile" .
		printf '#!/bin/sh\necho "$@"\n' >bin/gridgame
		chmod +x bin/gridgame`, here)
	return c
}

// try runs a shell script in the checkout. $P is the folder of the packaging.
func (c checkout) try(script string, args ...string) (string, error) {
	shell := command(c.t, "sh", append([]string{"-ec", script, "sh"}, args...)...)
	shell.Dir = c.dir
	shell.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + c.home, "P=cmd/gridgame/packaging",
		"GIT_AUTHOR_NAME=test", "GIT_COMMITTER_NAME=test", "EMAIL=test@example.com",
	}
	output, err := shell.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}

func (c checkout) run(script string, args ...string) string {
	c.t.Helper()
	output, err := c.try(script, args...)
	if err != nil {
		c.t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return output
}

func (c checkout) want(script, want string) {
	c.t.Helper()
	if got := c.run(script); got != want {
		c.t.Errorf("%s printed %q, want %q", script, got, want)
	}
}

func TestInstallNeedsNoGoAndExpandsATilde(t *testing.T) {
	c := newCheckout(t, "make")
	c.run(`make install GO=no-go 'PREFIX=~/.local'`)
	c.want(`~/.local/bin/gridgame hello`, "hello")
	if _, err := os.Stat(filepath.Join(c.dir, "~")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a folder named ~: %v", err)
	}
	c.run(`make uninstall 'PREFIX=~/.local'`)
	c.want(`find ~ -type f -name '*gridgame*'; grep -rli minesweeper ~ || true`, "")
}

func TestInstallUnderSudoBuildsNothing(t *testing.T) {
	c := newCheckout(t, "make")
	const asRoot = `printf '#!/bin/sh\necho 0\n' >bin/id; chmod +x bin/id
		PATH=$PWD/bin:$PATH SUDO_USER=ann make install GO=false DESTDIR=stage`
	c.run(asRoot)
	c.want(`stage/usr/local/bin/gridgame hello; find stage -name '*.cache'`, "hello")
	if output, err := c.try("rm bin/gridgame; " + asRoot); err == nil || !strings.Contains(output, `"make release"`) {
		t.Errorf("with nothing built: %v\n%s", err, output)
	}
}

func TestTheDocumentedTarCommandSparesFolders(t *testing.T) {
	c := newCheckout(t, "tar")
	page, err := os.ReadFile("../../docs/installing.md")
	command := regexp.MustCompile(`(?m)^.*tar -x.*$`).Find(page)
	if command == nil {
		t.Fatalf("found no tar command: %v", err)
	}
	c.run(`mkdir -p dist ~/.local/share ~/programs
		chmod 700 ~/.local ~/.local/share ~/programs
		ln -s ~/programs ~/.local/bin
		$P/stage.sh bin/gridgame tree
		$P/archive.sh tree dist/gridgame-1-linux-amd64.tar.gz`)
	c.run(string(command))
	c.want(`test -L ~/.local/bin; ~/programs/gridgame hello; stat -c %a ~/.local ~/.local/share ~/programs`, "hello\n700\n700\n700")
}

func TestVersionsSortByAge(t *testing.T) {
	c := newCheckout(t, "git", "dpkg")
	c.run("git init -q")
	tags := map[int]string{11: "v0.2.0-rc1", 13: "v0.2.0", 16: "v0.10.0"}
	// Packages were once named by their commit alone.
	older := "0.1.0+gfffffff"
	for commit := range 18 {
		c.run(`git commit -q --allow-empty -m change; [ -z "$1" ] || git tag "$1"`, tags[commit])
		version := c.run("$P/version.sh")
		if tag, tagged := tags[commit]; tagged && "v"+version != tag {
			t.Errorf("%s has version %s", tag, version)
		}
		version = strings.ReplaceAll(version, "-", "~")
		if _, err := c.try(`dpkg --compare-versions "$1" lt "$2"`, older, version); err != nil {
			t.Errorf("%s does not follow %s: %v", version, older, err)
		}
		older = version
	}
}

func TestOnlyAChangedDrawingIsRendered(t *testing.T) {
	c := newCheckout(t, "git", "rsvg-convert", "convert")
	const render = `$P/render.sh 8 $P/gridgame.svg icon.png; `
	c.run(`echo by other tools >icon.png; git init -q; git add .; git commit -qm draw`)
	c.want(render+"cat icon.png", "by other tools")
	c.run(`echo >>$P/gridgame.svg; git commit -qam redraw`)
	c.want(render+"head -c 4 icon.png | tail -c 3", "PNG")
}

func TestEveryFileTypeOpensAndIsNamedInEveryLanguage(t *testing.T) {
	c := newCheckout(t)
	types := strings.Fields(c.run(`sed -n 's/.*<mime-type type="\(.*\)">/\1/p' $P/mime.xml`))
	for _, script := range []string{
		`sed -n 's/^MimeType=//p' $P/gridgame-open.desktop | tr ';' ' '`,
		`sed -n 's/.*<mediatype>\(.*\)<.*/\1/p' $P/*.metainfo.xml`,
	} {
		if got := strings.Fields(c.run(script)); len(got) == 0 || !slices.Equal(got, types) {
			t.Errorf("%s lists %v, want %v", script, got, types)
		}
	}
	const count = `grep -cE '(\[|xml:lang=")%s[]"]' $P/*.desktop $P/*.xml`
	german := c.run(fmt.Sprintf(count, "de"))
	for _, language := range []string{"es", "fr", "ru", "zh_CN"} {
		c.want(fmt.Sprintf(count, language), german)
	}
}

// Only errors count, because warnings come and go with the validator's version.
func TestTheAppStreamDataHasNoError(t *testing.T) {
	c := newCheckout(t, "appstreamcli")
	report, _ := c.try(`appstreamcli validate --no-net $P/*.metainfo.xml`)
	if !strings.Contains(report, "Validation") || strings.Contains("\n"+report, "\nE:") {
		t.Error(report)
	}
}
