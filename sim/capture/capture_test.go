package capture_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf16"

	"ticklab/sim/capture"
)

func Example() {
	c, _ := capture.Read(strings.NewReader("Frame; Time (ms)\n1; 0,0\n2; 16,5\n3; 50,0\n"), capture.Options{})
	fmt.Println(c.Format, c.Streams[c.Default].Frames)
	// Output: FRAPS [16.5ms 33.5ms]
}

func read(t *testing.T, text string, o capture.Options) (c *capture.Capture, frames string) {
	t.Helper()
	c, err := capture.Read(strings.NewReader(text), o)
	if err != nil {
		t.Errorf("%.200q: %v", text, err)
		return &capture.Capture{Streams: make([]capture.Stream, 1)}, ""
	}
	return c, fmt.Sprint(c.Streams[c.Default].Frames)
}

// Every sample holds these frames.
const want = "[16.5ms 33.25ms 8.125ms]"

const presentMon = `Application,ProcessID,SwapChainAddress,Dropped,FrameType,MsBetweenPresents,MsUntilDisplayed
dwm.exe,1,0xA,0,Application,5.0,1
game.exe,2,0xB,0,Application,NA,NA
game.exe,2,0xB,0,Application,16.5,1
dwm.exe,1,0xA,0,Application,5.0,1
game.exe,2,0xB,0,Intel XeSS-FG,4.0,1
game.exe,2,0xB,1,Application,29.25,NA
dwm.exe,1,0xA,0,Application,5.0,1
dwm.exe,1,0xA,0,Application,5.0,1
game.exe,2,0xB,0,Application,8.125,1
`

var tables = []struct{ format, text string }{
	{"PresentMon", presentMon},
	{"PresentMon", "Application,SwapChainAddress,FrameTime,CPUBusy,CPUWait\ng,1,16.5,1,1\ng,1,33.25,1,1\ng,1,8.125,1,1\n"},
	{"PresentMon", "Application,CPUBusy,CPUWait\ng,16,0.5\ng,33,0.25\ng,8,0.125\n"},
	{"PresentMon", "//GameName=g\n//Comment=time, and more\nApplication,MsBetweenPresents\ng,16.5\ng,33.25\ng,8.125\n"},
	{"OCAT", "Application,MsBetweenPresents,Motherboard\ng,16.5,Maker\ng,33.25\ng,8.125\n"},
	{"FrameView", "Application,MsBetweenPresents,GPU0Clk(MHz)\ng,16.5,900\ng,33.25,NA\ng,8.125,900\n"},
	{"FrameView", "Application,MsBetweenPresents,Frame Gen Multiplier,GPU0Clk(MHz)\ng,16,3,9\ng,0.25,3,9\ng,0.25,3,9\ng,33,2,9\ng,0.25,2,9\ng,8.125,1,9\n"},
	{"MangoHud", "v1\n0.7.1\n---SYSTEM INFO---\nos,cpu,ram\nLinux,AMD,32\n---FRAME METRICS---\nfps,frametime,elapsed\n60.6,16.5,16500000\n30,33.25,49750000\n123,8.125,57875000\n"},
	{"MangoHud", "fps,frametime,cpu_load\n60.6,16500,1\n30,33250,1\n123,8125,1\n"},
	{"MangoHud", "fps,frametime,cpu_load\n60.6,16500000,1\n30,33250000,1\n123,8125000,1\n"},
	{"FRAPS", "Frame, Time (ms)\n    1,     0.000\n    2,    16.500\n    3,    49.750\n    4,    57.875\n"},
	{"Unreal CSV profile", "EVENTS,FrameTime,GameThreadTime\n,16.5,4\nLoad,33.25,4\n,8.125,4,7\nEVENTS,FrameTime,GameThreadTime,More\n[HasHeaderRowAtEnd],1,[platform],Linux\n"},
	{"Unreal FPS chart", "Percentile,Frame (ms), GT (ms)\n25,8,1\n50,16,1\n75,33,1\nTime (sec),Frame (ms), GT (ms)\n0.00,16.5,1\n0.02,33.25,1\n0.05,8.125,1\n"},
	{"Android framestats", "Uptime: 9\n---PROFILEDATA---\nFlags,Id,IntendedVsync,Vsync,\n1,1,5000000000,1,\n0,2,7000000000,1,\n0,3,7016500000,1,\n" +
		"0,4,7049750000,1,\n0,5,7057875000,1,\n---PROFILEDATA---\nTotal Views: 12\n"},
	{"ticklab", "lane,frame,wall_ms,frame_ms,steps,game_ms,owed_ms,dropped_ms\na,1,16.5,16.5,1,1,0,0\nb,1,9,9,1,1,0,0\na,2,49.75,33.25,1,1,0,0\na,3,57.875,8.125,1,1,0,0\n"},
	{"table", "scene,time,dt (s)\nmenu,1,0.0165\nmenu,2,0.03325\nplay,3,0.008125\n"},
	{"table", "frame,time_ms,delta_ms\n1,16.5,16.5\n2,49.75,33.25\n3,57.875,8.125\n"},
	{"table", "1,16.5\n2,33.25\n3,8.125\n"},
	{"table", "ms\n16.5\n33.25\n8.125\n"},
	{"list", "16.5\n33.25\n8.125\n"},
	{"list", "0.0165\n0.03325\n0.008125\n"},
	{"list", "90000\n90016.5\n90049.75\n90057.875\n"},
	{"list", "16.5,33.25,8.125\n"},
}

