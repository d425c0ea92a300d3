// Package fynefix holds every workaround for Fyne 2.7, so that an upgrade has one place to
// look. Each says why it is there and what it gives a player; the figures are in
// docs/performance.md. It knows nothing of games.
package fynefix

import _ "example.com/gridgame/framework/internal/gui/fynefix/quiet" // It starts before Fyne does.
