package sharing

import (
	"errors"
	"math"
	"time"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/sim"
	"ticklab/sim/picture"
	"ticklab/sim/share"
	"ticklab/sim/snippet"
)

func (d *dialog) filePanel() html.Node {
	return html.El(".panel",
		html.El(".choices",
			d.fileButton("SVG still", d.saveSVG), d.fileButton("Animated GIF", d.saveGIF), d.fileButton("Frames as CSV", d.saveCSV),
			d.offlineButton(),
		).Attr("role", "group").Aria("label", "Download"),
		d.jobs.View(),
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
	if d.draft.Real() {
		note = " It uses the model clock; share the exact run to picture this browser's frames."
	}
	return sim.New(d.draft), 0, note, nil
}

func (d *dialog) saveSVG(progress func(float64) bool) (string, error) {
	r, end, note, err := d.fresh()
	if err != nil {
		return "", err
	}
	figure, err := picture.Still(r, end, picture.Width, progress)
	if err != nil {
		return "", err
	}
	host.Save("ticklab.svg", "image/svg+xml", []byte(figure.SVG()))
	return "Saved ticklab.svg." + note, nil
}

func (d *dialog) saveGIF(progress func(float64) bool) (string, error) {
	r, end, note, err := d.fresh()
	if err != nil {
		return "", err
	}
	content, err := picture.GIF(r, end, picture.Width, host.Rasteriser(), progress)
	if err != nil {
		return "", err
	}
	host.Save(snippet.PictureName, "image/gif", content)
	return "Saved " + snippet.PictureName + "." + note, nil
}

func (d *dialog) saveCSV(func(float64) bool) (string, error) {
	r, outcome := d.page.Player().Run(), "Saved ticklab.csv, with the frames played so far."
	for i := range r.Lanes() {
		if trace := r.Trace(i); trace.Len() > 0 && trace.Frame(0).Number > 1 {
			outcome = "Saved ticklab.csv, with the frames of the last minute or more. Earlier ones are no longer kept."
		}
	}
	host.Save("ticklab.csv", "text/csv", []byte(r.CSV()))
	return outcome, nil
}
