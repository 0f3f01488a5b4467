package discordtest_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"lawspeaker/bot/discordtest"
)

func inEmbed(keys string) string { return `{"embeds":[{` + keys + `}]}` }
func inRow(controls string) string {
	return `{"components":[{"type":1,"components":` + controls + `}]}`
}
func aButton(keys string) string { return inRow(`[{"type":2,` + keys + `}]`) }
func aSelect(keys string) string { return inRow(`[{"type":3,"custom_id":"s",` + keys + `}]`) }

const (
	numberedButton = `{"type":2,"style":1,"label":"l","custom_id":"b#"}`
	oneChoice      = `"options":[{"label":"l","value":"v"}]`
)

func TestMessageLimits(t *testing.T) {
	r := newRig(t)
	for _, l := range []limit{
		{2000, sized(`{"content":$}`), "content: has 2001"},
		{1000, func(n int) string { return `{"content":"` + strings.Repeat("🎲", n) + `"}` }, "content: has 2002"},
		{25, sized(`{"content":"c","nonce":$}`), "nonce: has 26"},
		{100, repeated(`{"content":"c","allowed_mentions":{"users":$}}`, `"1#"`), "users: has 101"},
		{10, repeated(`{"embeds":$}`, `{"title":"t"}`), "embeds: has 11"},
		{256, sized(inEmbed(`"title":$`)), "title: has 257"},
		{4096, sized(inEmbed(`"description":$`)), "description: has 4097"},
		{256, sized(inEmbed(`"author":{"name":$}`)), "author.name: has 257"},
		{2048, sized(inEmbed(`"footer":{"text":$}`)), "footer.text: has 2049"},
		{25, repeated(inEmbed(`"fields":$`), `{"name":"n","value":"v"}`), "fields: has 26"},
		{256, sized(inEmbed(`"fields":[{"name":$,"value":"v"}]`)), "name: has 257"},
		{1024, sized(inEmbed(`"fields":[{"name":"n","value":$}]`)), "value: has 1025"},
		{2000, sized(`{"embeds":[{"description":` + text(4000) + `},{"footer":{"text":$}}]}`), "6001 characters in all"},
		{5, repeated(`{"components":$}`, `{"type":1,"components":[`+numberedButton+`]}`), "components: has 6"},
		{5, repeated(inRow("$"), numberedButton), "0.components: has 6"},
		{100, sized(aButton(`"style":1,"label":"l","custom_id":$`)), "custom_id: has 101"},
		{80, sized(aButton(`"style":1,"custom_id":"b","label":$`)), "label: has 81"},
		{492, func(n int) string { return aButton(`"style":5,"label":"l","url":"https://example.org/` + text(n)[1:]) }, "url: has 513"},
		{150, sized(aSelect(oneChoice + `,"placeholder":$`)), "placeholder: has 151"},
		{25, repeated(aSelect(`"options":$`), `{"label":"l","value":"#"}`), "options: has 26"},
		{100, sized(aSelect(`"options":[{"label":$,"value":"v"}]`)), "label: has 101"},
		{100, sized(aSelect(`"options":[{"label":"l","value":$}]`)), "value: has 101"},
		{100, sized(aSelect(`"options":[{"label":"l","value":"v","description":$}]`)), "description: has 101"},
	} {
		r.send("POST", r.hall(), l.body(l.most)).expect(200, 0, "")
		r.send("POST", r.hall(), l.body(l.most+1)).expect(400, 50035, l.complaint)
	}
}

