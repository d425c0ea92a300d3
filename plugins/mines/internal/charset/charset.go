// Package charset turns the text in other programs' files into UTF-8. It knows no format.
package charset

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf "golang.org/x/text/encoding/unicode"
)

// Wide reports whether a file is in UTF-16, by its mark or by two Latin characters.
func Wide(file []byte) bool {
	_, wide := byteOrder(file)
	return wide
}

func byteOrder(file []byte) (order utf.Endianness, wide bool) {
	latin := func(low, high int) bool {
		return len(file) >= 4 && file[low] != 0 && file[high] == 0 && file[low+2] != 0 && file[high+2] == 0
	}
	if bytes.HasPrefix(file, []byte{0xFF, 0xFE}) || latin(0, 1) {
		return utf.LittleEndian, true
	}
	return utf.BigEndian, bytes.HasPrefix(file, []byte{0xFE, 0xFF}) || latin(1, 0)
}

// Narrow returns a text file without its byte-order mark, and in UTF-8 if it was in UTF-16.
// Any other encoding stays as it is.
func Narrow(file []byte) []byte {
	if order, wide := byteOrder(file); wide {
		// The decoders replace what they cannot read, so they never fail.
		file, _ = utf.UTF16(order, utf.IgnoreBOM).NewDecoder().Bytes(file)
	}
	return bytes.TrimPrefix(file, []byte("\uFEFF"))
}

// Name reads a name of unknown encoding: UTF-8 if it is valid as that, or else as [LegacyName].
func Name(raw []byte) string {
	if utf8.Valid(raw) {
		return tidy(raw)
	}
	return LegacyName(raw)
}

// LegacyName reads a name in an unknown Windows code page, as GBK or else as Windows-1252.
func LegacyName(raw []byte) string {
	name, _ := simplifiedchinese.GB18030.NewDecoder().Bytes(raw)
	if bytes.ContainsRune(name, utf8.RuneError) || accented(raw) {
		name, _ = charmap.Windows1252.NewDecoder().Bytes(raw)
	}
	return tidy(name)
}

// accented reports whether a name is mostly ASCII with lone accented letters. "Müller" is
// valid GBK too, but Chinese has its high bytes in pairs.
func accented(raw []byte) bool {
	const firstLetter = 0xC0
	accents := 0
	for i, b := range raw {
		if b < utf8.RuneSelf {
			continue
		}
		if b < firstLetter || i > 0 && raw[i-1] >= utf8.RuneSelf {
			return false
		}
		accents++
	}
	return 2*accents < len(raw)
}

// tidy drops control characters and padding.
func tidy(name []byte) string {
	return strings.TrimSpace(strings.Map(func(char rune) rune {
		if unicode.IsControl(char) {
			return -1
		}
		return char
	}, string(name)))
}
