package script

import (
	"errors"
	"slices"
	"strings"
	"sync"
)

// A JavaScript machine cannot be copied, but a lane must be, in order to rewind. So every
// request is kept with its answer. A copy is a place in that chain, and going over old
// ground reads the old answers. Only a request that differs from the old one needs a
// machine at that place, and a new machine gets there by answering the chain again.
// That can take seconds, so a lane has it done in pieces beforehand: see [program.Prepare].

// ErrTooMuchWork is an engine's error for a call that it ended where no line can be named.
var ErrTooMuchWork = errors.New("it does not return, or does too much: one frame took more work than a million loop passes")

var errCallbacks = errors.New("it does not return: callbacks keep coming in one frame; does each ask for more than one other?")

const tooHeavy = "it does too much in frame after frame: look for a built-in function, such as sort or join, on a large array"

// Efforts are in the units of [sim.Budget].
const (
	callEffort     = 1500
	checkEffort    = 8 * TurnsPerCheck
	byteEffort     = 10 // of an answer
	recalledEffort = 200
	startEffort    = 200_000 // of a new machine
	fuelPerEffort  = 100
	// replayEffort bounds the chain that is answered again: about ten minutes of a small game.
	replayEffort = 200_000_000
)

const (
	// maxChecks has two to spare: the guest takes turns too, and QuickJS's count runs on from the last call.
	maxChecks = MaxTurns/TurnsPerCheck + 2
	// maxCalls lets a frame have 2000 callbacks, since a call runs two.
	maxCalls = 1001
	// maxMachines is how many machines live at once. Nothing says when a run is over, so the
	// one that has rested longest is closed, and is made again if it is wanted.
	maxMachines = 16
)

// One call of a built-in function can stay under [MaxFuel] and still, made in every step, bring a
// run almost to a halt. So code is strained by each heavy request, and rests in each other.
const (
	// heavyFuel is the most that a request uses, and again for each of its checks, without being
	// heavy. The code's own statements use far less than that between two checks.
	heavyFuel = MaxFuel / 25
	// heavyStrain is how many requests it takes to rest from a heavy one.
	heavyStrain = 6
	maxStrain   = 30 * heavyStrain
)

// strainAfter returns the strain on code once it has done some more work.
func strainAfter(strain int, used Work) int {
	if used.Fuel > int64(used.Checks+1)*heavyFuel {
		return strain + heavyStrain
	}
	return max(strain-1, 0)
}

// exchange is a request with its answer.
type exchange struct {
	request, answer string
	fault           *Fault    // if the engine itself stopped the code
	effort          int64     // of the chain up to here
	strain          int       // see strainAfter
	before          *exchange // nil at the start, and once the chain is too long to answer again
	after           *exchange // the newest that has followed
}

// session is one lane's piece of code, with its machine. The lane's copies share it.
type session struct {
	engine Engine
	lines  []string // of the code
	vm     VM
	at     *exchange // the last that vm answered
	// route is the exchanges that vm is answering again, with the next one last.
	route []*exchange
}

// machines holds the sessions that have a machine, the most recently used last. Its lock
// also covers every session and exchange.
var machines struct {
	sync.Mutex
	open []*session
}

func newSession(engine Engine, code string) *session {
	return &session{engine: engine, lines: strings.Split(strings.TrimRight(code, "\n"), "\n")}
}

// ask returns the exchange that follows another, and what it cost.
func (s *session) ask(after *exchange, request string) (next *exchange, effort int64) {
	if engine, pauses := s.engine.(Pausing); pauses {
		engine.Pause()
	}
	machines.Lock()
	defer machines.Unlock()
	if after.after != nil && after.after.request == request {
		return after.after, recalledEffort
	}
	next = &exchange{request: request}
	var detour int64
	for s.at != after && next.fault == nil {
		var cost int64
		cost, next.fault = s.approachLocked(after)
		detour += cost
	}
	if next.fault == nil {
		s.markUsed()
		var used Work
		next.answer, used, effort, next.fault = s.converse(request)
		next.strain = strainAfter(after.strain, used)
		s.at, s.route = next, nil
	}
	if next.fault == nil && next.strain > maxStrain {
		next.fault = &Fault{Kind: Endless, Message: tooHeavy}
	}
	if next.fault != nil {
		s.closeLocked()
	}
	next.effort = after.effort + effort
	if next.effort <= replayEffort {
		next.before = after
	}
	after.after = next
	return next, detour + effort
}

