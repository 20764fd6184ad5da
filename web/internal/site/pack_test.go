package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/evanw/esbuild/pkg/api"
	other "github.com/ulikunitz/xz/lzma"

	"ticklab/web/internal/lzma"
	"ticklab/web/internal/shrink"
)

// decoded gives some files to the page's decoder, and returns the digest of each result, or its error.
func decoded(t *testing.T, form string, chunkSize int, files ...[]byte) []string {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs Node.js")
	}
	script, err := bundle("testdata", "unpack.js", nil, func(o *api.BuildOptions) { o.Platform = api.PlatformNode })
	must(t, err)
	dir := t.TempDir()
	args := []string{filepath.Join(dir, "unpack.cjs"), form, fmt.Sprint(chunkSize)}
	writeFile(t, args[0], string(script))
	for i, file := range files {
		args = append(args, filepath.Join(dir, fmt.Sprint(i)))
		writeFile(t, args[len(args)-1], string(file))
	}
	out, err := exec.Command("node", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func digestOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// smallModule has one function, which drops a constant whose bytes are those that packing gives a
// meaning, and a memory without Go's tables.
const smallModule = "\x00asm\x01\x00\x00\x00" + "\x01\x04\x01\x60\x00\x00" + "\x03\x02\x01\x00" + "\x05\x03\x01\x00\x01" +
	"\x0a\x0e\x01\x0c\x00\x44\xd0\xd1\xca\xc5\x20\x01\x29\x0b\x1a\x0b" + "\x0b\x0b\x01\x00\x41\x10\x0b\x05hello"

func TestThePageGetsBackTheSameModule(t *testing.T) {
	skipIfShort(t)
	figure, err := Compile(checkout, "./wasm/figure")
	must(t, err)
	for _, wasm := range [][]byte{figure, []byte(smallModule)} {
		want, err := shrink.Module(wasm)
		must(t, err)
		packed, err := pack(wasm, lzma.Fast)
		must(t, err)
		if got := decoded(t, "module", 1400, packed)[0]; got != digestOf(want) {
			t.Errorf("a module of %d bytes came back as %s", len(want), got)
		}
	}
}

func TestThePageReadsEitherEncoderAByteAtATime(t *testing.T) {
	text, err := os.ReadFile("standin.go")
	must(t, err)
	text = append(text, make([]byte, 4096)...) // the other encoder's smallest window
	var theirs bytes.Buffer
	w, err := other.WriterConfig{Properties: &other.Properties{LC: 4}, DictCap: len(text), Size: int64(len(text))}.NewWriter(&theirs)
	must(t, err)
	_, err = w.Write(text)
	must(t, err)
	must(t, w.Close())
	if got := decoded(t, "lzma", 1, theirs.Bytes(), lzma.Compress(text, lzma.Best)); !slices.Equal(got, []string{digestOf(text), digestOf(text)}) {
		t.Errorf("got %q, want %s twice", got, digestOf(text))
	}
}

func TestThePageRefusesEveryCutAndEveryChangedByte(t *testing.T) {
	packed, err := pack([]byte(smallModule), lzma.Best)
	must(t, err)
	const header = 18 // a file that is wrong here is "something else"
	broken := [][]byte{append(slices.Clone(packed), 0)}
	for at := header; at < len(packed); at++ {
		changed := slices.Clone(packed)
		changed[at] ^= 1 << (at % 8)
		broken = append(broken, packed[:at], changed)
	}
	for i, got := range decoded(t, "module", 16, broken...) {
		if !strings.Contains(got, "cut short or damaged") {
			t.Errorf("file %d of %d gave %s", i, len(broken), got)
		}
	}
}

func TestAKeptResultIsUsedOnlyIfNothingHasChanged(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"web/internal/shrink/a.go", "web/internal/lzma/a.go", "web/internal/site/pack.go", "dist/a"} {
		writeFile(t, filepath.Join(root, name), "")
	}
	module, path := smallModule, ""
	// packs reports whether packOnce did the work, which it shows by writing its file anew.
	packs := func() bool {
		_ = os.Chtimes(path, time.Time{}, time.Unix(1, 0))
		got, err := packOnce(root, "./wasm", []byte(module), lzma.Fast)
		must(t, err)
		if want, _ := pack([]byte(module), lzma.Fast); !bytes.Equal(got, want) {
			t.Error("the result is not that of packing")
		}
		kept, _ := filepath.Glob(filepath.Join(root, "dist", ".packed-*"))
		path = kept[0]
		info, err := os.Stat(path)
		must(t, err)
		return info.ModTime().Unix() != 1
	}
	packs()
	for name, change := range map[string]func(){
		"the module": func() { module = strings.Replace(module, "hello", "world", 1) },
		"the packer": func() { writeFile(t, filepath.Join(root, "web/internal/lzma/a.go"), "changed") },
		"the file":   func() { must(t, os.Truncate(path, 50)) },
	} {
		change()
		if first, second := packs(), packs(); !first || second {
			t.Errorf("after a change to %s, it packed: %v, and then %v", name, first, second)
		}
	}
}
