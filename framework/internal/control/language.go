package control

import (
	"slices"

	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/messages"
)

// speak takes up a language, or else English where the front end could not draw it.
func (t *talk) speak(l messages.Language, notice func(error)) {
	var err error
	t.language, err = l.Drawable(t.front.draws)
	if err != nil {
		notice(err)
	}
	for _, problem := range t.language.Problems() {
		notice(problem)
	}
}

// languageOption returns the setting with a choice for each language, under its own name.
func (t *talk) languageOption(setting options.Option) options.Option {
	shelf := t.language.Shelf()
	setting.Choices = slices.Clip(setting.Choices)
	for _, code := range shelf.Codes() {
		l, _ := shelf.Choose(code) // It is on the shelf.
		name, inEnglish := l.Name()
		if !t.front.draws(name) {
			name = inEnglish
		}
		setting.Choices = append(setting.Choices, options.Choice{Key: name, Value: code})
	}
	setting.Parse = func(typed string) (string, error) {
		_, err := shelf.Choose(typed)
		return typed, err
	}
	return setting
}
