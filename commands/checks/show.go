package checks

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/records"
	"lawspeaker/rules/table"
)

const showName = "checks show"

var showCommand = &commands.Command{
	Name: showName, Description: "See a character's checks, and choose where they go", Example: "/checks show",
	Options: []*commands.Option{character.Option}, Access: commands.Players, Run: runShow,
}

// PanelButton opens a character's checks.
func PanelButton(holder *table.Character) commands.Button {
	return commands.Button{Label: holder.Name(), Route: commands.To(showName, character.Ref(holder))}
}

type showData struct {
	Unspent int      `json:"unspent"`
	Chosen  []string `json:"chosen"`
	Earned  []string `json:"earned"`
}

func runShow(c *commands.Context) (commands.Reply, error) {
	account, err := open(c)
	if err != nil {
		return commands.Reply{}, err
	}
	return account.panel(c, ""), nil
}

// panel shows the checks under a headline, with the controls that spend and roll them.
func (a account) panel(c *commands.Context, headline string) commands.Reply {
	data := showData{Unspent: a.bank.Unspent(), Chosen: []string{}, Earned: []string{}}
	var banked []table.Earned
	for _, award := range a.bank.Awards {
		data.Chosen, banked = append(data.Chosen, award.Chosen...), append(banked, award.Earned...)
	}
	lines := []string{
		headline,
		fmt.Sprintf("%s has %s to spend.", markup.Bold(a.Name()), markup.Count(data.Unspent, "check")),
		labelled("Chosen", data.Chosen),
		labelled("Earned", a.visible(c, banked, &data)),
		labelled("Earned, to roll once this session ends", a.visible(c, records.Attendance.Get(c.Tx, commands.Key(a.ID)).Earned, &data)),
	}
	reply, ref := commands.Whisper(lines...), character.Ref(a.Character)
	reply.Data = commands.DataOf(data)
	if len(data.Chosen)+len(banked) > 0 {
		reply = reply.With(commands.Button{Label: "Roll", Route: commands.To(rollName, ref), Main: true})
	}
	if data.Unspent > 0 {
		reply.AddMenu(commands.Menu{
			Prompt: "Skills to raise", Route: commands.To(spendName, ref, skillsOption.Is("")),
			Choices: a.choices(data.Chosen), Most: data.Unspent,
		})
		reply = reply.With(commands.Button{Label: "Type skills", Route: commands.To(spendName, ref)})
	}
	if len(data.Chosen) > 0 {
		reply = reply.With(commands.Button{Label: "Start over", Route: commands.To(spendName, ref, replaceOption.IsSet())})
	}
	return reply
}

// visible lists the earned checks that the caller may know of. The GM also sees what each took.
func (a account) visible(c *commands.Context, all []table.Earned, data *showData) []string {
	var shown []string
	for _, earned := range all {
		if !earned.Known.Includes(a.Owner == c.User, c.IsGM()) {
			continue
		}
		data.Earned = append(data.Earned, earned.Skill)
		if c.IsGM() {
			earned.Skill += fmt.Sprintf(" (on try %d)", earned.Tries)
		}
		shown = append(shown, earned.Skill)
	}
	return shown
}

func (a account) choices(chosen []string) []commands.Choice {
	var choices []commands.Choice
	for _, skill := range a.Sheet.Core().SkillNames() {
		if !slices.Contains(chosen, skill) {
			choices = append(choices, commands.Choice{Label: skill, Value: skill, Note: fmt.Sprintf("now %d", a.Sheet.Core().Skills[skill])})
		}
	}
	return choices
}

func labelled(label string, entries []string) string {
	if len(entries) == 0 {
		return ""
	}
	return label + ": " + strings.Join(entries, ", ")
}
