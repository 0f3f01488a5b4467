package discordtest_test

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
)

func slash(keys string) string { return `[{"name":"c","description":"d",` + keys + `}]` }
func option(keys string) string {
	return slash(`"options":[{"name":"o","description":"d",` + keys + `}]`)
}

func TestCommandLimits(t *testing.T) {
	r := newRig(t)
	budget := func(n int) string { // 2 for the command, 2503 for each full option, 6 and the rest for the last
		choices := list(25, `{"name":`+text(50)+`,"value":`+text(50)+`}`)
		full := list(3, `{"type":3,"name":"o#","description":"d","choices":`+choices+`}`)
		rest := list(4, `{"name":`+text(1)+`,"value":`+text(100)+`}`)
		return slash(`"options":` + strings.TrimSuffix(full, "]") +
			`,{"type":3,"name":"z","description":"d","description_localizations":{"da":` + text(n-7916) + `},"choices":` + rest + `}]`)
	}
	for _, l := range []limit{
		{32, sized(`[{"name":$,"description":"d"}]`), "not a valid name"},
		{32, sized(`[{"type":2,"name":$}]`), "0.name: has 33"},
		{100, sized(`[{"name":"c","description":$}]`), "0.description: has 101"},
		{25, repeated(slash(`"options":$`), `{"type":3,"name":"o#","description":"d"}`), "0.options: has 26"},
		{25, repeated(option(`"type":4,"choices":$`), `{"name":"n","value":#}`), "choices: has 26"},
		{100, sized(option(`"type":3,"choices":[{"name":$,"value":"v"}]`)), "choices.0.name: has 101"},
		{100, sized(option(`"type":3,"choices":[{"name":"n","value":$}]`)), "choices.0.value: has 101"},
		{10, repeated(option(`"type":11,"file_types":$`), `".a#"`), "file_types: has 11"},
		{8000, budget, "has 8001 characters"},
	} {
		r.send("PUT", r.commandsPath(), l.body(l.most)).expect(200, 0, "")
		r.send("PUT", r.commandsPath(), l.body(l.most+1)).expect(400, 50035, l.complaint)
	}
	r.send("PUT", r.commandsPath(), list(100, `{"name":"c#","description":"d"}`)).expect(200, 0, "")
	r.send("PUT", r.commandsPath(), list(101, `{"name":"c#","description":"d"}`)).expect(400, 30032, "101 commands")
	r.send("PUT", r.commandsPath(), list(16, `{"type":3,"name":"C #"}`)).expect(400, 30032, "16 commands")
}

func TestCommandRules(t *testing.T) {
	const (
		plain = `{"type":3,"name":"p","description":"d"}`
		sub   = `{"type":1,"name":"s","description":"d"}`
	)
	r := newRig(t)
	for _, b := range []breach{
		{`[{"name":"Roll","description":"d"}]`, "not a valid name"},
		{`[{"name":"a b","description":"d"}]`, "not a valid name"},
		{slash(`"name_localizations":{"da":"Slå"}`), "not a valid name"},
		{`[{"name":"c"}]`, "description: has 0"},
		{`[{"type":2,"name":"c","description":"d"}]`, "a menu command"},
		{slash(`"type":7`), "not a command type"},
		{list(2, `{"name":"c","description":"d"}`), "1.name: repeats"},
		{slash(`"default_member_permissions":"all"`), "not a bit set"},
		{slash(`"default_member_permissions":32`), "cannot be a JSON number"},
		{slash(`"contexts":[]`), "contexts: is empty"},
		{slash(`"contexts":[3]`), "contexts.0: is 3"},
		{slash(`"integration_types":[0,0]`), "integration_types.1: repeats"},
		{slash(`"options":` + list(2, plain)), "options.1.name: repeats"},
		{slash(`"options":[` + plain + `,{"type":3,"name":"r","description":"d","required":true}]`), "required options go first"},
		{slash(`"options":[` + plain + `,` + sub + `]`), "beside subcommands"},
		{option(`"type":2,"options":[` + plain + `]`), "only subcommands"},
		{option(`"type":1,"options":[` + sub + `]`), "only plain options"},
		{option(`"type":12`), "type: is 12"},
		{option(`"type":1,"required":true`), "required: does not apply"},
		{option(`"type":3,"options":[` + plain + `]`), "options: does not apply"},
		{option(`"type":5,"choices":[{"name":"n","value":"v"}]`), "choices: does not apply"},
		{option(`"type":6,"autocomplete":true`), "autocomplete: does not apply"},
		{option(`"type":3,"min_value":1`), "min_value: does not apply"},
		{option(`"type":3,"max_value":1`), "max_value: does not apply"},
		{option(`"type":4,"min_length":1`), "min_length: does not apply"},
		{option(`"type":4,"max_length":1`), "max_length: does not apply"},
		{option(`"type":3,"channel_types":[0]`), "channel_types: does not apply"},
		{option(`"type":3,"file_types":[".a"]`), "file_types: does not apply"},
		{option(`"type":3,"autocomplete":true,"choices":[{"name":"n","value":"v"}]`), "exclude each other"},
		{option(`"type":3,"max_length":6001`), "max_length: is 6001"},
		{option(`"type":3,"min_length":3,"max_length":2`), "min_length: is 3"},
		{option(`"type":4,"min_value":2,"max_value":1`), "safe range"},
		{option(`"type":4,"max_value":9007199254740992`), "safe range"},
		{option(`"type":4,"choices":[{"name":"n","value":"1"}]`), "not a number"},
		{option(`"type":4,"choices":[{"name":"n","value":1.5}]`), "not a number"},
		{option(`"type":3,"choices":[{"name":"n","value":1}]`), "not a string"},
	} {
		r.send("PUT", r.commandsPath(), b.body).expect(400, 50035, b.complaint)
	}
	same(t, r.Registrations(""), 0)
}

func TestCommandsComeBackAsDiscordGivesThem(t *testing.T) {
	r := newRig(t).connect()
	app := r.bot.State.User.ID
	_, err := r.bot.ApplicationCommandBulkOverwrite(app, "", []*discordgo.ApplicationCommand{{
		Name: "þing", Description: "d",
		Options: []*discordgo.ApplicationCommandOption{{Type: 1, Name: "open", Description: "d"}},
	}})
	must(t, err)
	same(t, r.Registrations(""), 2)

	got, err := r.bot.ApplicationCommands(app, "")
	must(t, err)
	if len(got) != 1 || got[0].ID == "" || got[0].Version == "" || got[0].ApplicationID != app || got[0].Type != 1 {
		t.Errorf("commands = %+v", got)
	}
	if body := r.send("GET", r.commandsPath(), "").body; !strings.Contains(body, `[{"name":"open","description":"d","type":1}]`) {
		t.Errorf("empty keys were not left out of %s", body)
	}
}