func TestMessageRules(t *testing.T) {
	r := newRig(t)
	for _, b := range []breach{
		{`{"content":7}`, "cannot be a JSON number"},
		{`{"content":"c","flags":64}`, "cannot be ephemeral"},
		{`{"content":"c","flags":128}`, "a bot cannot set"},
		{`{"content":"c","flags":32768}`, "cannot be used with the Components V2 flag"},
		{`{"content":"c","nonce":1.5}`, "nor an integer"},
		{`{"content":"c","attachments":[{"id":0}]}`, "neither an upload"},
		{`{"content":"c","allowed_mentions":{"parse":["all"]}}`, "not users, roles or everyone"},
		{`{"content":"c","allowed_mentions":{"parse":["roles"],"roles":["1"]}}`, "cannot be listed"},
		{`{"content":"c","allowed_mentions":{"users":["Astrid"]}}`, "not a snowflake"},
		{inEmbed(`"title":" "`), "embeds.0: is empty"},
		{inEmbed(`"fields":[{"name":"n","value":" "}]`), "value: has 0"},
		{inEmbed(`"title":"t","color":16777216`), "color: is 16777216"},
		{inEmbed(`"title":"t","timestamp":"today"`), "ISO 8601"},
		{`{"components":[{"type":10,"content":"c"}]}`, "not an action row"},
		{inRow(`[]`), "components: has 0"},
		{inRow(`[{"type":4,"custom_id":"t"}]`), "not a button or a select"},
		{inRow(`[` + numberedButton + `,{"type":5,"custom_id":"u"}]`), "a row to itself"},
		{inRow(`[` + numberedButton + `,` + numberedButton + `]`), "custom_id: repeats"},
		{aButton(`"style":1,"label":"l"`), "custom_id: has 0"},
		{aButton(`"label":"l","custom_id":"b"`), "style: is 0"},
		{aButton(`"style":1,"custom_id":"b"`), "a label or an emoji"},
		{aButton(`"style":1,"custom_id":"b","emoji":{}`), "emoji: is empty"},
		{aButton(`"style":1,"label":"l","custom_id":"b","url":"https://example.org"`), "only for a link"},
		{aButton(`"style":5,"label":"l","custom_id":"b","url":"https://example.org"`), "not for a link"},
		{aSelect(`"options":[]`), "options: has 0"},
		{aSelect(`"options":` + list(2, `{"label":"l","value":"v"}`)), "value: repeats"},
		{aSelect(oneChoice + `,"max_values":2`), "max_values: is 2"},
		{aSelect(oneChoice + `,"min_values":2`), "min_values: is 2"},
	} {
		r.send("POST", r.hall(), b.body).expect(400, 50035, b.complaint)
	}
	r.send("POST", r.hall(), `{"content":" \n"}`).expect(400, 50006, "empty")
	same(t, r.Messages("Norway", "hall"), nil)
}

func TestErrorTreeIsShapedLikeTheRequest(t *testing.T) {
	r := newRig(t)
	got := r.send("POST", r.hall(), inEmbed(`"title":`+text(257))).expect(400, 50035, "title").body
	if !strings.Contains(got, `"errors":{"embeds":{"0":{"title":{"_errors":[{"code":"BASE_TYPE_BAD_LENGTH"`) {
		t.Error(got)
	}
}

func TestOpenAPIGivesASecondOpinion(t *testing.T) {
	if os.Getenv("DISCORD_OPENAPI") == "" {
		t.Skip("DISCORD_OPENAPI is not set")
	}
	r := newRig(t).connect()
	const body = `{"content":"c","tts":"loudly"}`
	r.send("POST", r.hall(), body).expect(400, 50035, "OpenAPI")
	r.send("PUT", r.commandsPath(), option(`"type":7,"channel_types":[99]`)).expect(400, 50035, "OpenAPI")
	e := r.roll()
	e.callback(`{"type":4,"data":`+body+`}`).expect(400, 50035, "OpenAPI")
	e.finish(plainReply)
	r.BeginLoad()
	r.post(body)
}

