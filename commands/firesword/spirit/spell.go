package spirit

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

func (r *rite) castWith(spirit *sheet.Spirit, name string) (commands.Reply, error) {
	spell, unknown := spells.Find(r.c.Homebrew, name)
	target, err := r.target()
	if err = cmp.Or(unknown, err); err != nil {
		return commands.Reply{}, err
	}
	if spell.IsHostile() && !r.c.Has(targetOption) {
		return commands.Reply{}, refusal.Newf("%s needs a target: /spirit use spirit:%s what:%s target:Ork", spell.Name, spirit.Name, spell.Name)
	}
	act := casting.Act{Spell: spell}
	if kind := spirit.Kind(r.c.Homebrew); slices.Contains(kind.Spells, name) {
		act.Backing = kind.Backing
	} else if spirit.Bond.Cult() {
		act.Source = r.sheet().DeityOf(sheet.DivineSpell{Name: name})
	}
	reply, err := r.report(spirits.UseSpell(r.Fight, r.actor, target, spirit, name, r.caster(act, target)))
	return reply.With(r.verdicts(target)...), err
}

// caster completes an act with whoever the rules say casts it.
func (r *rite) caster(act casting.Act, target *table.Combatant) spirits.Caster {
	return func(caster *table.Combatant, with table.Ability) (table.Account, table.Roll, error) {
		act.Caster, act.Targets, act.Ability, act.Modifiers = caster, []*table.Combatant{target}, with, r.modifiers
		cast, err := casting.Release(r.Fight, act, r.c.Dice)
		return cast.Account, cast.Roll, err
	}
}

func (r *rite) keen(spirit *sheet.Spirit) (commands.Reply, error) {
	if r.actor.ID != 0 {
		return r.report(spirits.BeginKeening(r.Fight, r.actor, r.Blank(), spirit))
	}
	if r.Fighting() {
		return commands.Reply{}, refusal.Newf("%s is not in this fight. Use /combat join first.", r.actor.Name)
	}
	if !r.c.Has(targetOption) {
		return commands.Reply{}, refusal.Newf("No enemy is here to hear %s. Name someone with target.", spirit.Name)
	}
	hearer, err := r.target()
	if err != nil {
		return commands.Reply{}, err
	}
	dread, _ := spells.Shelf.Get(r.c.Homebrew, "Demoralize I")
	act := casting.Act{Spell: dread, Until: &table.Expiry{Time: r.Now + table.Week}, Innate: true}
	return r.report(spirits.Keen(r.Fight, r.actor, spirit, r.caster(act, hearer)))
}
