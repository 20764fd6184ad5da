// Runs each listing on its frame times, and prints what it did.
package main

import (
	"encoding/json"
	"os"

	"listings/time"
)

// loops is filled by the listings' files.
var loops = map[int]any{}

func main() {
	var cases []struct {
		Times []time.Duration
		Work  time.Duration
	}
	if err := json.NewDecoder(os.Stdin).Decode(&cases); err != nil {
		panic(err)
	}
	logs := make([][][3]float64, len(cases))
	for i, c := range cases {
		const start = 1.2345
		frame := -1
		note := func(kind, value float64) { logs[i] = append(logs[i], [3]float64{float64(frame), kind, value}) }
		update := func(dt float64) { note(0, dt) }
		blend := func(b float64) { note(1, b); time.Clock += c.Work }
		draw := func() { blend(1) }
		var each func(float64)
		switch loop := loops[i].(type) {
		case func(float64, func(float64), func()) func(float64):
			each = loop(start, update, draw)
		case func(float64, func(float64), func(float64)) func(float64):
			each = loop(start, update, blend)
		case func(func(float64), func()):
			done := make(chan bool)
			time.Clock = 0
			time.Sleep = func(d time.Duration) {
				note(2, (time.Clock + max(d, 0)).Seconds())
				if frame++; frame == len(c.Times) {
					close(done)
					select {}
				}
				time.Clock = c.Times[frame]
			}
			go loop(update, draw)
			<-done
			continue
		}
		for _, at := range c.Times {
			frame++
			each(start + at.Seconds())
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(logs); err != nil {
		panic(err)
	}
}
