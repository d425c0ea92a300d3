package control

import (
	"os"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/session"
)

// Input takes what the player does, and hands it to the part that it is for.
type Input struct {
	table   action.Table
	game    *session.Session
	hands   *input.Gestures
	talk    *talk
	mover   *mover
	stage   stage
	quitter *quitter
	opening *errand
	mode    func() action.Mode
	settle  func()
	echo    *input.HeldKey
	now     func() time.Time
}

// Cursor returns the cursor, for a front end to keep it in view.
func (in Input) Cursor() *input.Cursor { return &in.hands.Cursor }

// Point follows the pointer, which is over a square or else off the board.
func (in Input) Point(hit geometry.Hit, over bool) { in.hands.Point(hit, over) }

// LetGo cancels a click whose release will not be seen.
func (in Input) LetGo() {
	in.hands.LetGo()
	in.mover.beforeIdle = nil
}

// Leave takes the pointer's going off the front end.
func (in Input) Leave() {
	in.play(in.hands.Leave())
	in.LetGo()
}

// Repeats reports whether a key that a sheet would get is still held from the move before.
func (in Input) Repeats(key input.Key) bool { return in.echo.Repeats(key, in.now()) }

// Released takes the release of any key, where a front end can see that.
func (in Input) Released() { *in.echo = input.HeldKey{} }

// Down takes the press of a mouse button.
func (in Input) Down(button framework.Click) {
	before := in.game.Effort().Clicks
	in.play(in.hands.Down(button))
	if after := in.game.Effort().Clicks; after != before && after.Effective == before.Effective {
		in.mover.beforeIdle = &before
	}
}

// Up takes the release of a mouse button, or of all for 0.
func (in Input) Up(button framework.Click) {
	moves := in.hands.Up(button)
	if earlier := in.mover.beforeIdle; earlier != nil && len(moves) > 0 {
		in.game.Recount(*earlier) // That press only began this chord.
	}
	in.mover.beforeIdle = nil
	in.play(moves)
}

// play takes a gesture on the board. On a paused one it only goes on, as the player cannot
// see what lies there.
func (in Input) play(moves input.Moves) {
	in.hands.DropUnusableChoice(in.stage.board())
	if len(moves) == 0 || !in.takesMoves() {
		return
	}
	defer in.settle()
	in.talk.turn()
	if in.game.Held(session.Paused) && !in.stage.aside() {
		in.game.Hold(session.Paused, false)
		return
	}
	in.talk.refuse(in.mover.click(moves...))
}

// takesMoves reports whether the board in view is one that can be played, or paused.
func (in Input) takesMoves() bool {
	if in.stage.trainer.open != nil {
		return in.talk.sheet == nil
	}
	return !in.game.Held(session.Covered|session.Dealing) && !in.game.Empty()
}

// Meant returns a key if the game or a command has a use for it, and else the Latin key in
// its place on the keyboard.
func (in Input) Meant(key, latin input.Key) input.Key {
	if key == latin || in.takesMoves() && in.hands.Takes(in.stage.board(), key) || in.table.ForKey(key, in.mode()) != nil {
		return key
	}
	return latin
}

// Key takes a key that neither answers a sheet nor edits one of its fields.
func (in Input) Key(key input.Key) {
	key = in.Meant(key, key.Latin())
	// The game has the first claim on a key.
	if in.takesMoves() {
		if moves, taken := in.hands.Own(in.stage.board(), key); taken {
			in.playKey(key, moves)
			return
		}
	}
	switch a := in.table.ForKey(key, in.mode()); {
	case in.talk.sheet != nil && !key.Chord():
	case a != nil:
		in.Do(a.ID)
	case in.takesMoves():
		in.steer(key)
	}
}

func (in Input) steer(key input.Key) {
	moves := in.hands.Key(key)
	if in.hands.Steered() {
		in.talk.news.Reveal = new(in.hands.At())
	}
	in.playKey(key, moves)
}

func (in Input) playKey(key input.Key, moves input.Moves) {
	if len(moves) > 0 {
		in.echo.Press(key, in.now())
	}
	in.play(moves)
}

// Do does an action, as its button or menu entry does.
func (in Input) Do(id action.ID) {
	if a := in.table.Find(id); in.talk.sheet == nil || a.Aside || a.Urgent {
		in.perform(a, "")
	}
}

// Line takes a typed line: an answer to the open question, or else a command. It returns
// false for a line that is neither, which the player may want to correct.
func (in Input) Line(line string) (understood bool) {
	if answer := in.talk.answerTo(line); answer >= 0 {
		in.Answer(answer, nil)
		return true
	}
	a, argument, err := in.table.Parse(line, in.talk.front.onScreen())
	if err != nil {
		in.Refuse(err)
		return false
	}
	in.perform(a, argument)
	return true
}

// Refuse tells the player of input that the front end could not read.
func (in Input) Refuse(err error) {
	defer in.settle()
	in.talk.turn()
	in.talk.dismiss()
	in.talk.refuse(err)
}

// perform does an action in place of whatever sheet is open.
func (in Input) perform(a *action.Action, argument string) {
	defer in.settle()
	in.talk.turn()
	in.talk.dismiss()
	in.LetGo()
	if err := a.Check(); err != nil {
		in.talk.refuse(err)
		return
	}
	in.opening.cancel()
	if !a.Aside && !a.Beside {
		in.stage.clear()
	}
	in.settle()
	in.talk.refuse(a.Do(argument))
}

// Answer closes the open sheet with one of its answers, and the values of its fields.
func (in Input) Answer(answer int, values []string) {
	defer in.settle()
	in.talk.answer(answer, values)
}

// Draft takes what the fields of the open sheet hold, in case a command takes its place.
func (in Input) Draft(values []string) {
	if s := in.talk.sheet; s != nil && s.draft != nil && len(values) == len(s.Fields) {
		s.draft(values)
	}
}

// Pick opens a row of the open sheet's table.
func (in Input) Pick(row int) {
	defer in.settle()
	in.talk.pick(row)
}

// Sort orders the open sheet's table by a column, or turns that order round.
func (in Input) Sort(column int) {
	if s := in.talk.sheet; s != nil && s.sort != nil {
		s.sort(column)
	}
}

// Open takes a file that was dropped on the front end.
func (in Input) Open(path string) { in.perform(in.table.Find(openID), path) }

// Dismiss closes the open sheet with no answer.
func (in Input) Dismiss() {
	defer in.settle()
	in.talk.dismiss()
}

// Seek goes to the position of the open replay after so many moves.
func (in Input) Seek(moves int) {
	defer in.settle()
	if r := in.stage.reviewer; r.replay != nil {
		in.talk.refuse(r.jump(moves))
	}
}

// Blur says that the player has turned to another window.
func (in Input) Blur() {
	defer in.settle()
	in.LetGo()
	if in.game.Running() {
		in.game.Hold(session.Paused, true)
	}
}

// Signal takes a signal to the program. An interrupt cancels slow work, or else asks to
// quit. Any other ends the program with no question, as does one that nobody is there to
// follow up.
func (in Input) Signal(signal os.Signal) {
	cancel := in.table.Find(cancelID)
	switch {
	case signal != os.Interrupt || !in.talk.front.Attended || in.quitter.asking():
		in.quitter.stop(signal)
	case cancel.Check() == nil && !in.game.Empty():
		in.perform(cancel, "")
	default:
		in.Do(QuitID)
	}
}
