package capture

import "strings"

// unrealProfile recognises the table of Unreal's CSV profiler. It ends with the header
// again, and a row of settings such as "[HasHeaderRowAtEnd],1".
func unrealProfile(h *header) *plan {
	if !h.has("frametime", "gamethreadtime") && !h.has("frametime", "events") {
		return nil
	}
	p := h.plan("Unreal CSV profile", h.at("frametime"), role{meaning: lengths, unit: millis})
	if !h.has("gamethreadtime") {
		p.role.unit = 0 // it may be someone's own table
	}
	afterHeader := false
	p.filter = func(t *table) bool {
		// The first column may have been deleted, and the mark with it.
		footer := strings.EqualFold(t.cell(0), "[HasHeaderRowAtEnd]") || afterHeader && strings.Contains(strings.Join(t.row, ""), "[")
		afterHeader = strings.EqualFold(t.cell(t.value), "FrameTime")
		if footer {
			t.skip(summaryRow, t.line)
		}
		return footer
	}
	return p
}

// unrealChart recognises the file of Unreal's StartFPSChart. Its frames are under
// "Time (sec)", and a table of the same columns under "Percentile" is a summary.
func unrealChart(h *header) *plan {
	if !h.has("timesec", "framems", "gtms") {
		return nil
	}
	p := h.plan("Unreal FPS chart", h.at("framems"), role{meaning: lengths, unit: millis})
	p.clock, p.clockUnit = h.at("timesec"), seconds
	inSummary := false
	p.filter = func(t *table) bool {
		if first := t.cell(0); first != "" && !isDigit(first[0]) {
			inSummary = strings.EqualFold(first, "Percentile")
		}
		if inSummary {
			t.skip(summaryRow, t.line)
		}
		return inSummary
	}
	return p
}
