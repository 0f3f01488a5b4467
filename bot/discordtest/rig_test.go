package discordtest_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/gorilla/websocket"

	"lawspeaker/bot/discordtest"
)

const patience = 10 * time.Second

var (
	astrid = discordtest.Caller{User: "Astrid", Guild: "Norway", Channel: "hall"}
	bjorn  = discordtest.Caller{User: "Bjorn", Guild: "Norway", Channel: "hall"}
)

// recorder keeps the stand-in's complaints. Any that the test has not claimed fail it.
type recorder struct {
	*testing.T
	mu         sync.Mutex
	complaints []string
}

func record(t *testing.T) *recorder {
	t.Helper()
	r := &recorder{T: t}
	t.Cleanup(func() { r.claim("") })
	return r
}

func (r *recorder) Errorf(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.complaints = append(r.complaints, fmt.Sprintf(format, args...))
}

func (r *recorder) Fatalf(format string, args ...any) { r.Errorf(format, args...) }

// claim expects a complaint that contains want, or for "" none at all.
func (r *recorder) claim(want string) {
	r.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	got := strings.Join(r.complaints, "\n")
	if !strings.Contains(got, want) || want == "" && got != "" {
		r.T.Errorf("complaints: %q, want %q", got, want)
	}
	r.complaints = nil
}

// A rig is a stand-in and the means to play a bot against it.
type rig struct {
	*discordtest.Server
	t        *testing.T
	log      *recorder
	client   *http.Client
	dialer   *websocket.Dialer
	received chan *discordgo.Interaction
	bot      *discordgo.Session
}

func newRig(t *testing.T) *rig {
	t.Helper()
	log := record(t)
	return rigFor(log, discordtest.Start(log))
}

func rigFor(log *recorder, s *discordtest.Server) *rig {
	host := strings.TrimPrefix(s.URL(), "http://")
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		if address != host {
			return nil, fmt.Errorf("%s is not the stand-in", address)
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}
	return &rig{
		Server: s, t: log.T, log: log,
		client:   &http.Client{Transport: redirect{host, &http.Transport{DialContext: dial}}},
		dialer:   &websocket.Dialer{NetDialContext: dial},
		received: make(chan *discordgo.Interaction, 16),
	}
}

type redirect struct {
	host string
	next http.RoundTripper
}

func (r redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host = "http", r.host
	return r.next.RoundTrip(req)
}

const testCommands = `[
	{"name":"roll","description":"d","options":[
		{"type":3,"name":"what","description":"d","autocomplete":true,"max_length":10}]},
	{"name":"combat","description":"d","contexts":[0],"default_member_permissions":"32","options":[
		{"type":2,"name":"foe","description":"d","options":[{"type":1,"name":"add","description":"d","options":[
			{"type":4,"name":"count","description":"d","required":true,"min_value":1,"max_value":9,"autocomplete":true},
			{"type":3,"name":"kind","description":"d","choices":[{"name":"A wolf","value":"wolf"}]},
			{"type":5,"name":"hidden","description":"d"},
			{"type":6,"name":"player","description":"d"},
			{"type":7,"name":"where","description":"d"},
			{"type":8,"name":"role","description":"d"},
			{"type":10,"name":"weight","description":"d"},
			{"type":11,"name":"sheet","description":"d"}]}]}]}]`

// connect attaches discordgo, whose interactions the test then answers by hand.
func (r *rig) connect() *rig {
	r.t.Helper()
	bot, err := discordgo.New("Bot " + discordtest.Token)
	must(r.t, err)
	bot.Client, bot.Dialer = r.client, r.dialer
	bot.Identify.Intents = discordgo.IntentsGuilds
	bot.ShouldReconnectOnError = false
	bot.LogLevel = -1
	bot.AddHandler(func(_ *discordgo.Session, e *discordgo.InteractionCreate) { r.received <- e.Interaction })
	must(r.t, bot.Open())
	r.bot = bot
	r.register()
	r.WaitReady()
	return r
}

func (r *rig) register() {
	r.t.Helper()
	r.send("PUT", r.commandsPath(), testCommands).expect(200, 0, "")
}

func (r *rig) commandsPath() string { return "/applications/" + r.ID("Lawspeaker") + "/commands" }

// An exchange is an interaction that the bot has received and the user is waiting on.
type exchange struct {
	*discordgo.Interaction
	rig    *rig
	result func() (*discordtest.Answer, error)
}

