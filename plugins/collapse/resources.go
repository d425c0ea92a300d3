package collapse

import (
	"embed"
	"io/fs"

	"example.com/gridgame/framework/words"
)

//go:embed resources
var embedded embed.FS

// resources returns the built-in copy of the resource folder.
func resources() fs.FS {
	folder, _ := fs.Sub(embedded, "resources") // It fails only on an invalid name.
	return folder
}

var catalogue = words.Read(resources())
