package capture

import (
	"slices"
	"strings"
)

// presentMon recognises the tables of PresentMon, and of OCAT, FrameView and older
// CapFrameX, which are built on it. A row is one present: the handing of a picture to
// the display.
func presentMon(h *header) *plan {
	p := h.plan("PresentMon", h.at("msbetweenpresents"), role{meaning: lengths, unit: millis})
	wait := -1
	switch {
	case p.value >= 0 && h.has("motherboard"):
		p.format = "OCAT"
	case p.value >= 0 && h.has("gpu0clkmhz"):
		p.format = "FrameView"
	case p.value >= 0:
		p.format = "PresentMon"
	case h.has("frametime", "swapchainaddress"): // versions 2.1 to 2.3.0
		p.value = h.at("frametime")
	case h.has("cpubusy", "cpuwait"): // version 2.0
		p.value, wait = h.at("cpubusy"), h.at("cpuwait")
	default:
		return nil
	}
	p.plus, p.mayBurst = wait, true
	p.clock = h.at("timeinseconds", "cpustarttime") // whose unit differs between versions
	displayed := h.at("msbetweendisplaychange", "displayedtime")
	frameType, appStart, multiplier := h.at("frametype"), h.at("msbetweenappstart"), h.at("framegenmultiplier")

	p.filter = func(t *table) bool {
		if !isGenerated(t.cell(frameType)) || len(t.row) <= t.value {
			return false
		}
		t.skip(generatedRow, t.line)
		if s, err := t.stream(t.streamName()); err == nil { // the error comes again at a frame
			s.carryGenerated(t.number(t.value))
		}
		return true
	}
	p.add = func(t *table, r reading) error {
		if s := t.byKey[string(t.streamName())]; s != nil && s.generated.toCome >= 1 {
			s.values[len(s.values)-1] += r.x
			s.generated.toCome--
			t.skip(generatedRow, t.line)
			return nil
		}
		s, err := t.addRow(r)
		if err != nil {
			return err
		}
		s.addDisplayed(t.number(displayed))
		if rows := t.number(multiplier); rows > 1 {
			s.generated.seen, s.generated.toCome = true, rows-1
		} else if frameType >= 0 {
			s.ownFrame(t.number(appStart))
		}
		return nil
	}
	return p
}

// isGenerated reports whether a FrameType is a driver's. The header may come again.
func isGenerated(frameType string) bool {
	own := func(name string) bool { return strings.EqualFold(frameType, name) }
	return frameType != "" && !slices.ContainsFunc([]string{"Application", "NA", "NotSet", "Unknown", "FrameType"}, own)
}
