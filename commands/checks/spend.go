package checks

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const spendName = "checks spend"

var (
	skillsOption = &commands.Option{
		Name: "skills", Description: "One skill for each check, separated by commas", Max: 2000,
		Suggest: commands.AfterComma(character.Abilities),
	}
	replaceOption = &commands.Option{Name: "replace", Description: "Take back your earlier choices first", Type: commands.Flag}
)

var spendCommand = &commands.Command{
	Name: spendName, Description: "Choose the skills that your checks go into", Example: "/checks spend skills:hide, spot, ride",
	Options: []*commands.Option{skillsOption, character.Option, replaceOption},
	Access:  commands.Players, Mode: commands.Edits, Run: runSpend,
}

func runSpend(c *commands.Context) (commands.Reply, error) {
	account, err := open(c)
	if err != nil {
		return commands.Reply{}, err
	}
	wanted, replace := names.Split(c.Text(skillsOption)), c.Flag(replaceOption, false)
	if replace {
		account.bank.Clear()
	}
	switch left := account.bank.Unspent(); {
	case left == 0:
		return commands.Reply{}, refusal.Newf("%s has no checks left to spend. To choose again, add replace:true.", account.Name())
	case len(wanted) > left:
		return commands.Reply{}, refusal.Newf("That is %d skills, and %s has %s to spend.", len(wanted), account.Name(), markup.Count(left, "check"))
	case len(wanted) == 0 && !replace:
		return commands.Reply{Private: true, Form: &commands.Form{
			Title: "Spend " + markup.Count(left, "check"), Route: commands.To(spendName, character.Ref(account.Character)),
			Fields: []commands.FormField{{Option: skillsOption, Label: "Skills, separated by commas", Required: true}},
		}}, nil
	}
	var chosen []string
	for _, query := range wanted {
		ability, err := table.FindAbility(account.Sheet, query)
		if err != nil {
			return commands.Reply{}, err
		}
		if err := account.bank.Choose(c.Game, account.Sheet, ability); err != nil {
			return commands.Reply{}, err
		}
		chosen = append(chosen, ability.Name)
	}
	account.save(c)
	if len(chosen) == 0 {
		return account.panel(c, account.Name()+"'s choices are taken back."), nil
	}
	return account.panel(c, account.Name()+" puts checks into "+strings.Join(chosen, ", ")+"."), nil
}
