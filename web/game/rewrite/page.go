package rewrite

import (
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// Page returns an HTML page with its inline scripts rewritten. address is its path on the game's server.
func Page(page []byte, address string) []byte {
	rewritten, hashes := rewritePage(string(page), address)
	return []byte(hashes.Replace(rewritten))
}

// rewritePage also returns what turns the hash of each inline script into that of its new text.
// A Content-Security-Policy that allows scripts by their hashes would otherwise block them.
func rewritePage(page, address string) (string, *strings.Replacer) {
	var out strings.Builder
	var hashes []string
	tokens := html.NewTokenizer(strings.NewReader(page))
	inScript := false
	for at := 0; ; {
		kind := tokens.Next()
		end := at + len(tokens.Raw())
		text := page[at:end]
		switch {
		case kind == html.ErrorToken:
			return out.String() + page[at:], strings.NewReplacer(hashes...)
		case kind == html.TextToken && inScript:
			rewritten := rewriteIn(page, at, end, address, nil)
			hashes = append(hashes, hashPairs(text, rewritten)...)
			text = rewritten
		}
		inScript = false
		if kind == html.StartTagToken || kind == html.SelfClosingTagToken {
			tag := tokens.Token()
			inScript = tag.Data == "script" && attribute(tag, "src") == "" && slices.Contains(scriptTypes, attribute(tag, "type"))
			if loadsOwnScript(tag) {
				text = integrity.ReplaceAllString(text, "${1}data-integrity=")
			}
		}
		out.WriteString(text)
		at = end
	}
}

var (
	scriptTypes = []string{"", "module", "text/javascript", "application/javascript"}
	integrity   = regexp.MustCompile(`(?i)([\s"'])integrity *=`)
)

// loadsOwnScript reports whether a tag loads a script that will be rewritten, and so no longer match its hash.
func loadsOwnScript(tag html.Token) bool {
	preloads := tag.Data == "link" && (attribute(tag, "rel") == "modulepreload" || attribute(tag, "as") == "script")
	return (tag.Data == "script" || preloads) && !strings.Contains(attribute(tag, "src")+attribute(tag, "href"), "//")
}

func attribute(tag html.Token, name string) string {
	for _, a := range tag.Attr {
		if a.Key == name {
			return strings.ToLower(strings.TrimSpace(a.Val))
		}
	}
	return ""
}

func hashPairs(before, after string) (pairs []string) {
	if before == after {
		return nil
	}
	hashesOf := func(script string) [3]string {
		text := []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(script)) // as the browser reads it
		short, medium, long := sha256.Sum256(text), sha512.Sum384(text), sha512.Sum512(text)
		encode := base64.StdEncoding.EncodeToString
		return [3]string{"'sha256-" + encode(short[:]), "'sha384-" + encode(medium[:]), "'sha512-" + encode(long[:])}
	}
	changed := hashesOf(after)
	for i, hash := range hashesOf(before) {
		pairs = append(pairs, hash, changed[i])
	}
	return pairs
}
