package sim

// Resume makes a run of [NewRecorded] go on as the run that was recorded would have: it
// can be fed more frames, and a new event displaces the frames after it too.
func (r *Run) Resume() { r.recorded = false }