var others = []struct{ format, text string }{
	{"list", "16.5 33.25 8.125"},
	{"list", "Frame time log\n16.5\n33.25\n8.125\n"},
	{"table", "time (ms)\n983.5\n1,000.0\n1,033.25\n1,041.375\n"},
	{"list", "16.5, 33.25,\n8.125"},
	{"list", "16,5; 33,25; 8,125"},
	{"list", "# my game\n16.5 ms\n33.25ms # a hitch of 2 frames\n8.125 ms\n"},
	{"list", "game.js:42 dt: 16.5\ngame.js:42 dt: 33.25\ngame.js:42 dt: 8.125\n\n"},
	{"table", "frame,Time.time,Time.deltaTime\n1,1,0.0165\n2,2,0.03325\n3,3,0.008125\n"},
	{"list", "0 16.5 49.75 57.875"},
	{"list", "1766000000000,1766000000016.5,1766000000049.75,1766000000057.875"},
	{"Android SurfaceFlinger", "16666666\n0\t0\t0\n1\t7000000000\t1\n1\t7016500000\t1\n1\t7049750000\t1\n1\t7057875000\t1\n1\t9223372036854775807\t1\n"},
	{"Chrome trace", `[{"name":"DrawFrame","ph":"I","pid":1,"ts":49750}, {"name":"DrawFrame","ph":"I","pid":1,"ts":0},
		{"name":"DrawFrame","ph":"I","pid":1,"ts":16500}, {"name":"DrawFrame","ph":"I","pid":1,"ts":57875},`},
	{"Firefox profile", `{"label":"","duration":58,"markers":[],"ticks":[10,26.5,59.75,67.875]}`},
	{"JSON", "[16.5, 33.25, 8.125]"},
	{"JSON", `[{"n": 1, "dt": 16.5}, {"dt": 33.25}, {"dt": 8.125}]`},
	{"CapFrameX", `{"Info": {"Duration": 3}, "Runs": [{"CaptureData": {"MsBetweenPresents": null}}, {"CaptureData": {"MsBetweenPresents": [1]}},
		{"SensorData": [{"a": [1]}], "CaptureData": {"TimeInSeconds": [0, 1, 2], "MsBetweenPresents": [16.5, 33.25, 8.125]}}]}`},
}

func utf16Of(text string, order binary.AppendByteOrder) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

