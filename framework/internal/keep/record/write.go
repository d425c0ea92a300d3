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

// Format is the latest version of the saved game. Version 2 adds the revision, the borrowed game, and moves
// that are not a verb on one square.
var Format = store.Format{Kind: "saved game", Version: 2}

// firstFormat is written wherever it will do, so that an earlier release can read the file.
var firstFormat = store.Format{Kind: Format.Kind, Version: 1}

// clicksLine is a comment, so that it needs no later format.
const clicksLine = "# clicks: %d left, %d right, %d double, %d effective\n"

// Encode returns the file of a record.
func (r Record) Encode() []byte {
	var out lines
	if r.Revision != "" || r.Borrowed || slices.ContainsFunc(r.Log, func(e move.Entry) bool { return !e.Plain() }) {
		out.WriteString(Format.Header())
	} else {
		out.WriteString(firstFormat.Header())
	}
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
	out.put("clock", store.Seconds(r.Clock))
	if c := r.Clicks; c != (framework.Clicks{}) {
		_, _ = fmt.Fprintf(&out, clicksLine, c.Left, c.Right, c.Double, c.Effective)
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
	if r.Setup.Start != nil {
		out.put("start", move.FormatPoint(*r.Setup.Start))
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
