package checks

import (
	"fmt"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const rollName = "checks roll"

var rollCommand = &commands.Command{
	Name: rollName, Description: "Roll your chosen and earned checks, and raise the skills", Example: "/checks roll",
	Options: []*commands.Option{character.Option}, Access: commands.Players, Mode: commands.Edits, Run: runRoll,
}

type rollData struct {
	// Gains has an entry for every skill rolled.
	Gains   map[string]int `json:"gains"`
	Unspent int            `json:"unspent"`
}

func runRoll(c *commands.Context) (commands.Reply, error) {
	account, err := open(c)
	if err != nil {
		return commands.Reply{}, err
	}
	advances := account.bank.Roll(c.Game, account.Sheet, c.Dice)
	if len(advances) == 0 {
		if account.bank.Unspent() > 0 {
			return commands.Reply{}, refusal.Newf("Choose %s's skills first, as in /checks spend skills:hide, spot.", account.Name())
		}
		return commands.Reply{}, refusal.Newf("%s has no checks to roll. They come when a session ends.", account.Name())
	}
	account.save(c)
	character.Save(c, account.Character)

	data, points := rollData{Gains: map[string]int{}, Unspent: account.bank.Unspent()}, 0
	var lines []string
	for _, advance := range advances {
		data.Gains[advance.Skill] += advance.To - advance.From
		points += advance.To - advance.From
		lines = append(lines, describeAdvance(advance))
	}
	if data.Unspent > 0 {
		lines = append(lines, "Still to spend: "+markup.Count(data.Unspent, "check")+".")
	}
	reply := commands.Say(fmt.Sprintf("%s rolls checks, and gains %s.", markup.Bold(account.Name()), markup.Count(points, "point")), commands.Lines(lines...))
	reply.Data = commands.DataOf(data)
	return reply, nil
}

func describeAdvance(advance table.Advance) string {
	rolls := make([]string, len(advance.Checks))
	for i, check := range advance.Checks {
		if rolls[i] = strconv.Itoa(check.Face); check.Further != "" {
			rolls[i] += " (" + check.Further + ")"
		}
	}
	outcome := fmt.Sprintf("%s stays %d", advance.Skill, advance.From)
	if advance.To > advance.From {
		outcome = markup.Boldf("%s %d → %d", advance.Skill, advance.From, advance.To)
	}
	return commands.Dotted(outcome, "rolled "+strings.Join(rolls, " and "))
}
