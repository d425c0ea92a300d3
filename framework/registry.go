package framework

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var registry struct {
	sync.Mutex
	plugins []Plugin
}

var pluginName = regexp.MustCompile(`^\pL[\pL\d-]*$`)

// Register makes a plugin known to the loader. Call it from an init function.
// It panics if the plugin lacks a proper name, a verb or Deal, or if its name is
// taken in any letter case.
func Register(p Plugin) {
	switch {
	case !pluginName.MatchString(p.Name):
		panic(fmt.Sprintf("framework: plugin name %q: want a letter, then letters, digits or hyphens", p.Name))
	case p.Deal == nil || len(p.Verbs) == 0:
		panic(fmt.Sprintf("framework: plugin %s needs Deal and at least one verb", p.Name))
	}
	registry.Lock()
	defer registry.Unlock()
	at, taken := slices.BinarySearchFunc(registry.plugins, p, func(a, b Plugin) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	if taken {
		panic(fmt.Sprintf("framework: plugin %s is registered twice", p.Name))
	}
	registry.plugins = slices.Insert(registry.plugins, at, p)
}

// Plugins returns the registered plugins, in order of name.
func Plugins() []Plugin {
	registry.Lock()
	defer registry.Unlock()
	return slices.Clone(registry.plugins)
}
