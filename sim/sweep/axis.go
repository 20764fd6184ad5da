package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// Axis is a setting and the values that a sweep gives it.
type Axis struct {
	Setting *setting.Setting
	Values  []string // in canonical form
}

// usualCount is how many values a range has unless it says.
const usualCount = 20

// Settings lists what can be varied in a lane.
func Settings(e link.Experiment, lane string) []*setting.Setting {
	return slices.Concat(clock.Settings(), []*setting.Setting{e.Setting(lane, link.Loop.Name)}, e.Loop(lane).Settings, e.Scene().Settings, []*setting.Setting{clock.Seed})
}

// parseAxis reads one of the forms that [New] describes.
func parseAxis(offered []*setting.Setting, text string) (Axis, error) {
	name, values, given := strings.Cut(text, "=")
	name = strings.ToLower(strings.TrimSpace(name))
	i := slices.IndexFunc(offered, func(s *setting.Setting) bool { return s.Name == name })
	if i < 0 {
		var names []string
		for _, s := range offered {
			names = append(names, s.Name)
		}
		return Axis{}, fmt.Errorf("%s is not a setting of this lane; choose from %s", setting.Quote(name), strings.Join(names, ", "))
	}
	a := Axis{Setting: offered[i]}
	if !given {
		values = Usual(a.Setting)
	}
	var err error
	if strings.Contains(values, ":") && a.Setting.Kind != setting.Choice {
		err = a.addRange(strings.Split(values, ":"))
	} else {
		err = a.addList(strings.Split(values, ","))
	}
	if err != nil {
		return Axis{}, fmt.Errorf("%s: %w", name, err)
	}
	return a, nil
}

// Usual returns values worth trying for a setting, as [New] reads them after "=".
func Usual(s *setting.Setting) string {
	switch {
	case s.Kind == setting.Choice:
		return strings.ReplaceAll(s.Range(), " ", "")
	case s == clock.Hz || s.Name == loop.Rate.Name:
		return "10:105:20"
	case s.Slider.Step == 0:
		return "1:20:20"
	}
	// A whole number of the slider's steps keeps the values round.
	notches := math.Round((s.Slider.Max - s.Slider.Min) / s.Slider.Step)
	stride := math.Ceil(notches / usualCount)
	gaps := min(math.Floor(notches/stride), usualCount-1)
	return setting.Format(s.Slider.Min) + ":" + setting.Format(s.Slider.Min+float64(gaps*stride*s.Slider.Step)) + ":" + setting.Format(gaps+1)
}

// parse refuses what a link would only warn of: a plot must not move its points.
func (a *Axis) parse(raw string) (string, error) {
	if strings.TrimSpace(raw) == "" {
		return "", errors.New("a value is missing")
	}
	value, changed, err := a.Setting.Read(raw)
	if changed.Problem != "" {
		err = errors.New(changed.Reason())
	}
	return value, err
}

func (a *Axis) addList(list []string) error {
	if len(list) > MaxValues {
		return fmt.Errorf("at most %d values can be tried", MaxValues)
	}
	for _, raw := range list {
		value, err := a.parse(raw)
		if err != nil {
			return err
		}
		if !slices.Contains(a.Values, value) {
			a.Values = append(a.Values, value)
		}
	}
	if a.Setting.Kind != setting.Choice {
		slices.SortFunc(a.Values, func(x, y string) int { return cmp.Compare(number.Value(x), number.Value(y)) })
	}
	return nil
}

func (a *Axis) addRange(parts []string) error {
	count := usualCount
	if len(parts) > 3 {
		return errors.New("write a range as FROM:TO:COUNT")
	} else if len(parts) == 3 {
		count, _ = strconv.Atoi(strings.TrimSpace(parts[2]))
	}
	if count < 2 || count > MaxValues {
		return fmt.Errorf("the count of a range must be a whole number from 2 to %d", MaxValues)
	}
	var ends [2]float64
	for i := range ends {
		value, err := a.parse(parts[i])
		if err != nil {
			return err
		}
		ends[i] = number.Value(value)
	}
	list := make([]string, count)
	for i := range list {
		x := ends[0] + (ends[1]-ends[0])*float64(i)/float64(count-1)
		if a.Setting.Kind == setting.Whole {
			x = math.Round(x)
		}
		list[i] = setting.Format(x)
	}
	return a.addList(list)
}
