package capture_test

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim/capture"
)

// game is the frames of every file here: uneven, with one stall.
var game = func() (frames []time.Duration) {
	for i := range 120 {
		frames = append(frames, time.Duration(11_000+i*i*7919%4001)*time.Microsecond)
	}
	frames[70] = 1250 * time.Millisecond
	return frames
}()

// frame is one of the game's, as a file's writer sees it.
type frame struct {
	n        int
	ms, at   float64 // its length, and when it starts
	length   time.Duration
	wallTime time.Time // of its start, which is a second before midnight for the first
}

func frames(count int) (all []frame) {
	var at time.Duration
	for i := range count {
		length := game[i%len(game)]
		all = append(all, frame{i, float64(length) / 1e6, float64(at) / 1e6, length, time.Date(2026, 3, 31, 23, 59, 59, 0, time.UTC).Add(at)})
		at += length
	}
	return all
}

func write(all []frame, line func(frame) string) (text string) {
	for _, f := range all {
		text += line(f)
	}
	return text
}

func lengths(line func(frame) string) string { return write(frames(len(game)), line) }
func stamps(line func(frame) string) string  { return write(frames(len(game)+1), line) }

func backwards(text string) string {
	lines := strings.SplitAfter(text, "\n")
	slices.Reverse(lines)
	return strings.Join(lines, "")
}

func grouped(x float64, mark string) string {
	digits := fmt.Sprintf("%.0f", x)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + mark + digits[i:]
	}
	return digits
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func array(elements string) string { return "[" + strings.TrimSuffix(elements, ",") + "]" }

var p = fmt.Sprintf

