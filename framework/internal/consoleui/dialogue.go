package consoleui

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Streams are the program's standard streams.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// reply is what came of one command.
type reply struct {
	view.View
	view.News
	// told is the remark and the sheet, as text.
	told []string
}

// dialogue is line mode and JSON mode: a line in, and a reply out.
type dialogue struct {
	Streams
	game   *control.Controller
	posted chan func()
	input  *bufio.Reader
	// typed brings the line that is being read, or is nil.
	typed chan typedLine
	// attended is true for a person. A program gets one reply to each line, and no other.
	attended bool
	// silent is true where nobody waits to hear how slow work is getting on.
	silent bool
	// news is what called for a reply that no line asked for.
	news view.News
}

type typedLine struct {
	text string
	err  error
}

func newDialogue(config control.Config, streams Streams, attended bool) *dialogue {
	d := &dialogue{Streams: streams, attended: attended, posted: make(chan func()), input: bufio.NewReaderSize(text.NewReader(streams.In), text.MaxLine+1)}
	d.game = control.New(config, control.FrontEnd{Features: action.Typing, Person: attended, Post: func(work func()) { d.posted <- work }})
	return d
}

// converse starts the game, and shows the reply to each line until the program ends or
// the input does.
func (d *dialogue) converse(show func(reply) error) error {
	err := d.game.Start()
	for err == nil {
		d.finishWork()
		if d.game.View().Quit {
			break
		}
		err = show(d.reply())
		if err == nil {
			err = d.listen()
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	err = cmp.Or(d.game.Close(), err)
	d.log(d.game.News().Notices...)
	return err
}

// finishWork waits for slow work, and says once a second how it is getting on.
func (d *dialogue) finishWork() {
	for said := time.Now(); d.game.Busy() && !d.game.View().Quit; {
		(<-d.posted)()
		if work := d.game.View().Work; work != nil && !d.silent && time.Since(said) >= time.Second {
			said = time.Now()
			d.log(work.Label + " " + d.game.Language().Word("lines.cancel"))
		}
	}
}

// reply gathers what there is to say. A sheet is said once, and then stays only if the
// next line can answer it.
func (d *dialogue) reply() reply {
	r := reply{News: d.game.News()}
	r.Changed, r.Remark, d.news = r.Changed || d.news.Changed, cmp.Or(r.Remark, d.news.Remark), view.News{}
	d.log(r.Notices...)
	if r.Remark != "" {
		r.told = append(r.told, r.Remark)
	}
	if sheet := d.game.View().Sheet; sheet != nil {
		r.told = append(r.told, SheetText(sheet))
		if !slices.ContainsFunc(sheet.Answers, func(a view.Answer) bool { return len(a.Words) > 0 }) {
			d.game.Dismiss()
		}
	}
	r.View = d.game.View()
	return r
}

// listen carries out the next line. It returns early if a signal or a reloaded script calls for a
// reply.
func (d *dialogue) listen() error {
	if d.typed == nil {
		typed := make(chan typedLine, 1)
		d.typed = typed
		go func() { typed <- readLine(d.input) }()
	}
	for asked := d.game.View().Sheet; ; {
		select {
		case line := <-d.typed:
			d.typed = nil
			return d.take(line)
		case work := <-d.posted:
			work()
		}
		if !d.attended {
			d.finishWork()
		}
		news := d.game.News()
		d.log(news.Notices...)
		news.Notices = nil
		if now := d.game.View(); now.Quit || d.attended && (now.Work != nil || now.Sheet != asked || news.Changed) {
			d.news = news
			return nil
		}
		if !d.attended && news.Remark != "" {
			d.log(news.Remark) // No line has asked for it, so it is no reply.
		}
		d.finishWork()
	}
}

func (d *dialogue) take(line typedLine) error {
	_, notText := errors.AsType[text.EncodingError](line.err)
	switch {
	case notText:
		d.game.Refuse(store.InFile(d.game.Language().Word("cli.standard-input"), line.err))
	case errors.Is(line.err, store.ErrLongLine):
		d.game.Refuse(line.err)
	case line.err != nil:
		return line.err
	default:
		d.game.Line(line.text)
	}
	return nil
}

func (s Streams) log(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(s.Err, line)
	}
}

// readLine returns the next line that is not blank. It skips the rest of one that is too
// long.
func readLine(input *bufio.Reader) typedLine {
	for {
		line, more, err := input.ReadLine()
		if more {
			for more && err == nil {
				_, more, err = input.ReadLine()
			}
			return typedLine{err: store.ErrLongLine}
		}
		if command := strings.TrimSpace(string(line)); command != "" || err != nil {
			return typedLine{command, err}
		}
	}
}
