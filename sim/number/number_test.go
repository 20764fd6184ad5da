package number_test

import (
	"fmt"
	"math"
	"testing"

	"ticklab/sim/number"
)

func ExampleParse() {
	fmt.Println(number.Parse("59,94 Hz", number.Plain))
	// Output: 59.94 Hz true
}

func TestMarksDecideWhatACommaIs(t *testing.T) {
	const refused = -1
	for text, want := range map[string][3]float64{ // Plain, Grouped, Points
		"16.7":      {16.7, 16.7, 16.7},
		"16,7":      {16.7, 16.7, 16.7},
		"1,016":     {1.016, 1.016, 1016},
		"1,016.7":   {refused, 1016.7, 1016.7},
		"1.016,7":   {refused, 1016.7, 1016.7},
		"1 016,7":   {refused, 1016.7, 1016.7},
		"−116,016":  {refused, -116.016, -116016},
		"1,000,000": {refused, 1e6, 1e6},
		"16,17,16":  {refused, refused, refused},
		"1e999":     {math.Inf(1), math.Inf(1), math.Inf(1)},
		"NaN":       {refused, refused, refused},
		"+Inf":      {refused, refused, refused},
		"":          {refused, refused, refused},
	} {
		for marks, want := range want {
			got, _, ok := number.Parse(text, number.Marks(marks))
			if !ok {
				got = refused
			}
			if got != want {
				t.Errorf("%q with marks %d is %v, want %v", text, marks, got, want)
			}
		}
	}
}

func TestFormats(t *testing.T) {
	for _, c := range [][2]string{
		{number.Fixed(16.7, 2), "16.70"},
		{number.Fixed(-0.04, 1), "0.0"},
		{number.Fixed(-0.06, 1), "-0.1"},
		{number.Short(16.66, 1), "16.7"},
		{number.Short(17.02, 1), "17"},
		{number.Short(-0.01, 1), "0"},
		{number.Exact(0.125), "0.125"},
		{number.Figure(59.94), "60"},
		{number.Figure(9.96), "10"},
		{number.Figure(2.04), "2"},
		{number.Figure(0.36), "0.4"},
		{number.Figure(-12.4), "-12"},
		{number.Percent(1.0 / 3), "33%"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
