package share_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/scene"
	"ticklab/sim/share"
)

func experiment(query string) link.Experiment {
	e, _, _ := link.Parse(query)
	return e
}

// session plays as a 60 Hz browser would, with timestamps that wobble by a grain.
func session(query string, frames int, grain time.Duration, meddle bool) *play.Player {
	p, random := play.New(experiment(query)), rand.New(rand.NewPCG(1, 2))
	p.Do(play.Play)
	for i := range frames {
		now := (time.Duration(i)*time.Second/60 + time.Duration(random.Int64N(int64(2*grain)))).Truncate(grain)
		if at, wanted := p.Alarm(); wanted && at < now {
			p.Ring(min(at+grain, now))
		}
		p.Frame(now)
		switch {
		case !meddle:
		case i%50 == 10:
			p.Input(scene.Input{Action: scene.Right, Released: i%100 > 50, X: 0.3337})
		case i == 70:
			p.Do(play.Spike)
		case i == 90:
			e, _ := p.Experiment().Set(link.All, "load", "30")
			p.Change(e)
		}
	}
	return p
}

func pack(t testing.TB, p *play.Player) string {
	t.Helper()
	rec, err := p.Record()
	if err != nil {
		t.Fatal(err)
	}
	return share.Pack(rec)
}

// replay plays a link to its end, as a reader's page does.
func replay(t testing.TB, address string) sim.Report {
	t.Helper()
	r, end, notices, err := startLink(address)
	if err != nil || len(notices) > 0 || !r.Advance(end, sim.Budget) {
		t.Fatalf("%s: %v, %q", address, err, notices)
	}
	return r.Report()
}

func Example() {
	frames := []time.Duration{17 * time.Millisecond, 33 * time.Millisecond, 250 * time.Millisecond}
	e, _, _ := link.Parse("loop=fixed")
	address := share.Pack(sim.RecordOf(e, frames))

	run, end, _, _ := startLink(address)
	run.Advance(end, sim.Budget)
	fmt.Println(end, run.Report().Lanes[0].Frames)
	// Output: 250ms 3
}

func TestAPackedRunReplaysExactly(t *testing.T) {
	for _, query := range []string{
		"clock=real", "clock=real&scene=input", "clock=real&a.loop=timer&a.rate=90&b.loop=fixed",
		"jitter=30&b.hz=144&scene=input", "a.loop=timer&c.loop=semi&c.load=40",
	} {
		p := session(query, 200, 100*time.Microsecond, true)
		if got, want := replay(t, pack(t, p)).Lanes, p.Report().Lanes; !reflect.DeepEqual(got, want) || want[0].Frames < 50 {
			t.Errorf("%s:\n got %+v\nwant %+v", query, got, want)
		}
	}
}

func TestThirtySecondsFitInALink(t *testing.T) {
	for _, grain := range []time.Duration{100 * time.Microsecond, time.Millisecond} {
		size := len(pack(t, session("clock=real", 1800, grain, true)))
		if t.Logf("%d characters on a clock of %v", size, grain); size > 2000 {
			t.Error("too long")
		}
	}
}

func TestPackingWithinALimit(t *testing.T) {
	frames := func(n int, wobble time.Duration) sim.Record {
		times, random := make([]time.Duration, n), rand.New(rand.NewPCG(1, 2))
		for i := range times {
			times[i] = time.Duration(i+1)*10*time.Millisecond + time.Duration(random.Int64N(int64(wobble)))
		}
		return sim.RecordOf(experiment("loop=fixed"), times)
	}
	for _, rec := range []sim.Record{frames(100, time.Millisecond), frames(100_000, time.Millisecond), frames(1_000_000, 1)} {
		whole := share.Pack(rec)
		if got, fits := share.PackWithin(rec, len(whole)); !fits || got != whole {
			t.Errorf("%d frames do not fit their own %d characters", rec.Lanes[0].Frames, len(whole))
		}
		if _, fits := share.PackWithin(rec, len(whole)-1); fits {
			t.Errorf("%d frames fit fewer than their %d characters", rec.Lanes[0].Frames, len(whole))
		}
		if _, end, notices, err := startLink(whole); end != rec.Wall || len(notices) > 0 {
			t.Errorf("%d frames end at %v: %q, %v", rec.Lanes[0].Frames, end, notices, err)
		}
	}
	if _, fits := share.PackWithin(frames(3_000_000, 1), 1<<30); fits {
		t.Error("packed more frames than a page will open")
	}
}

