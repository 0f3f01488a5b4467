package spirits

import (
	"slices"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// SpellsOf lists the spells of a spirit's type and those that it knows besides. An ally has its master's too (p. 54).
func SpellsOf(own *sheet.Sheet, spirit *sheet.Spirit) []string {
	all := slices.Concat(spirit.Kind(own.Homebrew).Spells, spirit.Spells, skillSpells(own, spirit), sharedSorcery(own, spirit))
	for _, spell := range own.Spells {
		if spirit.Bond == sheet.Allied && spell.Own() {
			all = append(all, spell.Name)
		}
	}
	return all
}

// sharedSorcery is what an ally and its master have as skills between them (p. 54).
func sharedSorcery(own *sheet.Sheet, spirit *sheet.Spirit) []string {
	if spirit.Bond != sheet.Allied {
		return nil
	}
	return table.Filter(own.KnownSorcery(), func(name string) bool { return !slices.Contains(spirit.Spells, name) })
}

// sharedSkill is that of whichever of the two knows a spell better.
func sharedSkill(master, ally *sheet.Sheet, spell string) (best table.Ability) {
	for _, knower := range []*sheet.Sheet{master, ally} {
		if skill, known := knower.SorcerySkill(spell); known && knower.Skills[skill] > best.Level {
			best = table.Ability{Name: skill, Level: knower.Skills[skill]}
		}
	}
	return best
}

// skillSpells are those that an object's spirit knows as skills, and so never spends (p. 46).
func skillSpells(own *sheet.Sheet, spirit *sheet.Spirit) []string {
	if !spirit.Kind(own.Homebrew).Has(kinds.Indwelling) {
		return nil
	}
	return table.Filter(own.FiguresOf(spirit).SkillNames(), func(name string) bool {
		_, isSpell := spells.Shelf.Get(own.Homebrew, name)
		return isSpell
	})
}

// A Caster works a spell for a spirit, and returns the roll.
type Caster func(caster *table.Combatant, with table.Ability) (table.Account, table.Roll, error)

// UseSpell casts one of SpellsOf at someone. A type's own spells are never spent, but a healer tries each patient once (p. 45).
func UseSpell(f *table.Fight, master, target *table.Combatant, spirit *sheet.Spirit, name string, cast Caster) (table.Account, error) {
	b, own := &bout{fight: f}, sheet.Of(master)
	kind := kindInBody(own, spirit)
	inborn, masters := slices.Contains(kind.Spells, name), own.Ready(name)
	if err := checkSpell(f, master, target, spirit, name); err != nil {
		return nil, err
	}
	if !b.release(master, spirit) {
		return b.account, nil
	}
	caster, with := casterOf(master, spirit)
	isSkill := slices.Contains(skillSpells(own, spirit), name)
	if isSkill {
		with = caster.Own.Ability(name)
	}
	if slices.Contains(sharedSorcery(own, spirit), name) {
		if skill := sharedSkill(own, sheet.Of(caster), name); skill.Level > 0 {
			with = skill
		}
	}
	with.Modifiers = append(with.Modifiers, table.Effects{{Name: kind.Name, Modifiers: kind.Casting}}.Bearing(name)...)
	cure := cureFor(target, name)
	account, roll, err := cast(caster, with)
	spirit.Drained = max(0, spirit.Power-sheet.Of(caster).MagicPoints())
	spell, _ := spells.Shelf.Get(own.Homebrew, name)
	if master.ID != 0 {
		spirit.CastIn = f.Round
	}
	if inborn || kind.Has(kinds.Indwelling) {
		b.refer(kind, false)
	}
	switch {
	case inborn && kind.Has(kinds.Healer):
		spirit.Tried = append(spirit.Tried, attemptAt(target, name))
	case inborn || isSkill || spell.Kind == spells.Sorcery || roll.Level == table.Failure:
	case spirit.Ready(name) > 0:
		spirit.Spent = append(spirit.Spent, name)
		spirit.Rename(name, cure)
	default:
		own.Spend(masters[0])
	}
	return append(account, b.account...), err
}

// cureFor is what a spell becomes by being cast on a patient, which only Cure Specific Disease changes (p. 60).
func cureFor(patient *table.Combatant, spell string) string {
	for _, ailment := range health.CurableBy(patient, spell) {
		own := sheet.Of(patient).Homebrew
		disease, _ := health.Diseases.Get(own, ailment)
		if cure, exists := spells.Shelf.Get(own, disease.CureFor(spell)); exists {
			return cure.Name
		}
	}
	return spell
}

// attemptAt is how a healer remembers a spell that it has tried.
func attemptAt(target *table.Combatant, spell string) string { return spell + " on " + target.Name }

func checkSpell(f *table.Fight, master, target *table.Combatant, spirit *sheet.Spirit, name string) error {
	own := sheet.Of(master)
	kind, attempt := kindInBody(own, spirit), attemptAt(target, name)
	inborn, isSkill := slices.Contains(kind.Spells, name), slices.Contains(skillSpells(own, spirit), name)
	switch {
	case !inborn && !isSkill && !hasReady(own, spirit, name):
		return errSpent(spirit, name)
	case slices.Contains(spirit.Tried, attempt):
		return refusal.Newf("%s has tried %s in this episode, and has moved on (p. %d).", spirit.Name, attempt, kind.Page)
	case master.ID != 0 && spirit.CastIn == f.Round:
		return refusal.Newf("%s has cast a spell in this round already.", spirit.Name)
	case inborn && isBeyond(kind.Reach, master, target):
		return refusal.Newf("%s is %d paces away, and %s reaches %d (p. %d).",
			target.Name, master.Gap(target), spirit.Name, kind.Reach, kind.Page)
	default:
		return checkSource(f, master, target, spirit, name)
	}
}

// hasReady counts the master's castings for an ally (p. 54).
func hasReady(own *sheet.Sheet, spirit *sheet.Spirit, name string) bool {
	isMasters := len(own.Ready(name)) > 0 || slices.Contains(sharedSorcery(own, spirit), name)
	return spirit.Ready(name) > 0 || (spirit.Bond == sheet.Allied && isMasters)
}

// isBeyond is false of any distance if there is no reach.
func isBeyond(reach int, master, target *table.Combatant) bool {
	return reach > 0 && master.InFight() && target.InFight() && master.Gap(target) > reach
}

func errSpent(spirit *sheet.Spirit, name string) error {
	if spirit.Bond.Cult() {
		return refusal.Newf("%s has spent %s. /magic pray brings it back.", spirit.Name, name)
	}
	return refusal.Newf("%s has spent %s. Summoning it anew brings its spells back: /spirit summon spirit:%s",
		spirit.Name, name, spirit.Name)
}

// casterOf gives a spirit the better of its Cult Lore and its Power.
func casterOf(master *table.Combatant, spirit *sheet.Spirit) (*table.Combatant, table.Ability) {
	figure := Servant(master, spirit)
	figure.Position, sheet.Of(figure).PointsLeft = master.Position, new(max(0, spirit.Power-spirit.Drained))
	with := figure.Own.Ability(power)
	if lore, err := trained(figure, cults.Lore); err == nil && lore.Level > with.Level {
		with = lore
	}
	return figure, with
}

// Keening is what a spirit that Keens does, in place of a spell.
const Keening = "Keening"

// deafToKeening is the effect that the creature's entry leaves on those who resist her.
const deafToKeening = "Deaf to keening"

// Hearers are those of some whom a spirit's keening attacks: the first, up to its Power, who are not proof against it (p. 131).
func Hearers(master *table.Combatant, spirit *sheet.Spirit, named []*table.Combatant) (hearers []*table.Combatant, err error) {
	for _, who := range named {
		switch {
		case who == master:
			err = refusal.Newf("%s's own banshee does not affect them (p. 131). Name others with target.", who.Name)
		case sheet.Of(who).IsDeaf() || sheet.Of(who).Lifeless():
			err = refusal.Newf("%s cannot hear her. Name others with target.", who.Name)
		case slices.Contains(who.Effects().Names(), deafToKeening):
			err = refusal.Newf("%s has resisted a banshee, and no keening moves them in this episode (p. 131).", who.Name)
		case len(hearers) < spirit.Power:
			hearers = append(hearers, who)
		}
	}
	if len(hearers) == 0 {
		return nil, err
	}
	return hearers, nil
}

// Keen has a spirit Demoralize its Hearers outside a fight, and then go for the episode (p. 131).
func Keen(f *table.Fight, master *table.Combatant, hearers []*table.Combatant, spirit *sheet.Spirit, cast Caster) (table.Account, error) {
	b := &bout{fight: f}
	if !b.release(master, spirit) {
		return b.account, nil
	}
	account, roll, err := cast(casterOf(master, spirit))
	b.account.Add(account)
	for _, hearer := range hearers {
		isMoved := slices.ContainsFunc(*hearer.Effects(), func(effect table.Effect) bool { return effect.Magic.Caster == spirit.Name })
		if roll.Succeeded() && !isMoved {
			b.bear(hearer, table.Effect{Name: deafToKeening, Until: b.after(0)})
		}
	}
	if len(hearers) == 1 {
		b.account.AskGM("She attacks all who hear, up to her Power. If others do, /undo this and list them in target, nearest first.")
	}
	spirit.Away = &sheet.Absence{Why: "gone", Until: b.after(0)}
	return b.conclude("%s keens, and is gone for the episode", spirit.Name), err
}
