package web

import (
	"cmp"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
)

// policy lets a page load and reach only the table itself, and run no script or style that is written into it.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Listen opens a port on loopback, and refuses any other address. Without a host it takes 127.0.0.1, and without a port a free one.
func Listen(address string) (net.Listener, error) {
	host, port := splitAddress(address)
	if host == "" || host == "localhost" {
		host = "127.0.0.1"
	}
	if !net.ParseIP(host).IsLoopback() {
		return nil, fmt.Errorf("the browser table listens only on loopback, such as 127.0.0.1:8080, and not on %q", address)
	}
	return net.Listen("tcp", net.JoinHostPort(host, cmp.Or(port, "0")))
}

// splitAddress also takes a host or a port alone.
func splitAddress(address string) (host, port string) {
	if host, port, err := net.SplitHostPort(address); err == nil {
		return host, port
	}
	if strings.Trim(address, "0123456789") == "" {
		return "", address
	}
	return strings.Trim(address, "[]"), ""
}

// guard passes on, without its secret, a request from the table's own page or from the address bar.
func guard(secret string, site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		given, _, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		case !isForLoopback(r):
			http.Error(w, "The table answers only to a loopback address.", http.StatusForbidden)
		case isFromElsewhere(r):
			http.Error(w, "The table answers no other site. Paste its URL into the address bar.", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(given), []byte(secret)) != 1:
			http.Error(w, "Open the URL that lawspeaker printed. It changes with each start.", http.StatusForbidden)
		case !hasSlash:
			http.Redirect(w, r, "/"+secret+"/", http.StatusFound)
		default:
			http.StripPrefix("/"+secret, site).ServeHTTP(w, r)
		}
	})
}

// isForLoopback is false for a site that has pointed its own name at this machine.
func isForLoopback(r *http.Request) bool {
	host, _ := splitAddress(r.Host)
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

// isFromElsewhere judges reading too, which http.CrossOriginProtection lets through.
func isFromElsewhere(r *http.Request) bool {
	return !slices.Contains([]string{"", "http://" + r.Host}, r.Header.Get("Origin")) ||
		!slices.Contains([]string{"", "none", "same-origin"}, r.Header.Get("Sec-Fetch-Site"))
}
