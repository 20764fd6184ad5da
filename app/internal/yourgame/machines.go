package yourgame

import (
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/app/internal/page"
	frametimes "ticklab/sim/capture"
	"ticklab/sim/check/game"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// capture is recorded frames that take the place of a lane's machine.
type capture struct {
	name  string
	times []time.Duration
}

func (r *room) machineTitle(lane string) string {
	if c, ok := r.captures[lane]; ok {
		return c.name
	}
	return r.machines.Get(lane, clock.Hz.Name) + " Hz"
}

// machineNote lists what else is unusual in a lane's machine.
func (r *room) machineNote(lane string) string {
	var notes []string
	for _, s := range r.machineSettings(lane) {
		if value := r.machines.Get(lane, s.Name); s != clock.Hz && value != s.Default {
			notes = append(notes, strings.TrimSpace(s.Label+" "+value+" "+s.Unit))
		}
	}
	return strings.Join(notes, ", ")
}

func (r *room) machineSettings(lane string) []*setting.Setting {
	_, captured := r.captures[lane]
	return slices.DeleteFunc(game.Settings(), func(s *setting.Setting) bool {
		return captured && s != clock.Timer && s != clock.Wobble // all else is in the frames already
	})
}

func (r *room) set(lane, name, raw string) {
	machines, notice := r.machines.Set(lane, name, raw)
	r.problems = nil
	if notice != "" {
		r.problems = []string{notice}
	}
	if !machines.Same(r.machines) {
		r.machines = machines
		r.machinesChanged()
	}
}

func (r *room) machinePanel() html.Node {
	form := page.Form{ID: "game-set", Experiment: func() link.Experiment { return r.machines }, Set: r.set}
	var groups []html.Node
	for _, lane := range r.machines.Lanes() {
		groups = append(groups, html.El(".lane-"+lane, form.Group("Lane "+lane, lane, r.machineSettings(lane)), r.capturePicker(lane)))
	}
	return html.El("",
		html.Text("p.hint", "After a change the game is played again up to now, with what you pressed."),
		html.El(".game-machines", groups...), r.jobs.View(),
	)
}

func (r *room) capturePicker(lane string) html.Node {
	if _, ok := r.captures[lane]; ok {
		return html.Button("", "drop "+lane, func() {
			delete(r.captures, lane)
			r.machinesChanged()
		}, html.Words("Stop using the capture"))
	}
	picker := html.On(html.El("input.unseen").Attr("type", "file").ID("game-capture-"+lane), "change", lane, func(ev app.Event) {
		if f, ok := host.FirstFile(ev.Get("target")); ok {
			r.readCapture(lane, f)
		}
		ev.Get("target").Set("value", "") // so that the same file can be picked again
	})
	return html.El("label.picker", picker, html.Words("Use a capture's frames"))
}

func (r *room) readCapture(lane string, f host.File) {
	r.jobs.Start("Reading "+f.Name(), func(progress func(float64) bool) (string, error) {
		read, err := frametimes.Read(f.Open(), frametimes.Options{Size: f.Size()})
		if err != nil {
			return "", err
		}
		if progress(1) {
			r.captures[lane] = capture{f.Name(), read.Streams[read.Default].Times()}
			r.machinesChanged()
		}
		return strings.Join(read.Notes(read.Default), "; "), nil
	})
}
