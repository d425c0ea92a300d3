package record

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/text"
)

// Format is the version of the saved game that is written. Every earlier one is read too.
var Format = store.Format{Kind: "saved game", Version: 3}

// clicksValue spells the count of clicks.
const clicksValue = "%d left, %d right, %d double, %d effective"

// Encode returns the file of a record.
func (r Record) Encode() []byte {
	var out lines
	out.WriteString(Format.Header())
	out.put("game", text.Escape(r.Plugin))
	if r.Revision != "" {
		out.put("revision", text.Escape(r.Revision))
	}
	out.put("id", r.ID)
	out.put("standing", r.Standing.String())
	if r.Borrowed {
		out.put("borrowed", "yes")
	}
	if r.Scored != (Ending{}) {
		out.put("scored", text.Escape(string(r.Scored.State)+" "+strconv.Itoa(r.Scored.Score)))
	}
	if r.Declined {
		out.put("declined", "yes")
	}
	out.put("clock", store.Seconds(r.Clock))
	if c := r.Clicks; c != (framework.Clicks{}) {
		out.put("clicks", fmt.Sprintf(clicksValue, c.Left, c.Right, c.Double, c.Effective))
	}
	out.Write(r.Content())
	return out.Bytes()
}

// Content returns the part of the file that holds the setup and the moves.
//
// Frozen: the IDs of scores and the fingerprints of boards are digests of it.
func (r Record) Content() []byte {
	var out lines
	out.put("number", strconv.Itoa(r.Setup.Number))
	for _, name := range slices.Sorted(maps.Keys(r.Setup.Options)) {
		out.put("option "+name, text.Escape(r.Setup.Options[name]))
	}
	if r.Setup.Variant != "" {
		out.put("variant", text.Escape(r.Setup.Variant))
	}
	if r.Setup.FirstSquare != nil {
		out.put("start", move.FormatPoint(*r.Setup.FirstSquare))
	}
	if r.Setup.Board != "" {
		for row := range strings.SplitSeq(r.Setup.Board, "\n") {
			out.put("board", text.Escape(row))
		}
	}
	out.put("moves", strconv.Itoa(len(r.Log)))
	for _, entry := range r.Log {
		out.put("move", store.Seconds(entry.At)+" "+entry.String())
	}
	return out.Bytes()
}

type lines struct{ bytes.Buffer }

func (l *lines) put(key, value string) { l.WriteString(strings.TrimSpace(key+": "+value) + "\n") }
