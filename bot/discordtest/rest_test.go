package discordtest_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/bot/discordtest"
)

func TestHeadersAndRoutes(t *testing.T) {
	const body = `{"content":"c"}`
	r := newRig(t)
	r.send("POST", r.hall(), body, "User-Agent", "Go-http-client/1.1").expect(403, 40333, "User-Agent")
	r.send("POST", r.hall(), body, "Authorization", discordtest.Token).expect(401, 0, "Authorization")
	r.send("POST", r.hall(), body, "Authorization", "Bot wrong").expect(401, 0, "")
	r.send("POST", r.hall(), body, "Content-Type", "text/plain").expect(400, 50035, "Content-Type")
	r.send("POST", r.hall(), `{"content":`).expect(400, 50109, "not JSON")
	r.send("POST", r.hall(), "{\"content\":\"\xc3\"}").expect(400, 50109, "not UTF-8")
	r.send("POST", r.hall(), strings.Repeat(" ", 25<<20+1)).expect(413, 40005, "25 MiB")
	r.send("GET", "/applications/1/commands", "").expect(404, 10002, "the application is")
	r.send("GET", "/guilds/1", "").expect(404, 0, "unknown")
	r.send("GET", r.URL()+"/api/v8/gateway", "").expect(404, 0, "unknown")
	r.send("GET", "/gateway", "", "Authorization", "").expect(200, 0, "")
	for _, path := range []string{"/gateway/bot", "/users/@me", "/applications/@me", "/oauth2/applications/@me"} {
		r.send("GET", path, "").expect(200, 0, "")
	}
}

func TestUploads(t *testing.T) {
	r := newRig(t).connect()
	path := r.hall()
	upload := func(count, size int) (*discordgo.Message, error) {
		var send discordgo.MessageSend
		for range count {
			send.Files = append(send.Files, &discordgo.File{Name: "a.txt", Reader: strings.NewReader(strings.Repeat("a", size))})
		}
		return r.bot.ChannelMessageSendComplex(r.ID("hall"), &send)
	}
	_, err := upload(11, 1)
	wantError(t, err, "30015")
	r.log.claim("11 attachments")
	_, err = upload(1, 10<<20+1)
	wantError(t, err, "40005")
	r.log.claim("10 MiB")

	sent, err := upload(2, 3)
	must(t, err)
	same(t, r.send("GET", sent.Attachments[0].URL, "").body, "aaa")
	r.send("PATCH", path+"/"+sent.ID, `{"attachments":[{"id":`+sent.Attachments[1].ID+`}]}`).expect(200, 0, "")
	same(t, r.Messages("Norway", "hall")[0].Files, []discordtest.File{{Name: "a.txt", Data: []byte("aaa")}})

	unsigned, _, _ := strings.Cut(sent.Attachments[1].URL, "?")
	same(t, r.send("GET", unsigned, "").status, 404)
	r.log.claim("signature")

	const multipart = "multipart/form-data; boundary=b"
	part := "--b\r\nContent-Disposition: form-data; name=\"files[0]\"\r\n\r\na"
	r.send("POST", path, part+"\r\n--b--", "Content-Type", multipart).expect(400, 50035, "with a filename")
	r.send("POST", path, part, "Content-Type", multipart).expect(400, 50035, "broken")
}

func TestFaultsAreAnsweredAndDoNotFailTheTest(t *testing.T) {
	r := newRig(t).connect()
	r.Inject(discordtest.Fault{Method: "POST", Path: "/messages", Status: 403, Code: 50013, Times: 1})
	r.send("GET", r.hall()+"/pins", "").expect(200, 0, "")
	r.send("POST", r.hall(), `{"content":"c"}`).expect(403, 50013, "")
	r.post(`{"content":"c"}`)

	lift := r.Inject(discordtest.Fault{Path: "/messages", Status: 429, RetryAfter: 1500 * time.Millisecond})
	for range 2 {
		_, err := r.bot.ChannelMessageSend(r.ID("hall"), "c", discordgo.WithRetryOnRatelimit(false))
		if limited, ok := errors.AsType[*discordgo.RateLimitError](err); !ok || limited.RetryAfter != 1500*time.Millisecond {
			t.Errorf("error %v, want a rate limit of 1.5s", err)
		}
	}
	lift()

	const delay = 50 * time.Millisecond
	r.Inject(discordtest.Fault{Path: "/messages", Delay: delay})
	began := time.Now()
	r.post(`{"content":"c"}`)
	if took := time.Since(began); took < delay {
		t.Errorf("the request took only %v", took)
	}
}

func TestWaitFor(t *testing.T) {
	r := newRig(t)
	posted := func() bool { return len(r.Messages("Norway", "hall")) > 0 }
	r.WaitFor("a post", time.Millisecond, posted)
	r.log.claim("waited 1ms for a post")

	waited := make(chan time.Duration)
	go func() {
		began := time.Now()
		r.WaitFor("a post", patience, posted)
		waited <- time.Since(began)
	}()
	r.post(`{"content":"c"}`)
	if took := <-waited; took >= patience {
		t.Error("the post did not end the wait")
	}
}
