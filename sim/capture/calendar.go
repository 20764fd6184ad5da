package capture

import (
	"math"
	"strings"
	"time"
)

// calendar reads the times of day in one column or log, in ms since the first one's midnight.
type calendar struct {
	firstDay int64   // of the first date that has its year first, in Unix seconds
	last     float64 // the time before
	started  bool
}

// readValue reads a cell that holds a number, or a time of day and nothing else.
func (c *calendar) readValue(cell string) (reading, bool) {
	if r, ok := readNumber(cell); ok {
		return r, true
	}
	cell = strings.Trim(trim(cell), "[]")
	t, ok := scanTime(cell)
	if !ok || t.rest != "" && t.rest != " UTC" {
		return reading{}, false
	}
	return c.place(t), true
}

// place puts a time on the same scale as those before it. Only a date with its year
// first can be read without doubt. Any other time is taken to be the nearest to the
// last, which carries a log past midnight.
func (c *calendar) place(t scannedTime) reading {
	at := t.ms
	switch {
	case t.day != 0:
		if c.firstDay == 0 {
			c.firstDay = t.day
		}
		at += float64((t.day - c.firstDay) * 1000)
	case c.started:
		at += float64(math.Round((c.last-at)/t.period) * t.period)
	}
	c.last, c.started = at, true
	return reading{at, spelling{millis, timeOfDay}}
}

// scannedTime is a time of day at the start of some text.
type scannedTime struct {
	day    int64   // its midnight in Unix seconds, or 0
	ms     float64 // since midnight
	period float64 // the ms after which such times start again
	rest   string  // the text after it
}

// scanTime reads a time such as "09:20:12.011", "9:20:12,011 PM" or "20:12.0", with any
// date in digits before it and any zone after it. No layout of package time takes in
// the many ways in which loggers and spreadsheets write these.
func scanTime(text string) (t scannedTime, ok bool) {
	const hour = 3_600_000
	t = scannedTime{rest: text, period: 24 * hour}
	between := ":"
	hasDate := t.date()
	if hasDate {
		between = ":.-" // as in Unreal's 2026.03.14-09.20.12:011
	}
	h, digits := t.digits("")
	mark := t.rest[:min(len(t.rest), 1)]
	m, minuteDigits := t.digits(between)
	if digits < 1 || digits > 2 || minuteDigits != 2 {
		return t, false
	}
	s, digits := t.digits(mark)
	hasHours := digits > 0
	if !hasHours && !hasDate {
		h, m, s = 0, h, m // "20:12.0" is minutes and seconds
		t.period = hour
	}
	t.ms = float64(h*hour + m*60_000 + s*1000)
	hasFraction := t.fraction()
	if half := strings.ToUpper(strings.TrimPrefix(t.rest[:min(len(t.rest), 3)], " ")); half == "AM" || half == "PM" {
		t.ms += float64((h%12 - h) * hour)
		if half == "PM" {
			t.ms += 12 * hour
		}
		t.rest = strings.TrimPrefix(t.rest, " ")[2:]
	}
	t.zone()
	// Two numbers alone, as in "16:10", are a time only with a fraction or after a date.
	return t, hasHours || mark == ":" && (hasFraction || hasDate)
}

// digits takes one of some marks, if any are given, and the whole number after it.
// If there is none, it takes nothing.
func (t *scannedTime) digits(marks string) (value int64, count int) {
	text := t.rest
	if marks != "" {
		if text == "" || strings.IndexByte(marks, text[0]) < 0 {
			return 0, 0
		}
		text = text[1:]
	}
	for ; count < min(len(text), 12) && isDigit(text[count]); count++ {
		value = 10*value + int64(text[count]-'0')
	}
	if count > 0 {
		t.rest = text[count:]
	}
	return value, count
}

// date takes a date that has a time after it.
func (t *scannedTime) date() bool {
	after := *t
	year, yearDigits := after.digits("")
	dotted := strings.HasPrefix(after.rest, ".")
	month, monthDigits := after.digits("-/.")
	day, dayDigits := after.digits("-/.")
	rest := strings.TrimLeft(after.rest, "T _-,")
	if monthDigits == 0 {
		return false
	}
	if dotted && dayDigits == 0 { // "16.7" is a number, though "03-14" is a date
		return false
	}
	timeFollows := rest != after.rest && rest != "" && isDigit(rest[0])
	if !timeFollows {
		return false
	}
	if yearDigits == 4 && dayDigits > 0 {
		t.day = time.Date(int(year), time.Month(month), int(day), 0, 0, 0, 0, time.UTC).Unix()
	}
	t.rest = rest
	return true
}

// fraction takes a part of a second. In "09:20:12,16.7" there is none.
func (t *scannedTime) fraction() bool {
	after := *t
	part, digits := after.digits(".,:")
	if digits == 0 || t.rest[0] == ',' && (digits < 3 || strings.HasPrefix(after.rest, ".")) {
		return false
	}
	ms := float64(part) * 1000
	for range digits {
		ms /= 10
	}
	t.ms, t.rest = t.ms+ms, after.rest
	return true
}

// zone takes "Z", "+01:00" or " +0100", so that a change to summer time is no gap.
func (t *scannedTime) zone() {
	t.rest = strings.TrimPrefix(t.rest, "Z")
	after := scannedTime{rest: strings.TrimPrefix(t.rest, " ")}
	west := strings.HasPrefix(after.rest, "-")
	hours, digits := after.digits("+-")
	minutes, _ := after.digits(":")
	if digits == 4 {
		hours, minutes = hours/100, hours%100
	} else if digits != 2 || strings.HasPrefix(after.rest, ".") {
		return
	}
	offset := float64((60*hours + minutes) * 60_000)
	if west {
		offset = -offset
	}
	t.ms, t.rest = t.ms-offset, after.rest
}
