package loader

import (
	"runtime/debug"
	"strings"
)

// buildVersion is set by the Makefile, through the linker's -X flag.
var buildVersion string

// version returns the Makefile's version, or else the one that Go stamped on the
// program.
func version() string {
	if buildVersion != "" {
		return buildVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return strings.TrimPrefix(info.Main.Version, "v")
	}
	return "0.1.0-dev"
}
