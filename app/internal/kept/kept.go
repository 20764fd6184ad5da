// Package kept lets a recording that is too long for the address outlast a reload. Its
// packed frames go into the browser's storage, and the address names them with "#kept=ID".
package kept

import (
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"

	"ticklab/app/internal/host"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/setting"
	"ticklab/sim/share"
)

const (
	keptKey, runKey = "kept=", "run=" // start parts of an address's fragment
	// listKey is where the ids are stored, oldest first and split by spaces.
	listKey = "runs"
	// mostKept bounds the storage. Back can return to so many long recordings.
	mostKept = 8
)

// storage is the browser's. Its functions may block.
type storage interface {
	keep(id, packed string) bool
	kept(id string) (packed string, found bool)
}

type keeper struct {
	page    *page.Page
	storage storage
	jobs    job.Runner

	last *sim.Record // the newest recording that was stored
	id   string      // of that one
}

// Add makes a page keep its long recordings.
func Add(p *page.Page) { add(p, browser{}) }

func add(p *page.Page, s storage) {
	k := &keeper{page: p, storage: s, jobs: job.Runner{Redraw: p.Redraw}}
	p.OnLongRecording = k.keep
}

// keep stores a recording, and then points the address at it.
func (k *keeper) keep(rec *sim.Record) {
	if k.last != nil && sameFrames(rec, k.last) {
		k.jobs.Cancel()
		k.show(rec)
		return
	}
	k.jobs.Start("", func(progress func(float64) bool) (string, error) {
		wanted := func() bool { return progress(0) && k.page.State().Recording == rec }
		query, fits := share.PackWhile(*rec, wanted)
		packed, _ := link.FragmentPart(query, runKey)
		id := fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(packed)))
		stored := fits && k.storage.keep(id, packed)
		switch {
		case !wanted():
		case stored:
			k.last, k.id = rec, id
			k.show(rec)
		default:
			k.page.WarnOfReload()
		}
		return "", nil
	})
}

func (k *keeper) show(rec *sim.Record) {
	k.page.Browser().ShowLink(link.Join(rec.Start.String(), keptKey+k.id))
}

// sameFrames reports whether two records differ only in their settings, which the address
// holds. A dragged slider then costs no packing.
func sameFrames(a, b *sim.Record) bool {
	sameLane := func(x, y sim.LaneRecord) bool { return x.Frames == y.Frames && slices.Equal(x.Times, y.Times) }
	return len(a.Events)+len(b.Events) == 0 && slices.Equal(a.Start.Lanes(), b.Start.Lanes()) && slices.EqualFunc(a.Lanes, b.Lanes, sameLane)
}

// Expand turns an address that names a stored recording into one that holds it. It returns
// any other as it is. It blocks.
func Expand(address string) (string, setting.Notices) { return expand(address, browser{}) }

func expand(address string, s storage) (string, setting.Notices) {
	id, named := link.FragmentPart(address, keptKey)
	if !named {
		return address, nil
	}
	packed, found := s.kept(id)
	if !found {
		const problem = "This address names a long recording that this browser does not have, so only its settings are used. To pass a recording on, use Share."
		return address, setting.Notices{{Problem: problem}}
	}
	return strings.Replace(address, keptKey+id, runKey+packed, 1), nil
}

// browser stores each recording as a file.
type browser struct{}

func fileKey(id string) string { return "run-" + id }

func (browser) keep(id, packed string) bool {
	if !host.Keep(fileKey(id), host.NewFile(id, []byte(packed))) {
		return false
	}
	others := slices.DeleteFunc(strings.Fields(host.Recall(listKey)), func(other string) bool { return other == id })
	tooOld := max(len(others)+1-mostKept, 0)
	host.Remember(listKey, strings.Join(append(others[tooOld:], id), " "))
	for _, old := range others[:tooOld] {
		host.Forget(fileKey(old))
	}
	return true
}

func (browser) kept(id string) (packed string, found bool) {
	file, found := host.Kept(fileKey(id))
	if !found {
		return "", false
	}
	content, err := io.ReadAll(file.Open())
	return string(content), err == nil
}
