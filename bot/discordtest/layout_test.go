package discordtest_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"lawspeaker/bot/discordtest"
)

const (
	aText      = `{"type":10,"content":"c"}`
	aThumbnail = `{"type":11,"media":{"url":"https://example.org/a.png"}}`
	aFile      = `{"type":13,"file":{"url":"attachment://a.txt"}}`
)

func layout(parts string) string { return `{"flags":32768,"components":[` + parts + `]}` }
func boxed(parts string) string  { return layout(`{"type":17,"components":[` + parts + `]}`) }

func beside(accessory string) string {
	return `{"type":9,"components":[` + aText + `],"accessory":` + accessory + `}`
}

// withFile sends a body as a multipart request, with one file.
func (r *rig) withFile(method, path, body, name string) response {
	r.t.Helper()
	const part = "--b\r\nContent-Disposition: form-data; name=%s\r\n\r\n%s\r\n"
	parts := fmt.Sprintf(part, `"payload_json"`, body) + fmt.Sprintf(part, `"files[0]"; filename="`+name+`"`, "contents") + "--b--"
	return r.send(method, path, parts, "Content-Type", "multipart/form-data; boundary=b")
}

func TestLayoutLimits(t *testing.T) {
	r := newRig(t)
	for _, l := range []limit{
		{40, repeated(`{"flags":32768,"components":$}`, aText), "41 in all"},
		{39, repeated(layout(`{"type":17,"components":$}`), aText), "41 in all"},
		{13, repeated(layout(`{"type":17,"components":$}`), beside(numberedButton)), "43 in all"},
		{4000, sized(layout(`{"type":10,"content":$}`)), "content: has 4001"},
		{1000, sized(boxed(`{"type":10,"content":` + text(3000) + `},{"type":10,"content":$}`)), "4001 characters in all"},
		{3, repeated(layout(`{"type":9,"components":$,"accessory":`+aThumbnail+`}`), aText), "components: has 4"},
		{10, repeated(layout(`{"type":12,"items":$}`), `{"media":{"url":"https://example.org/a.png"}}`), "items: has 11"},
		{1024, sized(layout(`{"type":12,"items":[{"media":{"url":"https://example.org/a.png"},"description":$}]}`)), "has 1025"},
		{5, repeated(boxed(`{"type":1,"components":$}`), numberedButton), "components: has 6"},
	} {
		r.send("POST", r.hall(), l.body(l.most)).expect(200, 0, "")
		r.send("POST", r.hall(), l.body(l.most+1)).expect(400, 50035, l.complaint)
	}
}

func TestLayoutRules(t *testing.T) {
	r := newRig(t)
	for _, b := range []breach{
		{`{"flags":32768,"content":"","components":[` + aText + `]}`, "content: cannot be used"},
		{`{"flags":32768,"embeds":[{"title":"t"}],"components":[` + aText + `]}`, "embeds: must be empty"},
		{layout(`{"type":10,"content":" "}`), "content: has 0"},
		{layout(aThumbnail), "type: is 11"},
		{layout(numberedButton), "type: is 2"},
		{boxed(``), "components: has 0"},
		{boxed(`{"type":17,"components":[` + aText + `]}`), "type: is 17"},
		{layout(`{"type":17,"accent_color":16777216,"components":[` + aText + `]}`), "accent_color: is 16777216"},
		{layout(`{"type":9,"components":[` + aText + `]}`), "accessory: is missing"},
		{layout(beside(`{"type":5,"custom_id":"u"}`)), "accessory.type: is 5"},
		{boxed(beside(numberedButton) + `,{"type":1,"components":[` + numberedButton + `]}`), "custom_id: repeats"},
		{layout(`{"type":14,"spacing":3}`), "spacing: is 3"},
		{layout(`{"type":13,"file":{"url":"https://example.org/a.txt"}}`), "not attachment://name"},
		{layout(aFile), "a.txt, which is not attached"},
		{layout(`{"type":10,"content":"</roll:1>"}`), "mentions /roll"},
	} {
		r.send("POST", r.hall(), b.body).expect(400, 50035, b.complaint)
	}
	r.send("POST", r.hall(), layout(``)).expect(400, 50006, "empty")
	same(t, r.Messages("Norway", "hall"), nil)
}

func TestALayoutShowsOnlyTheFilesThatItNames(t *testing.T) {
	r := newRig(t).connect()
	gallery := func(name string) string {
		return layout(`{"type":12,"items":[{"media":{"url":"attachment://` + name + `"}}]}`)
	}
	r.withFile("POST", r.hall(), layout(aText), "a.txt").expect(400, 50035, "does not show the file a.txt")
	r.withFile("POST", r.hall(), gallery("a.txt"), "a.txt").expect(400, 50035, "not a picture")
	r.withFile("POST", r.hall(), gallery("björn.png"), "björn.png").expect(400, 50035, "would change")
	if got := r.withFile("POST", r.hall(), gallery("a.png"), "a.png").expect(200, 0, "").body; strings.Contains(got, "attachment://") {
		t.Errorf("the picture came back without its link: %s", got)
	}

	e := r.roll()
	e.finish(plainReply)
	webhook := "/webhooks/" + e.AppID + "/" + e.Token
	r.withFile("POST", webhook, layout(aFile), "a.txt").expect(400, 50035, "cannot go with a follow-up")
	r.withFile("PATCH", webhook+"/messages/@original", `{"content":null,`+layout(aFile)[1:], "a.txt").expect(200, 0, "")
}

