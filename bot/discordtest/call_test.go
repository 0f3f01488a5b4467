package discordtest_test

import (
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/bot/discordtest"
)

// options reads "name=value" pairs. A * before the name marks the focus.
func options(pairs ...string) []discordtest.Option {
	var all []discordtest.Option
	for _, pair := range pairs {
		pair, focused := strings.CutPrefix(pair, "*")
		name, value, _ := strings.Cut(pair, "=")
		all = append(all, discordtest.Option{Name: name, Value: value, Focused: focused, File: []byte("contents")})
	}
	return all
}

func TestCommandReachesDiscordgoWhole(t *testing.T) {
	r := newRig(t).connect()
	jarl := discordtest.Caller{
		User: "Astrid", Guild: "Norway", Channel: "aside", Parent: "hall", Roles: []string{"Jarls"}, ManageServer: true,
	}
	raw := make(chan string, 8)
	r.bot.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if e.Type == "INTERACTION_CREATE" {
			raw <- string(e.RawData)
		}
	})
	e := r.command(jarl, "combat foe add", options("count=3", "kind=A wolf", "hidden=true",
		"player=Bjorn", "where=hall", "role=Jarls", "weight=1.5", "sheet=my sheet.toml")...)

	same(t, []string{r.Name(e.GuildID), r.Name(e.ChannelID), e.Member.User.Username, r.Name(e.Member.Roles[0])},
		[]string{"Norway", "aside", "Astrid", "Jarls"})
	same(t, e.Member.Permissions&discordgo.PermissionManageServer != 0, true)
	if made, _ := discordgo.SnowflakeTimestamp(e.ID); time.Since(made).Abs() > patience {
		t.Errorf("the id is dated %v", made)
	}
	if event := <-raw; !strings.Contains(event, `"type":11,"name":"aside"`) || !strings.Contains(event, `"parent_id":"`+r.ID("hall")) {
		t.Errorf("no thread of hall in %s", event)
	}

	data := e.ApplicationCommandData()
	given, found := data.Options[0].Options[0].Options, data.Resolved
	same(t, given[0].IntValue(), 3)
	same(t, given[1].StringValue(), "wolf")
	same(t, given[2].BoolValue(), true)
	same(t, found.Users[given[3].Value.(string)].Username, "Bjorn")
	same(t, found.Members[r.ID("Bjorn")].User, nil)
	same(t, found.Channels[given[4].Value.(string)].Name, "hall")
	same(t, found.Roles[given[5].Value.(string)].Name, "Jarls")
	same(t, given[6].FloatValue(), 1.5)
	same(t, r.send("GET", found.Attachments[given[7].Value.(string)].URL, "").body, "contents")

	must(t, r.bot.InteractionRespond(e.Interaction, &discordgo.InteractionResponse{
		Type: 4, Data: &discordgo.InteractionResponseData{Content: "Three wolves", Flags: discordgo.MessageFlagsEphemeral},
	}))
	got := e.answer().Message
	same(t, got, discordtest.Message{ID: got.ID, Channel: "aside", Content: "Three wolves", Private: true, For: "Astrid"})
}

func TestPlacesAreDistinct(t *testing.T) {
	r := newRig(t).connect()
	norway := r.roll()
	norway.finish(plainReply)
	same(t, norway.Member.Permissions&discordgo.PermissionManageServer, 0)

	iceland := r.command(discordtest.Caller{User: "Astrid", Guild: "Iceland", Channel: "hall"}, "roll")
	iceland.finish(plainReply)
	if iceland.ChannelID == norway.ChannelID || r.Name(iceland.ChannelID) != "hall" {
		t.Errorf("Iceland's hall is %s and Norway's is %s", iceland.ChannelID, norway.ChannelID)
	}

	dm := r.command(discordtest.Caller{User: "Astrid"}, "roll")
	dm.finish(plainReply)
	if dm.Member != nil || dm.GuildID != "" || dm.User.ID != r.ID("Astrid") {
		t.Errorf("DM = %+v", dm.Interaction)
	}
	same(t, len(r.Messages("", "Astrid")), 1)
	_, err := r.Command(discordtest.Caller{User: "Astrid"}, "combat foe add", options("count=1")...)
	wantError(t, err, "/combat: there is no such command here")
}

func TestTheClientRefusesToSend(t *testing.T) {
	r := newRig(t)
	r.register()
	for _, c := range []struct{ path, options, want string }{
		{"pray", "", "no such command"},
		{"combat", "", "needs a subcommand"},
		{"combat foe flee", "", "no subcommand"},
		{"roll what", "", "no subcommand"},
		{"roll", "why=a", "no option"},
		{"roll", "what=a what=b", "twice"},
		{"roll", "what=", "has 0 characters"},
		{"roll", "what=12345678901", "has 11 characters"},
		{"roll", "*what=a", "cannot be focused"},
		{"combat foe add", "", "count is required"},
		{"combat foe add", "count=1.5", "not a number"},
		{"combat foe add", "count=0", "outside 1 to 9"},
		{"combat foe add", "count=10", "outside 1 to 9"},
		{"combat foe add", "weight=NaN", "not a number"},
		{"combat foe add", "kind=bear", "not one of the choices"},
		{"combat foe add", "hidden=maybe", "not true or false"},
	} {
		_, err := r.Command(astrid, c.path, options(strings.Fields(c.options)...)...)
		wantError(t, err, c.want)
	}
	_, err := r.Autocomplete(astrid, "roll")
	wantError(t, err, "no option is focused")
	_, err = r.Autocomplete(astrid, "combat foe add", options("*kind=")...)
	wantError(t, err, "cannot be focused")
}

func TestAutocomplete(t *testing.T) {
	r := newRig(t).connect()
	var got []discordtest.Choice
	e := r.begin(func() (_ *discordtest.Answer, err error) {
		got, err = r.Autocomplete(astrid, "combat foe add", options("*count=tw")...)
		return nil, err
	})
	typed := e.ApplicationCommandData().Options[0].Options[0].Options[0]
	if typed.Value != "tw" || !typed.Focused {
		t.Errorf("option = %+v", typed)
	}
	for _, b := range []breach{
		{`{"type":5}`, "type: is 5"},
		{`{"type":8,"data":{}}`, "send []"},
		{`{"type":8,"data":{"choices":` + list(26, `{"name":"n","value":#}`) + `}}`, "has 26"},
		{`{"type":8,"data":{"choices":[{"name":"n","value":"2"}]}}`, "not a number"},
	} {
		e.callback(b.body).expect(400, 50035, b.complaint)
	}
	must(t, r.bot.InteractionRespond(e.Interaction, &discordgo.InteractionResponse{
		Type: 8, Data: &discordgo.InteractionResponseData{Choices: []*discordgo.ApplicationCommandOptionChoice{{Name: "two", Value: 2}}},
	}))
	e.answer()
	same(t, got, []discordtest.Choice{{Name: "two", Value: "2"}})
	e.webhook("POST", "", `{"content":"c"}`).expect(404, 10015, "no interaction has a webhook")
}
