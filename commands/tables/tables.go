// Package tables is /table: rolling on a game's random tables, and handing out what comes of it.
package tables

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var Families = []*commands.Family{commands.Single(command, loot.Hauls, loot.Unidentified)}

const noTables = "There are no tables here. A GM adds some with /campaign homebrew."

var (
	nameOption = &commands.Option{
		Name: "name", Description: "Which table. Leave it out to list them",
		Suggest: commands.Among(func(c *commands.Context) []string { return namesOf(known(c)) }),
	}
	faceOption = &commands.Option{
		Name: "face", Description: "Read the table at this face instead of rolling", Type: commands.Number, Min: 1, Max: 1_000_000,
	}
	timesOption = &commands.Option{Name: "times", Description: "How many rolls", Type: commands.Number, Min: 1, Max: loot.MaxResults}
	takerOption = &commands.Option{
		Name: roster.Option.Name, Description: "GM: who gets the result (or stash); with no table, the last one",
		Suggest: roster.Option.Suggest,
	}
	ofOption     = &commands.Option{Name: "of", Description: "GM: the skill or the deity, for an item that leaves it open", Max: 40}
	secretOption = &commands.Option{Name: "secret", Description: "GM: roll in private", Type: commands.Flag}
)

var command = &commands.Command{
	Name: loot.TableName, Description: "Roll on a random table: loot, scrolls, items, herbs, injuries and more",
	Example: "/table name:loot times:3",
	Options: []*commands.Option{
		nameOption, faceOption, timesOption, takerOption, loot.ResultOption, ofOption, secretOption,
		loot.SeemsOption, loot.IdentifyOption, loot.HaulOption,
	},
	Access: commands.Anyone, Mode: commands.Plays, Portable: true, Run: run,
}

// known leaves out the tables that the GM keeps from the caller.
func known(c *commands.Context) table.RandomTables {
	return table.Filter(table.TablesOf(c.Game, c.Homebrew), func(t table.RandomTable) bool { return !t.IsSecret() || c.IsGM() })
}

func namesOf(all table.RandomTables) []string {
	first, _ := all.Names()
	return first
}

func run(c *commands.Context) (commands.Reply, error) {
	giving := slices.ContainsFunc([]*commands.Option{takerOption, loot.ResultOption, ofOption, loot.SeemsOption}, c.Has)
	reserved := giving || c.Has(secretOption) || c.Has(loot.IdentifyOption) || c.Has(loot.HaulOption)
	switch {
	case reserved && c.Campaign == nil:
		return commands.Reply{}, c.NoCampaign()
	case reserved && !c.IsGM():
		return commands.Reply{}, refusal.Newf(
			"Only a GM gives results away, identifies them, or rolls a table in secret. Anyone can roll one, as in /table loot.")
	case c.Has(loot.IdentifyOption):
		return identify(c)
	case c.Has(nameOption):
		return roll(c)
	case c.Has(faceOption) || c.Has(timesOption):
		return commands.Reply{}, refusal.Newf("Say which table, as in /table name:loot times:3.")
	case giving:
		return giveWaiting(c)
	case c.Has(loot.HaulOption):
		return showWaiting(c)
	default:
		return loot.Known(c).Annotate(list(c)), nil
	}
}

type listData struct {
	Tables []string `json:"tables"`
}

func list(c *commands.Context) commands.Reply {
	all := known(c)
	var titles []string
	for _, name := range namesOf(all) {
		t, _ := all.Get(name)
		titles = append(titles, fmt.Sprintf("%s (d%d)", name, t.Die()))
	}
	reply := commands.Whisper(markup.Bold("Tables"), markup.Clean(strings.Join(titles, " · ")))
	if len(all) == 0 {
		reply = commands.Whisper(noTables)
	}
	route := commands.To(loot.TableName, nameOption.Is(""))
	reply.AddMenu(commands.Menu{Prompt: "Roll on a table", Route: route, Choices: commands.ChoicesOf(namesOf(all))})
	reply.Data = commands.DataOf(listData{Tables: append([]string{}, prose.Each(namesOf(all), strings.ToLower)...)})
	return reply
}

func roll(c *commands.Context) (commands.Reply, error) {
	if len(known(c)) == 0 {
		return commands.Reply{}, refusal.Newf(noTables)
	}
	t, err := known(c).Match(c.Text(nameOption))
	face := c.Number(faceOption, 0)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case face > t.Die():
		return commands.Reply{}, refusal.Newf("%s is rolled on a d%d, so its face must be from 1 to %[2]d.", t.Name, t.Die())
	case c.Has(loot.ResultOption):
		return commands.Reply{}, refusal.Newf("Roll first, and then give one result, as in /table result:2 character:NAME.")
	}
	haul, err := draw(c, t.Name, face)
	if err != nil {
		return commands.Reply{}, err
	}
	reply := tell(c, haul, face > 0)
	if c.Campaign == nil {
		return reply, nil
	}
	haul.Keep(c)
	if c.Has(takerOption) {
		return give(c, haul, reply.Text)
	}
	offer(c, haul, &reply, 0)
	if haul.Secret {
		return reply.OnlyForGM("The GM rolled on a table in secret."), nil
	}
	if truths := describeTruths(haul); truths != "" {
		// A button to this would tell the table that there is more to know. The GM finds it in the log.
		reply.Record = &commands.Record{Public: reply.Text, ForGM: commands.Lines(reply.Text, truths)}
	}
	return reply, nil
}

// draw rolls a haul. A GM's is secret if they say so, or if it would tell of anything that they keep from the players.
func draw(c *commands.Context, name string, face int) (*loot.Haul, error) {
	all, haul := table.TablesOf(c.Game, c.Homebrew), &loot.Haul{}
	haul.Secret = c.Flag(secretOption, false) || c.Has(loot.SeemsOption)
	for at := range c.Number(timesOption, 1) {
		haul.Add(c, all.Pick(name, face, c.Dice))
		if err := loot.Disguise(c, &haul.Results[at].Prize); err != nil {
			return nil, err
		}
		haul.Secret = haul.Secret || (haul.Results[at].Secret && c.IsGM())
	}
	return haul, nil
}
