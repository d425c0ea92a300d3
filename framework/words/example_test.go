package words_test

import (
	"context"
	"fmt"
	"testing/fstest"

	"example.com/gridgame/framework/words"
)

func Example() {
	// A game embeds its resource folder.
	catalogue := words.Read(fstest.MapFS{"Languages/en.toml": {Data: []byte(`
[fleet]
left = { one = "{{.Name}} has one ship left.", other = "{{.Name}} has {{.Count}} ships left." }`)}})

	for _, ships := range []int{3, 1} {
		fmt.Println(catalogue.Text("fleet.left").With("Name", "Blue").Count(ships).In(context.Background()))
	}
	// Output:
	// Blue has 3 ships left.
	// Blue has one ship left.
}
