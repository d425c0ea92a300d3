package history

import (
	"cmp"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/text"
)

// file is History.txt. It remembers the state in which the file was last read.
type file struct {
	path   string
	report func(error)
	// grown is called with the rows that were added to the file.
	grown func([]Play)
	// replaced is called with all the rows when the whole file was read again.
	replaced func(index)

	// size is how many bytes have been read. Before the first reading it is the constant unread.
	size int64
	// info is nil if there was no file.
	info fs.FileInfo
	// head is what must still be written before the first row.
	head string
	// unfit is true if the file must be rewritten before rows are added. That is so if it is in
	// UTF-16, has semicolons between its fields, or has a last line with no end.
	unfit bool
	// refusal is why the file must be left alone, if it must.
	refusal error
}

const unread = -1

// prepare makes the file ready for more rows. The caller holds its lock.
func (f *file) prepare() error {
	if f.refusal != nil {
		f.size = unread // The cause may have passed.
	}
	f.refresh()
	if f.refusal != nil || !f.unfit {
		return f.refusal
	}
	old, err := store.Read(f.path, store.MaxFile)
	if err != nil {
		return err
	}
	decoded, err := text.DecodeOwn(old)
	if err != nil {
		return store.InFile(f.path, err)
	}
	if err := store.Write(f.path, []byte(table.WithTabs(mend(decoded)))); err != nil {
		return err
	}
	f.readAll()
	return nil
}

// append adds rows to a prepared file.
func (f *file) append(rows string) error {
	if err := store.Append(f.path, []byte(f.head+rows)); err != nil {
		return err
	}
	f.size, f.head = f.size+int64(len(f.head+rows)), ""
	return nil
}

func (f *file) refresh() {
	info, err := os.Stat(f.path)
	if err != nil && f.size == 0 || err == nil && info.Size() == f.size {
		return
	}
	if err == nil {
		if plays, whole := f.tail(info); whole {
			f.grown(plays)
			f.size = info.Size()
			return
		}
	}
	f.readAll()
}

// tail returns the rows that were added since the last reading. It returns false if the file has
// changed in any other way, or if a new row is damaged. Reading a row twice does no harm.
func (f *file) tail(info fs.FileInfo) (plays []Play, whole bool) {
	added := info.Size() - f.size
	if f.size <= 0 || added < 0 || info.Size() > store.MaxFile || f.head != "" || f.unfit || f.refusal != nil || !os.SameFile(f.info, info) {
		return nil, false
	}
	opened, err := os.Open(f.path)
	if err != nil {
		return nil, false
	}
	defer func() { _ = opened.Close() }()
	tail := make([]byte, added)
	if _, err := opened.ReadAt(tail, f.size); err != nil {
		return nil, false
	}
	rows, err := text.Decode(tail)
	if err != nil {
		return nil, false
	}
	damage := scan(f.path, rows, func(p Play) { plays = append(plays, p) })
	return plays, strings.HasSuffix(rows, "\n") && damage == nil
}

func (f *file) readAll() {
	info, _ := os.Stat(f.path)
	content, err := store.ReadIfThere(f.path)
	decoded, encodingErr := text.DecodeOwn(content)
	mended := table.WithTabs(mend(decoded))
	f.size, f.info, f.head = int64(len(content)), info, ""
	f.unfit = !utf8.Valid(content) || mended != decoded
	if encodingErr != nil && f.refusal == nil {
		f.report(store.InFile(f.path, encodingErr))
	}
	f.refusal = cmp.Or(err, store.InFile(f.path, cmp.Or(encodingErr, table.Check(decoded))))
	switch {
	case err != nil && info != nil:
		f.size = info.Size()
	case decoded == "":
		f.head = table.Head()
	}
	read := newIndex(len(decoded))
	if f.refusal == nil {
		for _, damage := range scan(f.path, mended, read.add) {
			f.report(damage)
		}
	}
	f.replaced(read)
}

// mend ends the last line, and turns it into a comment if it is not a whole row. Another copy of
// the program is writing such a line, or was killed while it did. So the player is not told of it.
func mend(decoded string) string {
	at := strings.LastIndexByte(decoded, '\n') + 1
	if at == len(decoded) {
		return decoded
	}
	if scan("", decoded[at:], func(Play) {}) != nil {
		return decoded[:at] + "# " + decoded[at:] + "\n"
	}
	return decoded + "\n"
}
