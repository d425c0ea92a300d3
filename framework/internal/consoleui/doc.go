// Package consoleui plays any plugin in a terminal: on the full screen, line by
// line, or in JSON for a program. It knows no rule of any game.
package consoleui
