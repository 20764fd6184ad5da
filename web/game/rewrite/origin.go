package rewrite

import (
	"encoding/base64"
	"net/url"
	"path"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode/utf16"

	"github.com/go-sourcemap/sourcemap"

	"ticklab/sim/check/game/lines"
)

// source is a file's text, with where its lines start.
type source struct {
	name    string
	text    string
	starts  []int
	library bool

	// The column that was last counted. Sites come nearly in order, and a bundle can be one line.
	countedTo, counted int
}

var libraryPath = regexp.MustCompile(`(?i)(^|/)(node_modules|bower_components|vendors?|libs?|third.?party|deps)/|` +
	`(^|/)(phaser|pixi|three|p5|matter|planck|box2d|cannon|babylon|melonjs|excalibur|kaboom|kaplay|kontra|littlejs|` +
	`createjs|easeljs|crafty|howler|gsap|tween|jquery|lodash|stats|fpsmeter)([.-][^/]*)?\.m?js$|^@vite/`)

func newSource(name, text string) *source {
	s := &source{name: name, text: text, starts: []int{0}, library: libraryPath.MatchString(name)}
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i:], "\r\n") {
			s.starts = append(s.starts, i+1)
		}
	}
	return s
}

// place returns an offset's line, from 1, and its column, from 0 and in UTF-16 as editors and source maps count.
func (s *source) place(at int) (line, column int) {
	line = sort.SearchInts(s.starts, at+1)
	if s.countedTo < s.starts[line-1] || line < len(s.starts) && s.countedTo >= s.starts[line] {
		s.countedTo, s.counted = s.starts[line-1], 0
	}
	if at >= s.countedTo {
		s.counted += units(s.text[s.countedTo:at])
	} else {
		s.counted -= units(s.text[at:s.countedTo])
	}
	s.countedTo = at
	return line, s.counted
}

func units(text string) (count int) {
	for _, r := range text {
		count += utf16.RuneLen(r)
	}
	return count
}

// line returns a line without its end, or "" if there is none of that number.
func (s *source) line(number int) string {
	if number < 1 || number > len(s.starts) {
		return ""
	}
	end := len(s.text)
	if number < len(s.starts) {
		end = s.starts[number]
	}
	return strings.TrimRight(s.text[s.starts[number-1]:end], " \t\r\n")
}

// origin says where the sites of one script were written.
type origin struct {
	served *source // the script, or the page that it is in
	start  int     // of the script in that

	sourceMap *sourcemap.Consumer
	base      *url.URL // of the map
	originals map[string]*source
	load      Load
}

func newOrigin(file string, start, end int, address string, load Load) *origin {
	if load == nil {
		load = func(string) []byte { return nil }
	}
	o := &origin{served: newSource(fileName(address), file), start: start, originals: map[string]*source{}, load: load}
	script, err := url.Parse(address)
	if err != nil || end-start < len(file) { // the map of an inline script would not count the page's lines
		return o
	}
	var content []byte
	o.base = script
	if link := mapAddress(file); strings.HasPrefix(link, "data:") {
		_, encoded, _ := strings.Cut(link, ";base64,")
		content, _ = base64.StdEncoding.DecodeString(encoded) // what is broken is refused below
	} else if to, err := url.Parse(link); err == nil && link != "" && to.Host == "" && to.Scheme == "" {
		o.base = script.ResolveReference(to)
		content = load(o.base.String())
	}
	o.sourceMap, _ = sourcemap.Parse("", content) // without a map, the script itself is shown
	return o
}

// mapAddress returns what follows the sourceMappingURL at the end of a script.
func mapAddress(code string) string {
	const comment = "//# sourceMappingURL="
	at := strings.LastIndex(code, comment)
	if at < 0 {
		return ""
	}
	link, rest, _ := strings.Cut(code[at+len(comment):], "\n")
	if rest = strings.TrimSpace(rest); rest != "" && !strings.HasPrefix(rest, "//") {
		return ""
	}
	return strings.TrimSpace(link)
}

// fileName returns the path of an address, from the game's folder.
func fileName(address string) string {
	name := address
	if u, err := url.Parse(address); err == nil {
		name = u.Path
	}
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	name = strings.TrimPrefix(path.Clean("/"+name), "/")
	if outside, found := strings.CutPrefix(name, "@fs/"); found { // Vite's name for a file above its root
		return "/" + outside
	}
	return name
}

// original returns a file that the source map names, or nil if its text is not to be had.
func (o *origin) original(name string) *source {
	if s, seen := o.originals[name]; seen {
		return s
	}
	address := o.base.ResolveReference(&url.URL{Path: name}).EscapedPath()
	file := path.Join(path.Dir(fileName(o.base.EscapedPath())), name)                  // which can be above the game's folder
	if u, err := url.Parse(name); err == nil && (u.Scheme != "" || path.IsAbs(name)) { // as in webpack://game/./src/player.js
		address = u.EscapedPath()
		file = fileName(address)
	}
	text := o.sourceMap.SourceContent(name)
	if text == "" {
		text = string(o.load(address))
	}
	o.originals[name] = nil
	if text != "" {
		s := newSource(file, text)
		s.library = s.library || o.served.library
		o.originals[name] = s
	}
	return o.originals[name]
}

