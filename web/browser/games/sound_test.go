package games

import (
	"testing"

	"ticklab/sim/check"
)

// An emulator takes a step whenever the loudspeaker wants more samples.
func TestAGameThatIsSteppedByItsSoundIsOnTheLanesClock(t *testing.T) {
	game := folder(t, "", `const audio = new AudioContext({sampleRate: 40960}), node = audio.createScriptProcessor(512, 0, 1);
		node.onaudioprocess = ({outputBuffer}) => x += outputBuffer.getChannelData(0).length / 512;
		node.connect(audio.destination);
		audio.createScriptProcessor(512, 0, 1).onaudioprocess = () => x += 1000;`, "")
	result := play{game: game, machines: twoLanes, seconds: 2, watches: []string{"x"}}.result(t)
	if result.Verdict != check.Same {
		t.Errorf("got %+v", result)
	}
	for _, lane := range []string{"a", "b"} {
		if x := result.Watches[0].Values[lane]; x < 159 || x > 160 { // 80 buffers a second
			t.Errorf("lane %s filled %v buffers in 2 s", lane, x)
		}
	}
}
