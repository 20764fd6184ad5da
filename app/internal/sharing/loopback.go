package sharing

import (
	"net/url"
	"strings"
)

// isLoopback reports whether an address is one that only this machine can reach.
func isLoopback(address string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	host := strings.ToLower(u.Hostname())
	return u.Scheme == "file" || host == "localhost" || strings.HasSuffix(host, ".localhost") || host == "::1" ||
		host == "0.0.0.0" || strings.HasPrefix(host, "127.") && strings.Trim(host, "0123456789.") == ""
}
