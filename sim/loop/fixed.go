package loop

import (
	"time"

	"ticklab/sim/setting"
)

var fixedKind = Kind{
	Name: "fixed", Label: "Fixed dt", Help: "as many equal steps as are due",
	Words:  fixedWords,
	Family: Basic, Rule: Accumulated, Listing: "fixed",
	Settings: []*setting.Setting{Rate, MaxDT, MaxSteps, TimeScale, Draw, Round, Cap, CapBy, Snap, Smooth},
	Make:     func() Loop { return &fixed{} },
}

// fixed saves up time and spends it in equal steps:
//
//	owed += now - last
//	for owed >= dt {
//		step(dt)
//		owed -= dt
//	}
//	draw(owed / dt)
//
// Every machine takes the same steps, so every machine plays the same game.
type fixed struct {
	timekeeper
	period  period
	draw    string
	nearest bool
}

func (f *fixed) Configure(v setting.Values) {
	f.timekeeper.Configure(v)
	f.period.setRate(v.Millionths(Rate))
	f.draw = v.Text(Draw)
	f.nearest = v.Text(Round) == "nearest"
}

func (f *fixed) Step() (time.Duration, bool) {
	dt := f.period.peek()
	owed := f.account.Owed + f.slack(dt)
	if owed < dt {
		return 0, false
	}
	if f.full() {
		// If steps cost more than they simulate, catching up makes each frame
		// longer than the last. Give up the whole steps and keep the remainder.
		f.drop(f.period.whole(owed))
		return 0, false
	}
	return f.pay(f.period.take())
}

// slack is how much a step may be taken early.
func (f *fixed) slack(dt time.Duration) time.Duration {
	switch {
	case f.nearest:
		return dt / 2 // so that a frame which is a little short still gets its step
	case f.account.Dropped > roundingError || f.full() || f.averager.window > 1:
		// Dropping and averaging leave steps and refreshes a nanosecond apart, which
		// would make the loop flicker between 0 and 2 steps ever after.
		return roundingError
	default:
		return 0
	}
}

func (f *fixed) Blend() float64 {
	part := float64(f.account.Owed) / float64(f.period.peek())
	if f.nearest && f.draw == "interpolate" {
		// Steps come half a step early, so what is owed runs from -0.5 to 0.5 of one.
		// Drawing half a step late keeps the picture between the last two states.
		part += 0.5
	}
	return blend(f.draw, part)
}

// blend places things when the given part of the next step has passed. The part is
// negative if the last step was taken early.
func blend(draw string, part float64) float64 {
	part = min(part, 1)
	switch draw {
	case "interpolate":
		return max(part, 0) // smooth, and one step late
	case "extrapolate":
		return max(1+part, 0) // on time, and wrong whenever something turns or stops
	default:
		return 1
	}
}

func (f *fixed) Clone() Loop { return clone(f) }

// fixedWith returns the settings of the fixed loop, with other defaults for some.
func fixedWith(defaults setting.Values) (settings []*setting.Setting) {
	for _, s := range fixedKind.Settings {
		settings = append(settings, s.WithDefault(defaults.Text(s)))
	}
	return settings
}
