package gamefile

import (
	"bytes"
	"encoding/csv"
	"strings"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// ExportCSV writes a table whose first row is its heading. It replaces only an empty file, or
// one with that heading.
func ExportCSV(path string, rows [][]string) error {
	// Without the mark, Excel takes the file for one in the system's code page.
	file := bytes.NewBufferString("\ufeff")
	out := csv.NewWriter(file)
	out.UseCRLF = true
	if err := out.WriteAll(rows); err != nil {
		return err
	}
	return replaceOwn(path, file.Bytes(), func(old []byte) error {
		decoded, err := text.Decode(old)
		if !strings.HasPrefix(decoded, strings.Join(rows[0], ",")) {
			return messages.New("file.no-table")
		}
		return err
	})
}
