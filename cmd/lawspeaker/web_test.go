package main

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func TestTheBrowserTablePrintsItsURLAndKeepsItsGame(t *testing.T) {
	needsBinary(t)
	folder := t.TempDir()
	p := newProcess(t, folder, nil, "play", "--web", "127.0.0.1:0")
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	eventually(t, "a line of output", func() bool { return strings.Contains(p.stdout.String(), "\n") })
	first, _, _ := strings.Cut(p.stdout.String(), "\n")
	table := regexp.MustCompile(`http://127\.0\.0\.1:\d+/\w{26}/$`).FindString(first)
	response, err := http.PostForm(table+"line", url.Values{"line": {"/campaign new Long Road"}})
	if err != nil {
		t.Fatalf("after %q: %v", first, err)
	}
	if err := response.Body.Close(); err != nil {
		t.Fatal(err)
	}
	p.stop(t, syscall.SIGINT)

	terminal := newProcess(t, folder, nil, "play", "--db", playDatabase)
	terminal.Stdin = strings.NewReader("/campaign list")
	if err := terminal.Run(); err != nil || !strings.Contains(terminal.stdout.String(), "Long Road") {
		t.Errorf("the terminal then gave %v and %s", err, &terminal.stdout)
	}
}
