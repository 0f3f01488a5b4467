package discordtest_test

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/bot/discordtest"
)

const panel = `{"content":"c","components":[
	{"type":1,"components":[
		{"type":2,"style":1,"label":"Next","custom_id":"next"},
		{"type":2,"style":1,"label":"Back","custom_id":"back","disabled":true}]},
	{"type":1,"components":[{"type":3,"custom_id":"foe","placeholder":"Whom?","options":[{"label":"A wolf","value":"wolf"}]}]},
	{"type":1,"components":[{"type":5,"custom_id":"player"}]}]}`

func TestPress(t *testing.T) {
	r := newRig(t).connect()
	m := r.post(panel)
	foes := []discordtest.Choice{{Name: "A wolf", Value: "wolf"}}
	same(t, m.Controls[2], discordtest.Control{CustomID: "foe", Label: "Whom?", Choices: foes})

	e := r.press(m, "foe", "A wolf")
	same(t, e.MessageComponentData().Values, []string{"wolf"})
	same(t, e.Message.ID, m.ID)
	got := e.finish(`{"type":7,"data":{"content":"bitten"}}`).Message
	if got.ID != m.ID || got.Content != "bitten" || got.Edits != 1 || len(got.Controls) != 4 {
		t.Errorf("updated message = %+v", got)
	}

	e = r.press(m, "player", "Bjorn")
	same(t, e.MessageComponentData().Resolved.Users[r.ID("Bjorn")].Username, "Bjorn")
	e.callback(`{"type":6}`).expect(204, 0, "")
	e.webhook("PATCH", "/messages/@original", `{"content":"later"}`).expect(200, 0, "")
	same(t, e.answer().Message.Edits, 2)

	e = r.press(m, "forged", "value")
	same(t, e.MessageComponentData().ComponentType, discordgo.ButtonComponent)
	r.Delete(m)
	e.callback(`{"type":7,"data":{"content":"c"}}`).expect(404, 10008, "")
	e.finish(plainReply)
}

func TestTheClientRefusesToPress(t *testing.T) {
	r := newRig(t).connect()
	public, deleted := r.post(panel), r.post(panel)
	r.Delete(deleted)
	private := r.roll().finish(`{"type":4,"data":{"content":"c","flags":64}}`).Message
	for _, c := range []struct {
		by          discordtest.Caller
		on          discordtest.Message
		press, want string
	}{
		{bjorn, private, "next", "cannot see"},
		{bjorn, deleted, "next", "cannot see"},
		{discordtest.Caller{User: "Bjorn", Guild: "Iceland", Channel: "hall"}, public, "next", "cannot see"},
		{bjorn, public, "back", "disabled"},
		{bjorn, public, "next wolf", "0 to 0 values"},
		{bjorn, public, "foe", "1 to 1 values"},
		{bjorn, public, "foe bear", "not one of the choices"},
	} {
		words := strings.Fields(c.press)
		_, err := r.Press(c.by, c.on, words[0], words[1:]...)
		wantError(t, err, c.want)
	}
}

func aForm(keys string) string { return `{"type":9,"data":{` + keys + `}}` }
func anInput(keys string) string {
	return aForm(`"custom_id":"f","title":"t","components":[{"type":1,"components":[{"custom_id":"i",` + keys + `}]}]`)
}

const (
	inputRow  = `{"type":1,"components":[{"type":4,"style":1,"custom_id":"i#","label":"l"}]}`
	lineInput = `"type":4,"style":1,"label":"l"`
)

func TestFormLimitsAndRules(t *testing.T) {
	r := newRig(t).connect()
	for _, l := range []limit{
		{100, sized(aForm(`"custom_id":$,"title":"t","components":[` + inputRow + `]`)), "custom_id: has 101"},
		{45, sized(aForm(`"custom_id":"f","title":$,"components":[` + inputRow + `]`)), "title: has 46"},
		{5, repeated(aForm(`"custom_id":"f","title":"t","components":$`), inputRow), "components: has 6"},
		{45, sized(anInput(`"type":4,"style":1,"label":$`)), "label: has 46"},
		{100, sized(anInput(lineInput + `,"placeholder":$`)), "placeholder: has 101"},
		{4000, sized(anInput(lineInput + `,"value":$`)), "value: has 4001"},
	} {
		e := r.roll()
		e.callback(l.body(l.most+1)).expect(400, 50035, l.complaint)
		e.finish(l.body(l.most))
	}
	e := r.roll()
	for _, b := range []breach{
		{aForm(`"custom_id":"f","title":"t"`), "components: has 0"},
		{aForm(`"custom_id":"f","title":"t","components":[` + inputRow + `,` + inputRow + `]`), "repeats"},
		{anInput(`"type":2,"style":1,"label":"l"`), "not a text input"},
		{anInput(`"type":4,"style":3,"label":"l"`), "style: is 3"},
		{anInput(lineInput + `,"disabled":true`), "not for a modal"},
		{anInput(lineInput + `,"max_length":4001`), "max_length: is 4001"},
	} {
		e.callback(b.body).expect(400, 50035, b.complaint)
	}
	e.finish(plainReply)
}

func TestSubmit(t *testing.T) {
	r := newRig(t).connect()
	open := func(e *exchange) *discordtest.Form {
		row := func(input discordgo.TextInput) discordgo.MessageComponent {
			input.Style, input.Label = discordgo.TextInputShort, "Your "+input.CustomID
			return discordgo.ActionsRow{Components: []discordgo.MessageComponent{input}}
		}
		must(t, r.bot.InteractionRespond(e.Interaction, &discordgo.InteractionResponse{Type: 9, Data: &discordgo.InteractionResponseData{
			CustomID: "sheet", Title: "Sheet", Components: []discordgo.MessageComponent{
				row(discordgo.TextInput{CustomID: "name", Required: true, MaxLength: 6}),
				row(discordgo.TextInput{CustomID: "home", Value: "Oslo"}),
				row(discordgo.TextInput{CustomID: "kin"}),
			},
		}}))
		return e.answer().Form
	}
	submit := func(form *discordtest.Form) *exchange {
		return r.begin(func() (*discordtest.Answer, error) { return r.Submit(astrid, form, options("name=Astrid")...) })
	}

	form := open(r.roll())
	same(t, form.Fields[0].Control, discordtest.Control{CustomID: "name", Label: "Your name"})
	for fields, want := range map[string]string{"": "has 0 characters", "name=Ragnhild": "has 8 characters", "age=9": "no field"} {
		_, err := r.Submit(astrid, form, options(strings.Fields(fields)...)...)
		wantError(t, err, want)
	}
	_, err := r.Submit(bjorn, form)
	wantError(t, err, "no such form")

	e := submit(form)
	var values []string
	for _, row := range e.ModalSubmitData().Components {
		values = append(values, row.(*discordgo.ActionsRow).Components[0].(*discordgo.TextInput).Value)
	}
	same(t, values, []string{"Astrid", "Oslo", ""})
	e.callback(anInput(lineInput)).expect(400, 50035, "type: is 9")
	e.callback(`{"type":7,"data":{"content":"c"}}`).expect(404, 10008, "no message to update")
	e.finish(plainReply)

	m := r.post(panel)
	same(t, submit(open(r.press(m, "next"))).finish(`{"type":7,"data":{"content":"c"}}`).Message.ID, m.ID)
}
