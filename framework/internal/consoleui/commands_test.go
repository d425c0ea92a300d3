package consoleui

import (
	"slices"
	"testing"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/reserved"
	"example.com/gridgame/framework/internal/testgame"
)

func TestTheFrameworksCommandsAreTheReservedOnes(t *testing.T) {
	config := session.Config{Plugin: testgame.Plugin(testgame.Config{}), Folder: resources.Folder(t.TempDir())}
	var own []string
	for _, c := range newDialogue(config, session.Manner{}, Streams{}).interpreter.ownCommands() {
		if c.name != "scores" {
			own = append(own, c.name)
		}
	}
	if !slices.Equal(own, reserved.Commands()) {
		t.Errorf("the commands are %q, and the reserved ones %q", own, reserved.Commands())
	}
}
