package lzma

import (
	"bytes"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	other "github.com/ulikunitz/xz/lzma"
	"pgregory.net/rapid"
)

// roundTrip requires another project's decoder to read what each level writes.
func roundTrip(t rapid.TB, data []byte) {
	t.Helper()
	for _, level := range []Level{Fast, Best} {
		reader, err := other.NewReader(bytes.NewReader(Compress(data, level)))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, data) {
			t.Fatalf("at %+v, %d bytes came back as %d others (%v)", level, len(data), len(got), err)
		}
	}
}

func TestAnotherDecoderReadsIt(t *testing.T) {
	noise := make([]byte, 70_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for name, data := range map[string][]byte{
		"one byte":     {7},
		"zeros":        make([]byte, 10_000),
		"noise, twice": bytes.Repeat(noise, 2),
		"text":         text(t),
	} {
		t.Run(name, func(t *testing.T) { roundTrip(t, data) })
	}
}

func TestAnyMixOfCopiesComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := []byte{0}
		for range rapid.IntRange(0, 60).Draw(t, "pieces") {
			data = append(data, rapid.SliceOfN(rapid.Byte(), 0, 3).Draw(t, "literals")...)
			distance := rapid.IntRange(1, len(data)).Draw(t, "distance")
			for range rapid.IntRange(0, 2*maxMatch).Draw(t, "length") {
				data = append(data, data[len(data)-distance])
			}
		}
		roundTrip(t, data)
	})
}

// This is the reason for the package. The gap is far wider on a module, which is too slow to test.
func TestItBeatsTheOtherEncoder(t *testing.T) {
	data := text(t)
	var theirs bytes.Buffer
	w, err := other.NewWriter(&theirs)
	if err != nil {
		t.Fatal(err)
	}
	_, _ = w.Write(data)
	_ = w.Close()
	if ours := len(Compress(data, Best)); ours > theirs.Len()*97/100 {
		t.Errorf("it wrote %d bytes, and the other %d", ours, theirs.Len())
	}
}

func TestPricesAreLogarithms(t *testing.T) {
	for c := 1; c < certain; c++ {
		if want := -oneBit * math.Log2(float64(c)/certain); math.Abs(float64(bitPrices[c])-want) > 1 {
			t.Fatalf("a chance of %d costs %d, not %.1f", c, bitPrices[c], want)
		}
	}
}

// text returns this package's source.
func text(t *testing.T) (all []byte) {
	for _, name := range []string{"finder.go", "model.go", "plan.go", "range.go"} {
		content, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, content...)
	}
	return all
}