var encodings = map[string]func(string) string{
	"as it is":      func(s string) string { return s },
	"BOM":           func(s string) string { return "\uFEFF" + s },
	"UTF-16 LE":     func(s string) string { return utf16Of("\uFEFF"+s, binary.LittleEndian) },
	"UTF-16 BE":     func(s string) string { return utf16Of("\uFEFF"+s, binary.BigEndian) },
	"gzip":          gzipped,
	"CRLF":          replacing("\n", "\r\n"),
	"CR":            replacing("\n", "\r"),
	"blank lines":   replacing("\n", "\n\n  \n"),
	"no last break": strings.TrimSpace,
}

var resavings = map[string]func(string) string{
	"semicolons": replacing(",", ";", ".", ","),
	"tabs":       replacing(",", "\t"),
	"padding":    replacing(",", "  ,  ", "\n", " \n"),
	"upper case": strings.ToUpper,
	"titles":     func(s string) string { return "Level 3 on my laptop\nExported 2024-03-01\n\n" + s },
	"quotes": func(s string) string {
		return `"` + strings.TrimSuffix(replacing(",", `","`, "\n", "\"\n\"")(s), `"`)
	},
}

func TestEveryFormatReadsHoweverItWasSaved(t *testing.T) {
	for i, sample := range slices.Concat(tables, others) {
		changes := []map[string]func(string) string{encodings}
		if i < len(tables) {
			changes = append(changes, resavings)
		}
		for _, group := range changes {
			for name, change := range group {
				if c, got := read(t, change(sample.text), capture.Options{}); got != want || c.Format != sample.format {
					t.Errorf("%s of %.50q: got %s as %s", name, sample.text, got, c.Format)
				}
			}
		}
	}
}

func TestStreamsAreNamedAndCanBePicked(t *testing.T) {
	c, _ := read(t, presentMon, capture.Options{})
	for name, index := range map[string]int{"": 1, "1": 0, "DWM": 0, "game.exe 2 0xB": 1, "0xb": 1} {
		if got, err := c.Pick(name); got != index || err != nil {
			t.Errorf("%q picked %d, %v", name, got, err)
		}
	}
	if _, err := c.Pick("other"); err == nil || !strings.Contains(err.Error(), "2: game.exe 2 0xB (3 frames)") {
		t.Errorf("got %v", err)
	}
}

func TestWhatWasAssumedOrLeftOutIsSaid(t *testing.T) {
	for _, c := range []struct {
		text   string
		frames int
		note   string
	}{
		{presentMon, 3, "using stream 2 of 2, game.exe"},
		{presentMon, 3, "skipped 1, first on line 3: no number"},
		{presentMon, 3, "skipped 1, first on line 6: a generated frame"},
		{presentMon + "game.exe,2,0xB,0,Application,1", 3, "line 11: the last line is cut short"},
		{presentMon + "game.exe,2,0x", 3, "cut short"},
		{presentMon + presentMon, 6, "the header again"},
		{strings.Repeat("16.667\n", 20) + "1", 20, "cut short"},
		{"[16.5, 17.5, 1", 2, "cut short"},
		{"[16.5, null, 17.5]", 2, "skipped 1: no number"},
		{"16\n-3\n17\noops\n16\n", 3, "negative"},
		{"0.016 0.017 0.016", 3, "taken as s"},
		{"Frame,Time (ms)\n1,0\n2,n/a\n3,33\n4,50\n", 2, "count as one"},
		{"```json\n[16.5, 17]\n```\n", 2, "after the JSON"},
		{"16,17", 1, "decimal comma"},
		{"Frame, Time (ms)\n" + strings.Repeat("1, 16.6\n2, 16.8\n", 5), 10, "taken as lengths"},
		{"MsBetweenPresents,Frame Gen Multiplier\n16,2\n0.5,2\n", 1, "time was added"},
		{"0 16 33 50", 3, "timestamps"},
		{"17 17 33 50 83 100 133 167 217 267 333 400 483 583", 14, "taken as ms"}, // a spiral
		{"fps,frametime,elapsed\n60,16.6,100000000\n60,16.6,200000000\n60,16.6,300000000\n", 3, "periodic samples"},
	} {
		got, _ := read(t, c.text, capture.Options{})
		if notes := strings.Join(got.Notes(got.Default), "\n"); len(got.Streams[got.Default].Frames) != c.frames || !strings.Contains(notes, c.note) {
			t.Errorf("%.40q: got %v and %q, want %d frames and %q", c.text, got.Streams, notes, c.frames, c.note)
		}
	}
}