// kinds returns the game's frames, written in many ways.
func kinds() map[string]string {
	total := frames(len(game) + 1)[len(game)].at
	numbered := lengths(func(f frame) string { return p("%d,%.3f\n", f.n, f.ms) })
	bare := lengths(func(f frame) string { return p("%.3f\n", f.ms) })
	timed := func(layout string) string {
		return stamps(func(f frame) string { return p("%d;%s\n", f.n, f.wallTime.Format(layout)) })
	}
	drawn := func(pid int, f frame) string {
		return p(`{"args":{"layerTreeId":1},"name":"DrawFrame","ph":"I","pid":%d,"ts":%.0f},`+"\n", pid, 8e9+1000*f.at)
	}
	profile := func(all []frame) string {
		return "g/.Main/android.view.ViewRootImpl@1 (visibility=0)\n---PROFILEDATA---\nFlags,IntendedVsync,Vsync,\n" +
			write(all, func(f frame) string { return p("0,%.0f,1,\n", 9e13+1e6*f.at) }) + "---PROFILEDATA---\n"
	}
	latency := func(all []frame) string {
		return "8333333\n" + write(all, func(f frame) string { return p("%.0f %.0f %.0[1]f\n", 9e13, 9e13+1e6*f.at) }) + "\n"
	}
	all := frames(len(game) + 1)
	columns := `{"name":` + array(stamps(func(frame) string { return "0,1," })) +
		`,"startTime":` + array(stamps(func(f frame) string { return p("%.3f,%.3f,", f.at+1, f.at) })) + "}"

	return map[string]string{
		"log with a banner": "Engine 4.2.1 - Vulkan 1.3\nLoaded 14 scenes in 230 ms\ntarget dt: 16.6\n\n" +
			lengths(func(f frame) string { return p("dt: %.3f\n", f.ms) }) + "average dt: 23.1\n",
		"log with other lines": lengths(func(f frame) string {
			return p("frame time = %.3f ms\n", f.ms) + when(f.n%3 == 0, p("spawned enemy %d at 320, %d\n", f.n, f.n*f.n)) + when(f.n%9 == 0, "gc took 3.5ms\n42\n")
		}),
		"logcat": lengths(func(f frame) string {
			return p("%s  4120  %d I game    : delta=%.6f\n", f.wallTime.Format("01-02 15:04:05.000"), 4188+f.n%3, f.ms/1000)
		}),
		"log with levels and colours": lengths(func(f frame) string {
			return p("[%s] \x1b[32m[%s]\x1b[0m %.3f ms\n", f.wallTime.Format("15:04:05"), map[bool]string{true: "WARN", false: "INFO"}[f.ms > 99], f.ms)
		}),
		"log with a changing tag":        lengths(func(f frame) string { return p("[%s] took %v\n", []string{"menu", "play"}[f.n/60], f.length) }),
		"log with seconds first":         lengths(func(f frame) string { return p("[%9.3f] dt %.3f\n", f.at/1000, f.ms) }),
		"log with a counter":             lengths(func(f frame) string { return p("Frame %d: %.3f ms\n", f.n, f.ms) }),
		"log with a bare counter":        lengths(func(f frame) string { return p("#%d %.3f\n", f.n, f.ms) }),
		"log with a counter and a colon": lengths(func(f frame) string { return p("%d: %.3f\n", f.n, f.ms) }),
		"log with parts": lengths(func(f frame) string {
			return p("update 3.%dms, render 5ms, total %.3fms (%.0f fps) frame %d\n", f.n, f.ms, 1000/f.ms, f.n)
		}),
		"log of pairs": lengths(func(f frame) string {
			return p("frame=%d t=%.3f dt_us=%.0f fps=%.1f\n", f.n, f.at/1000, 1000*f.ms, 1000/f.ms)
		}),
		"log with a unit in its label": lengths(func(f frame) string { return p("Frame time (ms): %s\n", strings.Replace(p("%.3f", f.ms), ".", ",", 1)) }),
		"log of a browser":             lengths(func(f frame) string { return p("main.js:42 %.3f\n", f.ms) }),
		"log of Unity": lengths(func(f frame) string {
			return p("%.6f\nUnityEngine.Debug:Log (object)\nClock:Update () (at Assets/Clock.cs:12)\n\n", f.ms/1000)
		}),
		"log of Unreal": lengths(func(f frame) string {
			return p("[%s:%03d][%3d]LogTemp: Warning: DeltaTime: %f\n", f.wallTime.Format("2006.01.02-15.04.05"), f.wallTime.Nanosecond()/1e6, f.n, f.ms/1000)
		}),
		"log of JSON after a time": lengths(func(f frame) string {
			return p("%s {\"dt\":%.3f,\"n\":%d}\n", f.wallTime.Format(time.RFC3339Nano), f.ms, f.n)
		}),
		"log of timestamps":    stamps(func(f frame) string { return p("draw now=%.3f\n", 5000+f.at) }),
		"log of times alone":   "started\n" + stamps(func(f frame) string { return p("%s frame %d drawn\n", f.wallTime.Format("15:04:05.000000"), f.n) }),
		"list among sentences": "Loaded 14 scenes in 230 ms\n" + bare + "3 enemies left\nTotal: 2800.5\nAverage 23.3 ms\n",

		"mixed units":            lengths(func(f frame) string { return p("%v\n", f.length) }),
		"mixed units, apart":     lengths(func(f frame) string { return when(f.ms > 99, "1.25 s\n") + when(f.ms < 99, p("%.0f µs\n", 1000*f.ms)) }),
		"one number with a unit": strings.Replace(bare, "1250.000", "1.25s", 1),
		"spans of .NET":          "dt\n" + lengths(func(f frame) string { return p("00:00:%010.7f\n", f.ms/1000) }),
		"thousands by commas":    lengths(func(f frame) string { return grouped(1000*f.ms, ",") + "\n" }),
		"thousands by points":    lengths(func(f frame) string { return grouped(1000*f.ms, ".") + "\n" }),
		"thousands by spaces":    lengths(func(f frame) string { return grouped(1000*f.ms, " ") + "\n" }),
		"millions":               lengths(func(f frame) string { return grouped(1e6*f.ms, ",") + "\n" }),
		"thousands in a table":   "frame,dt (us)\n" + lengths(func(f frame) string { return p("%d,%q\n", f.n, grouped(1000*f.ms, ",")) }),
		"thousands in a log":     lengths(func(f frame) string { return p("frame %d took %s us\n", f.n, grouped(1000*f.ms, ",")) }),

		"ISO times":            "frame;timestamp\n" + timed(time.RFC3339Nano),
		"times with a zone":    "frame;time\n" + timed("2006-01-02 15:04:05.000000 -0700"),
		"times past midnight":  "frame;time\n" + timed("15:04:05,000000"),
		"times in America":     "frame;time\n" + timed("1/2/2006 3:04:05.000000 PM"),
		"times in Germany":     "frame;time\n" + timed("02.01.2006 15:04:05,000000"),
		"times with no hour":   "frame;time\n" + timed("04:05.000000"),
		"times with no header": stamps(func(f frame) string { return f.wallTime.Format(time.RFC3339Nano) + "\n" }),
		"a time and a length":  lengths(func(f frame) string { return p("%s,%.3f\n", f.wallTime.Format("15:04:05"), f.ms) }),

		"newest first":               backwards(stamps(func(f frame) string { return p("%.3f\n", f.at) })),
		"newest first, as times":     "frame;timestamp\n" + backwards(timed(time.RFC3339Nano)),
		"newest first, with dt":      "time,dt\n" + backwards(lengths(func(f frame) string { return p("%.3f,%.3f\n", f.at, f.ms) })),
		"totals below":               "frame,dt\n" + numbered + p("Total,%.3f\nAverage,23.3\n99th percentile,15\n", total),
		"totals above":               "frame,dt\nMax,1250\nMean,23.3\n\n" + numbered,
		"totals in Polish":           "frame,dt\n" + numbered + "Razem,2800\n",
		"totals beside text":         "scene,dt\n" + lengths(func(f frame) string { return p("Max Payne,%.3f\n", f.ms) }) + "Grand total:,2800\n",
		"totals with no label":       "frame,dt\n" + numbered + p(",%.3f\n,%.1f\n", total/float64(len(game)), total),
		"totals with a label after":  "dt,\n" + lengths(func(f frame) string { return p("%.3f,\n", f.ms) }) + "2800,TOTAL\n23.3,AVERAGE\n",
		"totals at the side":         "frame,dt,,\n" + lengths(func(f frame) string { return p("%d,%.3f,%s\n", f.n, f.ms, when(f.n == 0, "Average,23.3")) }),
		"an index with no name":      ",dt\n" + numbered,
		"a table in Markdown":        "| frame | dt |\n|---|---|\n" + lengths(func(f frame) string { return p("| %d | %.3f |\n", f.n, f.ms) }),
		"a clock with its own name":  "sample_time,dt\n" + lengths(func(f frame) string { return p("%.3f,%.3f\n", f.at/1000, f.ms) }),
		"a slowed game's clock":      "game_time,dt\n" + lengths(func(f frame) string { return p("%.3f,%.3f\n", f.at/2000, f.ms) }),
		"Unreal without its events":  "FrameTime,GameThreadTime\n" + lengths(func(f frame) string { return p("%.3f,4\n", f.ms) }) + "FrameTime,GameThreadTime\n1,[platform],Windows\n",
		"a setting named low":        "quality,dt\n" + lengths(func(f frame) string { return p("%s,%.3f\n", []string{"low", "max"}[f.n/60], f.ms) }),
		"a summary above":            "Time,Level\n12,3\n\nframe,dt\n" + numbered,
		"FRAPS with an empty column": "Frame, Time (ms),Delta\n" + stamps(func(f frame) string { return p("%d,%.3f,\n", f.n+1, f.at) }),
		"FRAPS with differences":     "Frame, Time (ms),Delta\n" + stamps(func(f frame) string { return p("%d,%.3f,%s\n", f.n+1, f.at, when(f.n > 0, "13")) }),
		"timestamps beside rates":    "time,fps\n" + stamps(func(f frame) string { return p("%.6f,%.0f\n", f.at/1000, 1000/f.ms) }),
		"a clock in whole seconds":   "time,dt\n" + lengths(func(f frame) string { return p("%s,%.3f\n", f.wallTime.Format("15:04:05"), f.ms) }),
		"a pause in the clock":       "time,dt\n" + lengths(func(f frame) string { return p("%.3f,%.3f\n", f.at+float64(f.n/100*60_000), f.ms) }),

		"objects in an object": `{"duration":3,"levels":[{"duration":1},{"duration":2}],"run":{"frames":` +
			array(lengths(func(f frame) string { return p(`{"t":%.3f,"deltaMs":%.3f,"pos":[1,2]},`, f.at, f.ms) })) + "}}",
		"numbers in quotes":     `{"frames":` + array(lengths(func(f frame) string { return p(`{"dt":"%.3f"},`, f.ms) })) + "}",
		"an array named frames": `{"frames":` + array(lengths(func(f frame) string { return p(`"%.3f",`, f.ms) })) + "}",
		"objects with times":    stamps(func(f frame) string { return p(`{"time":%q}`+"\n", f.wallTime.Format(time.RFC3339Nano)) }),

		"Chrome, beside the browser": `{"metadata":{"source":"DevTools"},"traceEvents":[` + backwards(stamps(func(f frame) string { return drawn(7, f) })) +
			write(frames(300), func(f frame) string { return drawn(2, f) }) +
			`{"name":"process_name","ph":"M","pid":2,"args":{"name":"Browser"}},{"name":"x","args":{"name":["DrawFrame"]}}]}`,
		"Firefox, with shared strings": `{"meta":{"preprocessedProfileVersion":58},"shared":{"stringArray":["Paint","RefreshDriverTick"]},"threads":[{"markers":` + columns + `}]}`,
		"Firefox, with them last":      `{"meta":{"preprocessedProfileVersion":58},"threads":[{"markers":` + columns + `}],"shared":{"stringArray":["Paint","RefreshDriverTick"]}}`,
		"Firefox, in rows": `{"meta":{"stackwalk":0},"threads":[],"processes":[{"threads":[{"markers":{"data":` +
			array(stamps(func(f frame) string { return p(`[0,%.3f,null,2,7],[0,null,%.3f,3,7],[1,5,6,1,7],`, 9+f.at, 10+f.at) })) +
			`},"stringTable":["RefreshDriverTick","Paint"]}]}]}`,
		"framestats that overlap": profile(all[:90]) + strings.ReplaceAll(profile(frames(300)[200:210]), ".Main", ".Toast") + profile(all[40:]),
		"latencies that overlap":  latency(all[:90]) + latency(all[40:]),

		"generated frames": "Application,FrameType,MsBetweenPresents\n" +
			lengths(func(f frame) string { return p("g,Intel XeSS-FG,5\ng,Application,%.3f\n", f.ms-5) }),
		"generated frames that repeat a present": "Application,FrameType,MsBetweenPresents,MsBetweenAppStart\n" +
			lengths(func(f frame) string { return p("g,Application,%.3f,%.3[1]f\ng,AMD AFMF,%.3[1]f,NA\n", f.ms) }),
		"generated frames with no label": "Application,MsBetweenPresents\ng,0.3\n" +
			lengths(func(f frame) string { return p("g,%.3f\ng,0.5\ng,0.2\ng,0.3\n", f.ms-1) }),
	}
}

