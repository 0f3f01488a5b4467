package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// crowd is the size from which the pinned tracker gives a group one line.
const crowd = 5

// board is the fight as the caller may see it. What matters most comes first, since a very long tracker loses its end.
func (e *encounter) board() commands.Message {
	w := e.Waiting()
	lines := []string{markup.Bold(e.heading()), w.String()}
	for _, side := range []table.Side{table.Party, table.Foes} {
		if members := table.OnSide(e.Visible(), side); len(members) > 0 {
			lines = append(lines, markup.Bold(prose.Capital(string(side))), e.describeSide(members))
		}
	}
	return commands.Message{Text: commands.Lines(lines...), Buttons: append([]commands.Button{e.joinButton()}, e.Buttons(w)...)}
}

// isTracker reports whether the board is being drawn as the pinned tracker, which has no caller and is read by all.
func (e *encounter) isTracker() bool { return e.c.User == "" }

func (e *encounter) describeSide(members []*table.Combatant) string {
	groups := map[string][]*table.Combatant{}
	for _, member := range members {
		groups[member.Group] = append(groups[member.Group], member)
	}
	var lines []string
	for _, member := range members {
		group := groups[member.Group]
		if member.Group == "" {
			lines = append(lines, e.describe(member))
		} else if group[0] == member {
			lines = append(lines, e.describeGroup(group))
		}
	}
	return commands.Lines(lines...)
}

func (e *encounter) describeGroup(group []*table.Combatant) string {
	var lines []string
	name, down := group[0].Group, table.Filter(group, (*table.Combatant).Down)
	folded := len(group) >= crowd && e.isTracker()
	if folded || !strings.HasPrefix(group[0].Name, name) {
		lines = append(lines, fmt.Sprintf("%s · %d of %d standing", markup.Bold(name), len(group)-len(down), len(group)))
	}
	if folded && len(down) > 0 {
		lines[0] += " · down: " + arena.Names(down)
	}
	for _, member := range group {
		if !folded || member.Character != nil || (!member.Down() && len(e.marks(member)) > 0) {
			lines = append(lines, e.describe(member))
		}
	}
	return commands.Lines(lines...)
}

func (e *encounter) describe(combatant *table.Combatant) string {
	parts := []string{combatant.Name}
	if player := e.Player(combatant); player != "" {
		parts[0] += " (" + markup.User(player) + ")"
	}
	if combatant.Hidden {
		parts = append(parts, markup.Bold("hidden"))
	}
	if combatant.Down() {
		return prose.Dotted(append(parts, markup.Bold("down"), combatant.Note)...)
	}
	parts = append(parts, e.describeDeed(combatant))
	if e.Settings.PlayByPost && combatant.Ready && !combatant.ActsUnasked() {
		parts = append(parts, "ready")
	}
	parts = slices.Concat(parts, whereabouts(combatant), e.Rules.Status(combatant), e.marks(combatant))
	if e.isTracker() || !e.Controls(combatant) {
		return prose.Dotted(parts...)
	}
	return prose.Dotted(parts...) + "\n  " + prose.Dotted(e.Rules.Figures(combatant)...)
}

// describeDeed keeps the name of a foe's spell from the players.
func (e *encounter) describeDeed(combatant *table.Combatant) string {
	switch {
	case combatant.Casting == nil:
		return e.describeOrder(combatant.Order)
	case combatant.Side == table.Party || e.c.IsGM():
		return "cast " + combatant.Casting.Spell
	default:
		return "cast a spell"
	}
}

func whereabouts(combatant *table.Combatant) (parts []string) {
	if combatant.Back {
		parts = append(parts, "back rank")
	}
	if combatant.Mount != "" {
		parts = append(parts, "riding "+combatant.Mount)
	}
	if paces := -combatant.Side.Ahead() * combatant.Position; paces > 0 {
		parts = append(parts, prose.Count(paces, "pace")+" off")
	} else if paces < 0 {
		parts = append(parts, prose.Count(-paces, "pace")+" ahead")
	}
	return parts
}

// marks are a combatant's note, and the effects that may end during the fight. Longer ones are on the sheet.
func (e *encounter) marks(combatant *table.Combatant) (parts []string) {
	for _, effect := range *combatant.Effects() {
		// The size of a foe's spell is one of their figures.
		if combatant.Side != table.Party && (e.isTracker() || !e.c.IsGM()) {
			effect.Name = cmp.Or(effect.Magic.Spell, effect.Name)
		}
		switch {
		case effect.LastsRounds():
			parts = append(parts, fmt.Sprintf("%s (through round %d)", effect.Name, effect.Until.Round))
		case effect.Until.Episode || (effect.Until.Time > 0 && combatant.Character == nil):
			parts = append(parts, effect.Name)
		}
	}
	if combatant.Note != "" {
		parts = append(parts, quoted(combatant.Note))
	}
	return parts
}
