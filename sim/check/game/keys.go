package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ticklab/sim/setting"
)

// keyboard returns the keys of a US keyboard. Games read key and keyCode as well as code.
func keyboard() []Input {
	var keys []Input
	add := func(code, key string, keyCode int) {
		keys = append(keys, Input{Code: code, Key: key, KeyCode: keyCode})
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		add("Key"+string(letter), string(letter-'A'+'a'), int(letter))
	}
	for digit := range 10 {
		add("Digit"+strconv.Itoa(digit), strconv.Itoa(digit), 48+digit)
		add("Numpad"+strconv.Itoa(digit), strconv.Itoa(digit), 96+digit)
	}
	for n := 1; n <= 12; n++ {
		add("F"+strconv.Itoa(n), "F"+strconv.Itoa(n), 111+n)
	}
	for i, name := range strings.Fields("PageUp PageDown End Home ArrowLeft ArrowUp ArrowRight ArrowDown") {
		add(name, name, 33+i)
	}
	for i, name := range strings.Fields("Shift Control Alt") {
		add(name+"Left", name, 16+i)
		add(name+"Right", name, 16+i)
	}
	for i, name := range strings.Fields("Semicolon Equal Comma Minus Period Slash Backquote") {
		add(name, ";=,-./`"[i:i+1], 186+i)
	}
	for i, name := range strings.Fields("BracketLeft Backslash BracketRight Quote") {
		add(name, `[\]'`[i:i+1], 219+i)
	}
	add("Backspace", "Backspace", 8)
	add("Tab", "Tab", 9)
	add("Enter", "Enter", 13)
	add("NumpadEnter", "Enter", 13)
	add("Escape", "Escape", 27)
	add("Space", " ", 32)
	add("Insert", "Insert", 45)
	add("Delete", "Delete", 46)
	return keys
}

// keyNamed returns the key with a code. It also takes "space", "w", "7" and "left".
func keyNamed(name string) (Input, error) {
	for _, key := range keyboard() {
		for _, prefix := range []string{"", "Key", "Digit", "Arrow"} {
			if strings.EqualFold(prefix+name, key.Code) {
				return key, nil
			}
		}
	}
	return Input{}, fmt.Errorf("%s is not a key: want a KeyboardEvent.code, such as Space, ArrowLeft, KeyW, Digit1 or Enter", setting.Quote(name))
}

// keyTyping returns the key that types a letter, and whether that takes Shift. A letter that
// is not on the keyboard gets a key with no code, as from a phone.
func keyTyping(letter rune) (key Input, shifted bool) {
	const upper, lower = `~!@#$%^&*()_+{}|:"<>?ABCDEFGHIJKLMNOPQRSTUVWXYZ`, "`1234567890-=[]\\;',./abcdefghijklmnopqrstuvwxyz"
	if letter == '\n' {
		key, _ = keyNamed("Enter")
		return key, false
	}
	plain := string(letter)
	if i := strings.IndexRune(upper, letter); i >= 0 {
		plain, shifted = lower[i:i+1], true
	}
	keys := keyboard()
	if i := slices.IndexFunc(keys, func(k Input) bool { return k.Key == plain }); i >= 0 {
		key = keys[i]
	}
	key.Key = string(letter)
	return key, shifted
}
