package play

import "testing"

func TestEveryChangeOfMode(t *testing.T) {
	for from, want := range map[mode][5]mode{ // after played, halted, stepAsked, stepOver, loadFound
		playing:  {playing, paused, stepping, playing, asking},
		paused:   {playing, paused, stepping, paused, asking},
		stepping: {playing, stepping, stepping, paused, asking},
		asking:   {playing, asking, asking, asking, asking},
	} {
		for c, to := range want {
			if got := from.after(cause(c)); got != to {
				t.Errorf("mode %d after cause %d is %d, want %d", from, c, got, to)
			}
		}
	}
}
