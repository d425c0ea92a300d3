package input

import (
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/move"
)

// trace is a move on sides in the making: the way that a drag, or Shift with the arrows, has
// gone from dot to dot. The zero trace has no sides.
type trace struct {
	dots []geometry.Place
	// pressed is the side where the button went down. It is the whole move if no drag follows.
	pressed geometry.Place
	// pointed is the side that the pointer is well along now, if any.
	pointed geometry.Place
	// deliberate is false if that press was so near a dot that it may have meant another side.
	deliberate bool
}

// nearDot is how close to a dot, in squares, the pointer may mean any of the sides that meet there.
const nearDot = 0.25

// traceFrom begins a trace where a button goes down.
func traceFrom(hit geometry.Hit, pressed geometry.Place) trace {
	dot, distance := hit.Dot()
	return trace{dots: []geometry.Place{dot}, pressed: pressed, deliberate: distance > nearDot}
}

func (t *trace) begun() bool { return len(t.dots) > 0 }

// follow goes on to each dot that the pointer has come close to on its way between two points. A
// quick pointer is not seen at every one.
func (t *trace) follow(from, to geometry.Hit) {
	const catches = 0.4
	if !t.begun() {
		return
	}
	for _, hit := range from.WayTo(to) {
		if dot, distance := hit.Dot(); distance < catches {
			t.goTo(dot)
		}
	}
	t.pointed = geometry.Place{}
	if _, distance := to.Dot(); distance > catches {
		t.pointed = to.Place(nearDot)
	}
}

// goTo goes on to a dot. Going back the way that it came takes sides off again.
func (t *trace) goTo(goal geometry.Place) {
	for last := len(t.dots) - 1; t.dots[last] != goal; last = len(t.dots) - 1 {
		switch next := t.dots[last].Towards(goal); {
		case last > 0 && next == t.dots[last-1]:
			t.dots = t.dots[:last]
		case len(t.dots) < move.MostSides:
			t.dots = append(t.dots, next)
		default:
			return
		}
	}
}

// sides returns those that the trace has taken in.
func (t *trace) sides() (sides []geometry.Place) {
	for i := 1; i < len(t.dots); i++ {
		sides = append(sides, geometry.Between(t.dots[i-1], t.dots[i]))
	}
	// A drag that has come halfway along a side takes it in too.
	if last := t.dots[len(t.dots)-1]; t.pointed.EndsAt(last) && !slices.Contains(sides, t.pointed) {
		sides = append(sides, t.pointed)
	}
	if t.pressed.IsSide() && (len(sides) == 0 || t.deliberate && !slices.Contains(sides, t.pressed)) {
		sides = slices.Insert(sides, 0, t.pressed)
	}
	return sides
}

// traceBy takes Shift with an arrow. From a dot, or along a side, it draws on to the next dot.
// Anywhere else it only moves the cursor.
func (g *Gestures) traceBy(arrow Key) {
	direction, from := g.steps()[arrow], g.place
	if behind := from.Moved(direction, -1); behind.IsDot() {
		from = behind
	}
	if !from.IsDot() {
		g.steer(arrow)
		return
	}
	if !g.trace.begun() {
		g.trace = trace{dots: []geometry.Place{from}}
	}
	g.trace.goTo(g.board.NearestPlace(from.Moved(direction, 2)))
	g.put(g.trace.dots[len(g.trace.dots)-1])
	g.steered = true
}

// aimedSides returns the sides that a click or a key would act on now.
func (g *Gestures) aimedSides() []geometry.Place {
	if g.trace.begun() {
		return g.trace.sides()
	}
	if g.place.IsSide() {
		return []geometry.Place{g.place}
	}
	return nil
}

func (g *Gestures) moveAlong(verb move.Verb, places []geometry.Place) framework.Move {
	sides := make([]framework.SquareSide, len(places))
	for i, place := range places {
		sides[i] = g.board.SideAt(place)
	}
	return framework.MoveAlong(verb.Name, sides...)
}

// placeUnder returns the square or the side that the pointer is on. Sides get most of the room,
// unless the game has moves on squares too.
func (g *Gestures) placeUnder(hit geometry.Hit) geometry.Place {
	switch {
	case !g.board.Sided:
		return geometry.PlaceOf(hit.At, 0)
	case g.sidesOnly:
		return hit.Place(0.38)
	}
	return hit.Place(0.2)
}
