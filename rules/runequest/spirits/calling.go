package spirits

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const summonSpell = "Summon"

// groups are those with a Summon spell of their own. Any other being answers Summon Spirit.
var groups = []string{"Elemental", "Ghost", "Demon", "Disease Spirit", "Healing Spirit", "Nymph", "Wraith"}

// groupOf reads a spirit's group off its name, or off the traits of a creature that its name gives.
func groupOf(own *table.Homebrew, name string) string {
	words := []string{name}
	for word := range strings.FieldsSeq(name) {
		kind, _ := creatures.Shelf.Get(own, word)
		words = append(words, kind.Traits...)
	}
	described := names.Fold(strings.Join(words, " "))
	if group := table.First(groups, func(group string) bool { return strings.Contains(described, names.Fold(group)) }); group != nil {
		return *group
	}
	return "Spirit"
}

// calls reports whether the Summon spell of a subject reaches a spirit.
func calls(own *table.Homebrew, subject string, spirit sheet.Spirit) bool {
	byName := subject != "Spirit" && strings.Contains(names.Fold(spirit.Name), names.Fold(subject))
	return !spirit.Trapped && (byName || subject == groupOf(own, spirit.Name))
}

// CheckSummoner refuses to call a spirit for someone who has no Summon spell of its group.
func CheckSummoner(s *sheet.Sheet, spirit sheet.Spirit) error {
	if slices.ContainsFunc(s.Battle.Names(), func(name string) bool {
		spell, _ := spells.Battle.Get(s.Homebrew, name)
		return spell.Base == summonSpell && calls(s.Homebrew, spell.Subject, spirit)
	}) {
		return nil
	}
	group := groupOf(s.Homebrew, spirit.Name)
	return refusal.Newf("That takes the spell Summon %s, which %s lacks: /spirit learn spell:Summon %s", group, s.Name, group)
}

// planCalling is spirit magic's summoning, of a spirit whose true name is known. With can name one of several.
func planCalling(p *casting.Plan, points int) error {
	known := table.Filter(p.Sheet.Spirits, func(spirit sheet.Spirit) bool { return calls(p.Sheet.Homebrew, p.Spell.Subject, spirit) })
	spirit := sheet.Spirit{Name: p.Spell.Subject, Power: p.Power}
	switch {
	case p.Power > 0 && p.ByGM:
	case len(known) == 0:
		return refusal.Newf("%s knows the true name of no %s. /shaman search finds one, or the GM can give its power.",
			p.Caster.Name, p.Spell.Subject)
	default:
		spirit = known[max(0, slices.IndexFunc(known, func(spirit sheet.Spirit) bool { return p.Take(spirit.Name) }))]
	}
	planAnswer(p, spirit, points)
	p.Takes = summoningTime(p.Sheet, Quarry{Name: spirit.Name}, p.Cost)
	p.Instead = func(a *casting.Act) { a.Add(remindOfKind(a.Sheet, Quarry{Name: spirit.Name})) }
	return casting.CheckSummonable(p.Fight, spirit.Name)
}

// PlanSummoning makes a casting the ritual that calls a spirit: one whose true name is known, or one of the GM's Power.
func PlanSummoning(p *casting.Plan, points int) error {
	spirit := sheet.Spirit{Name: p.Spell.Subject, Power: p.Power}
	if at := slices.Index(Names(p.Sheet), spirit.Name); at >= 0 && p.Power == 0 {
		spirit = p.Sheet.Spirits[at]
	}
	if spirit.Power == 0 {
		return refusal.Newf("The draft has no figures for spirits. Give the Power that the GM names, as in power:14")
	}
	planAnswer(p, spirit, points)
	return casting.CheckSummonable(p.Fight, spirit.Name)
}

func planAnswer(p *casting.Plan, spirit sheet.Spirit, points int) {
	p.Cost, p.Power, p.Price = cmp.Or(points, spirit.Power), 0, func(table.Level) int { return p.Cost }
	p.Instead = func(*casting.Act) {}
	// They count even where the GM's word waives the cost.
	offered := p.Cost
	p.Paid = func(a *casting.Act) {
		_, account := answer(a.Fight, a.Sheet, a.Roll.Level, spirit, offered, a.Source)
		a.Add(account)
	}
}
