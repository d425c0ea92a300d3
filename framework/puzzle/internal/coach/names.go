package coach

import (
	"cmp"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/scene"
)

// regionOf returns the region or the cage that a rule stands for, or false.
func (c *Coach) regionOf(rule deduce.Rule) (deduce.Region, bool) {
	if n := rule.Name.Number; n >= 0 && n < len(c.Regions) && (rule.Form == deduce.CountRule || rule.Form == deduce.TableRule) {
		region := c.Regions[n]
		isOwn := rule.Name.Kind == cmp.Or(region.Kind, rule.Name.Kind) && rule.Name.At == region.Squares[0]
		return region, isOwn && slices.Equal(rule.Squares, region.Squares) && !isHouse(rule)
	}
	return deduce.Region{}, false
}

// isHouse reports whether players know a rule by its number.
func isHouse(rule deduce.Rule) bool {
	return slices.Contains([]string{"row", "column", "box"}, rule.Name.Kind)
}

// isNumberOnSquare reports whether a rule is a clue that is written on a square.
func (c *Coach) isNumberOnSquare(rule deduce.Rule) bool {
	_, isClue := c.Numbers[rule.Name]
	return isClue && rule.Form == deduce.CountRule && slices.Contains(c.OnSquares, rule.Name.Kind)
}

// kindOf returns the word by which a game's texts pick a sentence for a rule.
func (c *Coach) kindOf(rule deduce.Rule) string {
	switch _, isRegion := c.regionOf(rule); {
	case isRegion && rule.Form == deduce.TableRule:
		return "cage"
	case IsOnRim(rule.Name):
		return "rim"
	}
	return rule.Name.Kind
}

// signOf gives a rule a sign, unless it has one.
func (c *Coach) signOf(rule deduce.Rule) framework.Mark {
	if c.signs[rule.Name] == 0 {
		c.signs[rule.Name] = framework.Signed + framework.Mark(len(c.signs)%framework.Signs)
	}
	return c.signs[rule.Name]
}

// name returns what a sentence calls a rule.
func (c *Coach) name(rule deduce.Rule) string {
	if rule.Form == deduce.OneValueRule {
		return Spell(rule.Name.At)
	}
	if rule.Form == deduce.PointRule {
		return c.cornerName(rule)
	}
	return c.say(c.about(c.nameOf(rule), rule), c.kindOf(rule))
}

func (c *Coach) nameOf(rule deduce.Rule) messages.Text {
	region, isRegion := c.regionOf(rule)
	kind, number := rule.Name.Kind, rule.Name.Number+1
	switch {
	case isRegion && rule.Form == deduce.TableRule:
		return messages.New("proof.cage").With("Label", scene.PrintedCorner(CageLabel(region))).With("Square", Spell(region.Squares[0]))
	case isRegion && slices.Contains(c.unsigned, rule.Name):
		return messages.New("proof.region-at").With("Square", Spell(region.Squares[0]))
	case isRegion:
		return messages.New("proof.region").With("Sign", c.signOf(rule).Sign())
	case c.isNumberOnSquare(rule):
		return messages.New("proof.number").With("Sign", c.signOf(rule).Sign()).Int("Clue", rule.Numbers[0])
	case kind == "box":
		return messages.New("proof.box").Int("Number", number)
	case kind == "row", (kind == "left" || kind == "right") && rule.Form != deduce.TableRule:
		return messages.New("proof.row").Int("Number", number)
	case kind == "column", IsOnRim(rule.Name) && rule.Form != deduce.TableRule:
		return messages.New("proof.column").Int("Number", number)
	case kind == "left":
		return messages.New("proof.on-left").Int("Clue", rule.Numbers[0]).Int("Number", number)
	case kind == "right":
		return messages.New("proof.on-right").Int("Clue", rule.Numbers[0]).Int("Number", number)
	case kind == "top":
		return messages.New("proof.on-top").Int("Clue", rule.Numbers[0]).Int("Number", number)
	case kind == "bottom":
		return messages.New("proof.on-bottom").Int("Clue", rule.Numbers[0]).Int("Number", number)
	}
	where := c.extentOf(rule)
	if slices.Contains(c.OnSquares, kind) && slices.Contains(c.Walls, rule.Name.At) {
		where = Spell(rule.Name.At)
	}
	return messages.New("proof.name").Part("Kind", messages.Label("rule", kind)).With("Squares", where)
}

