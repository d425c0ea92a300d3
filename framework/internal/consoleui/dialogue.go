package consoleui

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/text"
)

// Streams are the program's standard streams.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// reply is what the session had to say to one command.
type reply struct {
	changed bool
	told    []string
	refusal error
}

// dialogue is the front end of line and JSON mode. It gathers the reply to each
// command.
type dialogue struct {
	Streams
	session     *session.Session
	interpreter *interpreter
	reply       reply
	// confirm is what a yes on the next line will do, or nil.
	confirm func()
}

func newDialogue(config session.Config, manner session.Manner, streams Streams) *dialogue {
	d := &dialogue{Streams: streams}
	d.session = session.New(config, d, manner)
	d.interpreter = newInterpreter(d.session, d)
	return d
}

func (d *dialogue) Changed()               { d.reply.changed = true }
func (d *dialogue) Refuse(err error)       { d.reply.refusal = err }
func (d *dialogue) Tell(_, message string) { d.reply.told = append(d.reply.told, message) }
func (d *dialogue) ShowScores()            { showScores(d.session, d, "") }

func (d *dialogue) showReport(title string, lines []widget.Line) { d.Tell(title, plain(lines)) }
func (d *dialogue) showHelp()                                    { d.showReport("Help", d.interpreter.help(nil)) }

func (d *dialogue) showReview() {
	report, err := reviewReport(context.Background(), d.session, d.session.Record())
	if err != nil {
		d.Refuse(err)
		return
	}
	d.showReport("Review", report)
}

func (d *dialogue) scoreSaved(string) {
	d.Tell("Score", "Saved the score to "+text.Printable(d.session.Book().Path())+".")
}

// Ask gets only a question beyond the one that a typed command answers.
func (d *dialogue) Ask(title, question string, _ func(string) error) {
	d.Refuse(fmt.Errorf("%s asks what one line cannot answer: %s", title, question))
}

func (d *dialogue) Confirm(question string, yes func()) {
	d.confirm = yes
	d.Tell("", question+" Type yes or no.")
}

func (d *dialogue) OfferScore() {
	offer := d.session.Offer()
	d.Tell("", strings.TrimSpace(figuresText(offer.Figures)+". "+offer.Remark)+" To keep it, type: save score NAME")
}

// mode is what sets line mode and JSON mode apart.
type mode interface {
	// settle waits for any slow work.
	settle()
	show(reply) error
	// await returns what read does, or io.EOF if the player has ended the program.
	await(read func() (string, error)) (string, error)
}

// converse starts the session and carries out each line of input, until quit or
// the end of input.
func (d *dialogue) converse(m mode) error {
	defer d.tellNotices()
	defer d.session.Close()
	d.session.Start()
	m.settle()
	if d.session.Empty() {
		return notStarted(d.reply.refusal)
	}
	input := bufio.NewReaderSize(text.NewReader(d.In), text.MaxLine+1)
	for {
		if err := m.show(d.reply); err != nil {
			return err
		}
		d.tellNotices()
		d.reply = reply{}
		switch line, err := m.await(func() (string, error) { return readCommand(input) }); {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, store.ErrLongLine):
			d.Refuse(err)
		case err != nil:
			return err
		default:
			d.execute(line)
		}
		m.settle()
		if d.interpreter.quit {
			return nil
		}
	}
}

// notStarted returns the error of a first game that was refused, or cancelled.
func notStarted(refusal error) error {
	if refusal == nil {
		return errors.New("the deal was cancelled")
	}
	return guard.AsRefusal(refusal)
}

func (d *dialogue) execute(line string) {
	yes := d.confirm
	d.confirm = nil
	switch answer := text.Slug(line); {
	case yes != nil && (answer == "yes" || answer == "y"):
		yes()
	case yes != nil && (answer == "no" || answer == "n"):
		d.Tell("", "The game goes on.")
	default:
		if err := d.interpreter.run(line); err != nil {
			d.Refuse(err)
		}
	}
}

func (d *dialogue) tellNotices() {
	for _, notice := range d.session.TakeNotices() {
		_, _ = fmt.Fprintln(d.Err, notice)
	}
}

// readCommand returns the next line that is not blank. It skips the rest of one
// that is too long.
func readCommand(input *bufio.Reader) (string, error) {
	for {
		line, more, err := input.ReadLine()
		if more {
			for more && err == nil {
				_, more, err = input.ReadLine()
			}
			return "", store.ErrLongLine
		}
		if command := strings.TrimSpace(string(line)); command != "" || err != nil {
			return command, err
		}
	}
}
