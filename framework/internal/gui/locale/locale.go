// Package locale names a language for Fyne where the system's is "C.UTF-8", as in
// most containers. Fyne would otherwise print an error as the program starts,
// window or not.
//
// Import it for its side effect. Go starts packages in the order of their paths,
// which puts this one ahead of Fyne.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	if strings.HasPrefix(cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "C.") {
		_ = os.Setenv("LANGUAGE", "en")
	}
}
