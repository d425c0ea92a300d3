package framework

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

var registry struct {
	sync.Mutex
	plugins []Plugin
}

// Register makes a plugin known to the loader. Call it from an init function.
// It panics if [Plugin.Validate] refuses the plugin, or if its name is taken in any
// letter case.
func Register(p Plugin) {
	if err := p.Validate(); err != nil {
		panic("framework: " + err.Error())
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
