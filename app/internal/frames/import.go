package frames

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/sim/capture"
	"ticklab/sim/number"
	"ticklab/sim/setting"
)

const recordingLength = 10 * time.Second

// read studies a new source. The step rate is the game's, so it carries over.
func (d *dialog) read(f host.File) {
	next := study{source: &source{f}, rate: number.Value(recallChoices().Get("rate"))}
	if d.study != nil {
		next.rate = d.study.rate
	}
	d.examine(next, true)
}

func (d *dialog) readFile(f host.File) { d.read(f.Named(setting.Quote(f.Name()))) }

func (d *dialog) readText(name, text string) { d.read(host.NewFile(name, []byte(text))) }

// record times this browser's own frames, while the run waits behind the dialog.
func (d *dialog) record() {
	d.jobs.Start("Recording this browser", func(progress func(float64) bool) (string, error) {
		// Redrawing the progress bar is work in the frames being timed, so it is done seldom.
		text := []byte("frame time (ms)\n")
		start := host.NextFrame()
		for last := start; last-start < recordingLength; {
			now := host.NextFrame()
			text = append(number.Append(text, (now-last).Seconds()*1000, 3), '\n')
			if now/time.Second != last/time.Second && !progress(float64(now-start)/float64(recordingLength)) {
				return "", nil
			}
			last = now
		}
		if progress(1) {
			d.readText("this browser's frames", string(text))
		}
		return "", nil
	})
}

func (d *dialog) importPanel() html.Node {
	picker := html.On(html.El("input.unseen").Attr("type", "file").ID("frames-file"), "change", "", func(ev app.Event) {
		if f, ok := host.FirstFile(ev.Get("target")); ok {
			d.readFile(f)
		}
		ev.Get("target").Set("value", "") // so that the same file can be picked again
	})
	box := html.El("textarea").ID("frames-text").Attr("rows", 1).Attr("placeholder", "or paste frame times here").Aria("label", "Frame times")
	html.On(box, "change", "", func(ev app.Event) {
		if text := html.Typed(ev); strings.TrimSpace(text) != "" {
			d.readText("the typed text", text)
		}
	})
	html.On(box, "paste", "", func(ev app.Event) {
		ev.PreventDefault() // a text box would choke on a long capture
		if f, ok := host.FirstFile(ev.Get("clipboardData")); ok {
			d.readFile(f)
		} else {
			d.readText("the pasted text", ev.Get("clipboardData").Call("getData", "text").String())
		}
	})
	return html.El(".panel",
		html.Text("p", "Drop a log or table of frame times, a Chrome or Firefox performance trace, or a capture from PresentMon, "+
			"CapFrameX, MangoHud, FRAPS, Unreal or Android. It stays in this browser, which keeps it for your next visit."),
		html.El(".import",
			html.El("label.picker", picker, html.Words("Choose a file")),
			box,
			html.Button("", "record", d.record, html.Words("Record this browser for 10 s")),
		),
		d.jobs.View(),
		html.When(d.failed != nil, d.retryChoices),
		html.El("details", html.Text("summary", "Capture any web game"),
			html.Text("p.hint", "Paste this into the game's console, play for 10 s, and paste what it prints above."),
			html.Selectable(html.El("textarea.snippet").ID("snippet-text").Attr("rows", 5).Aria("label", "Snippet that logs frame times"), capture.Snippet),
			html.El(".job",
				html.Button("", "snippet", func() { d.page.Copy(capture.Snippet, "snippet-text") }, html.Words("Copy")),
				html.Text("span", d.page.CopyStatus(capture.Snippet)).Attr("role", "status"),
			),
		),
	)
}
