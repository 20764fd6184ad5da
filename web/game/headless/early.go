package headless

import (
	"context"
	"io"
	"net/http"

	"golang.org/x/net/html"
)

// askForScripts has our server rewrite a page's own scripts while the browser starts, which takes about as long.
// It keeps the results. Any failure is left for the browser to meet.
func askForScripts(ctx context.Context, address string) {
	transport := &http.Transport{DisableKeepAlives: true} // with no proxy, and it follows no redirect
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return
	}
	request.Header.Set("Accept", "text/html,*/*")
	page, err := transport.RoundTrip(request)
	if err != nil {
		return
	}
	defer page.Body.Close()
	request = request.Clone(ctx)
	request.Header = http.Header{"Sec-Fetch-Dest": {"script"}}
	for _, source := range scriptSources(page.Body) {
		request.URL, err = page.Request.URL.Parse(source)
		if err != nil || request.URL.Host != page.Request.URL.Host {
			continue
		}
		if script, err := transport.RoundTrip(request.Clone(ctx)); err == nil {
			script.Body.Close()
		}
	}
}

func scriptSources(page io.Reader) (sources []string) {
	for tokens := html.NewTokenizer(page); tokens.Next() != html.ErrorToken; {
		tag := tokens.Token()
		for _, a := range tag.Attr {
			if tag.Data == "script" && a.Key == "src" {
				sources = append(sources, a.Val)
			}
		}
	}
	return sources
}
