package history

import (
	"io/fs"
	"os"
	"strings"

	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/text"
)

// reading is how the file was when it was last read.
type reading struct {
	// size is how many bytes have been read, or unread.
	size int64
	// file is nil if there was none.
	file fs.FileInfo
	// head is what must be written before the first row, until it is.
	head string
	// unfit is true for a file that must be mended before rows are added: one in
	// UTF-16, or whose last line has no end.
	unfit bool
	// refusal is why the file must be left alone, if it must.
	refusal error
}

const unread = -1

// append adds rows to the file. The caller holds its lock.
func (h *History) append(rows string) error {
	if h.refusal != nil {
		h.size = unread // The cause may have passed.
	}
	h.refresh()
	if h.refusal != nil {
		return h.refusal
	}
	if h.unfit {
		old, err := store.Read(h.path, store.MaxFile)
		if err != nil {
			return err
		}
		if err := store.Write(h.path, []byte(mend(text.Decode(old)))); err != nil {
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
	if h.size <= 0 || added < 0 || info.Size() > store.MaxFile || h.head != "" || h.unfit || h.refusal != nil || !os.SameFile(h.file, info) {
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
	mended := mend(decoded)
	h.index = newIndex(len(decoded))
	h.reading = reading{size: int64(len(file)), file: info, unfit: text.Wide(file) || len(mended) != len(decoded), refusal: err}
	switch {
	case err != nil && info != nil:
		h.size = info.Size()
	case decoded == "":
		h.head = table.Head()
	}
	if err == nil {
		h.refusal = store.InFile(h.path, table.Check(decoded))
	}
	if h.refusal == nil {
		for _, damage := range table.Scan(h.path, mended, h.addRow) {
			h.report(damage)
		}
	}
	table.Scan(h.path, h.unsaved, h.addRow)
}

// mend ends the last line, and makes it a comment if it is no whole row. Such a
// line is being written by another copy of the program, or was when that was
// killed, so it is no damage to tell the player of.
func mend(decoded string) string {
	at := strings.LastIndexByte(decoded, '\n') + 1
	if at == len(decoded) {
		return decoded
	}
	if scratch := newIndex(0); table.Scan("", decoded[at:], scratch.addRow) != nil {
		return decoded[:at] + "# " + decoded[at:] + "\n"
	}
	return decoded + "\n"
}