// isReady reports whether a request after an exchange needs no other answered again first.
// If the chain is too long for that, the request will fail at once.
func (s *session) isReady(after *exchange) bool {
	machines.Lock()
	defer machines.Unlock()
	return s.at == after || after.after != nil || after.effort > replayEffort
}

// canReach reports whether a machine has just answered an exchange, or could be brought to it.
func (s *session) canReach(last *exchange) bool {
	machines.Lock()
	defer machines.Unlock()
	return s.at == last || last.effort <= replayEffort
}

// forgetAfter drops what followed an exchange, unless no machine could be brought back to it.
func (s *session) forgetAfter(last *exchange) {
	machines.Lock()
	defer machines.Unlock()
	if last.effort <= replayEffort {
		last.after = nil
	}
}

// approach brings the session's machine one exchange nearer to having just answered another.
func (s *session) approach(last *exchange) (effort int64, fault *Fault) {
	machines.Lock()
	defer machines.Unlock()
	return s.approachLocked(last)
}

func (s *session) approachLocked(last *exchange) (effort int64, fault *Fault) {
	if len(s.route) == 0 || s.route[0] != last {
		return startEffort, s.restart(last)
	}
	s.markUsed()
	end := len(s.route) - 1
	s.at, s.route = s.route[end], s.route[:end]
	_, _, effort, fault = s.converse(s.at.request)
	return effort, fault
}

// restart gives the session a new machine, and the route from its start to an exchange.
func (s *session) restart(last *exchange) *Fault {
	if last.effort > replayEffort {
		return &Fault{Message: "this run is too long for its code to go back and take another course; restart it"}
	}
	s.closeLocked()
	if len(machines.open) >= maxMachines {
		replayable := slices.IndexFunc(machines.open, func(s *session) bool { return s.at.effort <= replayEffort })
		machines.open[max(replayable, 0)].closeLocked()
	}
	vm, err := s.engine.Start()
	if err != nil {
		return &Fault{Kind: Unavailable, Message: err.Error()}
	}
	s.vm = vm
	s.markUsed()
	for s.at = last; s.at.before != nil; s.at = s.at.before {
		s.route = append(s.route, s.at)
	}
	return nil
}

// converse calls the machine until it has answered a request in full.
func (s *session) converse(request string) (answer string, total Work, effort int64, fault *Fault) {
	for calls := 1; answer == ""; calls++ {
		var used Work
		var err error
		answer, used, err = s.vm.Call(request, Work{Checks: maxChecks - total.Checks, Fuel: MaxFuel - total.Fuel})
		request = ""
		effort += max(callEffort+int64(used.Checks)*checkEffort, used.Fuel/fuelPerEffort)
		total.Checks += used.Checks
		total.Fuel += used.Fuel
		switch {
		case err != nil:
		case answer == "" && calls == maxCalls:
			err = errCallbacks
		case total.Checks > maxChecks || total.Fuel > MaxFuel:
			err = ErrTooMuchWork
		}
		if err != nil {
			return s.lastWords(answer), total, effort, thrown(err.Error(), s.lines)
		}
	}
	return answer, total, effort + int64(len(answer))*byteEffort, nil
}

// lastWords returns what the code printed before the engine stopped it.
func (s *session) lastWords(answer string) string {
	if answer == "" {
		answer, _, _ = s.vm.Call("!", Work{Checks: 1, Fuel: MaxFuel / 100})
	}
	return answer
}

func (s *session) markUsed() {
	machines.open = append(slices.DeleteFunc(machines.open, func(other *session) bool { return other == s }), s)
}

func (s *session) close() {
	machines.Lock()
	defer machines.Unlock()
	s.closeLocked()
}

func (s *session) closeLocked() {
	if s.vm == nil {
		return
	}
	s.vm.Close()
	s.vm, s.at, s.route = nil, nil, nil
	machines.open = slices.DeleteFunc(machines.open, func(other *session) bool { return other == s })
}