func TestOptionsOverruleGuesses(t *testing.T) {
	for text, o := range map[string]capture.Options{
		"10 26.5 59.75 67.875":                        {Values: "timestamps"},
		"16500 33250 8125":                            {Unit: "µs"},
		"a,b,c\n7,16.5,1\n7,33.25,1\n7,8.125,1\n":     {Column: "B"},
		"a,b,c\n8,16.5,1\n7,33.25,1\n7,8.125,1\n":     {Column: "2"},
		"a,b\nx,16.5\nx,33.25\nx,8.125\n":             {Column: "2"},
		"700;1;16.5\n700;1;33.25\n700;1;8.125\n":      {Column: "3"},
		"dt,gpu\n1,16.5\n1,33.25\n1,8.125\n":          {Column: "gpu"},
		`{"dt": [1], "mine": [16.5, 33.25, 8.125]}  `: {Column: "mine"},
	} {
		if _, got := read(t, text, o); got != want {
			t.Errorf("%q with %+v: got %s", text, o, got)
		}
	}
}

func TestAnUnusableFileIsRefusedWithItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		" \n":                                 "empty",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "binary",
		utf16Of("16.5\n17\n", binary.LittleEndian): "UTF-16 with no byte order mark",
		gzipped(presentMon)[:60]:                   "gzip file is damaged",
		"tr\xfdP\x01\x00":                          "Tracy",
		"PD3U\x01\x00\x00\x00":                     "Unity",
		"\x27\x03\x17\x20\x10\x02\x00\x00":         "Unity",
		"\n\x04\x08\x01\x10\x02\n\x02\x08\x03":     "Perfetto",
		`{"version":1,"recording":{"displayName":"a","records":[{"duration":1},{"duration":2}]}}`:                        "Safari",
		`{"nodes":[{"id":1,"callFrame":{}}],"timeDeltas":[120,130]}`:                                                     "CPU profile",
		`{"traceEvents":[{"name":"RunTask","ph":"X","pid":1,"ts":5}]}`:                                                   `no "DrawFrame" events`,
		`{"meta":{"stackwalk":1},"threads":[]}`:                                                                          "no RefreshDriverTick",
		"Percentile,Frame (ms), GT (ms)\n25,10,3\n50,12,4\n75,16,5\n":                                                    "summary",
		strings.Repeat("# a remark\n", 7000) + presentMon:                                                                "first 64 KiB",
		strings.Repeat("a title\n", 9000) + presentMon:                                                                   "first 64 KiB",
		strings.Repeat("name,", 14000) + presentMon:                                                                      "first 64 KiB",
		strings.Repeat("loaded part 7 of many\n", 3000) + presentMon + strings.Repeat("g,1,0,0,Application,5,1\n", 9000): "first 64 KiB",
		"frame,timestamp\n" + strings.Repeat("1,09:20:12\n", 50) + strings.Repeat("1,09:20:13\n", 50):                    "too coarse",
		"PK\x03\x04":                               "zip",
		"<!doctype html>":                          "HTML",
		"Dear diary,\ntoday it stuttered.":         "no frame times",
		"name,price\nfig,3\n":                      `choose one of "name", "price"`,
		"File,Average FPS\na.csv,60\n":             "summary",
		"TimeStamp,Avg FPS,Time (ms)\nx,60,20.2\n": "summary",
		"0, 1-2-2025, Hardware monitoring log v1.6\n2, 1-2-2025, Frametime\n80, 1-2-2025, 8.8\n": "Afterburner",
		"Application,MsBetweenPresents\n":         "no frame times",
		"Application,MsBetweenPresents\ng,NA":     "no number",
		"app,dt\ng,16,5\n":                        "semicolons",
		"700;1;16\n700;1;33\n700;1;8\n":           "choose the column",
		`{"duration": 3}`:                         "no frame times",
		"[16, oops]":                              "broken",
		"Frame\n1\n2\n3\n4\n5\n6\n":               "count frames",
		"0 0 0":                                   "zero",
		"dt_ms\n1e20\n":                           "115 days",
		strings.Repeat("[", 999):                  "nested",
		"dt,a\n1,\"" + strings.Repeat("x\n", 1e6): "1 MiB",
	} {
		if _, err := capture.Read(strings.NewReader(text), capture.Options{}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
	if _, err := capture.Read(iotest.ErrReader(io.ErrClosedPipe), capture.Options{Size: capture.MaxBytes + 1}); !strings.Contains(fmt.Sprint(err), "limit") {
		t.Errorf("a file that is too big was read: %v", err)
	}
}

func TestLongInputReportsProgressAndCanBeCancelled(t *testing.T) {
	const frames = 50_000
	for _, text := range []string{
		strings.Repeat("16.667 ", frames), strings.Repeat("16.667,", frames), "[" + strings.Repeat("16.667,", frames-1) + "17]",
		"app,dt\n" + strings.Repeat("g,16.667\n", frames), utf16Of("\uFEFF"+strings.Repeat("16.667\r\n", frames), binary.LittleEndian),
	} {
		var seen int64
		c, _ := read(t, text, capture.Options{Progress: func(n int64) bool { seen = n; return true }})
		if len(c.Streams[0].Frames) != frames || seen != int64(len(text)) {
			t.Errorf("%.20q: %d frames, and progress up to %d", text, len(c.Streams[0].Frames), seen)
		}
		r := strings.NewReader(text)
		if _, err := capture.Read(r, capture.Options{Progress: func(n int64) bool { return n < 200_000 }}); !errors.Is(err, capture.ErrCancelled) || r.Len() == 0 {
			t.Errorf("%.20q: %v, with %d bytes unread", text, err, r.Len())
		}
		broken := io.MultiReader(strings.NewReader(text[:200_000]), iotest.ErrReader(io.ErrClosedPipe))
		if _, err := capture.Read(broken, capture.Options{}); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%.20q: a failed read gave %v", text, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, sample := range slices.Concat(tables, others) {
		f.Add([]byte(sample.text), "")
		f.Add([]byte(strings.ReplaceAll(sample.text, "g", "\x1b[2J")), "2")
	}
	for _, text := range kinds() {
		f.Add([]byte(text), "")
	}
	f.Fuzz(func(t *testing.T, data []byte, column string) {
		o := capture.Options{Column: column}
		c, err := capture.Read(bytes.NewReader(data), o)
		slowly, slowErr := capture.Read(iotest.OneByteReader(bytes.NewReader(data)), o)
		if fmt.Sprint(c, err == nil) != fmt.Sprint(slowly, slowErr == nil) {
			t.Fatalf("read at once: %v, %v; byte by byte: %v, %v", c, err, slowly, slowErr)
		}
		shown := fmt.Sprint(err)
		if err == nil {
			shown = fmt.Sprint(c.Notes(c.Default), c.Column, c.Columns, c.Streams[c.Default].Name)
			for _, s := range c.Streams {
				if times := s.Times(); len(times) == 0 || !slices.IsSorted(times) || times[0] < 0 {
					t.Fatalf("stream %v", s)
				}
			}
		}
		if strings.ContainsFunc(shown, unicode.IsControl) {
			t.Fatalf("%q has a control character", shown)
		}
	})
}

func BenchmarkReadAMillionFrames(b *testing.B) {
	header, rows, _ := strings.Cut(presentMon, "\n")
	for name, text := range map[string]string{
		"list":  strings.Repeat("16.667\n", 1e6),
		"table": header + "\n" + strings.Repeat(rows, 1_000_000/7),
		"JSON":  "[" + strings.Repeat("16.667,", 1e6) + "1]",
		"log":   strings.Repeat("game.js:42 dt: 16.667\n", 1e6),
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := capture.Read(strings.NewReader(text), capture.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
