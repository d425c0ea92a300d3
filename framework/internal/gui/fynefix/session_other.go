//go:build cgo && (windows || darwin)

package fynefix

// mendEnvironment has nothing to mend on this platform.
func mendEnvironment() {}
