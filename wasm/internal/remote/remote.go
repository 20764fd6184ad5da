// Package remote answers the messages of the page that embeds ticklab. They are
// described in docs/embedding.md.
package remote

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/setting"
	"ticklab/sim/share"
)

// version is in every message, both ways. A change that would break a parent needs
// a new one, with this one still answered.
const version = 1

var errRealLoad = errors.New("this figure has real load, which only the reader can start")

// commands are the types of message that go straight to the player.
var commands = map[string]play.Command{"play": play.Play, "pause": play.Pause, "step": play.Step, "restart": play.Restart}

// Server speaks for one player.
type Server struct {
	// Touched, if set, reports whether the reader has used the page.
	Touched func() bool
	// Suffices, if set, says which settings this module can show. A message that asks for others
	// is not answered, but goes to HandOver with the address and the place of the run.
	Suffices Suffices
	HandOver func(address string, place, message []byte)

	player  *play.Player
	address func(query string) string
	post    func(message []byte)
	told    status
}

type status struct {
	link           string
	paused, asking bool
}

type fields = map[string]any

// New returns a server. address turns a query into the page's address, and post
// sends JSON to the parent.
func New(player *play.Player, address func(query string) string, post func(message []byte)) *Server {
	return &Server{player: player, address: address, post: post}
}

func (s *Server) status() status {
	state := s.player.State()
	return status{state.Experiment.String(), state.Paused, state.Asking}
}

func (st status) fields() fields {
	return fields{"link": st.link, "paused": st.paused, "asking": st.asking}
}

func (s *Server) send(kind string, message fields) {
	message["ticklab"], message["type"] = version, kind
	text, err := json.Marshal(message)
	if err != nil {
		text, _ = json.Marshal(fields{"ticklab": version, "type": kind, "id": message["id"], "error": err.Error()})
	}
	s.post(text)
}

// Ready tells the parent that it can begin.
func (s *Server) Ready() {
	s.told = s.status()
	s.send("ready", s.told.fields())
}

// Observe tells the parent if the settings have changed, or playing has begun or stopped.
func (s *Server) Observe() {
	now := s.status()
	if now != s.told {
		s.told = now
		s.send("changed", now.fields())
	}
}

// Handle carries out one message from the parent, and replies to it.
func (s *Server) Handle(text []byte) {
	if s.outgrownBy(text) {
		s.handOver(text)
		return
	}
	var message fields
	var result any
	err := errors.New("the message is not plain data of at most 16 KB")
	// The parent waits for a reply, even if carrying the message out panics.
	defer func() { s.reply(message, result, err) }()
	// Even a message that is refused is read, because the parent waits on its id.
	if json.Unmarshal(text, &message) == nil && len(text) <= 2*link.MaxQuery && message["ticklab"] != nil {
		err = errors.New("a fault stopped this run")
		result, err = s.carryOut(message)
	}
}

func (s *Server) reply(message fields, result any, err error) {
	reply := fields{"result": result}
	if err != nil {
		reply = fields{"error": err.Error()}
	}
	if id, ok := message["id"]; ok {
		reply["id"] = id
	}
	s.send("reply", reply)
}

func (s *Server) carryOut(message fields) (any, error) {
	if message["ticklab"] != float64(version) {
		return nil, fmt.Errorf("this ticklab speaks version %d of the messages", version)
	}
	kind, _ := message["type"].(string)
	if command, ok := commands[kind]; ok {
		state := s.player.State()
		starts := command == play.Play || command == play.Step || command == play.Restart && state.Ended
		if starts && state.UsesCPU && state.Paused {
			return nil, errRealLoad
		}
		s.player.Do(command)
		return s.status().fields(), nil
	}
	switch kind {
	case "set":
		return s.set(message["settings"])
	case "sleep":
		return s.sleep()
	case "wake":
		return s.wake(message["place"])
	case "getLink":
		return s.address(share.FullPage(s.player)), nil
	case "getReport":
		return s.player.Report(), nil
	default:
		return nil, fmt.Errorf("%s is not a type of message", setting.Quote(kind))
	}
}

func (s *Server) set(settings any) (any, error) {
	before := s.player.Experiment()
	e, query, err := readSettings(before, settings)
	if err != nil {
		return nil, err
	}
	e, notices, err := e.Apply(query)
	if err != nil {
		return nil, err
	}
	s.player.Change(e)
	if _, step := e.OpeningStep(); step > 0 && s.player.Opening().Step != step {
		notices = append(notices, "step: that step has not happened yet, and the real clock cannot skip ahead")
	}
	// The reader agreed to the load that there was, not to what the parent makes of it.
	if e.ShownAs(before).String() != before.String() {
		s.player.Do(play.Ask)
	}
	result := s.status().fields()
	result["notices"] = append([]string{}, notices...)
	return result, nil
}

// readSettings turns settings into a query, and takes back the ones that are null.
func readSettings(e link.Experiment, settings any) (link.Experiment, string, error) {
	if query, ok := settings.(string); ok {
		return e, query, nil
	}
	values, ok := settings.(fields)
	if !ok {
		return e, "", errors.New("settings must be a query or an object")
	}
	query := ""
	for _, key := range slices.Sorted(maps.Keys(values)) {
		switch value := values[key].(type) {
		case nil:
			e = e.Unset(link.SplitKey(strings.ToLower(key)))
		case string, float64, bool:
			// The final "&" keeps a full stop at the end of a caption.
			query += url.QueryEscape(key) + "=" + url.QueryEscape(fmt.Sprint(value)) + "&"
		default:
			return e, "", fmt.Errorf("%s must be text, a number, true, false or null", setting.Quote(key))
		}
	}
	return e, query, nil
}
