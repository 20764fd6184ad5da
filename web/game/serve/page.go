package serve

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"html"
	"regexp"
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

// prologue matches what must stay ahead of any script: without its doctype a page would be
// laid out in quirks mode, and its charset counts only near the start.
var prologue = regexp.MustCompile(`(?is)^(\x{FEFF}|\s+|<!--.*?-->|<\?xml[^>]*>|<!doctype[^>]*>|<html\b[^>]*>|<head\b[^>]*>|<meta\s+charset[^>]*>)*`)

// withScript returns a page whose first script is the one at an address, if that is not empty.
func withScript(page []byte, address string) []byte {
	if address == "" {
		return page
	}
	// There is no line break, so that errors keep their line numbers.
	return afterPrologue(page, `<script src="`+html.EscapeString(address)+`"></script>`)
}

// withGame returns ticklab's own page, told the address of the game that it is to offer, and how to play it.
func withGame(page []byte, address string, choices Choices) []byte {
	encoded, _ := json.Marshal(choices) // which cannot fail, since its number is finite
	return afterPrologue(page, `<meta name="ticklab-game" content="`+html.EscapeString(address)+`">`+
		`<meta name="ticklab-choices" content="`+html.EscapeString(string(encoded))+`">`)
}

func afterPrologue(page []byte, markup string) []byte {
	end := len(prologue.Find(page))
	return slices.Concat(page[:end], []byte(markup), page[end:])
}

// decodePage returns a page in an encoding that ASCII can be added to, and its media type.
func decodePage(page []byte) (decoded []byte, kind string) {
	for mark, order := range map[string]binary.ByteOrder{"\xff\xfe": binary.LittleEndian, "\xfe\xff": binary.BigEndian} {
		if rest, found := bytes.CutPrefix(page, []byte(mark)); found {
			units := make([]uint16, len(rest)/2)
			for i := range units {
				units[i] = order.Uint16(rest[2*i:])
			}
			return []byte(string(utf16.Decode(units))), types[".html"]
		}
	}
	if utf8.Valid(page) {
		return page, types[".html"]
	}
	return page, "text/html" // the page says, or the browser guesses
}
