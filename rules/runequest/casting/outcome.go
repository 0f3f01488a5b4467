package casting

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

func (a *Act) Apply(target *table.Combatant, outcome spells.Outcome) {
	if outcome.Trial != nil {
		outcome = a.tried(target, outcome)
	}
	if outcome.Dispel != "" {
		a.dispel(target, outcome.Dispel)
	}
	if outcome.Damage != nil {
		a.Hurt(target, *outcome.Damage)
	}
	if outcome.Kills {
		sheet.Of(target).Dead = true
		a.Tell(target, target.Name+" dies.", "")
	}
	if loss := outcome.Loss; loss != nil {
		points := a.Draw(loss.Dice, 1)
		sheet.Of(target).Lose(loss.Characteristic, points)
		a.Tell(target, target.Name+" loses "+loss.Characteristic.Name()+" for good", fmt.Sprintf("%s: %d", loss.Dice, points))
	}
	if outcome.Heal != nil {
		a.heal(target, *outcome.Heal)
	}
	if item, damaged := a.toRepair(target, outcome.Tally); damaged {
		a.repair(target, item, *outcome.Tally)
		outcome.Note = ""
	} else if outcome.Tally != nil && outcome.Tally.Scars {
		if a.repairThing(target, *outcome.Tally) {
			outcome.Note = ""
		}
	} else if outcome.Tally != nil {
		a.Figured(a.Caster, "", fmt.Sprint(a.Draw(outcome.Tally.Dice, a.Intensity), " ", outcome.Tally.Of))
	}
	switch {
	case a.Spell.Timing != spells.Instant || outcome.Lasts != "":
		a.Bear(target, outcome)
	case outcome.Note != "":
		a.Figured(a.Caster, "", outcome.NoteAt(a.Intensity))
	}
}

func (a *Act) Hurt(target *table.Combatant, damage spells.Damage) {
	s, times, label := sheet.Of(target), 1, damage.Dice
	if damage.Each && a.Intensity > 1 {
		times, label = a.Intensity, fmt.Sprint(a.Intensity, " × ", damage.Dice)
	}
	points := a.Draw(damage.Dice, times)
	if damage.Poison {
		left, warded := harm.SpendAntidote(target, points)
		a.Add(warded)
		points = left
	}
	terms := harm.Damage(label, points)
	hit := harm.Hit{Terms: terms, Location: damage.Location, IgnoresArmor: damage.Armor != spells.AllArmor, Tags: a.Spell.AllTags()}
	switch damage.Armor {
	case spells.MagicArmor:
		wards := slices.DeleteFunc(s.Modifiers(hit.Tags...).Of(table.OnArmor), func(m table.Modifier) bool { return !s.Bears(m.Name) })
		hit.Terms = append(hit.Terms, wards...)
	case spells.LeastArmor:
		thinnest := table.MaxLevel
		for _, location := range s.Anatomy().Locations {
			physical := slices.DeleteFunc(s.Protection(location), func(m table.Modifier) bool { return s.Bears(m.Name) })
			thinnest = min(thinnest, physical.Sum(table.OnArmor))
		}
		hit.Terms = hit.Terms.With(table.OnArmor, "thinnest", thinnest)
	default:
	}
	if s.HitPoints() == 0 {
		a.Tell(target, fmt.Sprintf("%s takes %d damage.", target.Name, hit.Terms.Sum(table.OnDamage)), "")
		return
	}
	a.Add(harm.Inflict(a.Caster, target, a.Spell.Name, hit, a.effectDice()))
}

// heal mends a corpse too, since Resurrect needs a sound body.
func (a *Act) heal(target *table.Combatant, heal spells.Heal) {
	s := sheet.Of(target)
	dead := s.Dead
	s.Dead = false
	account := a.mend(target, heal)
	s.Dead = dead
	if dead {
		account = account[:1]
	}
	a.Add(account)
}

func (a *Act) mend(target *table.Combatant, heal spells.Heal) table.Account {
	s := sheet.Of(target)
	if heal.All {
		_, account := harm.HealAll(target)
		return account
	}
	place, points := cmp.Or(harm.Worst(s), core.General), heal.Each*a.Intensity
	if a.Location != "" {
		// The plan has checked it.
		place, _ = s.PlaceNamed(a.Location)
	}
	if heal.Fueling {
		points = a.Fuel
	}
	if heal.Kindred && speciesOf(s) != speciesOf(a.Sheet) {
		points /= 2
	}
	if place == core.General && heal.General > 0 {
		points = 0
		if a.Intensity >= heal.General && s.Damage() == s.Wounds[core.General] {
			points = 1
		}
	}
	healed, account := harm.Heal(target, place, points)
	if heal.Fueling && healed < points && s.Wounds[core.General] > 0 {
		_, more := harm.Heal(target, core.General, points-healed)
		account.Add(more)
	}
	return account
}

// varied are the traits of those species whose varieties or stages have entries of their own.
var varied = []string{"uzko", "dragonewt"}

func speciesOf(s *sheet.Sheet) string {
	nature := s.Nature()
	return nature[max(0, slices.IndexFunc(nature, func(trait string) bool { return slices.Contains(varied, trait) }))]
}

// LostLimb is the maimed limb that Location names, or else the first. If there is none, it says so.
func (a *Act) LostLimb(patient *table.Combatant) string {
	s := sheet.Of(patient)
	named, _ := s.PlaceNamed(a.Location)
	if at := slices.IndexFunc(s.Maimed, func(limb string) bool { return a.Location == "" || limb == named }); at >= 0 {
		return s.Maimed[at]
	}
	a.Tell(patient, patient.Name+" has no such limb to restore.", "")
	return ""
}

// settle gives a target the outcome for the Level.
func (a *Act) settle(target *table.Combatant) {
	spell := a.Spell
	outcome := &spell.Outcome
	switch {
	case a.Level < table.Success:
		a.fail(target, target.Name+" resists.", "")
		// A fumble spares the target all but damage.
		if rest := spell.Withstood; rest != nil && (a.Level != table.Fumble || rest.Damage != nil) && meets(sheet.Of(target), rest.Needs) {
			a.Apply(target, *rest)
		}
		return
	case a.Level == table.Critical:
		outcome = cmp.Or(spell.Critical, spell.Special, outcome)
	case a.Level == table.Special:
		outcome = cmp.Or(spell.Special, outcome)
	}
	if !meets(sheet.Of(target), outcome.Needs) {
		a.fail(target, "It has no hold on "+target.Name+".", "")
		return
	}
	if a.Holds != nil && !a.Holds(a, target) {
		a.fail(target, "", "")
		return
	}
	if !slices.Contains(a.affected, target) {
		a.affected = append(a.affected, target)
	}
	a.Apply(target, *outcome)
	if a.Deed != nil {
		a.Deed(a, target)
	}
}

// meets takes a sheet that gives no Intelligence, and is of no species, to be a person's that is not filled in.
func meets(s *sheet.Sheet, need string) bool {
	has := func(key table.Characteristic) bool { return s.Has(key) || s.Species == "" }
	switch need {
	case "":
		return true
	case spells.NormalMind:
		return has(table.Intelligence) && !s.Kind().FixedIntelligence
	case spells.FixedMind:
		return s.Kind().FixedIntelligence
	default:
		return has(table.Characteristic(need))
	}
}
