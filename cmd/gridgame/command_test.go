package main

import (
	"context"
	"os/exec"
	"testing"
	"time"
)

// patience bounds every wait. It is not a measure of speed.
const patience = time.Minute

// command prepares a program that is killed if it hangs, which also ends any wait for its output.
func command(t testing.TB, name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, name, args...)
	// A child of the program may keep its output open.
	cmd.WaitDelay = patience
	return cmd
}