func TestAMessageBecomesALayoutForGood(t *testing.T) {
	r := newRig(t).connect()
	path := r.hall() + "/" + r.post(`{"content":"c","embeds":[{"title":"t"}]}`).ID
	r.send("PATCH", path, `{"embeds":[],`+layout(aText)[1:]).expect(400, 50035, "content: must be null")
	r.send("PATCH", path, `{"content":null,`+layout(aText)[1:]).expect(400, 50035, "embeds: must be empty")
	r.send("PATCH", path, `{"content":null,"embeds":[],`+boxed(aText + `,` + aText)[1:]).expect(200, 0, "")
	r.send("PATCH", path, `{"content":"c","components":[]}`).expect(400, 50035, "cannot lose")
	if got := r.Messages("Norway", "hall")[0]; !got.Layout || got.Content != "c\nc" {
		t.Errorf("got %+v", got)
	}

	e := r.roll()
	e.callback(`{"type":5,"data":{"flags":32768}}`).expect(400, 50035, "may only be ephemeral")
	e.callback(`{"type":5}`).expect(204, 0, "")
	e.webhook("PATCH", "/messages/@original", layout(aText)).expect(200, 0, "")
	same(t, e.answer().Message.Layout, true)
}

func TestALayoutsTextPings(t *testing.T) {
	r := newRig(t)
	same(t, r.post(boxed(`{"type":10,"content":"<@`+r.ID("Bjorn")+`>"}`)).Pinged, []string{"Bjorn"})
}

func labelled(input string) string {
	return aForm(`"custom_id":"f","title":"t","components":[{"type":18,"label":"l","component":{"custom_id":"i",` + input + `}}]`)
}

func TestLabelledFormLimitsAndRules(t *testing.T) {
	const choice = `{"label":"l","value":"#"}`
	checkbox := func(keys string) string {
		return aForm(`"custom_id":"f","title":"t","components":[{"type":18,` + keys + `,"component":{"type":23,"custom_id":"i"}}]`)
	}
	r := newRig(t).connect()
	for _, l := range []limit{
		{45, sized(checkbox(`"label":$`)), "label: has 46"},
		{100, sized(checkbox(`"label":"l","description":$`)), "has 101"},
		{25, repeated(labelled(`"type":3,"options":$`), choice), "options: has 26"},
		{10, repeated(labelled(`"type":21,"options":$`), choice), "options: has 11"},
		{10, repeated(labelled(`"type":22,"options":$`), choice), "options: has 11"},
		{10, repeated(labelled(`"type":19,"file_types":$`), `".a#"`), "file_types: has 11"},
	} {
		e := r.roll()
		e.callback(l.body(l.most+1)).expect(400, 50035, l.complaint)
		e.finish(l.body(l.most))
	}
	e := r.roll()
	for _, b := range []breach{
		{labelled(lineInput), "belongs to the Label"},
		{labelled(`"type":2,"style":1`), "not an input"},
		{labelled(`"type":5,"disabled":true`), "not for a modal"},
		{labelled(`"type":5,"min_values":0`), "only with required: false"},
		{labelled(`"type":19,"max_values":11`), "max_values: is 11"},
		{labelled(`"type":21,` + oneChoice), "options: has 1"},
		{labelled(`"type":23,"required":true`), "not for a check box"},
		{labelled(`"type":3,"options":` + list(2, `{"label":"l","value":"#","default":true}`)), "more defaults"},
		{aForm(`"custom_id":"f","title":"t","components":[{"type":23,"custom_id":"i"}]`), "type: is 23"},
	} {
		e.callback(b.body).expect(400, 50035, b.complaint)
	}
	e.finish(plainReply)
}

func TestBuildersGiveAThirdOpinion(t *testing.T) {
	if os.Getenv("DISCORD_BUILDERS") == "" {
		t.Skip("DISCORD_BUILDERS is not set")
	}
	r := newRig(t)
	r.send("POST", r.hall(), aButton(`"style":5,"label":"l","url":"ftp://example.org"`)).expect(400, 50035, "@discordjs/builders")
}

func TestAContextMenuMustBeRegistered(t *testing.T) {
	r := newRig(t).connect()
	_, err := r.OnMember(astrid, "roll", "Bjorn")
	wantError(t, err, "no such command")
	r.send("PUT", r.commandsPath(), `[{"type":2,"name":"Show Sheet"},{"type":3,"name":"Roll This"}]`).expect(200, 0, "")

	e := r.begin(func() (*discordtest.Answer, error) { return r.OnMember(astrid, "Show Sheet", "Bjorn") })
	data := e.ApplicationCommandData()
	same(t, data.Resolved.Users[data.TargetID].Username, "Bjorn")
	e.finish(plainReply)

	e = r.begin(func() (*discordtest.Answer, error) { return r.OnChat(astrid, "Roll This", "2d6") })
	data = e.ApplicationCommandData()
	same(t, data.Resolved.Messages[data.TargetID].Content, "2d6")
	e.finish(plainReply)
}
