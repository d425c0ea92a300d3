package control

import (
	"context"

	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// exportScores writes the scores to the named file as CSV, or asks for one.
func (f *files) exportScores(typed string) {
	f.exportTable(typed, messages.New("action.export-scores"), "scores", func(ctx context.Context) ([][]string, error) {
		list, err := f.scorer.loadMeasured(ctx)
		return list.Rows(), err
	})
}

// exportHistory does the same for every game that has been played.
func (f *files) exportHistory(typed string) {
	disk := f.recorder.Disk
	f.exportTable(typed, messages.New("action.export-history"), "history", func(context.Context) ([][]string, error) {
		disk.Flush()
		return disk.History.Rows()
	})
}

func (f *files) exportTable(typed string, title messages.Text, kind string, rows func(context.Context) ([][]string, error)) {
	f.name(typed, title, "", text.Slug(f.plugin.Name)+"-"+kind+".csv", func(path string) {
		run(f.writing, doing(messages.New("work.saving")), func(ctx context.Context) (string, error) {
			table, err := rows(ctx)
			if err == nil {
				err = gamefile.ExportCSV(path, table)
			}
			return path, err
		}, func(path string) { f.talk.tell(messages.New("export.table-done").With("File", text.Printable(path))) })
	})
}
