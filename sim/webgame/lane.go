package webgame

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"ticklab/sim/check"
)

// Lane is one running copy of the game, on one machine.
type Lane struct {
	Name  string
	Setup Setup
	// News and Box are as in the latest [Report].
	News News
	Box  []float64

	trial   *Trial
	machine *machine
	rate    float64
	inputs  *[]Input
	sent    int // inputs
	camera  camera
	// nextScout is when the lane next looks for changing globals. Only the twin does.
	nextScout time.Duration
	lastFrame int // if not 0, the lane stops after this frame

	frames   int
	at       time.Duration
	draws    check.Series
	values   map[string]*check.Series
	reported []string // the names that the game gives its own watches, in order
	errors   map[string]string
	pictures []Picture
}

// At returns the wall time of the last frame that has been ordered.
func (l *Lane) At() time.Duration { return l.at }

// Next returns the wall time of the next frame.
func (l *Lane) Next() time.Duration { return l.machine.peek() }

// Rate returns the number of frames a second that its machine gives.
func (l *Lane) Rate() float64 { return l.rate }

// Reached reports whether the lane has no more to play up to a wall time.
func (l *Lane) Reached(until time.Duration) bool {
	if l.lastFrame > 0 {
		return l.frames >= l.lastFrame || l.News.Left != ""
	}
	return l.Next() > until || l.News.Left != ""
}

// Order returns the lane's next frames up to a wall time, but no more than so many.
func (l *Lane) Order(until time.Duration, most int) Order {
	order := Order{Grain: ms(l.machine.grain), Watches: slices.Concat(l.trial.watches, l.trial.found)}
	for len(order.Frames) < most && !l.Reached(until) {
		l.at = l.Next()
		l.frames++
		frame := l.machine.next()
		// Once the pictures have parted in time, only the numbered ones can tell more.
		frame.Picture = isNumbered(l.frames) || !l.trial.pictures.parted && l.camera.wants(l.at)
		order.Frames = append(order.Frames, frame)
	}
	for ; l.sent < len(*l.inputs) && (*l.inputs)[l.sent].At <= l.at.Seconds(); l.sent++ {
		order.Inputs = append(order.Inputs, (*l.inputs)[l.sent])
	}
	if l == l.trial.twin && l.trial.scouts && l.at >= l.nextScout {
		order.Scout = true
		l.nextScout = l.at + min(max(l.at/2, 400*time.Millisecond), 3*time.Second)
	}
	return order
}

// Take records the reply to an order.
func (l *Lane) Take(reply Reply) {
	if len(reply.Changing) > 0 && l == l.trial.twin {
		l.trial.find(reply.Changing)
	}
	r := reply.Report
	if r == nil || len(r.Own) == 0 {
		return
	}
	l.News, l.Box = r.News, r.Box
	l.pictures = append(l.pictures, r.Pictures...)
	var times []float64
	for _, c := range r.Own {
		switch c.Name {
		case "at":
			times = c.numbers()
		case "draws":
			extend(&l.draws, times, c)
		}
	}
	for _, c := range r.Typed {
		l.keep(times, c)
	}
	for _, c := range r.Reported {
		if slices.ContainsFunc(r.Typed, func(typed Column) bool { return typed.Name == c.Name }) {
			continue // one name holds one series
		}
		if !slices.Contains(l.reported, c.Name) {
			l.reported = append(l.reported, c.Name)
		}
		l.keep(times, c)
	}
}

func (l *Lane) keep(times []float64, c Column) {
	if l.values[c.Name] == nil {
		l.values[c.Name] = &check.Series{Lane: l.Name}
	}
	extend(l.values[c.Name], times, c)
	l.errors[c.Name] = c.Error
}

// extend adds a column to a series. The column belongs to the last of the times, which are in ms.
func extend(s *check.Series, times []float64, c Column) {
	values := c.numbers()
	if len(values) > len(times) {
		return // the game's own scripts can send anything
	}
	for i, at := range times[len(times)-len(values):] {
		if values[i] != -math.MaxFloat64 {
			s.Times, s.Values = append(s.Times, at/1000), append(s.Values, values[i])
		}
	}
}

func (c Column) numbers() []float64 {
	numbers := make([]float64, len(c.Values)/8)
	for i := range numbers {
		numbers[i] = math.Float64frombits(binary.LittleEndian.Uint64(c.Values[8*i:]))
	}
	return numbers
}

// Series returns what a watch has been in this lane.
func (l *Lane) Series(name string) check.Series {
	if s := l.values[name]; s != nil {
		return *s
	}
	return check.Series{Lane: l.Name}
}

// forget drops the values and the timed pictures from before a wall time.
func (l *Lane) forget(before time.Duration) {
	for _, s := range l.values {
		*s = since(*s, before.Seconds())
	}
	l.draws = since(l.draws, before.Seconds())
	l.pictures = slices.DeleteFunc(l.pictures, func(p Picture) bool { return p.At < ms(before) && !isNumbered(p.Frame) })
}

func since(s check.Series, seconds float64) check.Series {
	first, _ := slices.BinarySearch(s.Times, seconds)
	return check.Series{Lane: s.Lane, Times: s.Times[first:], Values: s.Values[first:]}
}
