package picture

import (
	"fmt"
	"html"
	"strings"

	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/picture/internal/mark"
)

// SVG writes the figure as a file that stands alone. With an automatic theme it
// follows the reader's own.
func (f *Figure) SVG() string {
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" `+
		`font-family="system-ui,sans-serif" font-size="%d" stroke-linecap="round" stroke-linejoin="round"><title>%s</title>`,
		f.Width, f.Height, display.TextSize, html.EscapeString(mark.Plain(f.Title)))
	if f.Theme == "auto" {
		b.WriteString("<style>@media (prefers-color-scheme:dark){")
		for ink, s := range display.Palette() {
			if f.own[display.Ink(ink)] == "" {
				fmt.Fprintf(&b, ".ticklab-%s{color:%s}", s.Name, s.Dark)
			}
		}
		b.WriteString("}</style>")
	}
	inks, palette := f.Inks(), display.Palette()
	group := func(ink int, opacity, width, dash, textSize float32) {
		fmt.Fprintf(&b, `<g class="ticklab-%s" color="%s" fill="currentColor" fill-opacity="%s" stroke-opacity="%[3]s" stroke-width="%s"`,
			palette[ink].Name, inks[ink], short(opacity), short(width))
		if dash > 0 {
			fmt.Fprintf(&b, ` stroke-dasharray="%s"`, short(dash, dash+width))
		}
		if textSize != display.TextSize {
			fmt.Fprintf(&b, ` font-size="%s"`, short(textSize))
		}
		b.WriteString(">")
	}
	b.WriteString("<svg>")
	group(int(display.Paper), 1, 1, 0, display.TextSize)
	if !f.clearGround {
		b.WriteString(`<rect width="100%" height="100%"/>`)
	}
	for op, n := range f.List.Records() {
		switch op {
		case display.OpSurface:
			box := f.Boxes[int(n[0])]
			fmt.Fprintf(&b, "</g></svg>\n"+`<svg x="%v" y="%v" width="%v" height="%v"><g>`, box.X, box.Y, box.Width, box.Height)
		case display.OpPen:
			b.WriteString("</g>\n")
			group(int(n[0]), n[1], n[2], n[3], display.TextSizeOf(n))
		default:
			writeMark(&b, op, n)
		}
	}
	b.WriteString("</g></svg></svg>\n")
	return b.String()
}

func writeMark(b *strings.Builder, op display.Op, n []float32) {
	paint := ""
	if op == display.OpRing || op == display.OpLine {
		paint = ` fill="none" stroke="currentColor"`
	}
	switch op {
	case display.OpRect:
		x, y, width, height := mark.Rect(n)
		fmt.Fprintf(b, `<rect x="%d" y="%d" width="%d" height="%d"/>`, x, y, width, height)
	case display.OpDisc, display.OpRing:
		fmt.Fprintf(b, `<circle cx="%s" cy="%s" r="%s"%s/>`, short(n[0]), short(n[1]), short(max(n[2], 0)), paint)
	case display.OpLine, display.OpShape:
		fmt.Fprintf(b, `<polyline points="%s"%s/>`, short(n...), paint)
	case display.OpText:
		fmt.Fprintf(b, `<text x="%s" y="%s" text-anchor="%s">%s</text>`,
			short(n[0]), short(n[1]), [...]string{"start", "middle", "end"}[int(n[2])], html.EscapeString(mark.Words(n)))
	}
}

func short(numbers ...float32) string {
	parts := make([]string, len(numbers))
	for i, n := range numbers {
		parts[i] = number.Short(float64(n), 2)
	}
	return strings.Join(parts, " ")
}
