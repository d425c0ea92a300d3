package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// openers are the characters that begin a formula, a comment or a quotation. Some
// spreadsheets take the full-width signs too.
const openers = `=+-@＝＋－＠#;"'“‘`

// Escape spells any text as one value of a stored file. The result has no tab,
// line break or control character and no space at either end. It does not begin
// like a comment, a quotation or a spreadsheet's formula, and neither does any
// part of it after a comma or semicolon, where a spreadsheet may split it.
func Escape(s string) string {
	var out strings.Builder
	fresh := true
	for at, r := range s {
		edge := at == 0 || at+len(string(r)) == len(s)
		switch {
		case r == '\t':
			out.WriteString(`\t`)
		case r == '\n':
			out.WriteString(`\n`)
		case steers(r), edge && unicode.IsSpace(r):
			out.WriteString(codePoint(r))
		case r == '\\', fresh && strings.ContainsRune(openers, r):
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
		fresh = r == ',' || r == ';' || fresh && unicode.IsSpace(r)
	}
	return out.String()
}

// Unescape undoes Escape, after removing the spaces and quotes that an editor or
// spreadsheet may have put around the value. A backslash that Escape cannot have
// written stands for itself.
func Unescape(value string) string {
	if plain(value) {
		return value
	}
	s := Unquote(value)
	if strings.HasPrefix(strings.TrimSpace(value), `"`) {
		s = strings.ReplaceAll(s, `""`, `"`)
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(s, `\`)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		r, size := escaped(after)
		out.WriteRune(r)
		s = after[size:]
	}
}

// plain is a quick test that passes nearly every value of a long file.
func plain(value string) bool {
	bare := func(b byte) bool { return b > '\'' && b < utf8.RuneSelf }
	return value != "" && bare(value[0]) && bare(value[len(value)-1]) && strings.IndexByte(value, '\\') < 0
}

// escaped reads what follows a backslash, and returns how many bytes it took.
func escaped(s string) (r rune, size int) {
	const codeLength = len("u0000")
	r, size = utf8.DecodeRuneInString(s)
	switch {
	case r == 't':
		return '\t', size
	case r == 'n':
		return '\n', size
	case r == '\\', strings.ContainsRune(openers, r):
		return r, size
	case r == 'u' && len(s) >= codeLength:
		if code, err := strconv.ParseUint(s[1:codeLength], 16, 16); err == nil {
			return rune(code), codeLength
		}
	}
	return '\\', 0
}
