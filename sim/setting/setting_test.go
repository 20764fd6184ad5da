package setting_test

import (
	"fmt"
	"testing"

	"ticklab/sim/setting"
)

func ExampleSetting_Read() {
	hz := &setting.Setting{Name: "hz", Unit: "Hz", Min: 1, Max: 1000}
	for _, typed := range []string{"59,94 Hz", "5000"} {
		value, note, _ := hz.Read(typed)
		fmt.Printf("%s [%s]\n", value, note)
	}
	// Output:
	// 59.94 []
	// 1000 ["5000" is outside 1–1000 Hz; using 1000 Hz]
}

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	stall := &setting.Setting{Unit: "ms", Max: 60000}
	for _, c := range []struct {
		typed, want string
		noted       bool
	}{
		{"50ms", "50", false}, {" 50 MS ", "50", false}, {"0.05s", "50", false}, {"+5", "5", false}, {".5", "0.5", false},
		{"1e3", "1000", false}, {"-0", "0", false}, {"0,125", "0.125", false}, {"50).", "50", false},
		{"99,940", "99.94", false}, {"1,000", "1000", true}, {"-3", "0", true}, {"1e999", "60000", true},
	} {
		if got, note, err := stall.Read(c.typed); got != c.want || (note.String() != "") != c.noted || err != nil {
			t.Errorf("%q gave %q, note %q, error %v; want %q", c.typed, got, note, err, c.want)
		}
	}
	for _, typed := range []string{"", "NaN", "inf", "fast", "50px", "1.2.3", "5 0"} {
		if got, _, err := stall.Read(typed); err == nil {
			t.Errorf("%q was read as %q", typed, got)
		}
	}
}
