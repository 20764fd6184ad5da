package symptom

import (
	"slices"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"ticklab/sim/example"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
)

func pairOf(t *testing.T, name string) (wrong, right Side) {
	t.Helper()
	text, err := Of(name)
	if err != nil {
		t.Fatal(err)
	}
	all := example.All()
	e, _, _ := script.Catalog(native.Engine{}).Parse(all[slices.IndexFunc(all, func(x example.Example) bool { return x.Name == name })].Link)
	if wrong, right, err = text.Pair(e); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return wrong, right
}

func TestEveryExampleHasAPageOfItsOwn(t *testing.T) {
	if files, _ := pages.ReadDir("pages"); len(files) != len(example.All()) {
		t.Errorf("there are %d pages for %d examples", len(files), len(example.All()))
	}
	seen := map[string]string{}
	for _, x := range example.All() {
		text, err := Of(x.Name)
		if err != nil {
			t.Error(err)
			continue
		}
		for _, part := range []string{text.Title, text.Description, text.Cause, text.Advice} {
			if strings.TrimSpace(part) == "" || seen[part] != "" {
				t.Errorf("%s has %q, which is empty or is also in %s", x.Name, part, seen[part])
			}
			seen[part] = x.Name
		}
		// Search results cut off what is longer.
		if len(text.Title) > 80 || len(text.Description) > 160 {
			t.Errorf("%s has a title of %d letters, and a description of %d", x.Name, len(text.Title), len(text.Description))
		}
	}
}

func TestEveryPairIsJavaScriptThatDiffers(t *testing.T) {
	for _, x := range example.All() {
		wrong, right := pairOf(t, x.Name)
		if !slices.ContainsFunc(slices.Concat(wrong.Lines, right.Lines), func(l Line) bool { return l.Differs }) {
			t.Errorf("%s: the sides are the same", x.Name)
		}
		for _, side := range []Side{wrong, right} {
			if problems := api.Transform("function f() {\n"+side.String()+"}", api.TransformOptions{}).Errors; len(problems) > 0 {
				t.Errorf("%s: %s in:\n%s", x.Name, problems[0].Text, side)
			}
		}
		if strings.Contains(right.String(), "Do not ship") {
			t.Errorf("%s offers an unsound loop as its cure", x.Name)
		}
	}
}

func TestTheFaultyLoopLacksTheClampThatAListingAdds(t *testing.T) {
	wrong, right := pairOf(t, "tab-return")
	if strings.Contains(wrong.String(), "Math.min") || !strings.Contains(right.String(), "Math.min") {
		t.Errorf("got:\n%s\nand:\n%s", wrong, right)
	}
}

func TestOnlyTheCureIsMarked(t *testing.T) {
	_, right := pairOf(t, "judder")
	marked := slices.DeleteFunc(right.Lines, func(l Line) bool { return !l.Differs })
	if len(marked) != 1 || !strings.Contains(marked[0].Code, "draw(owed / dt)") {
		t.Errorf("got %v", marked)
	}
}

func TestNamesThatThePairDoesNotDeclareAreExplained(t *testing.T) {
	for page, want := range map[string]string{"tower-defence": "elapsed owed", "ledge": "dt", "judder": "", "ragnarok-rate": ""} {
		var got []string
		for _, name := range Undeclared(pairOf(t, page)) {
			got = append(got, name.Code)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s explains %v, want %q", page, got, want)
		}
	}
}

func TestABadPageSaysWhatIsWrong(t *testing.T) {
	const good = "title: a\nsymptom: speed\ndescription: b\nnext: c\n\nd\n```e\nlane a\n```\n```f\ng\n```\nh"
	for _, c := range []struct{ from, to, want string }{
		{"title: a\n", "", "no title"},
		{"speed", "sped", `"sped"`},
		{"```f\ng\n```", "", "two blocks"},
		{"lane a", "lane d", `no lane "d"`},
	} {
		text, err := parse(strings.Replace(good, c.from, c.to, 1))
		if err == nil {
			_, _, err = text.Pair(link.Default())
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: %v", c.to, err)
		}
	}
}