func TestEditKeepsWhatIsAbsentAndClearsWhatIsNull(t *testing.T) {
	r := newRig(t)
	m := r.post(`{"content":"c","embeds":[{"title":"t"}],"components":[{"type":1,"components":[` + numberedButton + `]}]}`)
	path := r.hall() + "/" + m.ID
	r.send("PATCH", path, `{"content":null,"components":[]}`).expect(200, 0, "")
	r.send("PATCH", path, `{"embeds":null}`).expect(400, 50006, "empty")
	r.send("PATCH", path, `{"content":`+text(2001)+`}`).expect(400, 50035, "content: has 2001")
	same(t, r.Messages("Norway", "hall"), []discordtest.Message{
		{ID: m.ID, Channel: "hall", Embeds: []discordtest.Embed{{Title: "t"}}, Posted: true, Edits: 1},
	})

	r.Delete(m)
	r.send("PATCH", path, `{"content":"c"}`).expect(404, 10008, "")
	r.send("PATCH", r.hall()+"/1", `{"content":"c"}`).expect(404, 10008, "never had")
	r.send("POST", "/channels/1/messages", `{"content":"c"}`).expect(404, 10003, "never been")
	same(t, r.Messages("Norway", "hall"), nil)
}

func TestWhoIsPinged(t *testing.T) {
	r := newRig(t).connect()
	content := fmt.Sprintf(`"content":"<@%s> <@!%s> <@&%s> @here"`, r.ID("Astrid"), r.ID("Bjorn"), r.ID("Jarls"))
	for keys, want := range map[string][]string{
		``:                                 {"Astrid", "Bjorn", "Jarls", "everyone"},
		`,"allowed_mentions":{"parse":[]}`: nil,
		`,"allowed_mentions":{"parse":["everyone"]}`:                                     {"everyone"},
		`,"allowed_mentions":{"users":["` + r.ID("Bjorn") + `","` + r.ID("Cnut") + `"]}`: {"Bjorn"},
		`,"allowed_mentions":{"roles":["` + r.ID("Jarls") + `"]}`:                        {"Jarls"},
	} {
		same(t, r.post(`{`+content+keys+`}`).Pinged, want)
	}
	same(t, r.roll().finish(`{"type":4,"data":{`+content+`}}`).Message.Pinged, []string{"Astrid", "Bjorn"})
	same(t, r.roll().finish(`{"type":4,"data":{"flags":64,`+content+`}}`).Message.Pinged, []string{"Astrid"})

	deferred := r.roll()
	deferred.callback(`{"type":5}`)
	deferred.webhook("PATCH", "/messages/@original", `{`+content+`}`)
	same(t, deferred.answer().Message.Pinged, nil)
}

func TestAnEnforcedNoncePostsOnce(t *testing.T) {
	r := newRig(t)
	first := r.post(`{"content":"a","nonce":7,"enforce_nonce":true}`)
	same(t, r.post(`{"content":"b","nonce":"7","enforce_nonce":true}`), first)
	same(t, r.post(`{"content":"c","nonce":7}`).Content, "c")
}

func TestPins(t *testing.T) {
	r := newRig(t)
	pins := r.hall() + "/pins"
	first := r.post(`{"content":"first"}`)
	r.send("PUT", "/channels/"+r.ID("hall")+"/pins/"+first.ID, "").expect(404, 0, "deprecated")
	r.send("PUT", pins+"/"+first.ID, "").expect(204, 0, "")
	same(t, r.Messages("Norway", "hall")[0].Pinned, true)
	for range 249 {
		r.send("PUT", pins+"/"+r.post(`{"content":"more"}`).ID, "").expect(204, 0, "")
	}
	last := r.post(`{"content":"last"}`)
	r.send("PUT", pins+"/"+last.ID, "").expect(400, 30003, "")
	r.send("DELETE", pins+"/"+first.ID, "").expect(204, 0, "")
	r.send("PUT", pins+"/"+last.ID, "").expect(204, 0, "")

	page := r.send("GET", pins+"?limit=1", "").body
	if !strings.Contains(page, `"last"`) || strings.Contains(page, `"more"`) || !strings.Contains(page, `"has_more":true`) {
		t.Error(page)
	}
	same(t, r.send("GET", pins+"?before=2020-01-01T00:00:00Z", "").body, `{"items":[],"has_more":false}`)
	r.send("GET", pins+"?limit=51", "").expect(400, 50035, "limit: is 51")
	r.send("GET", pins+"?before=now", "").expect(400, 50035, "ISO 8601")
}
