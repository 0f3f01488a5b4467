package rewards

import (
	"strings"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

func (i Item) Vet(v *table.Vetting) {
	v.Within("value_die", i.ValueDie, 0, maxAmount)
	v.Within("effect", i.Effect, 0, maxAmount)
	v.Within("prayer", i.Prayer, 0, maxAmount)
	v.Within("magic_points", i.MagicPoints, 0, maxAmount)
	v.Within("charges", i.Charges, 0, maxAmount)
	if i.Value < 0 {
		v.Failf("value", "cannot be negative")
	}
	v.Dice("amount", i.Amount)
	v.OnShelf("bears", spells.Shelf, i.Bears...)
	v.OnShelf("weapon", gear.Weapons, i.Weapon)
	vetSpell(v, "lends", i.Lends, spells.Divine)
	vetTable(v, "of", i.Of)
	vetTable(v, "amount_of", i.AmountOf)
	if _, err := gear.ParseArmor(i.Armor); err != nil {
		v.Failf("armor", "is not armor: %v", err)
	}
	if i.Amount == "" && (i.Crystal || len(i.Each) > 0 || (i.Use != nil && i.Use.Stores)) {
		v.Failf("amount", "is missing: each, crystal and use.stores need one")
	}
	if i.Feature && i.Of+i.Subject == "" {
		v.Failf("subject", "is missing: name the feature, or give of = %q", featuresName)
	}
}

func (p Spirit) Vet(v *table.Vetting) {
	v.OnShelf("type", kinds.Shelf, p.Type)
	v.Needs("type", p.Type != "")
	v.Within("power", p.Power, 0, table.MaxLevel)
	table.OneOf(v, "hours", p.Hours, "", sheet.ByDay, sheet.ByNight)
}

func (u Use) Vet(v *table.Vetting) {
	v.Within("effect", u.Effect, 0, maxAmount)
	v.Within("skill", u.Skill, 0, maxAmount)
	v.Within("teacher", u.Teacher, 0, maxAmount)
	v.Within("doses", u.Doses, 0, maxAmount)
	v.Within("cost", u.Cost, 0, maxAmount)
	v.OnShelf("spells", spells.Shelf, u.Spells...)
	v.OnShelf("poison", health.Poisons, u.Poison)
	v.OnShelf("fetish", kinds.Shelf, u.Fetish)
	v.Dice("amount", u.Amount)
	v.Duration("lasts", u.Lasts)
	vetSpell(v, "teaches", u.Teaches, spells.Sorcery)
	vetTable(v, "of", u.Of)
	if u.Rolls != "" && u.Skill == 0 {
		v.Failf("skill", "is missing: rolls needs a level")
	}
	if u.Skill == 1 {
		v.Failf("skill", "must be 2 or more, since a 1 never succeeds")
	}
	vetSpan(v, "pause", u.Pause)
	vetSpan(v, "takes", u.Takes)
	if u.Every != everySession {
		vetSpan(v, "every", u.Every)
	}
}

// Words implements table.Worded.
func (CheckKind) Words() []string {
	return table.WordsOf(plainChecks, "heroic", "scroll", "advanced scroll")
}

// Words implements table.Worded.
func (Repeat) Words() []string { return table.WordsOf(adds, undoes) }

func vetSpell(v *table.Vetting, field, name string, kind spells.Kind) {
	if spell, _ := spells.Shelf.Get(v.Own, name); name != "" && (spell.Kind != kind || spell.Name != name) {
		v.Failf(field, "must be the full name of a %s spell, not %.60q", kind, name)
	}
}

func vetTable(v *table.Vetting, field, name string) {
	if _, found := AllTables(v.Own).Get(name); name != "" && !found {
		v.Failf(field, "names %.60q, which is not among the tables", name)
	}
}

func vetSpan(v *table.Vetting, field, text string) {
	if _, err := table.ParseSpan(text); text != "" && err != nil {
		v.Failf(field, "must be a length of time such as 2 hours or 1 week, not %.60q", text)
	}
}

// Figures implements table.Figured.
func (i Item) Figures(*table.Homebrew) []string {
	worth := prose.Optional("%d silver", i.Value)
	switch {
	case i.Value > 0 && i.isScroll():
		worth += " a check"
	case i.Value > 0 && i.ValueDie > 1:
		worth += prose.Optional(" × d%d", i.ValueDie)
	}
	lines := []string{prose.Dotted(worth, prose.Optional("amount %s", i.Amount), prose.Optional("roll on %s", i.Of),
		prose.Optional("always up: %s", strings.Join(i.Bears, ", ")), prose.Optional("%d uses", i.Charges))}
	if u := i.Use; u != nil {
		lines = append(lines, prose.Dotted("/item use", strings.Join(u.Spells, ", "), prose.Optional("lasts %s", u.Lasts),
			prose.Optional("%d magic points", u.Cost), prose.Optional("once in %s", u.Every),
			prose.If(u.wearsOut() && i.Charges == 0, "uses it up")))
	}
	return lines
}
