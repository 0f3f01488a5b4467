package spells

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

func (s Spell) Figures(*table.Homebrew) []string {
	if s.Undescribed {
		return []string{"The GM can define it with /campaign homebrew. Until then it is learned and cast at the points that the GM names."}
	}
	size := prose.Count(s.Least(), "point")
	if s.Variable {
		size += " or more"
	}
	heading := prose.Dotted(size, string(cmp.Or(s.Reach, Ranged)), string(cmp.Or(s.Timing, Passive)))
	if s.Ritual != "" {
		heading = prose.Dotted(size, "ritual ("+s.Ritual+")")
	}
	heading = prose.Dotted(heading, prose.If(s.Common, "common"), prose.If(s.OneUse, "one-use"),
		prose.Optional("one for each %s", s.Qualifier),
		prose.If(s.Hostile && s.Contest == "" && s.Weapon == "", "must overcome POW"),
		prose.If(s.Contest == AgainstPoints, "must overcome magic points"))
	return prose.Given(heading, s.Only.String(),
		prose.If(!s.IsAutomated(), "Cast, paid for and tracked. The GM says what comes of it."))
}

func (Reach) Words() []string { return table.WordsOf(Ranged, Touch, Self) }

func (Timing) Words() []string { return table.WordsOf(Passive, Instant, Transient, Active) }

func (Contest) Words() []string { return table.WordsOf(AgainstPower, AgainstPoints, Unresisted) }

func (Spread) Words() []string { return table.WordsOf(ByPoint, ByArea) }

func (Dispel) Words() []string { return table.WordsOf(Wholly, Partly, ByContest) }

func (Armor) Words() []string { return table.WordsOf(AllArmor, MagicArmor, LeastArmor) }

func (s Spell) Vet(v *table.Vetting) {
	v.Within("points", s.Points, 0, MaxPoints)
	table.OneOf(v, "ritual", s.Ritual, "", "Ceremony", "Enchant", "Summon")
	if _, points := CutPoints(s.Name); points > 0 || strings.ContainsAny(s.Name, "();") {
		v.Failf("name", "must have no brackets, and must not end in a number, which would be read as its points")
	}
	if s.Hostile && s.Reach == Self {
		v.Failf("reach", "cannot be self for a hostile spell")
	}
	s.Outcome.Vet(v)
}

func (o Outcome) Vet(v *table.Vetting) {
	table.OneOf(v, "needs", o.Needs, append(table.WordsOf(table.Characteristics...), "", NormalMind, FixedMind)...)
	if !slices.Contains([]string{HalfPower, ThirtyLessPower}, o.Lasts) {
		v.Duration("lasts", o.Lasts)
	}
	v.Within("modifiers", len(o.Modifiers)+len(o.Each), 0, table.MaxListed-2)
}

func (s Scaled) Vet(v *table.Vetting) {
	s.Modifier.Vet(v)
	v.Within("per", s.Per, 0, MaxPoints)
}

func (t Trial) Vet(v *table.Vetting) {
	if t.Roll == "" {
		v.Failf("roll", "is missing: name a skill or a characteristic")
	}
	v.Within("times", t.Times, 0, MaxPoints)
}

func (d Damage) Vet(v *table.Vetting) { vetDice(v, d.Dice) }

func (t Tally) Vet(v *table.Vetting) { vetDice(v, t.Dice) }

func (l Loss) Vet(v *table.Vetting) {
	table.OneOf(v, "characteristic", l.Characteristic, table.Characteristics...)
	vetDice(v, l.Dice)
}

func vetDice(v *table.Vetting, notation string) {
	v.Dice("dice", notation)
	v.Needs("dice", notation != "")
}
