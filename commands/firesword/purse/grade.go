package purse

import (
	"fmt"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	livingOption  = option.Shelved("to", "An FTE grade, or a barbarian's station", means.Stations)
	furnishOption = option.Flag("furnish", "A new station brings its arms and household, unless you say no")
	stakeOption   = option.Number("amount", "Silver to invest or, below 0, to take back", -sheet.MaxSilver, sheet.MaxSilver)
	aimOption     = gradeOption("Instead of an amount: invest what it takes to live at this grade")
	soughtOption  = option.Required(gradeOption("The grade of the land or the office"))
)

func gradeOption(description string) *commands.Option {
	return option.Number("fte", description, 1, means.TopGrade)
}

var gradesCommand = &commands.Command{
	Name: "purse grades", Description: "See what each FTE grade and barbarian station saves, and costs to keep", Example: "/purse grades",
	Access: commands.Players, Run: dealing.OfAll(runGrades),
}

var gradeCommand = &commands.Command{
	Name: "purse grade", Description: "Set a character's FTE grade, or barbarian station", Example: "/purse grade to:8 character:Priscus",
	Options: []*commands.Option{livingOption, furnishOption, roster.Option},
	Access:  commands.GMs, Mode: commands.Edits, Run: ofOwned(runGrade),
}

var investCommand = &commands.Command{
	Name: "purse invest", Description: "Put silver into trade, to live at a higher grade", Example: "/purse invest amount:2500",
	Options: []*commands.Option{stakeOption, aimOption, roster.Option},
	Access:  commands.Players, Mode: commands.Edits, Run: ofOwned(runInvest),
}

var bribeCommand = &commands.Command{
	Name: "purse bribe", Description: "Buy land, a title or an office: a luck roll, and a tenth of its grade's capital",
	Example: "/purse bribe fte:8",
	Options: []*commands.Option{soughtOption, attempt.ModifierOption, roster.Option},
	Access:  commands.Players, Mode: commands.Rolls, Run: ofOwned(runBribe),
}

func runGrades(a *act) (commands.Reply, error) {
	type gradeData struct {
		FTE     int `json:"fte"`
		Savings int `json:"savings"`
		Capital int `json:"capital"`
	}
	var data struct {
		Grades []gradeData `json:"grades"`
	}
	lines := []string{markup.Bold("FTE grades") + " · savings a session · capital to live so, or to keep a follower (pp. 101-103)"}
	for grade := 1; grade <= means.TopGrade; grade++ {
		row := gradeData{FTE: grade, Savings: means.Savings(grade), Capital: means.Capital(grade)}
		lines = append(lines, fmt.Sprintf("FTE %d · saves %d · %s", grade, row.Savings, sheet.Coins(row.Capital)))
		data.Grades = append(data.Grades, row)
	}
	lines = append(lines, markup.Bold("Barbarian stations"))
	for _, name := range means.Stations.Names(a.Homebrew) {
		station, _ := means.Stations.Get(a.Homebrew, name)
		lines = append(lines, fmt.Sprintf("%s · saves %d · as FTE %d", name, means.BarbarianSavings(station.Grade), station.Grade))
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(data)
	return reply, nil
}

func runGrade(d *deal) (commands.Reply, error) {
	s, text, field := d.Sheet, d.Text(livingOption), "Station"
	if _, err := strconv.Atoi(text); err == nil {
		field = "FTE"
	}
	former := s.Station
	s.Station = ""
	if err := table.Set(s, field, text); err != nil {
		return commands.Reply{}, err
	}
	if former != "" && former != s.Station {
		d.Add(s.Disband(former))
	}
	var err error
	if station, barbarian := means.Stations.Get(d.Homebrew, s.Station); barbarian {
		if former != s.Station && d.Flag(furnishOption, true) {
			err = economy.Furnish(d.Rite, d.Who, station)
		}
		d.Refer(station.Entry)
	}
	d.Say("%s", describeLifestyle(s))
	return d.Close(err, "%s · %s", s.Name, describeLiving(s))
}

func runInvest(d *deal) (commands.Reply, error) {
	amount := d.Number(stakeOption, economy.Shortfall(d.Sheet, d.Number(aimOption, 0)))
	if amount == 0 || (d.Has(stakeOption) && d.Has(aimOption)) {
		return commands.Reply{}, refusal.Newf("%s lives at FTE %d. Give either an amount, or a higher fte to reach.",
			d.Who.Name, d.Sheet.Grade())
	}
	account, err := economy.Invest(d.Who, amount)
	d.Add(account)
	return d.Close(err, "")
}

func runBribe(d *deal) (commands.Reply, error) {
	modifiers, err := attempt.Modifiers(d.Context)
	if err == nil {
		err = economy.Bribe(d.Rite, d.Who, d.Number(soughtOption, 0), modifiers)
	}
	return d.Close(err, "")
}
