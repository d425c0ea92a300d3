package history

import (
	"strconv"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/cell"
	"example.com/gridgame/framework/internal/keep/store"
)

// Rows returns each game that had a move for a spreadsheet, under a heading: as it first ended,
// or else as far as it came.
func (h *History) Rows() ([][]string, error) {
	decoded, err := table.Read(h.file.path)
	if err != nil {
		return nil, err
	}
	rows := [][]string{{"Date", "Setting", "Game", "Result", "Seconds", "Moves", "Standing"}}
	at, ended := map[string]int{}, map[string]bool{}
	table.Scan(h.file.path, decoded, func(fields []string) error {
		p, err := parse(fields)
		date, dateErr := store.ParseDate(fields[0])
		if err != nil || dateErr != nil || p.Moves == 0 || ended[p.ID] {
			return err
		}
		if at[p.ID] == 0 {
			at[p.ID], rows = len(rows), append(rows, nil)
		}
		ended[p.ID], rows[at[p.ID]] = p.State != framework.Playing, []string{
			date.Format(time.DateTime), cell.Text(string(p.Setting)), strconv.Itoa(p.Number), cell.Text(string(p.State)),
			store.Seconds(p.Clock), strconv.Itoa(p.Moves), p.Standing.String(),
		}
		return nil
	})
	return rows, nil
}
