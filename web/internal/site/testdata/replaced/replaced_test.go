// This is compiled once with go-app's route.go and resource.go, and once with the stand-in.
// It writes down what they answer to the kinds of call that ticklab causes.
package app

import (
	"fmt"
	"os"
	"testing"
)

type Composer any

func TestAnswers(t *testing.T) {
	routes, made := makeRouter(), 0
	text := fmt.Appendln(nil, fmt.Sprint(routes.createComponent("/")))
	routes.routeWithRegexp(".*", func() Composer {
		made++
		return made
	})
	for _, path := range []string{"/", "/index.html", "/a/b/", "/web/", "/C:/my files/ticklab.html", "/é\n"} {
		component, found := routes.createComponent(path)
		text = fmt.Appendf(text, "%q %v %v\n", path, component, found)
	}

	// go-app would also move an address that begins with web/ or /web/ to the top of the
	// host. The stand-in does not, and ticklab makes no such address.
	resolve := clientResourceResolver("")
	for _, address := range []string{
		"", "?v=1&load=50", "#run=1", "tutorial.html", "./", "data:image/svg+xml,%3Csvg/%3E",
		"https://example.org/web/?v=1", "http://127.0.0.1:8080/", "file:///web/ticklab.html?v=1",
	} {
		text = fmt.Appendf(text, "%q %q\n", address, resolve(address))
	}
	if err := os.WriteFile("answers.txt", text, 0o600); err != nil {
		t.Fatal(err)
	}
}