func isGame(frames []time.Duration) bool {
	return slices.EqualFunc(frames, game, func(a, b time.Duration) bool { return (a - b).Abs() < 100 })
}

func TestTheSameFramesAreFoundHoweverTheyWereWritten(t *testing.T) {
	for name, text := range kinds() {
		c, err := capture.Read(strings.NewReader(text), capture.Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := c.Streams[c.Default].Frames; !isGame(got) || c.Sampled {
			t.Errorf("%s: %d frames, %.60s; %q", name, len(got), fmt.Sprint(got), c.Notes(c.Default))
		}
	}
}

func TestALateLineSettlesWhatACommaMeans(t *testing.T) {
	c, _ := read(t, strings.Repeat("16,667\n", 20_000)+"1,250,000\n", capture.Options{})
	if got := c.Streams[0].Frames; got[0] != 16667*time.Microsecond || got[20_000] != 1250*time.Millisecond {
		t.Errorf("got %v and %v", got[0], got[20_000])
	}
	for text, want := range map[string]string{
		"dt_ms\n16\n17\n16\n1,250\n":     "[16ms 17ms 16ms 1.25s]",
		"dt_ms\n16,667\n50\n33,333\n":    "[16.667ms 50ms 33.333ms]",
		"dt_us\n16,667\n33,333\n":        "[16.667ms 33.333ms]",
		"1,16\n2,17\n3,16\n4,33\n5,16\n": "[16ms 17ms 16ms 33ms 16ms]",
	} {
		if _, got := read(t, text, capture.Options{}); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestPeriodicSamplesAreNotTakenForFrames(t *testing.T) {
	rows := func(line func(i, fps int) string) (text string) {
		for i := range 60 {
			text += line(i, 58+i*i%5)
		}
		return text
	}
	for name, text := range map[string]string{
		"rates alone":         "FPS\n" + rows(func(_, fps int) string { return p("%d\n", fps) }),
		"rates each second":   "seconds,Frame rate\n" + rows(func(i, fps int) string { return p("%d,%d\n", i, fps) }),
		"a headset":           "Time Stamp,battery,average_frame_rate\n" + rows(func(i, fps int) string { return p("%d,88,%d\n", 1000*i+i%2, fps) }),
		"rates in a log":      rows(func(i, fps int) string { return p("09:20:%02d running at %d fps\n", i, fps) }),
		"rates with their ms": rows(func(_, fps int) string { return p("Project FPS: %d (%.2f mspf)\n", fps, 1000/float64(fps)) }),
		"rates in JSON":       array(rows(func(i, fps int) string { return p(`{"t":%d,"fps":%d},`, 500*i, fps) })),
		"too few rows":        "Elapsed (s),Frametime (ms)\n" + rows(func(i, fps int) string { return p("%.1f,%.2f\n", float64(i)/10, 1000/float64(fps)) }),
		"too many rows":       "fps,frametime,cpu_load,elapsed\n" + rows(func(i, fps int) string { return p("%d,%.2f,5,%d\n", fps, 1000/float64(fps), i*5e6) }),
		"times of day":        "When,FrameTime\n" + rows(func(i, fps int) string { return p("09:20:%02d,%.2f\n", i, 1000/float64(fps)) }),
		"a log's clock":       rows(func(i, fps int) string { return p("[09:20:%02d] frame_time: %.2fms\n", i, 1000/float64(fps)) }),
		"a clock in JSON": rows(func(i, fps int) string {
			return p(`{"timestamp":%d,"dt":%.2f}`+"\n", 1766000000000+250*i, 1000/float64(fps))
		}),
		"a clock with its own name": "runtime_ms,dt\n" + rows(func(i, fps int) string { return p("%d,%.2f\n", 250*i, 1000/float64(fps)) }),
		"such a clock in JSON":      array(rows(func(i, fps int) string { return p(`{"unix":%d,"dt":%.2f},`, 1766000000+i, 1000/float64(fps)) })),
		"rates after seconds":       rows(func(_, fps int) string { return p("%d frames in 5.0 seconds = %d.000 FPS\n", 5*fps, fps) }),
		"rates beside parts":        rows(func(i, fps int) string { return p("VrApi: FPS=%d/72,Prd=33ms,App=5.%dms\n", fps, i%7) }),
		"every 60th frame":          rows(func(i, fps int) string { return p("Frame %d: %.2f ms\n", 60*i, 1000/float64(fps)) }),
		"averages":                  "scene,avgFrameTimeMs\n" + rows(func(_, fps int) string { return p("a,%.2f\n", 1000/float64(fps)) }),
	} {
		c, _ := read(t, text, capture.Options{})
		got := c.Streams[0].Frames
		if !c.Sampled || len(got) != 60 || got[0].Round(100*time.Microsecond) != 17200*time.Microsecond || !strings.Contains(fmt.Sprint(c.Warnings), "periodic samples") {
			t.Errorf("%s: %.40s, %q", name, fmt.Sprint(got), c.Notes(0))
		}
	}
}

func TestTheAdviceOfAMessageWorks(t *testing.T) {
	for _, c := range []struct {
		text, says string
		then       capture.Options
	}{
		{lengths(func(f frame) string { return p("cpu 3.%d ms, gpu %.3f ms\n", f.n%7, f.ms) }), `--column, choose one of "cpu" (such as 3), "gpu"`, capture.Options{Column: "gpu"}},
		{`{"log":` + array(lengths(func(f frame) string { return p(`{"n":%d,"cost":%.3f},`, f.n, f.ms) })) + "}", `--column, choose one of "n", "cost"`, capture.Options{Column: "cost"}},
		{array(lengths(func(f frame) string { return p(`[%d,%.3f],`, f.n, f.ms) })), `--column, choose one of "1", "2"`, capture.Options{Column: "2"}},
		{lengths(func(f frame) string { return p("%d;menu;%.3f;0.%d\n", f.n, f.ms, f.n+1) }), "--column", capture.Options{Column: "3"}},
		{"timestamp\n" + lengths(func(f frame) string { return p("%.3f\n", f.ms) }), "--values to lengths", capture.Options{Values: "lengths"}},
		{"t,dt\n" + lengths(func(f frame) string { return p("%d,%.3f\n", f.n, f.ms) }), "--values to lengths", capture.Options{Values: "lengths"}},
		{array(stamps(func(f frame) string { return p(`{"name":"FireAnimationFrame","ph":"X","pid":1,"ts":%.0f},`, 1000*f.at) })),
			"--column, name an event", capture.Options{Column: "FireAnimationFrame"}},
		{"dt (s)\n" + lengths(func(f frame) string { return p("%.3f\n", f.ms) }), "--unit", capture.Options{Unit: "ms"}},
	} {
		first, err := capture.Read(strings.NewReader(c.text), capture.Options{})
		said := fmt.Sprint(err)
		if err == nil {
			said = fmt.Sprint(first.Warnings)
		}
		second, _ := read(t, c.text, c.then)
		if !strings.Contains(said, c.says) || !isGame(second.Streams[0].Frames) || second.Sampled {
			t.Errorf("%.40q: said %q, and then gave %.60s", c.text, said, fmt.Sprint(second.Streams))
		}
	}
}

func TestTwoLoopsInOneLogAreTwoStreams(t *testing.T) {
	c, _ := read(t, lengths(func(f frame) string {
		return p("[render] dt: %.3f\n", f.ms) + when(f.n%2 == 0, "[physics] dt: 20.000\n")
	}), capture.Options{})
	if len(c.Streams) != 2 || c.Streams[c.Default].Name != "render dt" || !isGame(c.Streams[c.Default].Frames) {
		t.Errorf("got %q", c.Notes(c.Default))
	}
}

func TestTheDisplaysTimesAreKept(t *testing.T) {
	for _, text := range []string{
		"MsBetweenPresents,MsBetweenDisplayChange\n15,16.5\n1,NA\n18,0\n17,33\n",
		`{"Runs":[{"CaptureData":{"MsBetweenDisplayChange":[16.5,0,33],"MsBetweenPresents":[15,18,17]}}]}`,
	} {
		if c, _ := read(t, text, capture.Options{}); fmt.Sprint(c.Streams[0].Displayed) != "[16.5ms 33ms]" {
			t.Errorf("%q: got %v", text, c.Streams)
		}
	}
}

// trace returns a Chrome trace of about 100 KB a frame, which is made as it is read.
func trace(frames int) io.Reader {
	busy := strings.Repeat(`{"args":{"data":{"url":"game.js"}},"cat":"devtools.timeline","dur":9,"name":"FunctionCall","ph":"X","pid":1,"tid":2,"ts":5},`, 800)
	parts := []io.Reader{strings.NewReader(`{"traceEvents":[`)}
	for i := range frames {
		parts = append(parts, strings.NewReader(busy), strings.NewReader(p(`{"name":"DrawFrame","ph":"I","pid":1,"ts":%d},`, i*16667)))
	}
	return io.MultiReader(append(parts, strings.NewReader("{}]}"))...)
}

func TestATraceIsReadInLittleMemory(t *testing.T) {
	held := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before, most, next := held(), int64(0), int64(0)
	c, err := capture.Read(trace(200), capture.Options{Progress: func(read int64) bool {
		if read > next {
			most, next = max(most, held()-before), next+4<<20
		}
		return true
	}})
	if err != nil || len(c.Streams[0].Frames) != 199 || most > 2<<20 {
		t.Errorf("%v, with %d bytes held of a trace of 20 MB", err, most)
	}
}

func BenchmarkReadATraceOf200MB(b *testing.B) {
	for b.Loop() {
		if _, err := capture.Read(trace(2000), capture.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