func (r *rig) begin(act func() (*discordtest.Answer, error)) *exchange {
	r.t.Helper()
	result := sync.OnceValues(act)
	go result() //nolint:errcheck // the test asks again
	select {
	case i := <-r.received:
		return &exchange{i, r, result}
	case <-time.After(patience):
		_, err := result()
		r.t.Fatalf("the bot received nothing: %v", err)
		return nil
	}
}

func (r *rig) command(c discordtest.Caller, path string, options ...discordtest.Option) *exchange {
	r.t.Helper()
	return r.begin(func() (*discordtest.Answer, error) { return r.Command(c, path, options...) })
}

func (r *rig) roll() *exchange { return r.command(astrid, "roll") }

func (r *rig) press(m discordtest.Message, customID string, values ...string) *exchange {
	r.t.Helper()
	return r.begin(func() (*discordtest.Answer, error) { return r.Press(astrid, m, customID, values...) })
}

func (e *exchange) callback(body string) response {
	e.rig.t.Helper()
	return e.rig.send("POST", "/interactions/"+e.ID+"/"+e.Token+"/callback", body)
}

func (e *exchange) webhook(method, path, body string) response {
	e.rig.t.Helper()
	return e.rig.send(method, "/webhooks/"+e.AppID+"/"+e.Token+path, body)
}

func (e *exchange) answer() *discordtest.Answer {
	e.rig.t.Helper()
	answer, err := e.result()
	must(e.rig.t, err)
	return answer
}

func (e *exchange) finish(body string) *discordtest.Answer {
	e.rig.t.Helper()
	e.callback(body).expect(204, 0, "")
	return e.answer()
}

const plainReply = `{"type":4,"data":{"content":"7"}}`

// hall makes Astrid's channel exist and gives the path of its messages.
func (r *rig) hall() string {
	_, _ = r.Command(astrid, "no such command")
	return "/channels/" + r.ID("hall") + "/messages"
}

func (r *rig) post(body string) discordtest.Message {
	r.t.Helper()
	r.send("POST", r.hall(), body).expect(200, 0, "")
	all := r.Messages("Norway", "hall")
	return all[len(all)-1]
}

type response struct {
	rig    *rig
	status int
	body   string
}

// send makes a REST request. headers are pairs of a name and a value.
func (r *rig) send(method, path, body string, headers ...string) response {
	r.t.Helper()
	if !strings.HasPrefix(path, "http") {
		path = r.URL() + "/api/v10" + path
	}
	req, err := http.NewRequestWithContext(r.t.Context(), method, path, strings.NewReader(body))
	must(r.t, err)
	req.Header.Set("Authorization", "Bot "+discordtest.Token)
	req.Header.Set("User-Agent", "DiscordBot (https://example.org, 1)")
	req.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	got, err := r.client.Do(req)
	must(r.t, err)
	text, err := io.ReadAll(got.Body)
	must(r.t, errors.Join(err, got.Body.Close()))
	return response{r, got.StatusCode, string(text)}
}

// expect checks the status, Discord's error code and what the test was told.
func (r response) expect(status, code int, complaint string) response {
	r.rig.t.Helper()
	var refusal struct{ Code int }
	if r.status >= 400 {
		must(r.rig.t, json.Unmarshal([]byte(r.body), &refusal))
	}
	if r.status != status || refusal.Code != code {
		r.rig.t.Errorf("got %d %.300s, want %d with code %d (%s)", r.status, r.body, status, code, complaint)
	}
	r.rig.log.claim(complaint)
	return r
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[V any](t *testing.T, got, want V) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(discordtest.Message{}, "Drawn")); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error %v, want %q", err, want)
	}
}

// text is a JSON string of n letters.
func text(n int) string { return `"` + strings.Repeat("a", n) + `"` }

// list is a JSON array of n items, with each # replaced by the index.
func list(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return "[" + strings.Join(items, ",") + "]"
}

// A limit is a body that is sound at size most and refused at one more.
type limit struct {
	most      int
	body      func(n int) string
	complaint string
}

// sized puts text of the size in place of the $.
func sized(template string) func(int) string {
	return func(n int) string { return strings.Replace(template, "$", text(n), 1) }
}

// repeated puts a list of the size in place of the $.
func repeated(template, item string) func(int) string {
	return func(n int) string { return strings.Replace(template, "$", list(n, item), 1) }
}

// A breach is a body that is refused.
type breach struct{ body, complaint string }
