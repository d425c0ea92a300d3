package options

import (
	"cmp"
	"strings"

	"gopkg.in/ini.v1"

	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// scan calls section for each heading of an ini file and entry for each key. It returns the
// problems that it found, each with its line. A heading that cannot be read is given to section as
// an empty title, and the keys under a bad heading are skipped.
func scan(path, decoded string, section func(title string) error, entry func(key, value string) error) []error {
	const mostReported = 20
	var problems []error
	skipping := false
	for number, line := range text.Lines(decoded) {
		var err error
		line = strings.TrimSpace(line)
		switch {
		case line[0] == '[':
			title, readErr := readHeading(line)
			err = cmp.Or(readErr, section(title))
			skipping = err != nil
		case !skipping:
			var key, value string
			key, value, err = readEntry(line)
			if err == nil {
				err = entry(key, value)
			}
		}
		if err != nil && len(problems) < mostReported {
			problems = append(problems, store.AtLine(path, number, err))
		}
	}
	return problems
}

// readLine has ini.v1 parse one line as if it were a whole file.
func readLine(line string) (*ini.File, error) {
	if len(line) > text.MaxLine {
		return nil, store.ErrLongLine
	}
	file, err := ini.LoadSources(ini.LoadOptions{IgnoreContinuation: true}, []byte(line))
	if err != nil {
		return nil, misread(line)
	}
	return file, nil
}

func misread(line string) error {
	return messages.New("options.bad-line").Quote("Found", line)
}

func readHeading(line string) (string, error) {
	// A comment is cut off first, because ini.v1 ends the name at the last bracket of the line.
	if end := strings.IndexByte(line, ']'); end >= 0 {
		if rest := strings.TrimSpace(line[end+1:]); rest != "" && !strings.ContainsAny(rest[:1], "#;") {
			return "", misread(line)
		}
		line = line[:end+1]
	}
	file, err := readLine(line)
	if err != nil {
		return "", err
	}
	names := file.SectionStrings()
	title := strings.Join(strings.Fields(text.Unquote(names[len(names)-1])), " ")
	if title == "" {
		return "", misread(line)
	}
	return title, nil
}

func readEntry(line string) (key, value string, err error) {
	file, err := readLine(line)
	if err != nil {
		return "", "", err
	}
	keys := file.Section(ini.DefaultSection).Keys()
	if len(keys) != 1 {
		return "", "", misread(line)
	}
	// Value, unlike String, leaves %(name)s alone.
	return text.Unquote(keys[0].Name()), strings.TrimSpace(text.Unquote(keys[0].Value())), nil
}
