package capture

// mangoHud recognises MangoHud's log. Its frametime has been in ns, µs and ms in
// different versions, which its fps tells apart.
func mangoHud(h *header) *plan {
	if !h.has("fps", "frametime") || h.at("fps") != 0 && !h.has("cpuload") {
		return nil
	}
	p := h.plan("MangoHud", h.at("frametime"), role{meaning: lengths})
	if roleOf(h.names[p.value]).unit != 0 {
		return nil
	}
	p.rate, p.clock = h.at("fps"), h.at("elapsed")
	if h.has("cpuload") {
		p.clockUnit = nanos
	} else if p.clock < 0 && len(h.names) > 2 {
		return nil // someone's own table, with a clock of another name
	}
	p.advice = "record with log_interval=0"
	return p
}
