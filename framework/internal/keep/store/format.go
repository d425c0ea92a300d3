package store

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// Format is a kind of stored file, together with the version that this release writes.
// A file names both in a comment, such as "# GridGame scores, format 1".
type Format struct {
	Kind    string
	Version int
}

// ErrNewer says that a file is from a later release.
var ErrNewer = messages.New("file.newer")

// Header returns the first line of a file.
func (f Format) Header() string {
	return fmt.Sprintf("# GridGame %s, format %d\n", f.Kind, f.Version)
}

var header = regexp.MustCompile(`(?im)^[\pZ\t"']*[#;]\W*gridgame[\s\pZ]+([a-z\pZ]+?)\W+format\W*(\d+)`)

// Names reports whether decoded text says that it is this kind of file.
func (f Format) Names(decoded string) bool {
	_, ok := f.version(decoded)
	return ok
}

// Decode returns the text of a file. It refuses a file that is not UTF-8, or that fails Check.
func (f Format) Decode(file []byte) (string, error) {
	decoded, err := text.Decode(file)
	if err != nil {
		return "", err
	}
	return decoded, f.Check(decoded)
}

// Check refuses decoded text in a later version of the format, with ErrNewer.
func (f Format) Check(decoded string) error {
	version, ok := f.version(decoded)
	if n, err := strconv.Atoi(version); ok && (err != nil || n > f.Version) {
		return ErrNewer.With("Found", version[:min(len(version), 20)]).Int("Known", f.Version)
	}
	return nil
}

func (f Format) version(decoded string) (string, bool) {
	const searched = 16 << 10
	match := header.FindStringSubmatch(decoded[:min(len(decoded), searched)])
	if match == nil || !strings.EqualFold(strings.Join(strings.Fields(match[1]), " "), f.Kind) {
		return "", false
	}
	return match[2], true
}
