package web_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/web"
	"lawspeaker/storage"
)

// A tab is one user at a running table.
type tab struct {
	*commandtest.World
	url, user string
	stop      func()
}

func newTable(t *testing.T) tab {
	t.Helper()
	world := commandtest.NewWorld(t, storage.Terminal)
	world.AddShowcase()
	return serve(world)
}

func serve(world *commandtest.World) tab {
	world.Helper()
	listener, err := web.Listen("")
	world.Check(err)
	server := web.NewServer(world.Dispatcher, world.Stage)
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		cancel()
		world.Check(<-stopped)
	})
	world.Cleanup(stop)
	return tab{World: world, url: server.URL(listener.Addr()), user: "gm", stop: stop}
}

func (b tab) as(user string) tab {
	b.user = user
	return b
}

type response struct {
	status int
	header http.Header
	body   string
}

func (b tab) request(method, path, kind string, body io.Reader) response {
	b.Helper()
	target, err := url.Parse(b.url + path)
	b.Check(err)
	query := target.Query()
	query.Set("as", b.user)
	target.RawQuery = query.Encode()
	request, err := http.NewRequestWithContext(b.Context(), method, target.String(), body)
	b.Check(err)
	request.Header.Set("Content-Type", kind)
	got, err := http.DefaultClient.Do(request)
	b.Check(err)
	content, err := io.ReadAll(got.Body)
	b.Check(err)
	b.Check(got.Body.Close())
	return response{status: got.StatusCode, header: got.Header, body: string(content)}
}

func (b tab) get(path string) response { return b.request(http.MethodGet, path, "", nil) }

type upload struct{ field, name, content string }

type answer struct {
	Refused    bool
	Note, Seat string
}

// post gives the text of an error as a refusal's note.
func (b tab) post(path string, values url.Values, files ...upload) (got answer) {
	b.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, list := range values {
		for _, value := range list {
			b.Check(form.WriteField(name, value))
		}
	}
	for _, file := range files {
		part, err := form.CreateFormFile(file.field, file.name)
		b.Check(err)
		_, err = io.WriteString(part, file.content)
		b.Check(err)
	}
	b.Check(form.Close())
	sent := b.request(http.MethodPost, path, form.FormDataContentType(), &body)
	if sent.status != http.StatusOK {
		return answer{Refused: true, Note: sent.body}
	}
	b.Check(json.Unmarshal([]byte(sent.body), &got))
	return got
}

func (b tab) must(lines ...string) {
	b.Helper()
	for _, line := range lines {
		if got := b.post("line", url.Values{"line": {line}}); got.Refused {
			b.Fatalf("%s was refused: %s", line, got.Note)
		}
	}
}

func (b tab) sees(text string) bool { return strings.Contains(b.get("").body, text) }

func (b tab) mustSee(text string) {
	b.Helper()
	if page := b.get("").body; !strings.Contains(page, text) {
		b.Fatalf("%s does not see %q in\n%s", b.user, text, page)
	}
}

var entryStart = regexp.MustCompile(`id="(?:message|form)-\d+" data-version="(\d+)"`)

// newest is how a request names the last message on the page, or the open form.
func (b tab) newest() []string {
	found := entryStart.FindAllStringSubmatch(b.get("").body, -1)
	return found[len(found)-1][1:]
}

func (b tab) wantRefusal(got answer, reason string) {
	b.Helper()
	if !got.Refused || !strings.Contains(got.Note, reason) {
		b.Errorf("got %+v, want a refusal with %q", got, reason)
	}
}
