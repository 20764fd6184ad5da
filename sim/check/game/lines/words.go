package lines

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

// finding puts a suspect in words.
func (s *search) finding(f suspect, units units) check.Finding {
	found := located(check.NewFinding(f.kind, s.evidence(f), ""), f.Site)
	found.Subject, found.Cure = f.Target, cure(f)
	if !f.canFix() {
		return found
	}
	fix, assumesDT := units.fill(f)
	found.Fix = fix
	if assumesDT {
		found.Cure += " Here dt is the frame's length in seconds."
	}
	change := "With that change"
	if f.kind == check.Tunnelling {
		change = "With the whole of each step tested"
	} else if fix == "" {
		change = "With its amount corrected"
	}
	if others := len(s.now.Setup.Edits) - 1; others > 0 {
		change = "With all the changes together"
	}
	found.Proved, found.Proof = s.proof(change)
	if s.now.Errors > s.AsGiven.Errors {
		found.Fix = ""
	}
	return found
}

func (s *search) wholeFinding(w whole) check.Finding {
	lines := slices.Clone(w.lines)
	slices.SortStableFunc(lines, func(a, b suspect) int { return compareBools(a.Library, b.Library) })
	first := lines[0]
	steps := s.inEachLane(first.site, func(t Tally, _ int) string { return amount(math.Round(t.framesASecond())) }, " steps a second")
	seen := fmt.Sprintf("The game takes %s. %s by a set amount in each step: %s.", steps, count(len(lines), "line changes it", "lines change it"), places(lines, 3))
	at := w.at.Site
	if at.File == "" || at.Library && !first.Library { // the loop is the engine's
		at = first.Site
	}
	found := located(check.NewFinding(w.kind, seen, ""), at)
	found.Subject = "the whole game"
	if slices.ContainsFunc(lines, suspect.canFix) {
		found.Proved, found.Proof = s.proof("With each of those amounts scaled by dt")
	}
	return found
}

// Locate gives a finding the place of the game's own loop, if that is known.
func Locate(f check.Finding, reports []Report) check.Finding {
	if loop, found := loopOf(gather(reports)); found {
		return located(f, loop.Site)
	}
	return f
}

// Remark says that a script's lines cannot be named, and why.
func (s Skipped) Remark() string {
	return "No line of " + s.File + " can be named, since " + s.Reason + ". It ran as it is."
}

func located(f check.Finding, at Site) check.Finding {
	f.File, f.Line, f.Column, f.Code, f.Excerpt = at.File, at.Line, at.Column, at.Code, at.Excerpt
	f.Before, f.After = strings.Join(at.Before, "\n"), strings.Join(at.After, "\n")
	if at.Excerpt {
		f.Evidence += " The script is minified and has no source map, so this is a piece of its line."
	}
	return f
}

// proof says what the fixes did. Lanes that agreed without them prove nothing by agreeing with them.
func (s *search) proof(change string) (proved bool, words string) {
	lanes := "the lanes"
	if names := map[int]string{2: "both lanes", 3: "the three lanes"}; names[len(s.Lanes)] != "" {
		lanes = names[len(s.Lanes)]
	}
	switch closer := s.now.isCloser(s.AsGiven); {
	case s.now.Errors > s.AsGiven.Errors:
		return false, "The game threw an error when it was played with the amounts scaled, so no change is given."
	case s.now.Agrees && closer:
		return true, change + ", " + lanes + " agree."
	case s.now.Agrees:
		return false, "The effect is too small to part the lanes in this play, so the change is not proved. A longer play may show it."
	case closer && s.now.Alike && s.now.Distance < s.AsGiven.Distance/4:
		return true, change + ", " + lanes + " agree, but for near misses."
	case closer:
		return false, change + ", the lanes come closer, but a difference remains."
	}
	return false, change + ", the lanes still differ."
}

func (s *search) evidence(f suspect) string {
	perSecond := func(t Tally, _ int) string { return amount(t.Amount * t.framesASecond()) }
	switch {
	case f.Form == Timer:
		wait := func(_ Tally, lane int) string { return milliseconds(f.timing(lane).seconds) }
		return "It is set for " + milliseconds(f.timing(0).asked) + ", and takes " + s.inEachLane(f.site, wait, "") + "."
	case f.kind == check.Tunnelling:
		slow, fast := f.slow(), f.faster()
		return fmt.Sprintf("At %s a step of %s passes over a width of %s. The test misses %d of %d crossings there, and %d of %d at %s.",
			s.Lanes[0], amount(slow.Step), amount(slow.Width), slow.Skips, slow.Skips+slow.Hits, fast.Skips, fast.Skips+fast.Hits, s.Lanes[len(s.Lanes)-1])
	case f.kind == check.WholeNumbers:
		kept := func(t Tally, _ int) string { return number.Percent(t.Kept) }
		return "Rounding makes it " + s.inEachLane(f.site, kept, " of the exact amount") + "."
	case f.Form == Chance && f.Law == "":
		tries := func(t Tally, _ int) string { return amount(math.Round(t.framesASecond())) }
		return "It tries the same odds " + s.inEachLane(f.site, tries, " times a second") + "."
	case f.Form == Chance:
		return "On average it happens " + s.inEachLane(f.site, perSecond, " times a second") + "."
	case f.Form == Set || f.edit.Action == Unscale && f.isRare():
		return "It comes to " + s.inEachLane(f.site, func(t Tally, _ int) string { return amount(t.Amount) }, "") + "."
	case f.Law == Times && f.slow().Rises:
		return "It adds " + s.inEachLane(f.site, perSecond, " a second") + "."
	case f.Law == Times:
		return "It takes off " + s.inEachLane(f.site, perSecond, " a second") + "."
	}
	does := "It closes half the gap in "
	if f.Law == Power {
		does = "It halves the value in "
		if f.slow().Rises {
			does = "It doubles the value in "
		}
	}
	halfLife := func(t Tally, _ int) string { return milliseconds(divide(math.Ln2, t.Amount*t.framesASecond())) }
	return does + s.inEachLane(f.site, halfLife, "") + "."
}

