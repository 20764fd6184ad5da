package sharing

import "testing"

func TestLoopbackAddresses(t *testing.T) {
	for address, want := range map[string]bool{
		"http://127.0.0.1:8080/": true, "http://LOCALHOST/": true, "http://[::1]:80/": true, "file:///a.html": true,
		"https://127.example.org/": false, "https://example.org/localhost": false,
	} {
		if isLoopback(address) != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}
