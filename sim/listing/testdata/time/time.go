// Package time stands in for the standard one, with a clock that the driver sets.
package time

import "time"

type Duration = time.Duration

const Nanosecond, Millisecond, Second = time.Nanosecond, time.Millisecond, time.Second

var (
	Clock Duration
	Sleep func(Duration)
)

func Now() time.Time             { return time.Unix(0, int64(Clock)) }
func Since(t time.Time) Duration { return Now().Sub(t) }
func Until(t time.Time) Duration { return t.Sub(Now()) }