// inEachLane lists a figure, as in "450 a second at 30 Hz, 900 at 60 Hz and 2,160 at 144 Hz".
func (s *search) inEachLane(at site, figure func(t Tally, lane int) string, unit string) string {
	var figures []string
	for lane, t := range at.tallies {
		if text := figure(t, lane); text != "0" && text != "0 ms" { // it did not run there
			figures = append(figures, text+unit+" at "+s.Lanes[lane])
			unit = ""
		}
	}
	return listed(figures)
}

func cure(f suspect) string {
	switch {
	case f.Counts:
		return "Add up dt in place of this count, and test it with >= where the count is tested for equality."
	case f.edit.Action == Unscale && f.isRare():
		return "Take dt out: an impulse happens once, however long its frame is."
	case f.edit.Action == Unscale:
		return "Take one dt out: the value is multiplied by dt twice on its way to the screen."
	case f.edit.Action == Scale && f.Reads != "":
		return f.Reads + " is the same at every frame rate. Measure it in each frame, or take as many steps of it as are due."
	case f.Form == Timer:
		return check.WordsOf(check.LostRemainder).Cure
	case f.Law == Power:
		return "Raise the factor to the power of the frames at 60 Hz that dt stands for."
	case f.kind == check.ByFrameCount:
		return "Raise the share that is left to the power of the frames at 60 Hz that dt stands for."
	}
	return check.WordsOf(f.kind).Cure
}

// units holds how far each variable like dt moves in a second, by its name, and by its file and name.
type units map[string]float64

func measureUnits(sites []site) units {
	u := units{}
	for _, s := range sites {
		if unit := s.slow().Unit; unit > 0 && near(s.faster().Unit, unit, 0.1) {
			for _, key := range []string{s.File + " " + s.Reads, s.Reads} {
				if old, known := u[key]; known && !near(unit, old, 0.1) {
					u[key] = 0 // one name, two meanings
				} else if !known {
					u[key] = rounded(unit)
				}
			}
		}
	}
	return u
}

func (u units) of(file, name string) float64 {
	if unit, known := u[file+" "+name]; known {
		return unit
	}
	return u[name]
}

// fill returns a suspect's fix in the game's own unit of time. If that is not known, it assumes a dt in seconds.
func (u units) fill(f suspect) (fix string, assumesDT bool) {
	fix = f.Fixes[f.edit.Action]
	if strings.Contains(fix, Sixtieth) {
		sixtieth := map[float64]string{1: "(1 / 60)", 60: "1", 1000: "(1000 / 60)"}[rounded(f.slow().Unit)]
		if f.slow().Unit == 0 {
			return "", false
		}
		fix = strings.ReplaceAll(fix, Sixtieth, cmp.Or(sixtieth, significant(f.slow().Unit/60, 3)))
		return strings.NewReplacer("* (1 / 60)", "/ 60", "*(1 / 60)", "/60").Replace(fix), false
	}
	name, unit := f.Sees, u.of(f.File, f.Sees)
	if unit == 0 {
		name, unit, assumesDT = "dt", 1, strings.Contains(fix, "«")
	}
	times := func(factor float64) string {
		if near(factor, 1, 1e-3) {
			return name
		}
		if factor == math.Round(factor) || unit == 1 || unit == 1000 {
			return significant(factor, 9) + " * " + name
		}
		return significant(factor, 3) + " * " + name
	}
	frames := times(cmp.Or(f.Literal, 1) * 60 / unit)
	if frames == name {
		fix = strings.ReplaceAll(fix, "("+Frames+")", name)
	}
	return strings.NewReplacer(Frames, frames, Frame, times(f.edit.Unit/unit)).Replace(fix), assumesDT
}

// significant writes a positive number to so many digits.
func significant(x float64, digits int) string {
	decimals := digits - 1
	for size := x; size < 1 && decimals < 15; size *= 10 {
		decimals++
	}
	for size := x; size >= 10 && decimals > 0; size /= 10 {
		decimals--
	}
	return number.Short(x, decimals)
}

// amount writes a figure to about three digits, with commas between thousands.
func amount(x float64) string {
	text := significant(x, 3)
	for at := len(text) - 3; at > 0 && x >= 1000; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

func milliseconds(seconds float64) string {
	if seconds >= 1 {
		return amount(seconds) + " s"
	}
	return number.Figure(1000*seconds) + " ms"
}

func place(file string, line int) string { return fmt.Sprintf("%s:%d", file, line) }

// places lists where the first few of some suspects are.
func places(suspects []suspect, most int) string {
	var all []string
	for _, s := range suspects {
		at := place(s.File, s.Line)
		if s.Excerpt {
			at += fmt.Sprint(":", s.Column)
		}
		if !slices.Contains(all, at) {
			all = append(all, at)
		}
	}
	if len(all) > most {
		all = append(all[:most], "others")
	}
	return listed(all)
}

func listed(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func count(n int, one, many string) string {
	if n == 1 {
		return "One " + one
	}
	return fmt.Sprint(n, " ", many)
}
