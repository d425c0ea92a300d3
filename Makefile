# Targets: run, test, lint, build, release, bench, winrate, install, uninstall,
# dist, pictures, clean. Each installs the system packages that it lacks.

PREFIX  ?= /usr/local
VERSION ?= $(shell $(PACKAGING)/version.sh)
GO      ?= go
# What "make run" passes to the program.
ARGS    ?= Mines

PACKAGING := cmd/gridgame/packaging
SETUP     := $(PACKAGING)/setup.sh
LINTER    := bin/golangci-lint-v2.15.0
LDFLAGS    = -s -w -X example.com/gridgame/framework/loader.buildVersion=$(VERSION)

# Nearly all of a plain first build goes into Fyne's OpenGL binding. cgo probes each
# of its thousands of names with an undeclared one, for which gcc spends minutes on
# suggesting a spelling. The macro turns that probe into a syntax error, which means
# the same to cgo, and changes no code.
PROBE := -D__cgo_undefined__2=*const*p
# The quick build, which is for trying and testing, does without the optimiser too.
QUICK := CGO_ENABLED=1 CGO_CFLAGS='-O0 $(PROBE)'
# What is installed or packed takes a packager's CGO_CFLAGS.
RELEASE := CGO_ENABLED=1 CGO_CFLAGS='$(or $(CGO_CFLAGS),-O2 -g) $(PROBE)'

.PHONY: run build release test lint bench winrate install uninstall dist pictures clean

run: build
	bin/gridgame $(ARGS)

build:
	@$(SETUP) build
	@test -e bin/gridgame || echo "The first build takes a minute or two. Later ones take seconds."
	$(QUICK) $(GO) build -ldflags '$(LDFLAGS)' -o bin/gridgame ./cmd/gridgame

release:
	@$(SETUP) build
	$(RELEASE) $(GO) build -trimpath -ldflags '$(LDFLAGS)' -o bin/gridgame ./cmd/gridgame

test:
	@$(SETUP) build test
	$(QUICK) $(GO) test -timeout 30m ./...

lint: $(LINTER)
	@$(SETUP) build
	$(QUICK) $(LINTER) run ./...

$(LINTER):
	CGO_ENABLED=0 GOBIN='$(CURDIR)/bin' $(GO) install github.com/golangci/golangci-lint/v2/cmd/$(subst -v,@v,$(@F))
	mv bin/golangci-lint $@

# One package at a time, so that no benchmark competes with another.
bench: release
	@$(SETUP) test bench
	GRIDGAME='$(CURDIR)/bin/gridgame' $(QUICK) $(GO) test -p 1 -timeout 60m -run '^$$' -bench . ./...

winrate:
	CGO_ENABLED=0 $(GO) run ./cmd/gridgame Mines autoplay --board-size expert --count 50000

install: release
	$(PACKAGING)/stage.sh bin/gridgame '$(DESTDIR)$(PREFIX)'

uninstall:
	$(PACKAGING)/stage.sh --remove '$(DESTDIR)$(PREFIX)'

dist: release
	@$(SETUP) dist
	GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc $(RELEASE) $(GO) build -trimpath -ldflags '$(LDFLAGS)' -o bin/gridgame.exe ./cmd/gridgame
	$(PACKAGING)/dist.sh '$(VERSION)' "$$($(GO) env GOARCH)"

# The pictures are committed, so only a change to their drawings needs this.
render = rsvg-convert -w $(1) $(2) | convert - -strip $(3) $(4)
pictures:
	@$(SETUP) pictures
	for piece in closed start flag question mine exploded wrong; do \
		$(call render,192,plugins/mines/art/$$piece.svg,-sampling-factor 1x1 -quality 94,Mines/PieceImages/$$piece.jpg); \
	done
	$(call render,1200,plugins/mines/art/bkgd.svg,-sampling-factor 2x2 -quality 88,Mines/Backgrounds/bkgd.jpg)
	$(call render,1200,plugins/collapse/art/bkgd.svg,-sampling-factor 2x2 -quality 88,plugins/collapse/resources/Backgrounds/bkgd.jpg)
	$(call render,128,$(PACKAGING)/gridgame.svg,,framework/internal/gui/icon.png)

clean:
	rm -rf bin dist
