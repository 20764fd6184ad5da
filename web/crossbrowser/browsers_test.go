//go:build unix

package crossbrowser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

type object = map[string]any

// browser is the little that the tests need of either protocol. eval awaits an
// expression, which must give a string.
type browser struct {
	visit func(address string)
	eval  func(script string) string
	click func(x, y int)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func pointer(x, y int) []object {
	return []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}
}

// launch starts a program on a free port, which replaces PORT in its arguments, and
// returns its address once it listens. It and its children end with the test.
func launch(t *testing.T, args ...string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	address := listener.Addr().String()
	must(t, listener.Close())
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "PORT", strings.TrimPrefix(address, "127.0.0.1:"))
	}
	command := exec.Command(args[0], args[1:]...)
	command.Env = append(os.Environ(), "HOME="+scratch(t))
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, command.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGTERM)
		_ = command.Wait()
	})
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address); err == nil {
			must(t, conn.Close())
			return address
		}
	}
	t.Fatalf("%s never listened", args)
	return ""
}

// scratch is not t.TempDir, which fails if a dying browser is still writing to it.
func scratch(t *testing.T) string {
	dir, err := os.MkdirTemp("", "ticklab-browser")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// firefox speaks WebDriver BiDi.
func firefox(t *testing.T) browser {
	program := "firefox-esr"
	if _, err := exec.LookPath(program); err != nil {
		program = "firefox"
	}
	// Whatever is not for loopback goes to a proxy that refuses it.
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	port, profile, prefs := proxy.Listener.Addr().(*net.TCPAddr).Port, scratch(t), ""
	for name, value := range (object{
		"proxy.type": 1, "proxy.http": "127.0.0.1", "proxy.http_port": port, "proxy.ssl": "127.0.0.1", "proxy.ssl_port": port,
		"proxy.failover_direct": false, "proxy.allow_bypass": false, "dns.disabled": true, "trr.mode": 5,
		"captive-portal-service.enabled": false, "connectivity-service.enabled": false,
	}) {
		prefs += fmt.Sprintf("user_pref(\"network.%s\", %#v);\n", name, value)
	}
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(prefs), 0o600))
	address := launch(t, program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "PORT")

	conn, _, err := websocket.Dial(t.Context(), "ws://"+address+"/session", nil) //nolint:bodyclose // the library closes it
	for try := 0; err != nil && try < 100; try++ {                               // it listens before it has the path
		time.Sleep(200 * time.Millisecond)
		conn, _, err = websocket.Dial(t.Context(), "ws://"+address+"/session", nil) //nolint:bodyclose // as above
	}
	must(t, err)
	conn.SetReadLimit(-1)
	type result struct {
		Context          string
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}
	call := func(method string, params object) result {
		must(t, wsjson.Write(t.Context(), conn, object{"id": 1, "method": method, "params": params}))
		var reply struct {
			Message string
			Result  result
		}
		must(t, wsjson.Read(t.Context(), conn, &reply)) // nothing is subscribed to, so this is the reply
		if problem := reply.Message + reply.Result.ExceptionDetails.Text; problem != "" {
			t.Fatalf("%s %.300v: %s", method, params["expression"], problem)
		}
		return reply.Result
	}
	call("session.new", object{"capabilities": object{}})
	tab := call("browsingContext.create", object{"type": "tab"}).Context
	return browser{
		visit: func(address string) {
			call("browsingContext.navigate", object{"context": tab, "url": address, "wait": "complete"})
		},
		eval: func(script string) string {
			return call("script.evaluate", object{"expression": script, "target": object{"context": tab}, "awaitPromise": true}).Result.Value
		},
		click: func(x, y int) { call("input.performActions", object{"context": tab, "actions": pointer(x, y)}) },
	}
}

// webkit speaks classic WebDriver to WebKitGTK, which needs a display.
func webkit(t *testing.T) browser {
	address := "http://" + launch(t, "xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", "--port=PORT") + "/session"
	call := func(path string, params object) (value any) {
		body, err := json.Marshal(params)
		must(t, err)
		response, err := http.Post(address+path, "application/json", bytes.NewReader(body))
		must(t, err)
		defer response.Body.Close()
		var reply struct{ Value any }
		if must(t, json.NewDecoder(response.Body).Decode(&reply)); response.StatusCode != http.StatusOK {
			t.Fatalf("%s %.300s: %v", path, body, reply.Value)
		}
		return reply.Value
	}
	session := call("", object{"capabilities": object{"alwaysMatch": object{"timeouts": object{"script": 300_000}}}})
	address += "/" + session.(object)["sessionId"].(string)
	return browser{
		visit: func(address string) { call("/url", object{"url": address}) },
		eval: func(script string) string {
			return call("/execute/sync", object{"script": "return " + script, "args": []any{}}).(string)
		},
		click: func(x, y int) { call("/actions", object{"actions": pointer(x, y)}) },
	}
}
