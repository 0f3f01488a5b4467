package casting

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// loan is what the bearer gains in one of the caster's specialities: the one that is named, or else the one with most to gain.
// Its level is the lower of the caster's, and the bearer's best of that skill (p. 70).
func (w *work) loan(bearer *table.Combatant) (best table.Modifier) {
	from, to, ceiling := sheet.Of(w.Caster), sheet.Of(bearer), 0
	for name, level := range to.Skills {
		if table.BaseSkill(name) == w.Spell.Lends {
			ceiling = max(ceiling, level)
		}
	}
	for _, name := range from.SkillNames() {
		wanted := table.BaseSkill(name) == w.Spell.Lends && (w.With == "" || len(names.Suggest(w.With, []string{name}, 1)) > 0)
		if gain := min(from.Skills[name], ceiling) - to.Ability(name).Level; wanted && gain > best.Amount {
			best = table.Modifier{Aspect: table.OnSkill, Amount: gain, On: []string{name}}
		}
	}
	return best
}
