package capture

// fraps recognises the frametimes file of FRAPS, which has the time at which each frame
// came. People add a column of differences to it, and may leave that empty.
func fraps(h *header) *plan {
	if !h.has("frame", "timems") {
		return nil
	}
	p := h.plan("FRAPS", h.at("timems"), role{meaning: stamps, unit: millis})
	if best := h.best(); best >= 0 && best != p.value && h.numbers(best)[0] > 0 {
		return nil // someone's own table, with a length for every frame
	}
	p.rate = h.first(func(r role) bool { return r.meaning == rates })
	return p
}
