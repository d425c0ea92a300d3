package loader

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
)

// choiceKind stands for the value of one of a game's options.
const choiceKind = "CHOICE"

// textFlag is a flag that takes a value. It refuses an empty one, which in a script
// is likelier an unset variable than a wish for the default.
type textFlag struct {
	// kind stands for the value on the help page.
	kind string
	text string
}

func (f *textFlag) Type() string   { return f.kind }
func (f *textFlag) String() string { return f.text }
func (f *textFlag) given() bool    { return f != nil && f.text != "" }

func (f *textFlag) Set(value string) error {
	f.text = value
	if value == "" {
		return messages.New("flag.empty")
	}
	return nil
}

// number reads a flag that counts from 1, in decimal whatever it begins with.
func (f *textFlag) number(name string, absent, most int) (int, error) {
	if !f.given() {
		return absent, nil
	}
	n, err := strconv.Atoi(f.text)
	if err != nil || n < 1 || n > most {
		return 0, guard.AsRefusal(messages.New("flag.bad-number").With("Flag", name).Quote("Typed", f.text).Int("Most", most))
	}
	return n, nil
}

// flagError words a fault in the flags for the player.
func flagError(c *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag := invalid.GetFlag()
		err = messages.New("flag.bad").With("Flag", flag.Name).Quote("Typed", invalid.GetValue()).With("Want", flagSynopsis(flag))
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "-"
		if unknown.GetSpecifiedShortnames() == "" {
			dashes = "--"
		}
		err = messages.New("flag.unknown").With("Flag", dashes+unknown.GetSpecifiedName())
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		err = messages.New("flag.no-value").With("Flag", bare.GetFlag().Name)
	}
	return guard.AsRefusal(messages.New("cli.wrong-usage").Because(err).With("Command", c.CommandPath()))
}

// flagSynopsis returns a flag as it is typed, as in "--game N".
func flagSynopsis(flag *pflag.Flag) string {
	if value, ok := flag.Value.(*textFlag); ok {
		return "--" + flag.Name + " " + value.kind
	}
	return "--" + flag.Name
}

// earlyFlag finds a flag's value ahead of the others. The folder of --dir says which other flags
// there are, and --language how they are described.
func earlyFlag(args []string, flag string) (found string) {
	for i, arg := range args {
		if arg == "--" {
			break
		}
		switch name, value, joined := strings.Cut(arg, "="); {
		case !strings.EqualFold(name, "--"+flag):
		case joined:
			found = value
		case i+1 < len(args):
			found = args[i+1]
		}
	}
	return found
}

// atMost returns a check that a command has no more than so many arguments.
func atMost(n int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		if len(args) <= n {
			return nil
		}
		return notUnderstood(c, args[n])
	}
}

func notUnderstood(c *cobra.Command, word string) error {

	var names []string
	for _, sub := range c.Commands() {
		names = append(names, sub.Name())
	}
	want := messages.New("cli.see-help").With("Command", c.CommandPath())
	if len(names) > 0 {
		want = messages.New("options.one-of").With("Keys", strings.Join(names, ", "))
	}
	return guard.AsRefusal(messages.New("cli.not-understood").Quote("Typed", word).Part("Want", want))
}
