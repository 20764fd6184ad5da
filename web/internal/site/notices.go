package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesHead = `Third-party notices

%s the
software below. These terms cover that software, and say nothing of ticklab itself.
`

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_]\w+)?(\.txt|\.md)?$`)

// notices gathers the licences of what is in the browser module.
func notices(root string) ([]byte, error) {
	modules, err := linkedModules(root, "./wasm")
	if err != nil {
		return nil, err
	}
	return gather(root, modules, "ticklab's browser module (ticklab-*.wasm.*) and its script (ticklab-*.js) contain",
		"Go's runtime, standard library and wasm_exec.js")
}

// CommandNotices gathers the licences of what is in the ticklab command.
func CommandNotices(root string) ([]byte, error) {
	// Not goTool, which builds for the browser: the command links other modules on each system.
	list := exec.Command("go", "list", "-deps", "-f", otherModule, "./sim/cmd/ticklab")
	list.Dir, list.Stderr = root, os.Stderr
	out, err := list.Output()
	if err != nil {
		return nil, err
	}
	return gather(root, distinct(string(out)), "The ticklab command contains", "Go's runtime and standard library")
}

// gather returns the licences of Go, and of some modules.
func gather(root string, modules []string, lead, goParts string) ([]byte, error) {
	goVersion, goDir, err := goLicence(root)
	if err != nil {
		return nil, err
	}
	out := bytes.NewBufferString(fmt.Sprintf(noticesHead, lead))
	if err := writeNotices(out, goParts+", "+goVersion, goDir); err != nil {
		return nil, err
	}
	for _, module := range modules {
		// Asked without the slim go.mod, whose copy of go-app has only the code.
		version, dir, err := locate(root, module)
		if err != nil {
			return nil, err
		}
		if err := writeNotices(out, module+" "+version, dir); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

// linkedModules lists the other modules that are compiled into a program.
func linkedModules(root, program string) ([]string, error) {
	modFile, err := slimModFile(root)
	if err != nil {
		return nil, err
	}
	out, err := goTool(root, "list", "-modfile", modFile, "-deps", "-f", otherModule, program)
	return distinct(out), err
}

// otherModule makes "go list" print a package's module, unless that is ours.
const otherModule = "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"

func distinct(words string) []string { return slices.Compact(slices.Sorted(strings.FieldsSeq(words))) }

// goLicence returns Go's version, and a folder that holds its licence.
func goLicence(root string) (version, dir string, err error) {
	out, err := goTool(root, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return "", "", err
	}
	version, dir, _ = strings.Cut(strings.TrimSpace(out), "\n")
	if len(noticeFiles(dir)) == 0 {
		// Packagers of Go move the licence out of GOROOT. This module has the same one.
		_, dir, err = locate(root, "golang.org/x/image")
	}
	return version, dir, err
}

func noticeFiles(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has none
	for _, entry := range entries {
		if !entry.IsDir() && noticeName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

func writeNotices(out *bytes.Buffer, title, dir string) error {
	paths := noticeFiles(dir)
	if len(paths) == 0 {
		return fmt.Errorf("%s is linked in, but %q has no licence to ship with it", title, dir)
	}
	fmt.Fprintf(out, "\n%s\n%s\n%[1]s\n", strings.Repeat("=", 78), title)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "\n%s\n", bytes.TrimSpace(text))
	}
	return nil
}
