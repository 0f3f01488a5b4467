package discordtest_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"lawspeaker/bot/discordtest"
)

type wire struct {
	t    *testing.T
	conn *websocket.Conn
}

type frame struct {
	Op, S int
	T     string
	D     json.RawMessage
}

const (
	goodQuery = "v=10&encoding=json"
	heartbeat = `{"op":1,"d":null}`
)

func identifyWith(keys string) string {
	return `{"op":2,"d":{"token":"` + discordtest.Token + `",` + keys + `}}`
}

var identify = identifyWith(`"properties":{},"intents":1`)

func (r *rig) dial(query string, frames ...string) wire {
	r.t.Helper()
	return r.dialAt("/gateway?"+query, frames...)
}

// redial uses the address for resuming.
func (r *rig) redial(frames ...string) wire {
	r.t.Helper()
	return r.dialAt("/resume/?"+goodQuery, frames...)
}

func (r *rig) dialAt(path string, frames ...string) wire {
	r.t.Helper()
	conn, handshake, err := r.dialer.Dial("ws"+strings.TrimPrefix(r.URL(), "http")+path, nil)
	must(r.t, err)
	must(r.t, handshake.Body.Close())
	r.t.Cleanup(func() { _ = conn.Close() })
	must(r.t, conn.SetReadDeadline(time.Now().Add(patience)))
	for _, f := range frames {
		must(r.t, conn.WriteMessage(websocket.TextMessage, []byte(f)))
	}
	return wire{r.t, conn}
}

// expect reads one frame for each event name or opcode, and returns the last.
func (w wire) expect(kinds ...string) frame {
	w.t.Helper()
	var f frame
	for _, want := range kinds {
		f = frame{}
		must(w.t, w.conn.ReadJSON(&f))
		if f.T != want && fmt.Sprint(f.Op) != want {
			w.t.Fatalf("got op %d %s, want %s", f.Op, f.T, want)
		}
	}
	return f
}

func (w wire) expectClose(code int) {
	w.t.Helper()
	for {
		if _, _, err := w.conn.ReadMessage(); err != nil {
			if !websocket.IsCloseError(err, code) {
				w.t.Errorf("got %v, want close %d", err, code)
			}
			return
		}
	}
}

// identified opens a session, and gives the Resume for it.
func (r *rig) identified() (w wire, resume func(seq int) string) {
	w = r.dial(goodQuery, identify)
	var ready discordgo.Ready
	must(r.t, json.Unmarshal(w.expect("10", "READY").D, &ready))
	return w, func(seq int) string {
		return fmt.Sprintf(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":%d}}`, discordtest.Token, ready.SessionID, seq)
	}
}

func TestGatewayRules(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct {
		query     string
		frames    []string
		code      int
		complaint string
	}{
		{"v=6&encoding=json", nil, 4012, "version"},
		{"v=10&encoding=etf", nil, 4002, "encoding"},
		{goodQuery, []string{`{"op":99}`}, 4001, "opcode 99"},
		{goodQuery, []string{`{`}, 4002, "not JSON"},
		{goodQuery, []string{`{"op":1,"d":"1"}`}, 4002, "sequence number"},
		{goodQuery, []string{heartbeat + strings.Repeat(" ", 4096)}, 4002, "4096 bytes"},
		{goodQuery, []string{`{"op":3,"d":{}}`}, 4003, "before Identify"},
		{goodQuery, []string{`{"op":2,"d":{"token":"wrong"}}`}, 4004, ""},
		{goodQuery, []string{identify, identify}, 4005, "already has a session"},
		{goodQuery, slices.Repeat([]string{heartbeat}, 121), 4008, "120 frames"},
		{goodQuery, []string{identifyWith(`"intents":"all"`)}, 4002, "intents"},
		{goodQuery, []string{identifyWith(`"intents":1`)}, 4002, "no properties"},
		{goodQuery, []string{identifyWith(`"properties":{},"intents":1,"shard":[1,1]`)}, 4010, "shard"},
		{goodQuery, []string{identifyWith(`"properties":{}`)}, 4013, "intents"},
		{goodQuery, []string{identifyWith(`"properties":{},"intents":131072`)}, 4013, "intents"},
		{goodQuery, []string{identifyWith(`"properties":{},"intents":32769`)}, 4014, "privileged"},
	} {
		r.dial(c.query, c.frames...).expectClose(c.code)
		r.log.claim(c.complaint)
	}
}

func TestHeartbeats(t *testing.T) {
	newRig(t).dial(goodQuery, heartbeat).expect("10", "11")

	log := record(t)
	rigFor(log, discordtest.StartHurried(log, 0, 0, 0, 10*time.Millisecond)).dial(goodQuery).expectClose(4009)
	log.claim("no heartbeat")
}

func TestGuildsFollowReadyOnlyWithTheirIntent(t *testing.T) {
	r := newRig(t)
	r.hall()
	r.dial(goodQuery, identify).expect("10", "READY", "GUILD_CREATE")
	r.dial(goodQuery, identifyWith(`"properties":{},"intents":0`), heartbeat).expect("10", "READY", "11")
}

func TestResumeReplaysWhatWasMissed(t *testing.T) {
	r := newRig(t)
	w, resume := r.identified()
	r.Drop(4000)
	w.expectClose(4000)
	r.hall()
	same(t, r.redial(resume(1)).expect("10", "GUILD_CREATE", "RESUMED").S, 3)
	r.Drop(0)
	r.redial(resume(3)).expect("10", "RESUMED")
	r.Drop(0)
	r.redial(resume(9)).expectClose(4007)
	r.log.claim("has not been sent")
	same(t, r.Identifies(), 1)
}

func TestSessionsThatCannotBeResumed(t *testing.T) {
	r := newRig(t)
	w, resume := r.identified()
	must(t, w.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(1000, "")))
	r.WaitGone()
	r.redial(resume(1), identify).expect("10", "9", "READY")

	_, resume = r.identified()
	r.Drop(4009)
	r.redial(resume(1)).expect("10", "9")
}

func TestASessionIsNotResumedAtTheFirstAddress(t *testing.T) {
	r := newRig(t)
	_, resume := r.identified()
	r.Drop(0)
	r.dial(goodQuery, resume(1)).expect("10", "9")
}
