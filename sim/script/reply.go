package script

import (
	"math"
	"strconv"
	"strings"

	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// Reply is what a piece of code did in answer to one request.
type Reply struct {
	Steps []Steps // that a loop took, in order
	// Steppers counts the callbacks that took those steps. Two in each frame are two loops.
	Steppers int

	// A loop's last call of draw.
	Drew       bool
	DrawnAt    float64 // ms since the start
	DrawnAfter float64 // the seconds that this frame had stepped by then
	Blended    bool    // it was given a number
	Blend      float64

	WantsFrame bool    // a callback waits for an animation frame
	NextTimer  float64 // when the earliest timer is due, in ms since the start, or +Inf

	Fault *Fault

	ownUpdate bool // the code defines a function update
	draws     int  // the count of random numbers drawn, if it has changed
	painted   bool
	picture   string
	watches   []watched
	printed   []string
	habits    Habits

	declared   []declared
	readAtLoad []string // the params that its top level has read
	verdict    *scene.Verdict
	pointer    PointerUse
}

// Steps is some equal steps in a row.
type Steps struct {
	Seconds float64
	Count   int
}

type watched struct {
	name  string
	value float64
}

// Stepped returns the number of steps, and their sum in seconds.
func (r *Reply) Stepped() (count int, seconds float64) {
	for _, s := range r.Steps {
		count += s.Count
		seconds += float64(s.Seconds * float64(s.Count))
	}
	return count, seconds
}

// maxSteps is the guest's limit on the steps of one frame.
const maxSteps = 100_000

// readReply reads an answer of the guest's: a line for each thing that the code did. The
// code can tamper with what the guest is built on, so nothing here trusts the form.
func readReply(x *exchange, lines []string) Reply {
	r := Reply{NextTimer: math.Inf(1), Fault: x.fault}
	stepped := 0.0
	for line := range strings.SplitSeq(x.answer, "\n") {
		in := words(line)
		switch tag := in.next(); tag {
		case "f", "t":
			r.WantsFrame, r.NextTimer = tag == "f", in.float()
		case "s":
			s := Steps{max(in.float(), 0), min(in.whole(), maxSteps)}
			if s.Count > 0 && finite(s.Seconds) {
				r.Steps = append(r.Steps, s)
				stepped += float64(s.Seconds * float64(s.Count))
			}
			if stepped > 0 {
				r.Steppers = max(r.Steppers, 1)
			}
		case "n":
			r.Steppers = in.whole()
		case "d":
			r.Drew, r.DrawnAt, r.DrawnAfter = true, in.float(), stepped
			r.Blended = in != ""
			r.Blend = in.float()
		case "w":
			value := in.float()
			r.watches = append(r.watches, watched{plain(string(in)), value})
		case "l":
			r.printed = append(r.printed, plain(string(in)))
		case "p":
			r.painted, r.picture = true, string(in)
		case "r":
			r.draws = in.whole()
		case "u":
			r.ownUpdate = true
		case "c":
			at := in.whole()
			r.declared = append(r.declared, declared{at, string(in)})
		case "a":
			r.readAtLoad = append(r.readAtLoad, link.ParamPrefix+string(in))
		case "v":
			r.verdict = readVerdict(in)
		case "m":
			r.pointer = PointerUse(in.whole())
		case "k", "h", "b", "x":
			r.habits.read(tag, in)
		case "e":
			place := in.next()
			if r.Fault == nil {
				r.Fault = thrown(string(in)+"\n"+place, lines)
			}
		}
	}
	return r
}

func readVerdict(in words) *scene.Verdict {
	ok := in.next()
	v := &scene.Verdict{Text: plain(string(in))}
	if ok != "-" {
		v.OK = new(ok == "true")
	}
	return v
}

// words is what is left of a line.
type words string

func (w *words) next() string {
	word, rest, _ := strings.Cut(string(*w), " ")
	*w = words(rest)
	return word
}

func (w *words) whole() int {
	n, _ := strconv.Atoi(w.next())
	return n
}

// float reads a number's bits, as two halves.
func (w *words) float() float64 {
	high, _ := strconv.ParseUint(w.next(), 10, 32)
	low, _ := strconv.ParseUint(w.next(), 10, 32)
	x := math.Float64frombits(high<<32 | low)
	if math.IsNaN(x) {
		return math.NaN() // whose other bits differ between processors
	}
	return x
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// request writes a request for the guest.
func request(letter byte, numbers ...int64) string {
	text := append(make([]byte, 0, 64), letter)
	for _, n := range numbers {
		text = strconv.AppendInt(append(text, ' '), n, 10)
	}
	return string(text)
}
