package harm

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const firstAid = "First Aid"

// An Aid is an attempt at First Aid. With no Place, it is for the worst wound that has had none.
type Aid struct {
	Healer, Patient *table.Combatant
	Place           string
	Modifiers       table.Modifiers
	// Hasty is in a fight, which leaves time only to stop the bleeding.
	Hasty bool
}

// Give rolls the skill. A success heals 1d3, a special 2d3 and a critical 1d3 + 3; a fumble does 1d3 to the whole body.
// Either is all that a wound gets, and only a plain failure can be tried again.
func (a Aid) Give(source dice.Source) (account table.Account, err error) {
	healer, s := sheet.Of(a.Healer), sheet.Of(a.Patient)
	place, err := a.choose()
	if err != nil {
		return nil, err
	}
	ability := healer.Ability(firstAid)
	if ability.Barred != "" {
		return nil, refusal.Newf("%s %s, and cannot give First Aid.", a.Healer.Name, ability.Barred)
	}
	roll := core.Roll(ability, a.Modifiers, source)
	account.Rolled(a.Healer, roll)
	switch {
	case roll.Succeeded() && a.Hasty:
		s.Bleeding, s.Staunched = without(s.Bleeding, place), without(s.Staunched, place)
		account.Figured(a.Patient, a.Patient.Name+"'s "+place+" stops bleeding.", "")
	case roll.Succeeded():
		points := source.Roll(healingDie) + healer.Modifiers().Sum(core.OnFirstAid)
		switch roll.Level {
		case table.Special:
			points += source.Roll(healingDie)
		case table.Critical:
			points += healingDie
		}
		s.Treated = append(s.Treated, place)
		_, healing := Heal(a.Patient, place, points)
		account.Add(healing)
		account.Ends(a.Healer, healer.Effects.Notice(core.Treats))
	case roll.Level == table.Fumble && !a.Hasty:
		s.Treated = append(s.Treated, place)
		account.Add(InflictGeneral(a.Patient, "fumbled First Aid", Damage("1d3", source.Roll(healingDie)), source))
	}
	return account, nil
}

func (a Aid) choose() (string, error) {
	s := sheet.Of(a.Patient)
	open := slices.DeleteFunc(byNeed(s), func(place string) bool {
		if a.Hasty {
			return !slices.Contains(s.Bleeding, place) && !slices.Contains(s.Staunched, place)
		}
		return place == core.General || slices.Contains(s.Treated, place)
	})
	switch {
	case a.Healer.Down():
		return "", refusal.Newf("%s is down, and cannot give First Aid.", a.Healer.Name)
	case s.Dead:
		return "", refusal.Newf("%s is dead.", a.Patient.Name)
	case slices.Contains(open, a.Place):
		return a.Place, nil
	case len(open) > 0 && a.Place == "":
		return open[0], nil
	case a.Hasty:
		return "", refusal.Newf("First Aid takes 10 rounds, so in a fight it only stops bleeding, and %s has no such wound.",
			a.Patient.Name)
	default:
		return "", refusal.Newf("%s has no such wound that First Aid can help: it treats each location once, and never general damage.",
			a.Patient.Name)
	}
}

// Poison matches a potency against Constitution. All of it is damage if it wins, and otherwise half, rounded up.
func Poison(victim *table.Combatant, potency int, source dice.Source) (account table.Account) {
	s := sheet.Of(victim)
	if !s.Has(table.Constitution) {
		account.Figured(victim, victim.Name+" has no Constitution, and is immune to poison.", "")
		return account
	}
	points := core.RoundedUp(potency, 2)
	if !s.Modifiers().Has(core.Unshakable) {
		roll := core.Overcome("Potency", potency, s.Characteristic(table.Constitution), source)
		account.Rolled(victim, roll)
		if roll.Succeeded() {
			points = potency
		}
	}
	points, warded := SpendAntidote(victim, points)
	account.Add(warded)
	if points == 0 {
		return account
	}
	hit := Hit{Terms: Damage("", points), Location: core.General, Poison: true}
	return append(account, Inflict(nil, victim, "poison", hit, source)...)
}

// Revive undoes a death, and just enough damage for it not to come again.
func Revive(who *table.Combatant) {
	s := sheet.Of(who)
	s.Dead, s.Bleeding = false, nil
	for _, location := range s.Anatomy().Locations {
		if location.Kind.IsVital() {
			s.SetWound(location.Name, min(s.Wounds[location.Name], 2*s.HitPointsIn(location)-1))
		}
	}
	for _, place := range slices.Backward(wounded(s)) {
		mend(s, place, s.Damage()-2*s.HitPoints()+1)
	}
}
