package replayfile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"example.com/gridgame/plugins/mines/internal/mouse"
)

// The tests write one game in every format: a beginner board with a wall of mines down column 3, and
// two more in the last column.
var testMines = [][2]int{{3, 0}, {3, 1}, {3, 2}, {3, 3}, {3, 4}, {3, 5}, {3, 6}, {3, 7}, {7, 0}, {7, 2}}

type step struct {
	kind     mouse.Kind
	ms, x, y int
}

// testSteps open both sides, flag a mine, waste a chord, and open the last square.
var testSteps = []step{
	{mouse.LeftDown, 0, 8, 8}, {mouse.LeftUp, 0, 8, 8},
	{mouse.Motion, 100, 5, 10},
	{mouse.LeftDown, 400, 88, 120}, {mouse.LeftUp, 500, 88, 120},
	{mouse.RightDown, 900, 120, 8}, {mouse.RightUp, 1000, 120, 8},
	{mouse.MiddleDown, 1200, 104, 24}, {mouse.MiddleUp, 1300, 104, 24},
	{mouse.LeftDown, 2200, 120, 24}, {mouse.LeftUp, 2340, 120, 24},
}

// The player is 玩家.
const gbkName, utf8Name = "\xcd\xe6\xbc\xd2", "玩家"

// wide is a number and its width in bytes.
type wide struct{ n, bytes int }

// join writes an int as one byte, and a wide number with its high bytes first.
func join(parts ...any) (file []byte) {
	for _, part := range parts {
		switch part := part.(type) {
		case int:
			file = append(file, byte(part))
		case mouse.Kind:
			file = append(file, byte(part))
		case wide:
			for i := range part.bytes {
				file = append(file, byte(part.n>>(8*(part.bytes-1-i))))
			}
		case string:
			file = append(file, part...)
		case []byte:
			file = append(file, part...)
		}
	}
	return file
}

func boardBlock(from int) []byte {
	block := join(8, 8, wide{len(testMines), 2})
	for _, mine := range testMines {
		block = join(block, mine[0]+from, mine[1]+from)
	}
	return block
}

// avfFile has the lines that follow the checksum. FreeSweeper's is a custom board, and 3 ms late.
func avfFile(version int, lines string) []byte {
	file := join(version, "salt", avfBeginner)
	if version == avfFreeSweeper {
		file = join(version, "salt", avfCustom, 7, 7, wide{10, 2})
	}
	for _, mine := range testMines {
		file = join(file, mine[1]+1, mine[0]+1)
	}
	file = join(file, "a[b", 127, "9[0|3.17:00:08:6660|3.17:00:14:081|B3T3,34]", 12, 10, 7)
	codes := map[mouse.Kind]int{mouse.Motion: 1, mouse.LeftDown: 3, mouse.LeftUp: 21, mouse.RightDown: 9, mouse.RightUp: 145, mouse.MiddleDown: 33, mouse.MiddleUp: 193}
	for _, s := range testSteps {
		file = join(file, codes[s.kind], 0, s.ms/1000+1, s.x, s.ms%1000/10, 0, 0, s.y)
	}
	file = join(file, make([]byte, 8), "123cs=")
	if version == avfFreeSweeper {
		file = join(file, bytes.Repeat([]byte{0x53}, len(testSteps)))
	}
	return join(file, "0123456\r89abcdef\r", lines, gbkName, "\rMinesweeper Arbiter")
}

func rmvFile(version, mode int, flags []byte) []byte {
	events, left, top := join(), 0, 0
	name, properties := utf8Name, join(0, 0, mode, 0, 3, 0, 16, 9)
	if version == 1 {
		events, left, top = join(rmvTimestamp, "skip"), rmvLeftMargin, rmvTopMargin
		name, properties = gbkName, properties[:4]
	}
	for _, s := range testSteps[1:] {
		if s.kind == mouse.Motion && version == 2 {
			events = join(events, rmvShortMove, 100, 0xD2)
			continue
		}
		events = join(events, s.kind, wide{s.ms, 3}, 0, wide{s.x + left, 2}, wide{s.y + top, 2}, 9, 0, 0)
	}
	events = join(events, rmvWon, wide{2340, 3}, make([]byte, 5))
	sections := [][]byte{join("\nLEVEL:Beginner#\n"), join("Vienna"), join(0, 1, len(name), name), join("date", boardBlock(0)), flags, properties, join(0, 0), events, join("sum")}
	head, absent := join(rmvSignature, 0, 1, "size"), rmvExtensions
	if version == 2 {
		head, absent = join(rmvSignature, 0, 2, 1, 5, "size"), rmvResult
	}
	sections[absent] = nil
	for i, section := range sections {
		if i == rmvEvents {
			head = join(head, wide{len(section), 4})
		} else if i != absent {
			head = join(head, wide{len(section), 2})
		}
	}
	return join(head, slices.Concat(sections...))
}

