// Package rewrite makes a game's scripts report what their lines do, without changing what they do.
//
// It only inserts text, and never a line break, so lines keep their numbers. Each insertion wraps an
// expression in a call that returns its argument, so nothing is evaluated twice or in another order.
// With S for the site, and leaving out the marks by which insertions are known:
//
//	this.fall += 15      S.is((S.begin(), this.fall += S.amount(15)))
//	x = lerp(x, aim, k)  S.is((S.begin(), x = lerp(S.was(x), aim, S.amount(k))))
//
// Calls are slow in a hot loop. So after its first runs in a frame a site rests: it only counts down
// its entry in an array, and runs a plain copy of the expression.
//
// web/game/inject/sites.js has those calls, and sim/check/game/lines judges what they gather.
// Where that script is missing, as in a worker, they do nothing.
package rewrite

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/grafana/sobek/ast"
	"github.com/grafana/sobek/parser"

	"ticklab/sim/check/game/lines"
)

// LargestScript is the size in bytes, without its source map, past which a script runs as it is.
const LargestScript = 10 << 20

// runtime is the global that a lane defines. The names that a rewritten script declares begin with it.
const runtime = "$ticklab"

// Load returns the file at an address on the game's server, such as a source map, or nil.
type Load func(address string) []byte

// Script returns a classic script or a module, rewritten. address is its path on the game's server.
// If it cannot be rewritten, it runs as it is and tells the lane why. load may be nil.
func Script(code []byte, address string, load Load) []byte {
	return []byte(rewriteIn(string(code), 0, len(code), address, load))
}

// rewriteIn rewrites the script that lies between two offsets of a file.
func rewriteIn(file string, start, end int, address string, load Load) string {
	code := file[start:end]
	if strings.Contains(code, runtime) {
		return code // it is ticklab's own, or has been rewritten
	}
	rewritten, err := instrument(code, address, func() *origin { return newOrigin(file, start, end, address, load) })
	if err != nil {
		skipped := lines.Skipped{File: fileName(address), Reason: err.Error()}
		return withTrailer(code, fmt.Sprintf("globalThis.%s?.skipped(%s);", runtime, literal(skipped)))
	}
	return rewritten
}

func instrument(code, address string, findOrigin func() *origin) (rewritten string, err error) {
	defer func() {
		if recover() != nil { // the parser can panic on broken code, which is for the browser to report
			err = errors.New("it could not be parsed")
		}
	}()
	if len(code)-len(mapAddress(code)) > LargestScript {
		return "", fmt.Errorf("it is over %d MB", LargestScript>>20)
	}
	if strings.Contains(code, closeMark) || strings.Contains(code, openMark) {
		return "", errors.New("it holds the marks that ticklab puts around its own text")
	}
	program, err := parse(code)
	if err != nil {
		return "", fmt.Errorf("it could not be parsed (%w)", err)
	}
	id := fmt.Sprintf("%.5x", sha256.Sum256([]byte(address+"\n"+code)))
	w := newWalker(code, runtime+"_"+id)
	w.statements(program.Body)
	if len(w.wrappings) == 0 {
		return code, nil
	}
	rewritten = w.spliced()
	if _, err := parse(rewritten); err != nil {
		return "", errors.New("it has a form that ticklab cannot rewrite")
	}
	if len(w.sites) == 0 {
		return rewritten, nil
	}
	return withTrailer(rewritten, siteFinder(w.finder, id, findOrigin().describe(w))), nil
}

// importAttributes matches the one part of the language that games use and the parser lacks.
var importAttributes = regexp.MustCompile(`^with\s*\{\s*type\s*:\s*["']\w+["'],?\s*\}`)

// parse reads a classic script, or else a module.
func parse(code string) (*ast.Program, error) {
	text := []byte(code)
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		if r == utf8.RuneError && size == 1 {
			text[i] = '_' // a letter of an old encoding
		}
		if r == 'w' && bytes.HasPrefix(text[i:], []byte("with")) {
			copy(text[i:], bytes.Repeat([]byte(" "), len(importAttributes.Find(text[i:]))))
		}
		i += size
	}
	program, err := parser.ParseFile(nil, "", text, parser.IgnoreRegExpErrors, parser.WithDisableSourceMaps, parser.IsModule)
	if err != nil {
		program, err = parser.ParseFile(nil, "", text, parser.IgnoreRegExpErrors, parser.WithDisableSourceMaps)
	}
	var list parser.ErrorList
	if errors.As(err, &list) && len(list) > 0 {
		return nil, fmt.Errorf("line %d: %.80s", list[0].File.Position(list[0].Offset).Line, list[0].Message)
	}
	return program, err
}

// siteFinder declares the function that gives a site by its number. As a declaration it is hoisted,
// so it can stand last and yet serve a module that is called before it has run.
func siteFinder(name, id string, sites []lines.Site) string {
	const standIn = `{begin(){},exact:v=>v,is:v=>v,amount:v=>v,was:v=>v,time:v=>v,mix:v=>v,of:v=>v,set:v=>v,` +
		`greater:v=>v,lesser:v=>v,enter:v=>v,leave:v=>v,ran:v=>v,chance:v=>v,holds:v=>v,edited:()=>false}`
	described, _ := json.Marshal(sites) // it holds nothing that JSON lacks
	return fmt.Sprintf(`var %[1]s_rest;function %[1]s(i){return(%[1]s.sites||%[1]s_first())[i]}`+
		`function %[1]s_first(){const host=typeof %[2]s=="object"&&%[2]s.sites("%[3]s",%[4]s);`+
		`%[1]s_rest=host?host.rest:[].constructor(%[5]d).fill(1e9);`+
		`return %[1]s.sites=host?host.sites:[].constructor(%[5]d).fill(%[6]s)}`,
		name, runtime, id, literal(string(described)), len(sites), standIn)
}

// withTrailer adds statements after a script. The last line of an inline script is not broken without need,
// since that would move the lines of the page below it.
func withTrailer(code, trailer string) string {
	last := code[strings.LastIndexByte(code, '\n')+1:]
	if strings.Contains(last, "//") || strings.Contains(last, "<!--") || strings.Contains(last, "-->") || strings.HasPrefix(last, "#!") {
		code += "\n"
	}
	return code + ";" + trailer
}

// literal writes a value as JavaScript that is safe in a script element, whatever the page's encoding.
func literal(value any) string {
	encoded, _ := json.Marshal(value) // it is given only strings and structs of them
	var ascii strings.Builder
	for _, r := range string(encoded) {
		if r < utf8.RuneSelf {
			ascii.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&ascii, `\u%04x`, unit)
		}
	}
	return ascii.String()
}
