package puzzle

import (
	"slices"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/puzzle/internal/coach"
)

// A Look is all that the player sees of a position.
type Look struct {
	// Cells holds the squares, row by row.
	Cells  [][]framework.Cell
	Layout framework.Layout
	Status []framework.Stat
}

func (l *Look) at(s deduce.Square) *framework.Cell { return &l.Cells[s.Row][s.Col] }

func (p *Position) look() (*Look, error) {
	if p.Draw == nil {
		return p.UsualLook(), nil
	}
	return p.Draw(p)
}

// UsualLook shows the entries, the walls, the regions and the clues, with conflicts in red.
func (p *Position) UsualLook() *Look {
	look := &Look{Cells: make([][]framework.Cell, p.board.Rows)}
	for row := range look.Cells {
		look.Cells[row] = slices.Repeat([]framework.Cell{{Char: '.', Symbol: '·'}}, p.board.Cols)
	}
	p.Moves.draw(p, look)
	for _, wall := range p.board.Walls {
		*look.at(wall) = framework.Cell{Char: '#', Symbol: '■', Fill: framework.Black, Solid: true}
	}
	p.drawRegions(look)
	p.drawThickLines(look)
	for _, name := range p.rim {
		p.headerOf(look, name) // A side has its headers even in a puzzle that has no clue there.
	}
	for name, number := range p.board.Numbers {
		p.drawClue(look, name, []int{number})
	}
	for name, runs := range p.board.Runs {
		p.drawClue(look, name, runs)
	}
	return look
}

func (Digits) draw(p *Position, look *Look) {
	left, conflicts := 0, 0
	for i, e := range p.entries {
		cell, blamed := look.at(p.choiceAt(i).Square), p.survey().blamed[i]
		if e == empty {
			cell.Notes = spellNotes(p.notes[i])
			if !p.fixed[i] {
				left++
			}
			continue
		}
		*cell = framework.Cell{Char: '0' + rune(e), Text: strconv.Itoa(int(e)), Color: framework.Blue}
		if p.fixed[i] {
			cell.Color, cell.Fill = framework.Plain, framework.Gray
		}
		if blamed {
			cell.Fill, cell.Solid = framework.Red, !p.fixed[i]
			conflicts++
		}
		if blamed && !p.fixed[i] {
			cell.Color = framework.Red
		}
	}
	look.Layout.Values, look.Layout.Remaining = allDigits[:p.logic.Values()], p.remaining()
	look.Status = []framework.Stat{{Name: "Empty", Value: left}, {Name: "Conflicts", Value: conflicts + p.brokenOnRim()}}
}

func (p *Position) brokenOnRim() (count int) {
	for _, broken := range p.survey().broken {
		if coach.IsOnRim(broken.Name) {
			count++
		}
	}
	return count
}

// remaining returns how many of each digit are still to be placed. It returns nil unless each digit
// fills a row's worth, as anything else would give away something of the solution.
func (p *Position) remaining() map[rune]int {
	remaining := map[rune]int{}
	for _, solved := range p.solution {
		remaining['0'+rune(solved)]++
	}
	for _, count := range remaining {
		if count != p.board.Rows {
			return nil
		}
	}
	for _, e := range p.entries {
		if e != empty {
			remaining['0'+rune(e)]--
		}
	}
	return remaining
}

func (m Marks) draw(p *Position, look *Look) {
	// A solved picture is shown without the crosses that led to it.
	crossText := "×"
	if p.isSolved() {
		crossText = ""
	}
	for i, e := range p.entries {
		cell, blamed := look.at(p.choiceAt(i).Square), p.survey().blamed[i]
		switch {
		case e == marked && blamed:
			*cell = m.Look
			cell.Color, cell.Fill, cell.Solid = framework.Red, framework.Red, true
		case e == marked:
			*cell = m.Look
		case e == crossed && blamed:
			*cell = framework.Cell{Char: 'x', Symbol: '×', Text: crossText, Color: framework.Red}
		case e == crossed:
			*cell = framework.Cell{Char: 'x', Symbol: '×', Text: crossText, Color: framework.Gray}
		}
	}
	look.Status = []framework.Stat{{Name: "Conflicts", Value: len(p.survey().broken)}}
}

