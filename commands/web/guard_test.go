package web_test

import (
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/web"
	"lawspeaker/storage"
)

var loopback = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 8080}

func TestItListensOnlyOnLoopback(t *testing.T) {
	t.Parallel()
	for _, address := range []string{"", "0", ":0", "localhost", "localhost:0", "127.0.0.1", "127.0.0.1:0"} {
		listener, err := web.Listen(address)
		if err != nil {
			t.Fatalf("%q: %v", address, err)
		}
		if !strings.HasPrefix(listener.Addr().String(), "127.0.0.1:") || listener.Close() != nil {
			t.Errorf("%q listens on %v", address, listener.Addr())
		}
	}
	for _, address := range []string{"0.0.0.0:0", "[::]:0", "::", "192.0.2.1:0", "table.invalid:0", "script.txt"} {
		if _, err := web.Listen(address); err == nil || !strings.Contains(err.Error(), "only on loopback") {
			t.Errorf("%q: %v", address, err)
		}
	}
}

func TestOnlyItsOwnPageGetsIn(t *testing.T) {
	t.Parallel()
	world := commandtest.NewWorld(t, storage.Terminal)
	server := web.NewServer(world.Dispatcher, world.Stage)
	own, others := server.URL(loopback), web.NewServer(world.Dispatcher, world.Stage).URL(loopback)
	renamed := func(host string) string { return strings.Replace(own, "127.0.0.1", host, 1) }
	for _, each := range []struct {
		name, base, origin, site string
		allowed                  bool
	}{
		{name: "the address bar", base: own, site: "none", allowed: true},
		{name: "its own page", base: own, origin: "http://127.0.0.1:8080", site: "same-origin", allowed: true},
		{name: "localhost", base: renamed("localhost"), allowed: true},
		{name: "no secret", base: "http://127.0.0.1:8080/"},
		{name: "another run's secret", base: others},
		{name: "a longer secret", base: strings.TrimSuffix(own, "/") + "A/"},
		{name: "another host", base: renamed("table.invalid")},
		{name: "a host that starts alike", base: renamed("127.0.0.1.invalid")},
		{name: "another origin", base: own, origin: "http://table.invalid"},
		{name: "another port", base: own, origin: "http://127.0.0.1:8081"},
		{name: "a sandboxed page", base: own, origin: "null"},
		{name: "another site's picture", base: own, site: "cross-site"},
		{name: "another port's picture", base: own, site: "same-site"},
	} {
		for _, call := range []string{"GET ", "GET static/table.js", "GET hints?line=/", "POST line?line=hello"} {
			method, path, _ := strings.Cut(call, " ")
			request, got := httptest.NewRequest(method, each.base+path, nil), httptest.NewRecorder()
			request.Header.Set("Origin", each.origin)
			request.Header.Set("Sec-Fetch-Site", each.site)
			server.Handler().ServeHTTP(got, request)
			want := http.StatusForbidden
			if each.allowed {
				want = http.StatusOK
			}
			policy := got.Header().Get("Content-Security-Policy")
			if got.Code != want || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
				t.Errorf("%s, %s: got %d under %q", each.name, call, got.Code, policy)
			}
		}
	}
}
