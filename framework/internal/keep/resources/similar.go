package resources

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/messages"
)

// Suggest adds to the error for a missing file the name of one beside it that may have been meant.
// That one has another extension, or else a slip of one character in its name.
func Suggest(missing error, files fs.FS, name string) error {
	dir, wanted := path.Split(Spelling(files, ".", name))
	dir = path.Clean(dir)
	if info, err := fs.Stat(files, dir); err != nil || !info.IsDir() {
		return missing // To open a pipe would keep the program waiting.
	}
	entries, _ := fs.ReadDir(files, dir)
	for _, alike := range []func(a, b string) bool{haveOneStem, differByOneSlip} {
		for _, entry := range entries {
			if !entry.IsDir() && alike(strings.ToLower(entry.Name()), strings.ToLower(wanted)) {
				return messages.New("file.similar").Because(missing).Quote("Name", path.Join(dir, entry.Name()))
			}
		}
	}
	return missing
}

func haveOneStem(a, b string) bool {
	stem, _, _ := strings.Cut(a, ".")
	other, _, _ := strings.Cut(b, ".")
	return stem == other
}

// differByOneSlip reports whether one character is added, dropped or changed, or two are swapped.
func differByOneSlip(first, second string) bool {
	a, b := []rune(first), []rune(second)
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) == 1 || len(a) == 2 && slices.Equal(b, []rune{a[1], a[0]})
}