func (Lines) draw(p *Position, look *Look) {
	for i, e := range p.entries {
		c := p.choiceAt(i)
		look.at(c.Square).Symbol = ' '
		if e == empty {
			continue
		}
		side := framework.SideLook{Line: true, Color: framework.Blue}
		if e == crossed {
			side = framework.SideLook{Cross: true, Color: framework.Gray}
		}
		if p.survey().blamed[i] {
			side.Color = framework.Red
		}
		look.at(c.Square).Sides[c.Side-deduce.Top] = side
	}
	look.Status = []framework.Stat{{Name: "Conflicts", Value: len(p.survey().broken)}}
}

// drawRegions tints regions, and gives each cage its label.
func (p *Position) drawRegions(look *Look) {
	areCages := p.logic.Values() > 0
	for i, region := range p.board.Regions {
		for _, square := range region.Squares {
			look.at(square).Region, look.at(square).Tinted = uint16(i), !areCages
		}
		if areCages {
			look.at(slices.MinFunc(region.Squares, compareSquares)).Corner = coach.CageLabel(region)
		}
	}
}

func (p *Position) drawThickLines(look *Look) {
	if p.Thick == 0 {
		return
	}
	for row, cells := range look.Cells {
		for col := range cells {
			for i, isThick := range [...]bool{row%p.Thick == 0, col == p.board.Cols-1, row == p.board.Rows-1, col%p.Thick == 0} {
				if isThick {
					cells[col].Edges |= framework.Top << i
				}
			}
		}
	}
}

// drawClue shows a clue on the rim, or a count on its square. Other clues are the game's to show.
func (p *Position) drawClue(look *Look, name deduce.Name, numbers []int) {
	standing := p.Standing(name)
	switch {
	case standing == nil:
	case coach.IsOnRim(name):
		*p.headerOf(look, name) = framework.Heading{Labels: labelsOf(numbers), Color: inkOf(standing), Colors: inksOfRuns(standing)}
	case p.isOnSquare(standing.Rule):
		cell, label := look.at(name.At), strconv.Itoa(numbers[0])
		cell.Char, cell.Symbol, cell.Text, cell.Color = rune(label[0]), 0, label, inkOf(standing)
		if len(label) > 1 {
			cell.Label = label
		}
	}
}

// headerOf returns the header of a clue on the rim.
func (p *Position) headerOf(look *Look, name deduce.Name) *framework.Heading {
	l := &look.Layout
	strip, length := &l.Left, p.board.Rows
	switch name.Kind {
	case "right":
		strip = &l.Right
	case "top":
		strip, length = &l.Top, p.board.Cols
	case "bottom":
		strip, length = &l.Bottom, p.board.Cols
	}
	if *strip == nil {
		*strip = make([]framework.Heading, length)
	}
	return &(*strip)[name.Number]
}

// labelsOf writes a line without runs as one run of 0.
func labelsOf(numbers []int) []string {
	if len(numbers) == 0 {
		return []string{"0"}
	}
	labels := make([]string, len(numbers))
	for i, number := range numbers {
		labels[i] = strconv.Itoa(number)
	}
	return labels
}

// inkOf returns red for a clue that is broken, and gray for one that is done.
func inkOf(clue *deduce.Standing) framework.Color {
	switch {
	case clue.Broken:
		return framework.Red
	case clue.Form == deduce.CountRule && isMet(clue) && clue.Numbers[0] > 0,
		clue.Form == deduce.TableRule && len(clue.True) == len(clue.Squares),
		clue.Form == deduce.RunsRule && !slices.Contains(clue.Finished, false):
		return framework.Gray
	}
	return framework.Plain
}

// inksOfRuns returns nil unless only some of a line's runs are finished.
func inksOfRuns(line *deduce.Standing) []framework.Color {
	if !slices.Contains(line.Finished, true) || !slices.Contains(line.Finished, false) {
		return nil
	}
	inks := make([]framework.Color, len(line.Finished))
	for i, finished := range line.Finished {
		if finished {
			inks[i] = framework.Gray
		}
	}
	return inks
}
