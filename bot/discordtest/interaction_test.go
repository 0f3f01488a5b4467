package discordtest_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/bot/discordtest"
)

func hurriedRig(t *testing.T, respond, fill, token time.Duration) *rig {
	t.Helper()
	log := record(t)
	return rigFor(log, discordtest.StartHurried(log, respond, fill, token, 0)).connect()
}

func (e *exchange) expectUnanswered(complaint string) {
	e.rig.t.Helper()
	if _, err := e.result(); !errors.Is(err, discordtest.ErrUnanswered) {
		e.rig.t.Errorf("error %v, want ErrUnanswered", err)
	}
	e.rig.log.claim(complaint)
}

func TestOneFirstResponseOfTheRightType(t *testing.T) {
	r := newRig(t).connect()
	e := r.roll()
	e.webhook("POST", "", `{"content":"c"}`).expect(404, 10015, "no first response")
	r.send("POST", "/interactions/1/"+e.Token+"/callback", plainReply).expect(404, 10062, "this id and token")
	for _, kind := range []string{"1", "6", "7", "8"} {
		e.callback(`{"type":`+kind+`}`).expect(400, 50035, "type: is "+kind)
	}
	e.callback(`{"type":4}`).expect(400, 50006, "empty")
	e.callback(`{"type":4,"data":{"content":`+text(2001)+`}}`).expect(400, 50035, "{/roll}/callback: 400, code 50035: data.content")
	e.callback(`{"type":5,"data":{"flags":4}}`).expect(400, 50035, "only be ephemeral")
	receipt := r.send("POST", "/interactions/"+e.ID+"/"+e.Token+"/callback?with_response=true", plainReply).expect(200, 0, "")
	if !strings.Contains(receipt.body, `"message":{"id":"`+e.answer().Message.ID) {
		t.Error(receipt.body)
	}
	e.callback(plainReply).expect(400, 40060, "one first response")

	r.Replay(e.answer())
	same(t, (<-r.received).ID, e.ID)
	e.callback(plainReply).expect(400, 40060, "")
}

func TestThreeSeconds(t *testing.T) {
	t.Parallel()
	e := newRig(t).connect().roll()
	e.expectUnanswered("/roll: the application did not respond within 3s")
	e.callback(plainReply).expect(404, 10062, "the first response took")
}

func TestAnInjectedFaultExcusesSilence(t *testing.T) {
	t.Parallel()
	r := hurriedRig(t, time.Second, 0, 0)
	r.Inject(discordtest.Fault{Path: "/callback", Status: 503, Times: 1})
	e := r.roll()
	e.callback(plainReply).expect(503, 0, "")
	e.expectUnanswered("")
	e.callback(plainReply).expect(404, 10062, "")
}

func TestADeferralMustBeFilledWhileTheTokenLasts(t *testing.T) {
	t.Parallel()
	r := hurriedRig(t, time.Second, time.Second, time.Second)
	e := r.roll()
	e.callback(`{"type":5}`).expect(204, 0, "")
	e.expectUnanswered("of deferring")
	e.webhook("PATCH", "/messages/@original", `{"content":"c"}`).expect(401, 50027, "the token lasts")

	m := r.post(`{"content":"c"}`)
	same(t, r.press(m, "b").finish(`{"type":6}`).Message, m)
}

func TestTheDeferralDecidesWhoSees(t *testing.T) {
	r := newRig(t).connect()
	e := r.roll()
	must(t, r.bot.InteractionRespond(e.Interaction, &discordgo.InteractionResponse{Type: 5}))
	for _, content := range []string{"leaked", "kept"} {
		_, err := r.bot.FollowupMessageCreate(e.Interaction, true, &discordgo.WebhookParams{Content: content, Flags: 64})
		must(t, err)
	}
	all := r.Messages("Norway", "hall")
	same(t, all, []discordtest.Message{
		{ID: e.answer().Message.ID, Channel: "hall", Content: "leaked"},
		{ID: all[1].ID, Channel: "hall", Content: "kept", Private: true, For: "Astrid"},
	})
	same(t, e.answer().Deferred, true)
	r.send("PUT", r.hall()+"/pins/"+all[1].ID, "").expect(404, 10008, "ephemeral")
	e.webhook("GET", "/messages/"+all[1].ID, "").expect(200, 0, "")

	other := r.roll()
	other.callback(`{"type":5,"data":{"flags":64}}`)
	other.webhook("GET", "/messages/"+all[1].ID, "").expect(404, 10008, "no such message")
	_, err := r.bot.InteractionResponseEdit(other.Interaction, &discordgo.WebhookEdit{Content: new("secret")})
	must(t, err)
	same(t, other.answer().Message.For, "Astrid")
}

func TestDeletingADeferralFreesTheFollowUp(t *testing.T) {
	e := newRig(t).connect().roll()
	e.callback(`{"type":5}`)
	e.webhook("DELETE", "/messages/@original", "").expect(204, 0, "")
	e.webhook("PATCH", "/messages/@original", `{"content":"c"}`).expect(404, 10008, "")
	e.webhook("POST", "", `{"content":"c","flags":64}`).expect(200, 0, "")
	same(t, e.answer().Message.Private, true)
	same(t, len(e.rig.Messages("Norway", "hall")), 1)
}

func TestUnderLoadAnswersAreCheckedButNotKept(t *testing.T) {
	r := newRig(t).connect()
	r.BeginLoad()
	e := r.roll()
	e.callback(`{"type":4,"data":{"content":`+text(2001)+`}}`).expect(400, 50035, "has 2001")
	same(t, e.finish(plainReply).Message.Content, "7")
	same(t, r.Messages("Norway", "hall"), nil)
}