// stored was packed by the first version. It must open, and give these hashes, for ever.
const stored = "v=1&scene=input&clock=real&a.loop=variable&b.loop=fixed#run=eNpiOrBj-2s-FqbEd4wsB47dFz8wi-cc0zmmM0xnmCD0OSg8xXSBCSFzhukClHUBRSVCDKEeovcMikqY-RegPJj-U0gmwmw9BbfrHFzXKSQbLyC5Bt18COsCEgvVdqakd4xMXCIiTAxzWBkO9DxbxshVlJmeUZKSwsQEEtl_-iA7REREhKWh494-Rg0NhroyW0O14uTUvFTbzLyC0hK15Jz85GzbotTEHLWc_MQUW2MDtUS9nPz8AtuyxKLMxKScVLUkCD8tsyI1RUMDbF3DjSV3eCGGAwIAAP__OGCWGQ"

func TestAStoredLinkKeepsItsMeaning(t *testing.T) {
	var hashes []string
	for _, lane := range replay(t, stored).Lanes {
		hashes = append(hashes, lane.Hash)
	}
	if got := strings.Join(hashes, " "); got != "d25405cf55bb2e2a f14bba0b434c9c6c" {
		t.Errorf("got %s", got)
	}
}

func TestDamageIsNoticed(t *testing.T) {
	want := replay(t, stored)
	check := func(address string) {
		_, _, notices, err := startLink(address)
		if err == nil && len(notices) > 0 && strings.Contains(notices[0], "cut off or damaged") {
			return
		}
		// A few bits are only padding.
		if len(address) < len(stored) || !reflect.DeepEqual(replay(t, address), want) {
			t.Errorf("no notice for %s", address)
		}
	}
	for i := strings.Index(stored, "#") + 2; i < len(stored); i++ {
		if check(stored[:i]); i >= strings.Index(stored, "#run=")+len("#run=") {
			for _, c := range "Az9-%" {
				check(stored[:i] + string(c) + stored[i+1:])
			}
		}
	}
}

// FuzzUnpack works below the checksum, which would otherwise stop nearly everything.
func FuzzUnpack(f *testing.F) {
	query, text, _ := strings.Cut(stored, "#run=")
	z, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	if err != nil {
		f.Fatal(err)
	}
	seed, _ := io.ReadAll(z)
	f.Add(query, seed)
	f.Add("d.loop=timer", seed)
	f.Fuzz(func(t *testing.T, query string, data []byte) {
		var packed bytes.Buffer
		z := zlib.NewWriter(&packed)
		_, _ = z.Write(data)
		_ = z.Close()
		r, end, _, err := startLink(query + "#run=" + base64.RawURLEncoding.EncodeToString(packed.Bytes()))
		if errors.Is(err, link.ErrTooLong) {
			return
		} else if err != nil {
			t.Fatalf("unpacked, but cannot be played: %v", err)
		}
		r.Advance(end, 20_000)
	})
}

func TestTheCSVHasSignedNumbersAndNoFormula(t *testing.T) {
	e, _, _ := link.Parse("a.loop=quake&a.framerate=0.05&b.loop=fixed&b.snap=2&b.hz=61&label=%3D1%2B1&caption=@x")
	r := sim.New(e)
	r.Advance(time.Second, sim.Budget)
	rows, err := csv.NewReader(strings.NewReader(r.CSV())).ReadAll()
	if err != nil || len(rows) != 1+r.Trace(0).Len()+r.Trace(1).Len() || len(rows) < 100 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for _, row := range rows {
		for _, cell := range row {
			if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.ContainsAny(cell[:1], "=+-@\t\r") {
				t.Fatalf("in %q", row)
			}
		}
	}
	// Lane a runs fast, so it has dropped less than nothing.
	last := r.Trace(0).Frame(r.Trace(0).Len() - 1)
	cell := rows[r.Trace(0).Len()][slices.Index(rows[0], "dropped_ms")]
	if got, _ := time.ParseDuration(cell + "ms"); got != last.Dropped || got >= 0 {
		t.Errorf("dropped_ms is %s, want %v", cell, last.Dropped)
	}
}

func startLink(address string) (r *sim.Run, end time.Duration, notices []string, err error) {
	contents, err := share.Read(link.Catalog{}, address)
	if err != nil {
		return nil, 0, nil, err
	}
	return contents.Start()
}
