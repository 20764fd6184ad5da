package yourgame

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"ticklab/sim/check/game"
)

const (
	// longestStep is the most wall time that one round of orders plays. A machine that cannot
	// keep up then plays the game slowly, and no lane can tell.
	longestStep = 100 * time.Millisecond
	hurriedStep = 400 * time.Millisecond
	// Lanes that take longer than this to answer show that the machine has no time to spare.
	slowAnswer  = 40 * time.Millisecond
	reportEvery = 250 * time.Millisecond
	// history is how much of a play is kept to plot.
	history = 20 * time.Second

	// Both are longer than the 8 s for which the script in a game waits for a file.
	loadPatience   = 30 * time.Second
	answerPatience = 10 * time.Second
)

// frames are the page's copies of a game, one in each slot.
type frames interface {
	// open loads the game with each setup, or returns false if the page has no slots yet.
	open(address string, setups []string) bool
	close()
	send(slot int, order string)
	crop(slot int, box []float64)
}

type phase int

const (
	unopened phase = iota
	loading
	playing
	stopped // by a problem
)

// session is one play of a game in the page. It keeps all lanes at one wall time: it orders
// the next frames only when every lane has answered.
type session struct {
	frames  frames
	address string
	live    *game.Live
	lanes   []*game.Lane // by slot

	phase   phase
	problem string // why it stopped
	late    bool   // the game's script tag is not its first

	borrowed bool // its input is what the check pressed by itself, and not the reader's
	fixed    bool // it plays the game with the findings' fixes

	paused, sound bool
	givesWay      bool // to a check, if the machine is too slow for both
	speed         float64
	wall          time.Duration
	hurryTo       time.Duration // it plays as fast as it can up to this wall time, paused or not

	greeted, asked []bool        // by slot
	waited, owed   time.Duration // real time without an answer, and not yet played
	rest           time.Duration // real time before the next order
	unreported     bool          // the lanes hold values that they have not sent
	sinceReport    time.Duration
}

func newSession(f frames, address string, plan game.Plan) *session {
	live := game.NewLive(plan)
	lanes := live.Lanes()
	return &session{
		frames: f, address: address, live: live, lanes: lanes, speed: 1,
		greeted: make([]bool, len(lanes)), asked: make([]bool, len(lanes)),
	}
}

func (s *session) hurrying() bool { return s.wall < s.hurryTo }
func (s *session) waiting() bool  { return slices.Contains(s.asked, true) }

// ended reports whether the game has tried to leave its page in every lane.
func (s *session) ended() bool {
	return !slices.ContainsFunc(s.lanes, func(l *game.Lane) bool { return l.News.Left == "" })
}

func (s *session) advancing() bool { return !s.ended() && (!s.paused || s.hurrying()) }

// busy reports whether it needs more ticks.
func (s *session) busy() bool {
	return s.phase < playing || s.phase == playing && (s.advancing() || s.waiting() || s.unreported)
}

// tick is called in each of the page's frames, with the real time since the last.
func (s *session) tick(elapsed time.Duration) {
	elapsed = min(elapsed, longestStep) // time in a hidden tab counts for nothing
	s.owed, s.waited = min(s.owed+elapsed, longestStep), s.waited+elapsed
	s.sinceReport += elapsed
	switch {
	case s.phase == unopened:
		s.open()
	case s.phase == loading && s.waited > loadPatience:
		s.stop("The game has not finished loading. Its server may be slow, or a script may hang as it starts.")
	case s.phase != playing:
	case s.waiting() && s.waited > answerPatience:
		s.stop("The game hangs: lane " + s.lanes[slices.Index(s.asked, true)].Name + " has stopped answering, as with a loop that never ends.")
	case s.waiting():
	case s.givesWay && s.rest > 0:
		s.rest -= elapsed
	default:
		s.order()
	}
}

func (s *session) open() {
	setups := make([]string, len(s.lanes))
	for slot, lane := range s.lanes {
		setups[slot] = setupText(strconv.Itoa(slot), lane.Setup)
	}
	if s.frames.open(s.address, setups) {
		s.phase, s.waited = loading, 0
	}
}

func (s *session) stop(problem string) {
	s.phase, s.problem = stopped, problem
	s.frames.close() // a game that hangs would go on burning a core
}

func (s *session) order() {
	advancing := s.advancing()
	switch {
	case advancing && s.hurrying():
		s.wall = min(s.wall+hurriedStep, s.hurryTo)
	case advancing:
		s.wall += time.Duration(float64(s.owed) * s.speed)
	case !s.unreported:
		return
	}
	report := !advancing || s.sinceReport >= reportEvery
	s.owed, s.waited, s.unreported = 0, 0, advancing
	if report {
		s.sinceReport = 0
		s.live.Forget(s.wall - history)
	}
	heard := min(1, len(s.lanes)-1) // lane b, which is at 60 Hz unless the reader says otherwise
	for slot, lane := range s.lanes {
		order := lane.Order(s.wall, 1000)
		order.Report, order.Sound = report, slot == heard && s.sound && advancing && !s.hurrying()
		if len(order.Frames) > 0 || report {
			s.send(slot, order)
		}
	}
}

func (s *session) send(slot int, order game.Order) {
	s.asked[slot] = true
	s.frames.send(slot, orderText(order))
}

func orderText(order game.Order) string {
	text, _ := json.Marshal(order) // which cannot fail, since all its numbers are finite
	return string(text)
}

// setupText writes what a frame is told as it opens. name is one that no other running copy has.
func setupText(name string, setup game.Setup) string {
	text, _ := json.Marshal(struct {
		Lane string `json:"lane"`
		game.Setup
	}{name, setup})
	return string(text)
}

func (s *session) pause() { s.paused, s.hurryTo = true, 0 }

// step plays the next frame of the slowest lane, and pauses.
func (s *session) step() {
	slowest := slices.MinFunc(s.lanes, func(a, b *game.Lane) int { return cmp.Compare(a.Rate(), b.Rate()) })
	s.paused, s.hurryTo = true, slowest.Next()
}

// play passes on what the player has done.
func (s *session) play(in game.Input) {
	if s.phase != playing || s.hurrying() || s.paused && in.Type == "pointermove" {
		return
	}
	s.live.Play(in, s.wall)
	s.borrowed = s.borrowed && !in.IsPress()
}

// greet is called when the script in a slot has started.
func (s *session) greet(slot int, late bool) {
	if s.greeted[slot] {
		s.stop("The game reloaded its page, so its lanes are no longer in step.")
		return
	}
	s.greeted[slot], s.late = true, s.late || late
	s.send(slot, game.Order{Report: true}) // which is answered when the game has loaded
}

// take is called with the answer from a slot.
func (s *session) take(slot int, text string) {
	var reply game.Reply
	if !s.asked[slot] || s.phase == stopped {
		return
	}
	if err := json.Unmarshal([]byte(text), &reply); err != nil {
		s.stop("The game's answer could not be read. Its script tag may be for another version of ticklab.")
		return
	}
	lane := s.lanes[slot]
	old := lane.Box
	s.asked[slot] = false
	lane.Take(reply)
	if box := lane.Box; !slices.Equal(box, old) {
		if len(box) != 4 || box[2] <= box[0] || box[3] <= box[1] {
			box = []float64{0, 0, game.Width, game.Height}
		}
		s.frames.crop(slot, box)
	}
	if s.phase == loading && !s.waiting() && !slices.Contains(s.greeted, false) {
		s.phase, s.owed = playing, 0
	} else if s.givesWay && s.waited > slowAnswer {
		s.rest = min(4*s.waited, time.Second)
	}
}
