package script

import (
	"regexp"
	"strings"

	"go.starlark.net/syntax"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/text"
)

// PeekRules returns the rules of a script that writes them out as one string, and else "". It reads
// the script and runs none of it, so it is safe on a script that nobody has chosen.
func PeekRules(folder resources.Folder) string {
	file, _ := store.ReadPlain(folder.Path(resources.Script), maxFile) // Loading it would say what is wrong.
	source, _ := text.Decode(file)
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

var rulesLine = regexp.MustCompile(`(?m)^rules[ \t]*=[ \t]*("""(?s:.*?)"""|'''(?s:.*?)'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')`)
