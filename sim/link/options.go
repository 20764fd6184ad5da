package link

// dropUnoffered takes back each value that the scene's own setting of that name does not
// offer: see [setting.Setting.OwnOptions]. Call it on a fresh copy whose scene has changed.
// A link then never holds a value that reading it again would refuse.
func (e Experiment) dropUnoffered() {
	for lane, values := range e.given {
		for name, value := range values {
			if IsParam(name) {
				continue // it waits for its scene to come back
			}
			if _, _, err := e.Setting(lane, name).Read(value); err != nil {
				delete(values, name)
			}
		}
	}
}
