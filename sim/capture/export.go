package capture

// export recognises the frames that ticklab itself saves, with a stream for each lane.
func export(h *header) *plan {
	if !h.has("lane", "framems") {
		return nil
	}
	p := h.plan("ticklab", h.at("framems"), role{meaning: lengths, unit: millis})
	p.streamPrefix = "lane "
	return p
}
