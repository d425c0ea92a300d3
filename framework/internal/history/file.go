package history

import (
	"io/fs"
	"os"
	"strings"

	"example.com/gridgame/framework/internal/store"
	"example.com/gridgame/framework/internal/text"
)

// reading is how the file was when it was last read.
type reading struct {
	// size is how many bytes have been read, or unread.
	size int64
	// file is nil if there was none.
	file fs.FileInfo
	// head is what must be written before the next row.
	head string
	// wide is true for a file in UTF-16, which cannot be appended to.
	wide bool
	// refusal is why the file must be left alone, if it must.
	refusal error
}

const unread = -1

// append adds rows to the file. The caller holds its lock.
func (h *History) append(rows string) error {
	if h.refusal != nil {
		h.size = unread // The cause may have passed.
	}
	if h.refresh(); h.refusal != nil {
		return h.refusal
	}
	if h.wide {
		old, err := store.Read(h.path, store.MaxFile)
		if err != nil {
			return err
		}
		if err := store.Write(h.path, []byte(text.Decode(old))); err != nil {
			return err
		}
		h.readAll()
	}
	if err := store.Append(h.path, []byte(h.head+rows)); err != nil {
		return err
	}
	h.size, h.head = h.size+int64(len(h.head+rows)), ""
	return nil
}

// refresh reads what another copy of the program has added to the file.
func (h *History) refresh() {
	info, err := os.Stat(h.path)
	switch {
	case err != nil && h.size == 0, err == nil && info.Size() == h.size:
	case err != nil || !h.readTail(info):
		h.readAll()
	}
}

// readTail reads only the end of a file that has grown by whole, good rows, and
// else returns false. Reading a row twice does no harm.
func (h *History) readTail(info fs.FileInfo) bool {
	added := info.Size() - h.size
	if h.size <= 0 || added < 0 || info.Size() > store.MaxFile || h.head != "" || h.wide || h.refusal != nil || !os.SameFile(h.file, info) {
		return false
	}
	file, err := os.Open(h.path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	tail := make([]byte, added)
	if _, err := file.ReadAt(tail, h.size); err != nil {
		return false
	}
	rows := text.Decode(tail)
	if !strings.HasSuffix(rows, "\n") || table.Scan(h.path, rows, h.addRow) != nil {
		return false
	}
	h.size += added
	return true
}

func (h *History) readAll() {
	info, _ := os.Stat(h.path)
	file, err := store.ReadIfThere(h.path)
	decoded := text.Decode(file)
	h.index = newIndex()
	h.reading = reading{size: int64(len(file)), file: info, wide: text.Wide(file), refusal: err}
	switch {
	case err != nil && info != nil:
		h.size = info.Size()
	case decoded == "":
		h.head = table.Head()
	case !strings.HasSuffix(decoded, "\n"):
		h.head = "\n" // The last line was cut short, and must not spoil the next.
	}
	if err == nil {
		h.refusal = store.InFile(h.path, table.Check(decoded))
	}
	if h.refusal == nil {
		for _, damage := range table.Scan(h.path, decoded, h.addRow) {
			h.report(damage)
		}
	}
	table.Scan(h.path, h.unsaved, h.addRow)
}
