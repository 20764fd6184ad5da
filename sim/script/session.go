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

// ErrSlow is an engine's error for a call that it ended by the clock. Work is counted in
// turns, so that a run repeats, but one turn in a built-in function can take seconds.
var ErrSlow = errors.New("it does not return: one frame took too long")

var errCallbacks = errors.New("it does not return: callbacks keep coming in one frame; does each ask for more than one other?")

// Efforts are in the units of [sim.Budget].
const (
	callEffort     = 1500
	checkEffort    = 8 * TurnsPerCheck
	byteEffort     = 10 // of an answer
	recalledEffort = 200
	// replayEffort bounds the chain that is answered again: about ten minutes of a small game.
	replayEffort = 200_000_000
)

const (
	// callsPerCheck charges for callbacks, which cost far more than their turns: a frame may have 2000.
	callsPerCheck = 10
	// maxMachines is how many machines live at once. Nothing says when a run is over, so the
	// one that has rested longest is closed, and is made again if it is wanted.
	maxMachines = 16
)

// exchange is a request with its answer.
type exchange struct {
	request, answer string
	fault           *Fault    // if the engine itself stopped the code
	effort          int64     // of the chain up to here
	before          *exchange // nil at the start, and once the chain is too long to answer again
	after           *exchange // the newest that has followed
}

// session is one lane's piece of code, with its machine. The lane's copies share it.
type session struct {
	engine Engine
	lines  []string // of the code
	vm     VM
	at     *exchange // the last that vm answered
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
	machines.Lock()
	defer machines.Unlock()
	if after.after != nil && after.after.request == request {
		return after.after, recalledEffort
	}
	next = &exchange{request: request, fault: s.goTo(after)}
	if next.fault == nil {
		next.answer, effort, next.fault = s.converse(request)
		s.at = next
	}
	if next.fault != nil {
		s.closeLocked()
	}
	next.effort = after.effort + effort
	if next.effort <= replayEffort {
		next.before = after
	}
	after.after = next
	return next, effort
}

// goTo gives the session a machine that has just answered an exchange.
func (s *session) goTo(last *exchange) *Fault {
	if s.vm != nil && s.at == last {
		s.markUsed()
		return nil
	}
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
	s.vm, s.at = vm, last
	s.markUsed()
	var chain []*exchange
	for x := last; x.before != nil; x = x.before {
		chain = append(chain, x)
	}
	for _, x := range slices.Backward(chain) {
		if _, _, fault := s.converse(x.request); fault != nil {
			return fault
		}
	}
	return nil
}

// converse calls the machine until it has answered a request in full.
func (s *session) converse(request string) (answer string, effort int64, fault *Fault) {
	allowed := MaxTurns / TurnsPerCheck
	for calls := 1; answer == ""; calls++ {
		var checks int
		var err error
		answer, checks, err = s.vm.Call(request, allowed)
		request = ""
		effort += callEffort + int64(checks)*checkEffort
		allowed -= checks
		if calls%callsPerCheck == 0 {
			allowed--
		}
		if err == nil && allowed < 0 {
			err = errCallbacks
		}
		if err != nil {
			return s.lastWords(answer), effort, thrown(err.Error(), s.lines)
		}
	}
	return answer, effort + int64(len(answer))*byteEffort, nil
}

// lastWords returns what the code printed before the engine stopped it.
func (s *session) lastWords(answer string) string {
	if answer == "" {
		answer, _, _ = s.vm.Call("!", 1)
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
	s.vm, s.at = nil, nil
	machines.open = slices.DeleteFunc(machines.open, func(other *session) bool { return other == s })
}
