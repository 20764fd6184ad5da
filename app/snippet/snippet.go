// Package snippet writes what an author pastes into another page to show an experiment.
package snippet

import (
	"fmt"
	"strings"
	"unicode"

	"ticklab/sim/link"
)

// Snippet is text to paste into a page.
type Snippet struct {
	Name  string // stable: link, iframe, element, mdx, vitepress, hugo or github
	Label string
	Text  string
	Help  string // what else it needs
}

// PictureName is the file that the GitHub snippet expects beside the README.
const PictureName = "ticklab.gif"

// Figure returns an experiment as an embed shows it to others: in the compact view, and
// without the answer that the author gave to a lesson.
func Figure(e link.Experiment) link.Experiment {
	compact, _ := e.Set(link.All, link.Embed.Name, "1")
	return compact.Unset(link.All, link.Guess.Name).Unset(link.All, link.Judged.Name).Unset(link.All, link.JudgedOn.Name)
}

// All returns the ways to show an experiment elsewhere. site is the address of
// the page, and fragment is empty or the "#run=…" of an exact run.
func All(site string, e link.Experiment, fragment string) []Snippet {
	compact := Figure(e)
	page := safeURL(site + "?" + link.Join(compact.Standalone().String(), fragment))
	frame := safeURL(site + "?" + link.Join(compact.String(), fragment))
	script := safeURL(site[:strings.LastIndex(site, "/")+1] + "embed.js")
	title := "ticklab: " + e.Scene().Help
	if caption := e.Get(link.All, link.Caption.Name); strings.TrimSpace(caption) != "" {
		title = caption
	}
	height := FrameHeight(e)
	style, jsxStyle := "border:0", "border: 0"
	if e.ClearGround() {
		// Without this, a page with a dark scheme backs the frame with white.
		style, jsxStyle = style+";color-scheme:light", jsxStyle+`, colorScheme: "light"`
	}
	iframe := fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="%d" loading="lazy" style="%s"></iframe>`,
		literal(frame, urlSafe), literal(title, ""), height, style)

	return []Snippet{
		{"link", "Link", page, "Opens the full playground."},
		{"element", "Element", fmt.Sprintf("<script src=\"%s\" defer></script>\n<tick-lab src=\"%s\">\n  <a href=\"%s\">%s</a>\n</tick-lab>",
			literal(script, urlSafe), literal(frame, urlSafe), literal(page, urlSafe), literal(title, "")),
			"Sizes itself and loads when it is needed. Include the script once; the children show until then."},
		{"iframe", "HTML", iframe, "A plain frame that needs no script."},
		{"mdx", "MDX / JSX", fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height={%d} loading="lazy" style={{ %s }} />`,
			literal(frame, urlSafe), literal(title, ""), height, jsxStyle), "For MDX, Docusaurus, Astro or any React component."},
		// Vue refuses a script tag in a page, and v-pre keeps it from taking the element for a component.
		{"vitepress", "VitePress", fmt.Sprintf("<component is=\"script\" src=\"%s\" defer />\n<tick-lab v-pre src=\"%s\" title=\"%s\"></tick-lab>",
			literal(script, urlSafe), literal(frame, urlSafe), literal(title, "")), "The element, for a page of VitePress. It needs no configuration."},
		{"hugo", "Hugo", "{{< ticklab.inline >}}" + iframe + "{{< /ticklab.inline >}}",
			"Set enableInlineShortcodes = true under [security] in hugo.toml. Unsafe HTML can stay off."},
		{"github", "GitHub README", fmt.Sprintf("[![%s](%s)](%s)", literal(title, ""), PictureName, page),
			"GitHub allows no frames. Download the GIF and commit it beside the README as " + PictureName + "."},
	}
}

// safeURL encodes what browsers leave in a path but Markdown and templates act on.
var safeURL = strings.NewReplacer("(", "%28", ")", "%29", "{", "%7B", "}", "%7D", " ", "%20").Replace

const urlSafe = "/=%+#_~[]"

// literal writes text so that it stays text in HTML, JSX, a Hugo template and
// Markdown alike: all four read character references, and none acts on what is left.
func literal(text, alsoSafe string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '&':
			b.WriteString("&amp;")
		case unicode.IsControl(r):
			b.WriteByte(' ')
		case r > unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" .,:;?-"+alsoSafe, r):
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, "&#%d;", r)
		}
	}
	return b.String()
}
