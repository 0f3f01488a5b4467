package magic

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/prose"
)

var showCommand = &commands.Command{
	Name: "magic show", Description: "See cults, spells, magic points and items", Example: "/magic show",
	Options: []*commands.Option{actorOption}, Access: commands.Players, Run: acting((*act).show),
}

func (a *act) show() (commands.Reply, error) {
	s, now := a.sheet, stateOf(a.sheet)
	var skills []string
	for _, skill := range s.SkillNames() {
		if s.IsSorcerySkill(skill) {
			skills = append(skills, fmt.Sprintf("%s %d", skill, s.Skills[skill]))
		}
	}
	body := commands.Lines(
		commands.Headed("Ready", s.SpellList(false)), commands.Headed("Spent", s.SpellList(true)), commands.Headed("Sorcery", skills...), a.describePoints(),
		commands.Headed("Always up", s.Permanent().Names()...), commands.Headed("Up now", a.spellsUp()...),
		commands.Headed("Maintains", prose.Strings(s.Maintained)...), a.describePool(),
		commands.Headed("Servitors", prose.Strings(s.Servitors)...), commands.Headed("Items", prose.Strings(s.Items)...),
	)
	if body == "" {
		body = "No spells yet. " + markup.Code("/magic learn") + " gains one, and " + markup.Code("/magic join") + " enters a cult."
	}
	favor := ""
	if s.DivineFavor > 0 {
		favor = fmt.Sprintf("divine favor %d", s.DivineFavor)
	}
	reply := commands.Whisper(prose.Dotted(markup.Bold(a.who.Name), fmt.Sprintf("Power %d", now.Power), strings.Join(prose.Strings(now.Cults), ", "), favor), body)
	reply.Data = commands.DataOf(now)
	if len(theism.Regainable(s, "")) > 0 && s.Membership("").Initiated() {
		reply = reply.With(a.button("Regain", regainName), a.button("Regain at a temple", regainName, formOption.Is(string(theism.InTemple))))
	}
	if a.who.ID != 0 && len(s.Servitors) > 0 {
		reply = reply.With(a.button("Call servitors", servitorName))
	}
	return reply, nil
}

func (a *act) spellsUp() (up []string) {
	for _, effect := range a.sheet.Effects {
		if effect.Magic.Spell != "" {
			up = append(up, fmt.Sprintf("%s (%s)", effect.Name, effect.Until))
		}
	}
	return up
}

func (a *act) describePoints() string {
	if !a.sheet.UsesMagicPoints() {
		return ""
	}
	return commands.Headed("Magic points", fmt.Sprintf("%d of %d, and %d return a day", a.sheet.MagicPoints(), a.sheet.FullMagicPoints(), sorcery.DailyPoints(a.sheet, a.scene.Now)))
}

func (a *act) describePool() string {
	if len(a.sheet.Maintained) == 0 {
		return ""
	}
	return sorcery.PoolOf(a.sheet, a.scene.Now).String()
}