// extentOf names the squares of a rule: by two corners if they fill a rectangle, and else one by one.
func (c *Coach) extentOf(rule deduce.Rule) string {
	squares := inReadingOrder(slices.Clone(rule.Squares))
	if len(squares) == 0 {
		return Spell(rule.Name.At)
	}
	first, last := squares[0], squares[len(squares)-1]
	isOutside := func(s deduce.Square) bool { return s.Col < first.Col || s.Col > last.Col }
	if len(squares) == (last.Row-first.Row+1)*(last.Col-first.Col+1) && !slices.ContainsFunc(squares, isOutside) {
		return spellRange(first, last)
	}
	return c.and(c.squareNames(squares))
}

// about fills the placeholders that a game may use in any sentence about a rule.
func (c *Coach) about(t messages.Text, rule deduce.Rule) messages.Text {
	t = t.With("At", Spell(rule.Name.At)).With("Extent", c.extentOf(rule))
	if len(rule.Numbers) > 0 {
		t = t.Int("Clue", rule.Numbers[0])
	}
	return t
}

// sayOf words a sentence about a rule.
func (c *Coach) sayOf(t messages.Text, rule deduce.Rule) string {
	return c.say(c.about(t, rule), c.kindOf(rule))
}

func (c *Coach) names(rules []deduce.Rule) string {
	var names []string
	for _, rule := range rules {
		names = append(names, c.name(rule))
	}
	return c.and(slices.Compact(names))
}

// cornerName names a point as a corner of one of the squares around it.
func (c *Coach) cornerName(rule deduce.Rule) string {
	point := rule.Name.At
	of := deduce.Square{Row: min(point.Row, c.Rows-1), Col: min(point.Col, c.Cols-1)}
	if c.focus != nil && slices.Contains(rule.Squares, *c.focus) {
		of = *c.focus
	}
	square := Spell(of)
	switch isTop, isLeft := point.Row == of.Row, point.Col == of.Col; {
	case isTop && isLeft:
		return c.say(messages.New("proof.top-left").With("Square", square))
	case isTop:
		return c.say(messages.New("proof.top-right").With("Square", square))
	case isLeft:
		return c.say(messages.New("proof.bottom-left").With("Square", square))
	}
	return c.say(messages.New("proof.bottom-right").With("Square", square))
}

func (c *Coach) sideName(side deduce.Choice) string {
	switch {
	case c.focus == nil:
	case side.Side == deduce.Top && side.Square == deduce.Square{Row: c.focus.Row + 1, Col: c.focus.Col}:
		side = deduce.Choice{Square: *c.focus, Side: deduce.Bottom}
	case side.Side == deduce.Left && side.Square == deduce.Square{Row: c.focus.Row, Col: c.focus.Col + 1}:
		side = deduce.Choice{Square: *c.focus, Side: deduce.Right}
	}
	square := Spell(side.Square)
	switch side.Side {
	case deduce.Top:
		return c.say(messages.New("proof.top-side").With("Square", square))
	case deduce.Right:
		return c.say(messages.New("proof.right-side").With("Square", square))
	case deduce.Bottom:
		return c.say(messages.New("proof.bottom-side").With("Square", square))
	default:
		return c.say(messages.New("proof.left-side").With("Square", square))
	}
}

func (c *Coach) patternName(pattern deduce.Pattern) string {
	if pattern == deduce.NoPattern {
		return ""
	}
	return c.language.Stopped(c.language.Say(messages.Label("pattern", string(pattern))))
}
