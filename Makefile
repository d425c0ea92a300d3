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
NFPM      := bin/nfpm-v2.48.0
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

# A tool's file is named for its version, so that a new version is built afresh.
$(LINTER): FROM := github.com/golangci/golangci-lint/v2/cmd
$(NFPM):   FROM := github.com/goreleaser/nfpm/v2/cmd
$(LINTER) $(NFPM):
	CGO_ENABLED=0 GOBIN='$(CURDIR)/bin' $(GO) install $(FROM)/$(subst -v,@v,$(@F))
	mv $(firstword $(subst -v, ,$@)) $@

# One package at a time, so that no benchmark competes with another.
bench: release
	@$(SETUP) test bench
	$(RELEASE) $(GO) build -trimpath -ldflags '-s -w' -o bin/floor ./framework/internal/gui/floor
	GRIDGAME='$(CURDIR)/bin/gridgame' FLOOR='$(CURDIR)/bin/floor' $(QUICK) $(GO) test -p 1 -timeout 60m -run '^$$' -bench . ./...

winrate:
	CGO_ENABLED=0 $(GO) run ./cmd/gridgame Mines autoplay --board-size expert --count 50000

# The paths travel in the environment, where no character in them needs quoting.
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export DESTDIR := $(DESTDIR)

install:
	@if $(PACKAGING)/may-build.sh '$(GO)'; then $(MAKE) --no-print-directory release; fi
	@$(PACKAGING)/install.sh bin/gridgame

uninstall:
	@$(PACKAGING)/install.sh --remove

# Go would not link again for a change to the resources alone, hence the rm.
dist: release $(NFPM)
	@$(SETUP) dist pictures
	$(PACKAGING)/windows-resources.sh '$(VERSION)' bin/resources.o
	rm -f bin/gridgame.exe
	GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc $(RELEASE) $(GO) build -trimpath -ldflags '$(LDFLAGS) -extldflags bin/resources.o' -o bin/gridgame.exe ./cmd/gridgame
	GO='$(GO)' $(PACKAGING)/dist.sh '$(VERSION)' $(NFPM)

# The pictures are committed, so only a change to their drawings needs this.
render = $(PACKAGING)/render.sh $(1) $(2) $(4) $(3)
pictures:
	@$(SETUP) pictures
	for piece in closed start flag question mine exploded wrong; do \
		$(call render,192,plugins/mines/art/$$piece.svg,-sampling-factor 1x1 -quality 94,Mines/PieceImages/$$piece.jpg) || exit; \
	done
	$(call render,1200,plugins/mines/art/bkgd.svg,-sampling-factor 2x2 -quality 88,Mines/Backgrounds/bkgd.jpg)
	$(call render,1200,plugins/collapse/art/bkgd.svg,-sampling-factor 1x1 -quality 90,plugins/collapse/resources/Backgrounds/bkgd.jpg)
	$(call render,128,$(PACKAGING)/gridgame.svg,,framework/internal/gui/icon.png)

clean:
	rm -rf bin dist
