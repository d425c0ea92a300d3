package history

import (
	"reflect"
	"testing"

	"example.com/gridgame/framework/internal/text"
)

func FuzzRows(f *testing.F) {
	f.Add([]byte(sampleFile(f)))
	f.Fuzz(func(t *testing.T, file []byte) {
		decoded, _ := text.Decode(file)
		once, twice := newIndex(0), newIndex(0)
		for _, x := range []*index{&once, &twice, &twice} {
			scan("file", decoded, x.add)
		}
		if !reflect.DeepEqual(once, twice) {
			t.Fatal("reading the rows twice changes what they say")
		}
	})
}
