package spirits

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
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

// fade ends the light or darkness that a spirit is, as it goes. The spells that it has cast stay (p. 48).
func (b *bout) fade(name string, kind kinds.Kind) {
	if !kind.Has(kinds.Drifts) {
		return
	}
	people := b.fight.Combatants
	if b.fight.People != nil {
		people = b.fight.People()
	}
	isPresence := func(effect table.Effect) bool { return effect.Magic.Caster == name && effect.Magic.Spell == "" }
	for _, who := range people {
		b.account.Ends(who, who.Effects().Remove(isPresence))
	}
}
