package spirit

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/roll"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var whatOption = &commands.Option{
	Name: "what", Description: "One of its spells or skills, or its Power", Required: true,
	Suggest: commands.Among(func(c *commands.Context) []string {
		actor := suggestingFor(c)
		if actor == nil {
			return nil
		}
		spirit, err := spirits.Find(actor, c.Text(ownOption))
		if err != nil {
			return nil
		}
		return powersOf(sheet.Of(actor), spirit)
	}),
}

var useCommand = &commands.Command{
	Name: "spirit use", Description: "Have one of your spirits cast a spell or roll a skill", Example: "/spirit use spirit:Raven what:Spot",
	Options: []*commands.Option{ownOption, whatOption, targetOption, roll.ModifierOption, whoOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(runUse),
}

func powersOf(own *sheet.Sheet, spirit *sheet.Spirit) []string {
	all := append(spirits.SkillsOf(own, spirit).SkillNames(), table.Power.Name())
	if spirit.Bond == sheet.Fetch {
		all = append(all, table.Intelligence.Name())
	}
	return append(slices.Compact(slices.Sorted(slices.Values(spirits.SpellsOf(own, spirit)))), all...)
}

func runUse(r *rite) (commands.Reply, error) {
	spirit, err := spirits.Usable(r.Fight, r.actor, r.c.Text(ownOption))
	if err != nil {
		return commands.Reply{}, err
	}
	what, err := names.Match("spell or skill", r.c.Text(whatOption), powersOf(r.sheet(), spirit))
	if err != nil {
		return commands.Reply{}, err
	}
	if slices.Contains(spirits.SpellsOf(r.sheet(), spirit), what) {
		return r.castWith(spirit, what)
	}
	return r.report(spirits.UseSkill(r.Fight, r.actor, spirit, what, r.modifiers, r.c.Dice))
}

func (r *rite) castWith(spirit *sheet.Spirit, name string) (commands.Reply, error) {
	spell, unknown := spells.Find(r.c.Homebrew, name)
	target, err := r.target()
	if err = cmp.Or(unknown, err); err != nil {
		return commands.Reply{}, err
	}
	if spell.IsHostile() && !r.c.Has(targetOption) {
		return commands.Reply{}, refusal.Newf("%s needs a target: /spirit use spirit:%s what:%s target:Ork", spell.Name, spirit.Name, spell.Name)
	}
	reply, err := r.report(spirits.UseSpell(r.Fight, r.actor, target, spirit, name,
		func(caster *table.Combatant, with table.Ability) (table.Account, table.Roll, error) {
			act := casting.Act{Caster: caster, Spell: spell, Targets: []*table.Combatant{target}, Ability: with, Modifiers: r.modifiers}
			cast, err := casting.Release(r.Fight, act, r.c.Dice)
			return cast.Account, cast.Roll, err
		}))
	return reply.With(r.verdicts(target)...), err
}
