package site

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// stock returns the folder of go-app's own pkg/app.
func stock(t *testing.T) string {
	_, dir, err := locate(checkout, goApp)
	must(t, err)
	return filepath.Join(dir, "pkg", "app")
}

// native runs the go command for this machine.
func native(t *testing.T, dir string, args ...string) {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, out)
	}
}

// skipIfShort is for a test that compiles a program.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it is slow to compile")
	}
}

func TestAnUnexpectedGoAppStopsTheBuild(t *testing.T) {
	for name, change := range map[string]func(dir string){
		"an edited file": func(dir string) { writeFile(t, filepath.Join(dir, "route.go"), "package app") },
		"an added file":  func(dir string) { writeFile(t, filepath.Join(dir, "new.go"), "package app") },
		"a removed file": func(dir string) { must(t, os.Remove(filepath.Join(dir, "crypto.go"))) },
	} {
		original := t.TempDir()
		dir := filepath.Join(original, "pkg", "app")
		must(t, os.CopyFS(dir, os.DirFS(stock(t))))
		must(t, checkExpected(dir, "v10.9.9"))
		change(dir)
		err := copySlim("v10.9.9", original, t.TempDir())
		if err == nil || !strings.Contains(err.Error(), "v10.9.9") || !strings.Contains(err.Error(), "standin.go") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestUsingWhatIsLeftOutStopsTheBuild(t *testing.T) {
	skipIfShort(t)
	_, err := Compile(checkout, "./web/internal/site/testdata/leftout")
	if err == nil || !strings.Contains(err.Error(), "the build leaves that part of go-app out") {
		t.Fatalf("got %v", err)
	}
	for name := range strings.SplitSeq(leftOutNames, "|") {
		if !strings.Contains(err.Error(), "."+name) {
			t.Errorf("%s was not refused: %v", name, err)
		}
	}
}

func TestTheStandInRoutesAndResolvesAsGoAppDoes(t *testing.T) {
	skipIfShort(t)
	answers := func(add func(dir string)) string {
		dir := t.TempDir()
		writeFile(t, filepath.Join(dir, "go.mod"), "module app\ngo 1.26\n")
		copyFile(t, "testdata/replaced/replaced_test.go", filepath.Join(dir, "replaced_test.go"))
		add(dir)
		native(t, dir, "test", "-vet=off", ".")
		text, err := os.ReadFile(filepath.Join(dir, "answers.txt"))
		must(t, err)
		return string(text)
	}
	want := answers(func(dir string) {
		for _, name := range []string{"route.go", "resource.go"} {
			copyFile(t, filepath.Join(stock(t), name), filepath.Join(dir, name))
		}
	})
	got := answers(func(dir string) { writeFile(t, filepath.Join(dir, "standin.go"), standIn) })
	if got != want {
		t.Errorf("the stand-in gave\n%s\nand go-app gave\n%s", got, want)
	}
}

func TestAppPassesItsTestsOnTheSlimGoApp(t *testing.T) {
	skipIfShort(t)
	// Reading the folders tells Go's test cache that this result depends on them.
	must(t, filepath.WalkDir(filepath.Join(checkout, "app"), func(_ string, _ fs.DirEntry, err error) error { return err }))
	modFile, err := slimModFile(checkout)
	must(t, err)
	native(t, checkout, "test", "-modfile", modFile, "-vet=off", "./app/...")
}
