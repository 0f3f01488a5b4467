package magic

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var showCommand = &commands.Command{
	Name: "magic show", Description: "See cults, spells, magic points and items", Example: "/magic show",
	Options: []*commands.Option{actorOption}, Access: commands.Players, Run: scene.Acting(runShow),
}

func runShow(a *act) (commands.Reply, error) {
	s, now := a.Sheet, stateOf(a.Sheet)
	var skills []string
	for _, skill := range s.SkillNames() {
		if s.IsSorcerySkill(skill) {
			skills = append(skills, fmt.Sprintf("%s %d", skill, s.Skills[skill]))
		}
	}
	body := commands.Lines(
		commands.Headed("Ready", s.SpellList(false)), commands.Headed("Spent", s.SpellList(true)),
		commands.Headed("Sorcery", skills...), describePoints(a),
		commands.Headed("Always up", s.Permanent().Names()...), commands.Headed("Up now", spellsUp(a)...),
		commands.Headed("Maintains", prose.Strings(s.Maintained)...), describePool(a),
		commands.Headed("Servitors", prose.Strings(s.Servitors)...), commands.Headed("Items", prose.Strings(s.Items)...),
	)
	if body == "" {
		body = "No spells yet. " + markup.Code("/magic learn") + " gains one, and " + markup.Code("/magic join") + " enters a cult."
	}
	favor, ranks := prose.Optional("divine favor %d", s.DivineFavor), strings.Join(prose.Strings(now.Cults), ", ")
	reply := commands.Whisper(prose.Dotted(markup.Bold(a.Who.Name), fmt.Sprintf("Power %d", now.Power), ranks, favor), body)
	reply.Data = commands.DataOf(now)
	if theism.CanRegain(s, "") && s.Membership("").Initiated() {
		reply = reply.With(a.Button("Regain", regainName),
			a.Button("Regain at a temple", regainName, formOption.Is(string(theism.InTemple))))
	}
	if a.Who.ID != 0 && len(s.Servitors) > 0 {
		reply = reply.With(a.Button("Call servitors", servitorName))
	}
	return reply, nil
}

func spellsUp(a *act) (up []string) {
	for _, effect := range a.Sheet.Effects {
		if effect.Magic.Spell != "" {
			up = append(up, fmt.Sprintf("%s (%s)", effect.Name, effect.Until))
		}
	}
	return up
}

func describePoints(a *act) string {
	if !a.Sheet.UsesMagicPoints() {
		return ""
	}
	return commands.Headed("Magic points", fmt.Sprintf("%d of %d, and %d return a day",
		a.Sheet.MagicPoints(), a.Sheet.FullMagicPoints(), sorcery.DailyPoints(a.Sheet, a.Fight.Now)))
}

func describePool(a *act) string {
	if len(a.Sheet.Maintained) == 0 {
		return ""
	}
	return sorcery.PoolOf(a.Sheet, a.Fight.Now).String()
}

// A state is a character's magic, for scripts.
type state struct {
	Power       int                `json:"power"`
	MagicPoints int                `json:"magic_points"`
	DivineFavor int                `json:"divine_favor"`
	Cults       []sheet.Membership `json:"cults"`
	Ready       []string           `json:"ready"`
	Spent       []string           `json:"spent"`
	Sorcery     map[string]int     `json:"sorcery"`
	Items       []string           `json:"items"`
	Maintained  []sheet.Maintained `json:"maintained"`
	Servitors   []sheet.Servitor   `json:"servitors"`
}

// An outcome is what came of a rite, and the state in which it left the actor.
type outcome struct {
	Success  bool     `json:"success"`
	Regained []string `json:"regained,omitempty"`
	state
}

func stateOf(s *sheet.Sheet) state {
	now := state{
		Power: s.Characteristics[table.Power], MagicPoints: s.MagicPoints(), DivineFavor: s.DivineFavor,
		Cults: listed(s.Cults()), Ready: []string{}, Spent: []string{}, Sorcery: map[string]int{},
		Items: s.ItemNames(), Maintained: listed(s.Maintained), Servitors: listed(s.Servitors),
	}
	for _, spell := range s.Spells {
		if spell.Spent {
			now.Spent = append(now.Spent, spell.Name)
		} else {
			now.Ready = append(now.Ready, spell.Name)
		}
	}
	for skill, level := range s.Skills {
		if s.IsSorcerySkill(skill) {
			now.Sorcery[skill] = level
		}
	}
	return now
}

// listed encodes as a list even when it is empty.
func listed[T any](entries []T) []T { return append([]T{}, entries...) }
