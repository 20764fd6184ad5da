package capture

import (
	"encoding/binary"
	"errors"
	"strings"
)

// This file names what is not read, and says what to bring instead.

// foreignBytes refuses a binary format by its first bytes.
func foreignBytes(start string) error {
	begins := func(magic string) bool { return strings.HasPrefix(start, magic) }
	switch {
	case begins("PK\x03\x04"), begins("\xd0\xcf\x11\xe0"):
		return errors.New("this is a zip archive or a spreadsheet: unpack it, or save it as CSV")
	case begins("tr\xfdP"), begins("tlZ\x04"), begins("tZst"):
		return errors.New("this is a Tracy capture, which ticklab does not read: export a zone that runs once a frame, " +
			"with tracy-csvexport --unwrap --filter ZONE")
	case begins("PD3U"), begins("U3DP"), startsWithDate(start):
		return errors.New("this looks like a capture of Unity's profiler, which ticklab does not read: export its frame times " +
			"as CSV from the Profile Analyzer, or log Time.unscaledDeltaTime in each frame")
	case startsWithPackets(start):
		return errors.New("this is a Perfetto trace, which ticklab does not read: for a web page, save a trace from Chrome's " +
			"Performance panel; on Android, save the output of " + androidCommands)
	}
	return nil
}

const androidCommands = "dumpsys SurfaceFlinger --latency LAYER or dumpsys gfxinfo PACKAGE framestats"

// startsWithDate reports whether a file starts with a version such as 0x20170327, low
// byte first, as the files that Unity's editor saves do.
func startsWithDate(start string) bool {
	if len(start) < 8 {
		return false
	}
	// Each byte is two decimal digits, so 0x31 stands for 31.
	day, month, year, century := start[0], start[1], start[2], start[3]
	isYear := century == 0x20 && year >= 0x15 && year <= 0x39
	isDay := month >= 0x01 && month <= 0x12 && day <= 0x31
	isBinary := strings.Contains(start[4:8], "\x00")
	return isYear && isDay && isBinary
}

// startsWithPackets reports whether a file starts as Perfetto's protocol buffers do:
// each packet is a newline, its length and its bytes.
func startsWithPackets(start string) bool {
	if !strings.HasPrefix(start, "\n") || controls(start[:min(len(start), 256)]) < 2 {
		return false
	}
	length, size := binary.Uvarint([]byte(start[1:min(len(start), 6)]))
	next := 1 + uint64(size) + length
	return size > 0 && length > 0 && (next >= uint64(len(start)) || start[next] == '\n')
}

// foreignText refuses a file by the start of its text.
func foreignText(head string) error {
	top := head[:min(len(head), 1000)]
	written := strings.TrimRight(head, "\x00\x1a") // a crash can leave zeros at the end of a log
	switch {
	case strings.TrimSpace(head) == "":
		return errors.New("the file is empty")
	case controls(written) > len(written)/50:
		return errors.New("this is a binary file, or UTF-16 with no byte order mark: a capture is text, such as CSV or JSON, best saved as UTF-8")
	case strings.Contains(top, `"recording"`) && containsAny(head, "timeline-record-type", `"instrumentTypes"`, `"displayName"`):
		return errors.New("this is a timeline recording of Safari, which ticklab does not read: " + useSnippet)
	case strings.HasPrefix(strings.TrimLeft(top, "{ \n\t"), `"nodes"`) && strings.Contains(top, `"callFrame"`):
		return errors.New("this is a JavaScript CPU profile, which has no frames: save a trace from Chrome's Performance panel")
	case strings.Contains(top, "# tracer: "):
		return errors.New("this is a systrace or Perfetto trace as text, which ticklab does not read: save the output of " + androidCommands)
	case strings.Contains(top[:min(len(top), 100)], "Hardware monitoring log"):
		return errors.New("this is MSI Afterburner's hardware log, whose rows are periodic samples and not frames: record with PresentMon or CapFrameX")
	case strings.HasPrefix(strings.TrimSpace(top), "<") && containsAny(strings.ToLower(head), "<!doctype", "<?xml", "<html", "</", "/>"):
		return errors.New("this is HTML or XML, not a capture; if it was downloaded, save the raw file")
	}
	return nil
}

const useSnippet = `paste the snippet from "Capture any web game", in the page's "Your frames", into the game's console, and save what it prints`

// controls counts the control characters that text does not have.
func controls(text string) (count int) {
	for _, c := range []byte(text) {
		if c < ' ' && c != '\t' && c != '\n' && c != '\r' && c != '\x1b' {
			count++
		}
	}
	return count
}

func containsAny(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}
