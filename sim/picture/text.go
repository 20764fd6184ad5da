package picture

import (
	"strings"

	"ticklab/sim/display"
	"ticklab/sim/picture/internal/mark"
)

func textWidth(text string) (width float64) {
	for _, r := range text {
		width += letterWidth
		if r >= 0x1100 { // East Asian scripts and emoji
			width += display.TextSize - letterWidth
		}
	}
	return width
}

// fit splits text where it reaches a width.
func fit(text string, width float64) (head, rest string) {
	for i, r := range text {
		width -= textWidth(string(r))
		if width < 0 && i > 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

func shorten(text string, width float64) string {
	head, rest := fit(mark.Plain(text), width)
	if rest != "" {
		head, _ = fit(head, width-display.TextSize)
		head += "…"
	}
	return head
}

func wrap(text string, width float64) (lines []string) {
	for text = strings.TrimSpace(mark.Plain(text)); text != ""; {
		line, rest := fit(text, width)
		if space := strings.LastIndex(line, " "); rest != "" && space > 0 {
			line = line[:space]
		}
		lines, text = append(lines, line), strings.TrimSpace(text[len(line):])
	}
	return lines
}
