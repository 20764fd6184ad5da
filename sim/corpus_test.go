package sim_test

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"

	"ticklab/sim"
	"ticklab/sim/example"
	"ticklab/sim/internal/scenes"
	"ticklab/sim/link"
	"ticklab/sim/loop"
)

// The corpus holds links that people may have stored, with the reports that they
// gave. An entry is never edited, unless its result was wrong: a change that alters
// one needs a new link format. "make test-arch" checks it on other processors.
const corpusPath = "testdata/v1-links.json"

var pin = flag.Bool("pin", false, "add reports for the scenes, loops and examples that the corpus lacks")

func readCorpus(t *testing.T) (reports []sim.Report) {
	text, err := os.ReadFile(corpusPath)
	if err == nil {
		err = json.Unmarshal(text, &reports)
	}
	if err != nil {
		t.Fatal(err)
	}
	return reports
}

func TestStoredLinksStillGiveTheirReports(t *testing.T) {
	for _, want := range readCorpus(t) {
		got, err := sim.Simulate(want.Link, sim.Seconds(10))
		if err != nil || len(got.Lanes) != len(want.Lanes) {
			t.Fatalf("%s: %d lanes, %v", want.Link, len(got.Lanes), err)
		}
		for i, lane := range got.Lanes {
			for key := range lane.Scene {
				if _, pinned := want.Lanes[i].Scene[key]; !pinned {
					delete(lane.Scene, key) // a report may gain fields
				}
			}
		}
		gotText, _ := json.Marshal(got)
		if wantText, _ := json.Marshal(want); string(gotText) != string(wantText) {
			t.Errorf("got  %s\nwant %s", gotText, wantText)
		}
	}
}

func TestTheCorpusCoversEverySceneLoopAndExample(t *testing.T) {
	const rough = "&hz=75&jitter=23&spike=400&every=3&seed=7"
	var wanted []string
	for _, k := range scenes.Kinds() {
		wanted = append(wanted, "scene="+k.Name+rough)
	}
	for _, k := range loop.Kinds() {
		wanted = append(wanted, "loop="+k.Name+rough)
	}
	for _, x := range example.All() {
		if !link.HasCode(x.Link) { // those are held to closed forms, in package example
			wanted = append(wanted, x.Link)
		}
	}
	corpus := readCorpus(t)
	for _, query := range wanted {
		e, _, _ := link.Parse(query)
		if slices.ContainsFunc(corpus, func(r sim.Report) bool { return r.Link == e.String() }) {
			continue
		}
		if !*pin {
			t.Errorf(`%s is not in the corpus: run "go test ./sim -run Corpus -pin"`, e)
		}
		report, _ := sim.Simulate(query, sim.Seconds(10))
		corpus = append(corpus, report)
	}
	if *pin {
		writeCorpus(t, corpus)
	}
}

// writeCorpus puts each report on a line of its own.
func writeCorpus(t *testing.T, corpus []sim.Report) {
	text := []byte("[")
	for i, report := range corpus {
		if i > 0 {
			text = append(text, ',')
		}
		line, _ := json.Marshal(report)
		text = append(append(text, '\n'), line...)
	}
	if err := os.WriteFile(corpusPath, append(text, "\n]\n"...), 0o644); err != nil {
		t.Fatal(err)
	}
}
