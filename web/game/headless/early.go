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
	for _, source := range scriptSources(page.Body) {
		ask := request.Clone(ctx)
		ask.Header = http.Header{"Sec-Fetch-Dest": {"script"}}
		ask.URL, err = request.URL.Parse(source)
		if err != nil || ask.URL.Host != request.URL.Host {
			continue
		}
		if script, err := transport.RoundTrip(ask); err == nil {
			script.Body.Close()
		}
	}
}

// scriptSources lists the scripts that a browser will ask for, up to any base element, which changes where they are.
func scriptSources(page io.Reader) (sources []string) {
	for tokens := html.NewTokenizer(page); tokens.Next() != html.ErrorToken; {
		tag := tokens.Token()
		attributes := map[string]string{}
		for _, a := range tag.Attr {
			attributes[a.Key] = a.Val
		}
		_, isForOldBrowsers := attributes["nomodule"]
		switch {
		case tag.Type == html.TextToken:
		case tag.Data == "base":
			return sources
		case tag.Data == "script" && attributes["src"] != "" && !isForOldBrowsers:
			sources = append(sources, attributes["src"])
		}
	}
	return sources
}