func evfFile(version, mode int, steps []step) []byte {
	bitmap := make([]byte, 8)
	for _, mine := range testMines {
		bitmap[mine[1]] |= 0x80 >> mine[0]
	}
	head := join(8, 8, wide{10, 2}, 32, wide{mode, 2}, wide{3, 2})
	if version == evfLatest {
		file := join(version, evfWon|evfConverted, 0, head, wide{2340, 4}, "XX", make([]byte, 16), "program\x00converter\x00gbk\x00", utf8Name, 0, 0, 0, wide{2, 2}, "id", bitmap, wide{1, 2}, "figure\x00")
		var last step
		for _, s := range steps {
			if s.ms-last.ms > 255 {
				file = join(file, evfPause, wide{s.ms - last.ms - 4, 2}, evfError, 1, evfLastLook, 1, "xy", evfNumber, 1, "ky12345678", evfString, 1, "kytext\x00")
				last.ms = s.ms
			}
			file, last = join(file, s.kind, s.ms-last.ms, wide{2 * (s.x - last.x), 2}, wide{2 * (s.y - last.y), 2}), s
		}
		return join(file, evfEnd, wide{3, 2}, "sum")
	}
	file := join(version, evfWon, make([]byte, version/3), head, wide{2340, 3}, "program\x00", utf8Name, 0, make([]byte, 5+version/2), bitmap)
	for _, s := range steps {
		file = join(file, s.kind, wide{s.ms + 70, 3}, wide{2 * s.x, 2}, wide{2 * s.y, 2})
	}
	if version == 0 {
		return join(file, evfPause)
	}
	return join(file, evfEnd, make([]byte, evfChecksum))
}

// mvfFile is of the release whose year ends in a digit, or has no strings with 0.
func mvfFile(year byte, mode int, steps []step) []byte {
	const key = 12345
	head, figures, record := join(mvfSignature, "inesweeper Clone\t2004-200", int(year), make([]byte, 46)), join(wide{2, 2}, 34, wide{3, 2}, wide{3, 2}, make([]byte, 6)), 5
	bits := func(s step) int { return s.y<<3 | s.x<<12 | s.ms%1000/10<<21 | s.ms/1000<<28 }
	switch year {
	case 0:
		head = make([]byte, 7)
	case '6', '7':
		head, figures, record = head[:71], join(wide{2340, 3}), 6
		bits = func(s step) int { return (s.y+32)<<3 | (s.x+32)<<14 | s.ms<<25 }
	}
	file := join(head, 1, 1, wide{2007, 2}, 1, 1, 1, 1, mode, figures, 0, boardBlock(1), len(gbkName), gbkName, wide{key, 2}, wide{len(steps), 3})
	for _, s := range steps {
		plain := bits(s) | map[mouse.Kind]int{mouse.RightDown: 1, mouse.MiddleDown: 2, mouse.LeftDown: 4}[s.kind]
		stored := make([]byte, record)
		for n, p := range mvfBitOrder(key, record) {
			stored[p/8] |= byte(plain>>n&1) << (p % 8)
		}
		file = join(file, stored)
	}
	return join(file, make([]byte, mvfChecksum))
}

// earlyMVFFile leaves out the last release.
func earlyMVFFile(name, checksum string) []byte {
	file := join(boardBlock(0), 0, 0)
	for _, s := range testSteps[:len(testSteps)-1] {
		file = join(file, s.ms/1000, s.ms%1000/10, map[mouse.Kind]int{mouse.LeftDown: 1, mouse.MiddleDown: 2, mouse.RightDown: 4}[s.kind], wide{s.x, 2}, wide{s.y, 2}, 0)
	}
	if name != "" {
		name += strings.Repeat(" ", earlyName-len(name))
	}
	return join(file, wide{2, 2}, 34, name, checksum)
}

func rawFile(name string) string {
	text := "RawVF_Version: Rev6\nPLAYER: " + name + "\nheight: 8\nWidth:8\nMines: 10\n\nBoard:\n" +
		"000*000*\n000*0000\n000*000*\n" + strings.Repeat("000*0000\n", 5) + "Events:\n-0.5 start\n"
	for _, s := range testSteps {
		ms, sign := s.ms-500, ""
		if ms < 0 {
			ms, sign = -ms, "-"
		}
		text += fmt.Sprintf("%s%d.%02d %s 1 1 (%d %d) (l)\nnumber3 4 2\n", sign, ms/1000, ms%1000/10, strings.Fields("mv lc lr rc rr mc mr")[s.kind-1], s.x, s.y)
	}
	return text
}
