// Package harm deals damage and heals it.
package harm

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// concentrationTimes is the multiple of Intelligence that keeps a spell going.
const concentrationTimes = 3

// A Hit is damage on its way to someone.
type Hit struct {
	// Terms are its damage (table.OnDamage), and whatever has stopped some of it already (table.OnArmor). Deal appends to them.
	Terms table.Modifiers
	// Location is one of the victim's, core.General, or empty for one that is drawn here.
	Location string
	// IgnoresArmor passes both armor and protective spells. Damage to core.General always does.
	IgnoresArmor bool
	// Tags are those of the weapon or the spell.
	Tags []string
	// Bane doubles what gets through.
	Bane bool
	// Poison is no blow, and so wakes nobody from a Torpor.
	Poison bool
	// Parried is a blow that met a weapon or a shield first.
	Parried bool
	// MaxDamage is the greatest damage that a missile could do. Only a Protective Circle needs it.
	MaxDamage int
}

func Damage(cause string, points int) table.Modifiers {
	return table.Modifiers{{Name: cause, Aspect: table.OnDamage, Amount: points}}
}

// Inflict is Deal, told as a blow that needed no roll. By can be nil.
func Inflict(by, victim *table.Combatant, cause string, hit Hit, source dice.Source) table.Account {
	harm, after := Deal(victim, hit, source)
	blow := &table.Blow{Attacker: by, Defender: victim, Weapon: cause, Hit: true, Level: table.Success, Harm: harm}
	return append(table.Account{{Blow: blow}}, after...)
}

// InflictGeneral is Inflict for damage to the whole body that comes from nobody.
func InflictGeneral(victim *table.Combatant, cause string, terms table.Modifiers, source dice.Source) table.Account {
	return Inflict(nil, victim, cause, Hit{Terms: terms, Location: core.General}, source)
}

// Deal wounds someone. It draws the location if need be, and then any concentration roll, which the account tells.
func Deal(victim *table.Combatant, hit Hit, source dice.Source) (table.Harm, table.Account) {
	s, wasDown := sheet.Of(victim), victim.Down()
	harm := table.Harm{Terms: hit.Terms, Location: hit.Location}
	if s.HitPoints() == 0 {
		harm.Location, harm.Remarks = "", []string{victim.Name + " has no hit points to lose"}
		return harm, nil
	}
	location := locate(s, hit.Location, source)
	harm.Location = location.Name
	if hit.Location != core.General && !hit.IgnoresArmor {
		harm.Terms = append(harm.Terms, s.Protection(location, hit.Tags...)...)
	}
	harm.Through = max(0, harm.Damage()-max(0, harm.Terms.Sum(table.OnArmor)))
	if harm.Through > 0 && isTurned(s, hit, harm.Through, source) {
		harm.Through, harm.Remarks = 0, append(harm.Remarks, "turned by magic")
	}
	if harm.Through == 0 {
		return harm, jolt(victim, hit, source)
	}
	if hit.Bane || s.Modifiers(append([]string{table.Incoming}, hit.Tags...)...).Has(core.Bane) {
		harm.Through, harm.Remarks = 2*harm.Through, append(harm.Remarks, "doubled past the armor")
	}
	if location.Name == core.General {
		s.SetWound(core.General, s.Wounds[core.General]+harm.Through)
	} else {
		harm.Remarks = append(harm.Remarks, wound(s, location, harm.Through)...)
	}
	s.Dead = s.Dead || isPastSaving(s)
	if s.Dead {
		s.Bleeding, s.Staunched, harm.Remarks = nil, nil, without(harm.Remarks, "bleeding")
	}
	harm.Incapacitated = victim.Down()
	if harm.Incapacitated && (!wasDown || s.Dead) && s.Incapacity() != "" {
		harm.Remarks = append(harm.Remarks, s.Incapacity())
	}
	return harm, distract(victim, hit, source)
}

// locate draws a location, unless place names one of the victim's or the whole body.
func locate(s *sheet.Sheet, place string, source dice.Source) core.Location {
	if place == core.General {
		return core.Location{Name: core.General}
	}
	if place != "" {
		if location, err := s.Anatomy().Match(place); err == nil {
			return location
		}
	}
	return s.Anatomy().Draw(source)
}

// wound takes no more from a limb than twice its hit points. That much maims a limb, and elsewhere kills.
func wound(s *sheet.Sheet, location core.Location, points int) (remarks []string) {
	whole, before := s.HitPointsIn(location), s.Wounds[location.Name]
	after := before + points
	if !location.Kind.IsVital() {
		after = max(before, min(after, 2*whole))
	}
	s.SetWound(location.Name, after)
	s.Treated = without(s.Treated, location.Name)
	switch {
	case after >= 2*whole && location.Kind.IsVital():
		s.Dead = true
	case after >= 2*whole && !slices.Contains(s.Maimed, location.Name):
		s.Maimed, s.Shocked = append(s.Maimed, location.Name), true
		return []string{location.Name + " maimed"}
	case after >= whole && location.Kind.IsVital():
		s.Bleeding = append(without(s.Bleeding, location.Name), location.Name)
		return []string{"bleeding"}
	case after >= whole && before < whole:
		return []string{location.Name + " useless"}
	}
	return nil
}

// isPastSaving reports damage of twice the body's hit points, the limit that the draft's Berserk and Resist Death imply.
func isPastSaving(s *sheet.Sheet) bool {
	return s.Damage() > 0 && s.Damage() >= 2*s.HitPoints()+s.Modifiers().Sum(core.OnDeath)
}

// distract costs someone who was hurt their spell under way and their active spells, unless they make INT × 3.
func distract(victim *table.Combatant, hit Hit, source dice.Source) table.Account {
	s := sheet.Of(victim)
	ended := s.Effects.Notice(core.Hurt)
	if !hit.Poison {
		ended = append(ended, s.Effects.Notice(core.Struck)...)
	}
	if len(s.Effects) > 0 && (s.Dead || s.Incapacity() == "unconscious") {
		ended = append(ended, s.Effects.Notice(core.Senseless)...)
	}
	return loseThread(victim, ended, source)
}

// loseThread makes that roll, and tells what it ends together with the effects that have ended already.
func loseThread(victim *table.Combatant, ended []string, source dice.Source) (account table.Account) {
	s := sheet.Of(victim)
	busy := victim.Casting != nil || slices.ContainsFunc(s.Effects, NeedsConcentration)
	if busy && !victim.Down() {
		roll := core.Roll(Concentration(s), nil, source)
		account = append(account, table.Step{Who: victim, Text: victim.Name + " concentrates", Roll: &roll})
		busy = !roll.Succeeded()
	}
	if busy {
		if victim.Casting != nil {
			victim.Casting = nil
			account.Figured(victim, victim.Name+"'s spell is broken off", "nothing is spent")
		}
		ended = append(ended, s.Effects.Notice(core.Distracted)...)
	}
	account.Ends(victim, ended)
	return account
}

// Concentration is the roll that keeps a spell going.
func Concentration(s *sheet.Sheet) table.Ability {
	return s.Times(table.Intelligence, concentrationTimes, core.Concentration)
}

// NeedsConcentration reports whether an effect ends when its bearer is distracted.
func NeedsConcentration(effect table.Effect) bool {
	return slices.Contains(effect.EndsOn, core.Distracted)
}

func without(list []string, name string) []string {
	list = slices.DeleteFunc(list, func(other string) bool { return other == name })
	if len(list) == 0 {
		return nil
	}
	return list
}
