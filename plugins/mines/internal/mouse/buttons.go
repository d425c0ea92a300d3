package mouse

// gesture is the click that an event completes.
type gesture uint8

const (
	noClick gesture = iota
	leftClick
	doubleClick
	// rightPress is a click only if it finds a closed square.
	rightPress
	// idleClick is the release of a right press that found none, and began no chord.
	idleClick
	flagClick
)

// buttons turns presses and releases into gestures. It does not see the board.
type buttons struct {
	left, right, middle bool
	// shift is true if the left press had Shift, and spent once it has chorded.
	shift, spent bool
	// idleRight is true after a right press that changed nothing.
	idleRight bool
}

func (b *buttons) take(kind Kind) gesture {
	kind = b.resolve(kind)
	switch kind {
	case LeftDown, ShiftDown:
		b.left, b.spent, b.shift = true, false, kind == ShiftDown
	case LeftUp:
		return b.releaseLeft()
	case RightDown:
		b.right = true
		if !b.left {
			return rightPress
		}
	case RightUp:
		return b.releaseRight()
	case MiddleDown:
		b.middle = true
	case MiddleUp:
		b.middle = false
		return doubleClick
	case BothDown:
		b.left, b.right = true, true
	case EarlyFlag:
		return flagClick
	}
	return noClick
}

// resolve turns a change of a button into its press or its release.
func (b *buttons) resolve(kind Kind) Kind {
	change := func(down bool, press, release Kind) Kind {
		if down {
			return release
		}
		return press
	}
	switch kind {
	case LeftChange:
		return change(b.left, LeftDown, LeftUp)
	case RightChange:
		return change(b.right, RightDown, RightUp)
	case MiddleChange:
		return change(b.middle, MiddleDown, MiddleUp)
	}
	return kind
}

func (b *buttons) releaseLeft() gesture {
	armed := b.left && !b.spent
	b.left, b.idleRight = false, false
	switch {
	case b.right, armed && b.shift:
		return doubleClick
	case armed:
		return leftClick
	}
	return noClick
}

func (b *buttons) releaseRight() gesture {
	idle := b.idleRight
	b.right, b.idleRight = false, false
	switch {
	case b.left:
		b.spent = true
		return doubleClick
	case idle:
		return idleClick
	}
	return noClick
}
