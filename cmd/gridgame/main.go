// Gridgame plays solitaire games on a grid, in a window or a terminal. Run
// "gridgame --help" for its command line.
package main

import (
	"example.com/gridgame/framework/loader"
	_ "example.com/gridgame/plugins/collapse"
	_ "example.com/gridgame/plugins/hangman"
	_ "example.com/gridgame/plugins/jewels"
	_ "example.com/gridgame/plugins/mines"
	_ "example.com/gridgame/plugins/scripts"
)

func main() { loader.Main() }
