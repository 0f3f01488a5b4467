package harm

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const (
	// Antidote cancels so many points of poison damage, and is used up by them.
	Antidote table.Aspect = "antidote"
	// Disease is the tag of a roll against one, and the event of making it.
	Disease = "disease"
)

// SpendAntidote returns the poison damage that is left when the victim's strongest Antidote has been spent on it.
func SpendAntidote(victim *table.Combatant, points int) (left int, account table.Account) {
	s := sheet.Of(victim)
	ward, has := s.Modifiers().Find(Antidote)
	at := slices.Index(s.Effects.Names(), ward.Name)
	if !has || at < 0 {
		return points, nil
	}
	effect, cancelled := &s.Effects[at], min(points, ward.Amount)
	account.Figured(victim, "Magic meets the poison in "+victim.Name, fmt.Sprintf("%s cancels %d", ward.Name, cancelled))
	if cancelled == ward.Amount {
		s.Effects = slices.Delete(s.Effects, at, at+1)
		return points - cancelled, account
	}
	rest := ward.Amount - cancelled
	effect.Modifiers = slices.Clone(effect.Modifiers)
	effect.Modifiers[slices.IndexFunc(effect.Modifiers, func(m table.Modifier) bool { return m.Aspect == Antidote })].Amount = rest
	before := effect.Magic.Points
	effect.Magic.Points = core.RoundedUp(before*rest, ward.Amount)
	if name := strings.Replace(effect.Name, fmt.Sprint(" ", before), fmt.Sprint(" ", effect.Magic.Points), 1); !s.Bears(name) {
		effect.Name = name
	}
	effect.Magic.Effect, effect.Note = min(effect.Magic.Effect, effect.Magic.Points), fmt.Sprintf("cancels %d more points of poison", rest)
	return 0, account
}

// Withstand is a roll of Constitution × 5 against a disease, which uses up a spell that helps with one.
func Withstand(patient *table.Combatant, modifiers table.Modifiers, source dice.Source) (withstood bool, account table.Account) {
	s := sheet.Of(patient)
	roll := core.Roll(s.Ability(table.Constitution.Name(), Disease), modifiers, source)
	account.Rolled(patient, roll)
	account.Ends(patient, s.Effects.Notice(Disease))
	return roll.Succeeded(), account
}

// isTurned matches what is through the armor against Resist Damage, or the most that a missile can do against that and a circle together.
func isTurned(s *sheet.Sheet, hit Hit, through int, source dice.Source) bool {
	borne := s.Modifiers(hit.Tags...)
	ward := borne.Sum(core.ResistDamage)
	if circle, has := borne.Find(core.Circle); has && hit.MaxDamage > 0 {
		through, ward = max(through, hit.MaxDamage), ward+circle.Amount
	}
	// Poison, disease and want of air come with no weapon's or spell's tags.
	isDealt := hit.Location != core.General || len(hit.Tags) > 0
	return ward > 0 && isDealt && !core.Overcome("Damage", through, ward, source).Succeeded()
}
