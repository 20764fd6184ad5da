package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"ticklab/sim/setting"
)

// CodeKind names the loop and the scene that run a reader's JavaScript, as in loop=code.
const CodeKind = "code"

// MaxCode is the length of the longest loop or scene, in characters. It has room for a
// library's commented source, such as MainLoop.js, and for the lines that start it.
const MaxCode = 50_000

const (
	// maxDraft leaves room to cut down a text that was pasted in too long.
	maxDraft = 2 * MaxCode
	// maxUnpacked holds every lane's code and draft at full length, and escaped.
	maxUnpacked = 8 << 20
	// codeKey starts the part of a fragment that holds code.
	codeKey = "code="
)

// The settings that carry a reader's own JavaScript, and set an exercise on it. Those of
// kind [setting.Code] travel in the fragment, which no server sees or limits.
var (
	LoopCode = &setting.Setting{
		Name: "loopcode", Label: "Loop's code", Kind: setting.Code, Max: MaxCode,
		Help: "The JavaScript that loop=code runs.",
	}
	SceneCode = &setting.Setting{
		Name: "scenecode", Label: "Scene's code", Kind: setting.Code, Max: MaxCode, Shared: true,
		Help: "The JavaScript that scene=code runs.",
	}
	LoopDraft = &setting.Setting{
		Name: "loopdraft", Label: "Loop's draft", Kind: setting.Code, Max: maxDraft, Live: true,
		Help: "What the editor holds in place of loopcode, while that text does not run.",
	}
	SceneDraft = &setting.Setting{
		Name: "scenedraft", Label: "Scene's draft", Kind: setting.Code, Max: maxDraft, Shared: true, Live: true,
		Help: "What the editor holds in place of scenecode, while that text does not run.",
	}
	LoopStarter = &setting.Setting{
		Name: "loopstarter", Label: "Loop's starter", Kind: setting.Code, Max: MaxCode, Live: true,
		Help: "What Start again brings back in your own exercise. The page sets it.",
	}
	SceneStarter = &setting.Setting{
		Name: "scenestarter", Label: "Scene's starter", Kind: setting.Code, Max: MaxCode, Shared: true, Live: true,
		Help: "The same for a scene.",
	}
	Exercise = &setting.Setting{
		Name: "exercise", Label: "Exercise", Kind: setting.Text, Max: 40, Shared: true, Live: true,
		Help: "One of ticklab's exercises, or the name of your own, whose task is the caption.",
	}
	Goal = &setting.Setting{
		Name: "goal", Label: "Goal", Kind: setting.Names, Shared: true, Live: true,
		Options: []setting.Option{{Name: "fixed", Label: "Equal steps"}, {Name: "blend", Label: "Interpolation"}},
		Help:    "What an exercise asks of a loop, besides a check with no findings.",
	}
)

var codeSettings = []*setting.Setting{LoopCode, SceneCode, LoopDraft, SceneDraft, LoopStarter, SceneStarter}

// CodeSettings lists the settings that hold JavaScript.
func CodeSettings() []*setting.Setting { return slices.Clone(codeSettings) }

// errDamagedCode comes with the rest of a query whose code could not be unpacked.
var errDamagedCode = errors.New("the code in this link is cut off or damaged, so only its settings were used")

// HasCode reports whether a link's fragment claims to hold code.
func HasCode(address string) bool {
	_, found := FragmentPart(address, codeKey)
	return found
}

// FragmentPart returns what follows a key, such as "run=", in a link's fragment.
func FragmentPart(address, key string) (value string, found bool) {
	_, fragment, _ := strings.Cut(plainAmpersands(address), "#")
	for part := range strings.FieldsFuncSeq(fragment, func(r rune) bool { return r == '&' || r == '#' }) {
		if value, found = strings.CutPrefix(part, key); found {
			// Sentences and Markdown leave punctuation on the end of a pasted link.
			return strings.TrimRight(value, ".,)="), true
		}
	}
	return "", false
}

// Join adds a part such as "run=…" or "#run=…" to a link's fragment, which may be empty so far.
func Join(link, part string) string {
	part = strings.TrimPrefix(part, "#")
	switch {
	case part == "":
		return link
	case strings.Contains(link, "#"):
		return link + "&" + part
	}
	return link + "#" + part
}

// WithCodeOf returns e with the code and drafts of another experiment. With the zero
// Experiment it has none.
func (e Experiment) WithCodeOf(other Experiment) Experiment { return e.copying(other, codeSettings) }

// QueryWithoutCode returns the canonical link, less its code. [Experiment.ParseOnCode] reads it.
func (e Experiment) QueryWithoutCode() Query { return slices.DeleteFunc(e.Query(), Pair.isCode) }

// ParseOnCode returns the experiment of a query that has no code of its own, with that of e.
func (e Experiment) ParseOnCode(query string) Experiment {
	q, _ := ParseQuery(query) // what can be read of it
	parsed, _ := e.catalog.lanesOf(q).WithCodeOf(e).With(slices.DeleteFunc(q, Pair.isCode))
	return parsed
}

// In returns the experiment in another catalog, which must have its scene and its loops.
func (e Experiment) In(c Catalog) Experiment { return Experiment{catalog: c, given: e.given} }

func (p Pair) isCode() bool { return setting.Find(codeSettings, p.Name) != nil }

// lastPacked saves compressing again. A link is written far more often than its code changes.
var lastPacked atomic.Pointer[packedCode]

type packedCode struct {
	pairs Query
	text  string
}

// packCode writes pairs as a query, compressed by zlib, in base64url.
func packCode(pairs Query) string {
	if last := lastPacked.Load(); last != nil && slices.Equal(last.pairs, pairs) {
		return last.text
	}
	parts := make([]string, len(pairs))
	for i, p := range pairs {
		parts[i] = Key(p.Lane, p.Name) + "=" + escapeCode.Replace(p.Value)
	}
	// Writing to memory cannot fail. zlib's checksum is what reveals damage.
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	_, _ = io.WriteString(z, strings.Join(parts, "&"))
	_ = z.Close()
	text := base64.RawURLEncoding.EncodeToString(packed.Bytes())
	lastPacked.Store(&packedCode{pairs, text})
	return text
}

// escapeCode escapes only what a query would misread, which compresses best.
var escapeCode = strings.NewReplacer("%", "%25", "&", "%26", "+", "%2B")

// unpackCode returns the pairs in a link's fragment, if it has any.
func unpackCode(address string) (Query, error) {
	text, found := FragmentPart(address, codeKey)
	if !found {
		return nil, nil
	}
	z, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	if err != nil {
		return nil, errDamagedCode
	}
	plain, err := io.ReadAll(io.LimitReader(z, maxUnpacked))
	const mostPairs = 32
	if err != nil || len(plain) == maxUnpacked || bytes.Count(plain, []byte("&")) >= mostPairs {
		return nil, errDamagedCode
	}
	return splitQuery(string(plain)), nil
}
