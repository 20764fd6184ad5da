package browser

import (
	"fmt"
	"os"
	"strings"

	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

// rendererBytes returns the memory of the browser's largest renderer, which is the tab's if it is
// the only one in use. Pages shared with other processes count in proportion. Only Linux tells this.
func (b *tab) rendererBytes() float64 {
	b.Helper()
	_, err := os.Stat("/proc/self/smaps_rollup")
	need(b, err, "measure memory on Linux")
	processes, err := chromedp.CallBrowser(chrome, systeminfo.GetProcessInfo, struct{}{})
	b.must(err)
	var largest float64
	for _, process := range processes.ProcessInfo {
		summary, err := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", process.ID))
		_, rest, found := strings.Cut(string(summary), "\nPss:")
		if err != nil || !found || process.Type != "renderer" {
			continue // a renderer may have ended meanwhile
		}
		var kilobytes float64
		_, err = fmt.Sscan(rest, &kilobytes)
		b.must(err)
		largest = max(largest, 1024*kilobytes)
	}
	if largest == 0 {
		b.Fatal("the memory of no renderer could be read")
	}
	return largest
}
