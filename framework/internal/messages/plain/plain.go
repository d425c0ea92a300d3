// Package plain lets the contract's own few sentences be translated. The contract uses
// only the standard library, so it cannot read the catalogue: each sentence brings its
// English along, and a test holds that to be the catalogue's.
package plain

import "context"

// Sentence is a message of the catalogue, with its English.
type Sentence struct {
	ID, English string
	// Values fills the placeholders, by name.
	Values map[string]string
	// Cause, if set, is what the sentence unwraps to as an error.
	Cause error
}

// Error returns the English.
func (s Sentence) Error() string { return s.English }

// Unwrap returns the cause.
func (s Sentence) Unwrap() error { return s.Cause }

type key struct{}

// With returns a context in which say translates.
func With(ctx context.Context, say func(Sentence) string) context.Context {
	return context.WithValue(ctx, key{}, say)
}

// In returns the sentence in the language of a context, which may be nil.
func (s Sentence) In(ctx context.Context) string {
	if ctx != nil {
		if say, ok := ctx.Value(key{}).(func(Sentence) string); ok {
			return say(s)
		}
	}
	return s.English
}
