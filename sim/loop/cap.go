package loop

import (
	"time"

	"ticklab/sim/setting"
)

// frameCap declines frames that come too soon.
type frameCap struct {
	interval period // of zero rate if there is no cap
	fromNow  bool
	last     time.Duration // what the next frame's wait counts from
}

func (c *frameCap) configure(v setting.Values) {
	c.interval.setRate(v.Millionths(Cap))
	c.fromNow = v.Text(CapBy) == "now"
}

func (c *frameCap) admits(now time.Duration) bool {
	if c.interval.microHz == 0 {
		c.last = now
		return true
	}
	// The nanosecond lets through a display of exactly the cap's rate.
	if now-c.last < c.interval.peek()-1 {
		return false
	}
	interval := c.interval.take()
	if c.fromNow {
		// This forgets how late the frame was, so every wait is rounded up to whole
		// refreshes: a cap of 60 gives 48 fps on 144 Hz.
		c.last = now
	} else {
		// After a stall, do not race to make up the frames that were missed.
		c.last = max(c.last+interval, now-interval)
	}
	return true
}
