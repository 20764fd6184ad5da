package sharing

import (
	"errors"
	"math"
	"slices"
	"time"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/app/snippet"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/picture"
	"ticklab/sim/setting"
	"ticklab/sim/share"
)

func (d *dialog) filePanel() html.Node {
	return html.El("",
		html.El(".choices",
			d.fileButton("SVG still", d.saveSVG), d.fileButton("Animated GIF", d.saveGIF), d.fileButton("Frames as CSV", d.saveCSV),
			d.offlineButton(),
		).Attr("role", "group").Aria("label", "Download"),
		html.When(!d.tooLong(), d.jobs.View),
	)
}

func (d *dialog) fileButton(label string, save func(progress func(float64) bool) (string, error)) html.Node {
	return html.Button("", label, func() { d.jobs.Start("Making the file", save) }, html.Icon("save"), html.Words(label))
}

func (d *dialog) offlineButton() html.Node {
	return d.fileButton("Offline page", d.saveOffline)
}

func (d *dialog) saveOffline(func(float64) bool) (string, error) {
	e := d.draft.Standalone()
	query, fits := e.String(), true
	if d.exact {
		query, fits = share.PackWithin(d.record.ShownAs(e), math.MaxInt)
	}
	if !fits {
		return "", errors.New("the run is too long even for a file; choose a shorter stretch in Your frames")
	}
	return "Saved ticklab.html. It needs no server.", host.SaveOffline(query, d.site())
}

// fresh returns what is being shared as a run that has not begun, with its length
// if it is a recording, and a note if it is not what the page showed.
func (d *dialog) fresh() (r *sim.Run, end time.Duration, note string, err error) {
	if d.exact {
		r, err = sim.NewRecorded(d.record.ShownAs(d.draft))
		return r, max(d.record.Wall, 1), "", err
	}
	if d.page.Experiment().Real() {
		note = " It uses the model clock; share the exact run to picture this browser's frames."
	}
	return sim.New(d.draft), 0, note, nil
}

func (d *dialog) saveSVG(progress func(float64) bool) (string, error) {
	figure, note, err := d.still(progress)
	if err != nil {
		return "", err
	}
	host.Save("ticklab.svg", "image/svg+xml", []byte(figure.SVG()))
	return "Saved ticklab.svg." + note, nil
}

// still draws the moment on screen, with the draft's words and looks. If the author has told
// the figure when to start or stop, it draws that moment of the preview.
func (d *dialog) still(progress func(float64) bool) (figure *picture.Figure, note string, err error) {
	if d.retimed() {
		r, end, note, err := d.fresh()
		if err != nil {
			return nil, "", err
		}
		figure, err = picture.Still(r, end, picture.Width, progress)
		return figure, note, err
	}
	onScreen := d.page.Player().Run()
	at := sim.Moment{Wall: d.page.Player().Wall()}
	for i := range onScreen.Lanes() {
		if place := onScreen.Place(i); place.MidFrame {
			at = sim.Moment{Lane: i, Step: place.AllSteps}
		}
	}
	r := onScreen
	note = " It shows the run as it is on screen."
	if d.noRecord != nil {
		note += " The run is too long to draw again with the changes that you made here."
	} else if r, err = sim.NewRecorded(d.record.ShownAs(d.draft)); err != nil {
		return nil, "", err
	}
	figure, err = picture.StillAt(r, at, picture.Width, progress)
	return figure, note, err
}

// retimed reports whether the draft starts or stops at a time that the author set in this dialog.
func (d *dialog) retimed() bool {
	return slices.ContainsFunc([]*setting.Setting{link.At, link.Until}, func(s *setting.Setting) bool {
		value := d.draft.Get(link.All, s.Name)
		return value != s.Default && value != d.page.Experiment().Get(link.All, s.Name)
	})
}

func (d *dialog) saveGIF(progress func(float64) bool) (string, error) {
	r, end, note, err := d.fresh()
	if err != nil {
		return "", err
	}
	content, err := picture.GIF(r, end, picture.Width, rasteriser(), progress)
	if err != nil {
		return "", err
	}
	host.Save(snippet.PictureName, "image/gif", content)
	return "Saved " + snippet.PictureName + "." + note, nil
}

// played returns the run whose frames there are to save: the one on screen, or a
// recording played to its end.
func (d *dialog) played(progress func(float64) bool) (*sim.Run, error) {
	rec := d.page.State().Recording
	if rec == nil {
		return d.page.Player().Run(), nil
	}
	r, err := sim.NewRecorded(*rec)
	if err != nil {
		return nil, err
	}
	r.KeepPast()
	const effort = 20_000 // a few milliseconds' worth
	for !r.Advance(rec.Wall, effort) {
		if !progress(r.Place(0).At.Seconds() / rec.Wall.Seconds()) {
			return nil, errors.New("it was cancelled")
		}
	}
	return r, nil
}

func (d *dialog) saveCSV(progress func(float64) bool) (string, error) {
	r, err := d.played(progress)
	if err != nil {
		return "", err
	}
	frames, outcome := 0, "Saved ticklab.csv, with the frames played so far."
	if d.page.State().Recorded {
		outcome = "Saved ticklab.csv, with the recording's frames."
	}
	for i := range r.Lanes() {
		trace := r.Trace(i)
		frames += trace.Len()
		if trace.Len() > 0 && trace.Frame(0).Number > 1 {
			outcome = "Saved ticklab.csv, with the frames of the last minute or more. Earlier ones are no longer kept."
		}
	}
	if frames == 0 {
		return "", errors.New("no frame has been played yet, so close this and press Play first")
	}
	var pieces [][]byte
	for done, piece := range r.CSVPieces() {
		pieces = append(pieces, slices.Clone(piece))
		if !progress(done) {
			return "", errors.New("it was cancelled")
		}
	}
	host.Save("ticklab.csv", "text/csv", pieces...)
	return outcome, nil
}