// describe returns a script's sites, with their places and the text of their fixes.
func (o *origin) describe(w *walker) []lines.Site {
	described := make([]lines.Site, len(w.sites))
	for i, s := range w.sites {
		described[i] = s.Site
		d := &described[i]
		d.Counts = s.Literal == 1 && w.whole[s.Name]
		in, at := o.served, o.start+s.shown.start
		d.Line, d.Column = in.place(at)
		if mapped, line, column := o.mapped(d.Line, d.Column); mapped != nil {
			in, d.Line, d.Column = mapped, line, column
			at = in.starts[line-1] + bytesIn(in.line(line), column)
		}
		d.File, d.Library = in.name, in.library
		d.Column++
		in.quote(d, at, w, s)
	}
	return described
}

func (o *origin) mapped(line, column int) (*source, int, int) {
	if o.sourceMap == nil {
		return nil, 0, 0
	}
	name, _, line, column, found := o.sourceMap.Source(line, column)
	if !found || name == "" {
		return nil, 0, 0
	}
	in := o.original(name)
	if in == nil || in.line(line) == "" {
		return nil, 0, 0
	}
	if len(in.line(line)) > longestCode*10 { // it leads to code that is minified too
		return nil, 0, 0
	}
	return in, line, column
}

// bytesIn returns the length of a line's first columns.
func bytesIn(line string, columns int) int {
	for at, r := range line {
		if columns <= 0 {
			return at
		}
		columns -= utf16.RuneLen(r)
	}
	return len(line)
}

const ignoreMark = "ticklab-ignore"

// quote gives a site its code and its fixes. at is where it starts in this source.
func (s *source) quote(d *lines.Site, at int, w *walker, found *site) {
	const context = 2 // lines on each side
	line, lineStart := s.line(d.Line), s.starts[d.Line-1]
	at = min(at, lineStart+len(line))
	// A compiler may have spelled the statement otherwise. Its fix is then worked out from the original.
	if !strings.HasPrefix(s.text[at:], w.code[found.shown.start:found.shown.end]) {
		w, found = findAgain(line[at-lineStart:], found)
	}
	before, after := line[:at-lineStart], ""
	d.Code, d.Excerpt = line, len(line) > longestCode
	if found != nil {
		d.Literal = found.Literal
		after = line[min(at-lineStart+found.shown.end-found.shown.start, len(line)):]
		if found.Target != "" {
			d.Target = found.Target
		}
	}
	if d.Excerpt {
		d.Code, before, after = shorten(line[at-lineStart:len(line)-len(after)]), "", ""
	} else {
		above := strings.TrimSpace(s.line(d.Line - 1))
		isComment := strings.HasPrefix(above, "//") || strings.HasPrefix(above, "/*")
		d.Ignored = strings.Contains(line, ignoreMark) || isComment && strings.Contains(above, ignoreMark)
	}
	if !d.Excerpt && !s.library {
		for n := max(d.Line-context, 1); n < d.Line; n++ {
			d.Before = append(d.Before, shorten(s.line(n)))
		}
		for n := d.Line + 1; n <= min(d.Line+context, len(s.starts)); n++ {
			d.After = append(d.After, shorten(s.line(n)))
		}
	}
	if found == nil || len(found.fixes) == 0 || found.shown.end-found.shown.start > 2*longestCode {
		return
	}
	d.Fixes = map[lines.Action]string{}
	for action, changes := range found.fixes {
		if text, can := w.replaced(found.shown, changes); can && !strings.Contains(text, "//") {
			d.Fixes[action] = before + lineBreaks.ReplaceAllString(text, " ") + after
		}
	}
}

var lineBreaks = regexp.MustCompile(`\s*\n\s*`)

// findAgain looks for a site like a given one at the start of some code. It returns nils if there is none.
func findAgain(code string, like *site) (*walker, *site) {
	const start = "() => { "
	if len(like.fixes) == 0 {
		return nil, nil
	}
	code, _, _ = strings.Cut(code, ";")
	text := start + code + "\n}"
	if like.Form == lines.Chance {
		text = start + "if (" + code[:strings.LastIndexByte(code, ')')+1] + " go()\n}"
	}
	program, err := parse(text)
	if err != nil {
		return nil, nil
	}
	w := newWalker(text, "")
	w.statements(program.Body)
	at := slices.IndexFunc(w.sites, func(s *site) bool {
		return s.Form == like.Form && s.Law == like.Law && s.shown.start == strings.Index(text, code[:min(len(code), 8)])
	})
	if at < 0 {
		return nil, nil
	}
	return w, w.sites[at]
}
