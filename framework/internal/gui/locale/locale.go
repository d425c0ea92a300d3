// Package locale takes the system's language away from Fyne. The program speaks
// only English, and the language costs it twice. Before drawing a word, Fyne parses
// a system font for it in each text style: 5 MB for English, and far more for
// Chinese. And under C.UTF-8, as in most containers, it prints an error as the
// program starts, window or not.
//
// Import the package for its side effect. Go starts packages in the order of their
// paths, which puts this one ahead of Fyne.
package locale

import "os"

// Fyne has no translation into Cherokee, so it speaks English, and most systems
// have no font for it. A font for a player's name is still found when it is needed.
func init() { _ = os.Setenv("LANGUAGE", "chr") }
