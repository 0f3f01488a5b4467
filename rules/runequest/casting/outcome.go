package casting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Apply gives a target each part of an outcome.
func (a *Act) Apply(target *table.Combatant, outcome spells.Outcome) {
	if outcome.Trial != nil && !a.try(target, *outcome.Trial) {
		outcome.Modifiers, outcome.Each = nil, nil
	}
	if outcome.Dispel != "" {
		a.dispel(target, outcome.Dispel)
	}
	if outcome.Damage != nil {
		a.Hurt(target, *outcome.Damage)
	}
	if s := sheet.Of(target); outcome.Kills {
		s.Dead = true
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
	if outcome.Tally != nil {
		a.Figured(a.Caster, "", fmt.Sprint(a.Draw(outcome.Tally.Dice, a.Intensity), " ", outcome.Tally.Of))
	}
	switch {
	case a.Spell.Timing != spells.Instant || outcome.Lasts != "":
		a.Bear(target, outcome)
	case outcome.Note != "":
		a.Figured(a.Caster, "", outcome.NoteAt(a.Intensity))
	}
}

// try reports whether the outcome's modifiers are still to be borne.
func (a *Act) try(target *table.Combatant, trial spells.Trial) bool {
	roller := target
	if trial.ByCaster {
		roller = a.Caster
	}
	// Whoever makes an illusion is not its victim.
	if a.Intensity < trial.From || (trial.Spares && target == a.Caster && !a.Free) {
		return false
	}
	s := sheet.Of(roller)
	ability, err := table.FindAbility(s, trial.Roll)
	if key, isOne := table.CharacteristicNamed(trial.Roll); isOne {
		if !s.Has(key) {
			return true
		}
		if ability = s.Times(key, trial.Times); trial.From > 0 {
			ability = s.Times(key, max(0, trial.Times+trial.From-a.Intensity))
		}
	} else if err != nil {
		ability = s.Ability(trial.Roll)
	}
	if a.Free {
		return true
	}
	roll := core.Roll(ability, nil, a.effectDice())
	words := trial.Failed
	if roll.Succeeded() {
		words = trial.Passed
	}
	a.Account = append(a.Account, table.Step{Who: roller, Text: strings.TrimSpace(roller.Name + " " + words), Roll: &roll, Secret: trial.Secret})
	return !trial.Spares || !roll.Succeeded()
}

// Hurt deals a spell's damage.
func (a *Act) Hurt(target *table.Combatant, damage spells.Damage) {
	s, times, label := sheet.Of(target), 1, damage.Dice
	if damage.Each && a.Intensity > 1 {
		times, label = a.Intensity, fmt.Sprint(a.Intensity, " × ", damage.Dice)
	}
	hit := harm.Hit{Terms: harm.Damage(label, a.Draw(damage.Dice, times)), Location: damage.Location, IgnoresArmor: damage.Armor != spells.AllArmor, Tags: a.Spell.AllTags()}
	switch damage.Armor {
	case spells.MagicArmor:
		hit.Terms = append(hit.Terms, slices.DeleteFunc(s.Modifiers(hit.Tags...).Of(table.OnArmor), func(m table.Modifier) bool { return m.Name == s.Species })...)
	case spells.LeastArmor:
		thinnest := table.MaxLevel
		for _, location := range s.Anatomy().Locations {
			thinnest = min(thinnest, s.Armor.On(location)+s.Kind().Skin)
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
	if s.Dead = dead; dead {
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
	if heal.Kindred && s.Species != a.Sheet.Species {
		points /= 2
	}
	if place == core.General && heal.General > 0 {
		if points = 0; a.Intensity >= heal.General && s.Damage() == s.Wounds[core.General] {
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
