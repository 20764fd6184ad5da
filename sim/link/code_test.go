package link_test

import (
	"strings"
	"testing"

	"ticklab/sim/link"
)

const awkwardCode = "let a = 1 + 2 % 3 && \"é#?&amp;\";\n// ends in a full stop."

func withCode(t *testing.T) link.Experiment {
	t.Helper()
	e, notices := link.Default().With(link.Query{
		{Name: "load", Value: "5"}, {Name: "scenecode", Value: awkwardCode}, {Lane: "b", Name: "loopcode", Value: "update(1)"},
	})
	if notices != nil {
		t.Fatal(notices)
	}
	return e
}

func TestCodeTravelsInTheFragment(t *testing.T) {
	text := withCode(t).String()
	if query, _, _ := strings.Cut(text, "#code="); query != "v=1&load=5" {
		t.Fatalf("the link is %s", text)
	}
	for _, address := range []string{
		text, "https://example.com/?" + text + ").", strings.ReplaceAll(link.Join(text, "run=abc"), "&", "&#38;"),
	} {
		e, notices, err := link.Parse(address)
		if err != nil || notices != nil || e.Get("a", "scenecode") != awkwardCode || e.Get("b", "loopcode") != "update(1)" || e.String() != text {
			t.Errorf("%s gave %s, %v, %v", address, e, notices, err)
		}
	}
}

func TestCodeThatIsCutOffLeavesTheSettings(t *testing.T) {
	text := withCode(t).String()
	for end := strings.Index(text, "#code=") + len("#code="); end < len(text); end++ {
		e, notices, err := link.Parse(text[:end])
		if err != nil || len(notices) != 1 || !strings.Contains(notices[0], "cut off") || e.String() != "v=1&load=5" {
			t.Fatalf("%s gave %s, %v, %v", text[:end], e, notices, err)
		}
	}
}

func TestCodeIsReadAsEditorsSaveItAndNeverCut(t *testing.T) {
	e, _ := link.Default().Set(link.All, "loopcode", "\ufeffa\r\nb")
	e, notice := e.Set(link.All, "loopcode", strings.Repeat("x", link.MaxCode+1))
	if e.Get("a", "loopcode") != "a\nb" || !strings.Contains(notice, "50001 characters") {
		t.Errorf("the code is %.20q, and the notice %q", e.Get("a", "loopcode"), notice)
	}
}
