package consoleui

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"example.com/gridgame/framework/internal/control"
)

// Bot is JSON mode for a caller inside the program, such as a script's test.
type Bot struct {
	dialogue *dialogue
	// troubles takes what JSON mode would write to standard error.
	troubles strings.Builder
	reply    string
}

// StartBot starts a game. If it returns an error, there is nothing to close.
func StartBot(config control.Config) (*Bot, error) {
	b := &Bot{}
	b.dialogue = newDialogue(config, Streams{In: strings.NewReader(""), Out: io.Discard, Err: &b.troubles}, false)
	b.dialogue.silent = true
	err := b.dialogue.game.Start()
	if err == nil {
		err = b.listen()
	}
	if err != nil || b.dialogue.game.View().Quit {
		return nil, cmp.Or(b.dialogue.game.Close(), err)
	}
	return b, nil
}

// Type carries out a command. A refusal is in the reply. The error is any other trouble, such as a
// bug in the way that the game draws its board.
func (b *Bot) Type(command string) error {
	b.dialogue.game.Line(command)
	return b.listen()
}

func (b *Bot) listen() error {
	b.dialogue.finishWork()
	b.reply = string(encoded(frameOf(b.dialogue.reply())))
	b.dialogue.log(b.dialogue.game.Troubles()...)
	defer b.troubles.Reset()
	if b.troubles.Len() > 0 {
		return errors.New(strings.TrimSpace(b.troubles.String()))
	}
	return nil
}

// Reply returns the object that JSON mode would have printed last.
func (b *Bot) Reply() string { return b.reply }

// Close ends the game.
func (b *Bot) Close() { _ = b.dialogue.game.Close() } // It fails only if the game never started.
