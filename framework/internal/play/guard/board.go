package guard

import "example.com/gridgame/framework"

// ReadBoard returns the board in a file, through whichever reader its format has.
func ReadBoard(format framework.BoardFormat, file []byte, values framework.Options) (string, error) {
	return Get(func() (string, error) {
		if format.ReadWith != nil {
			return format.ReadWith(file, values)
		}
		return format.Read(file)
	})
}
