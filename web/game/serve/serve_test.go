package serve_test

import (
	"net"
	"net/http/httptest"
	"strings"
	"testing"

	"ticklab/web/game/serve"
	"ticklab/web/internal/site"
)

func TestHeaders(t *testing.T) {
	handler := serve.Handler(site.Files{"index.html": []byte("<p>"), "docs/index.html": []byte("<p>"), "a.js": []byte("1"), "m.wasm.bin": []byte("x")})
	for _, c := range []struct {
		path, accept, kind, encoding string
		status                       int
	}{
		{"/?load=5", "gzip, br", "text/html", "gzip", 200},
		{"/docs/", "", "text/html", "", 200},
		{"/a.js", "", "text/javascript", "", 200},
		{"/m.wasm.bin", "gzip", "application/octet-stream", "", 200},
		{"/go.mod", "gzip", "text/plain", "", 404},
	} {
		request, got := httptest.NewRequest("GET", c.path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", c.accept)
		handler.ServeHTTP(got, request)
		if got.Code != c.status || !strings.HasPrefix(got.Header().Get("Content-Type"), c.kind) || got.Header().Get("Content-Encoding") != c.encoding {
			t.Errorf("%s: %d %v", c.path, got.Code, got.Header())
		}
	}
}

func TestItListensOnLoopbackAndExplainsABadPort(t *testing.T) {
	listener, err := serve.Listen("0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	host, port, _ := net.SplitHostPort(listener.Addr().String())
	if host != "127.0.0.1" {
		t.Errorf("it listens on %s", host)
	}
	for port, want := range map[string]string{port: "is taken", "http": "is not a port", "70000": "is not a port"} {
		if _, err := serve.Listen(port); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("port %s: %v", port, err)
		}
	}
}
