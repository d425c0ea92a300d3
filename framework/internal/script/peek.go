package script

import (
	"regexp"
	"strconv"
	"strings"

	"go.starlark.net/syntax"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/text"
)

// Peek returns what a script says of itself in plain values: its rules, if it writes them out as one
// string, and how many boards it has. It runs none of the script, so it is safe on one that nobody
// has chosen.
func Peek(folder resources.Folder) framework.Plugin {
	file, _ := store.ReadPlain(folder.Path(resources.Script), maxScript) // Loading it would say what is wrong.
	source, _ := text.Decode(file)
	p := framework.Plugin{Rules: peekRules(source)}
	if found := boardsLine.FindStringSubmatch(source); found != nil {
		// Anything but a number is a list of levels, or mostly the length of one.
		count, _ := strconv.Atoi(strings.TrimSpace(found[1]))
		p.Boards, p.Scoring.ByBoard = max(count, 1), true
	}
	return p
}

func peekRules(source string) string {
	found := rulesLine.FindStringSubmatch(source)
	if found == nil {
		return ""
	}
	// Only the string is parsed, so nothing else in the file can cost time or memory.
	parsed, _ := new(syntax.FileOptions).ParseExpr("", found[1], 0)
	literal, ok := parsed.(*syntax.Literal)
	if !ok {
		return ""
	}
	rules, _ := literal.Value.(string)
	return strings.TrimSpace(rules)
}

var (
	rulesLine  = regexp.MustCompile(`(?m)^rules[ \t]*=[ \t]*("""(?s:.*?)"""|'''(?s:.*?)'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')`)
	boardsLine = regexp.MustCompile(`(?m)^boards[ \t]*=([^#\n]*)`)
)
