package spirits

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Moving is what a master has a spirit that Drifts do, in place of a spell or a skill.
const Moving = "Move"

// Move steers a spirit of light or darkness, which rules out a spell of its master's in that round (p. 48). The caller takes the action.
func Move(f *table.Fight, master *table.Combatant, spirit *sheet.Spirit) table.Account {
	b := &bout{fight: f}
	if master.InFight() {
		b.bear(master, table.Effect{Name: "Moving a spirit", Until: table.Expiry{Round: f.Round}, Modifiers: forbidding("cast")})
	}
	b.refer(spirit.Kind(sheet.Of(master).Homebrew), false)
	return b.conclude("%s moves %s", master.Name, spirit.Name)
}
