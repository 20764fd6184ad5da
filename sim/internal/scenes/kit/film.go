package kit

import "time"

// filmLength is more frames than a picture has room to tell apart.
const filmLength = 64

// Cell is one frame of a [Film].
type Cell struct {
	Took time.Duration // since the frame before
	Mark int64         // whatever the scene notes of it
}

// Film keeps the first frames of each second, so that a picture of them holds still long
// enough to be read. It is a plain value, so copying a scene copies it.
type Film struct {
	reels   [2][filmLength]Cell // one is shown while the other is exposed
	lengths [2]int
	exposed int
	span    time.Duration // of the reel that is being exposed
	last    time.Duration
}

// FilmSpan is the wall time that a reel covers, unless it is full before then.
const FilmSpan = 240 * time.Millisecond

// Add notes a frame at a wall time.
func (f *Film) Add(wall time.Duration, mark int64) {
	took, newSecond := wall-f.last, wall/time.Second > f.last/time.Second
	f.last = wall
	if newSecond && f.span >= FilmSpan {
		f.span, f.lengths[f.exposed] = 0, 0
	}
	if f.span >= FilmSpan {
		return
	}
	n := &f.lengths[f.exposed]
	f.reels[f.exposed][*n] = Cell{took, mark}
	*n++
	f.span += took
	if *n == filmLength || f.span >= FilmSpan {
		f.span, f.exposed = FilmSpan, 1-f.exposed
	}
}

// Cells returns the newest whole reel, oldest frame first.
func (f *Film) Cells() []Cell { return f.reels[1-f.exposed][:f.lengths[1-f.exposed]] }
