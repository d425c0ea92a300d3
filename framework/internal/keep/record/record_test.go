package record

import (
	"strings"
	"testing"
)

func TestIDsAreNewAndWellFormed(t *testing.T) {
	id := NewID()
	if got, err := ParseID(strings.ToUpper(id)); got != id || err != nil || id == NewID() {
		t.Errorf("%s: got %s, %v", id, got, err)
	}
}

func TestDigestIsFrozen(t *testing.T) {
	// The start of the SHA-256 of "abc", from FIPS 180.
	if got := Digest([]byte("abc")); got != "gba7816bf8f01cfea" {
		t.Errorf("got %s", got)
	}
}
