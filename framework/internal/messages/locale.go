package messages

import (
	"cmp"
	"os"
	"runtime"
	"strings"

	"github.com/jeandeaual/go-locale"
)

// Locales returns those that the system asks for, the first first, as gettext reads them.
func Locales() []string {
	set := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if set == "C" || set == "POSIX" {
		return nil
	}
	locales := append(strings.Split(os.Getenv("LANGUAGE"), ":"), set)
	if set == "" && (runtime.GOOS == "windows" || runtime.GOOS == "darwin") {
		desktop, _ := locale.GetLocales() // Without them it is English.
		locales = append(locales, desktop...)
	}
	return locales
}
