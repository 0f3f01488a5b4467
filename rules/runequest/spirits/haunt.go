package spirits

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Enter puts one of the GM's spirits into a host. One that hides there brings its kind's haunting, and one of its diseases.
func Enter(spirit, host *table.Combatant, covert bool, source dice.Source) (table.Account, error) {
	s := sheet.Of(spirit)
	account, err := Possess(host, sheet.Possessor{Name: spirit.Name, Power: s.RestedPoints(), Covert: covert, Species: s.Species})
	diseases := s.Kind().Diseases
	if err != nil || !covert || len(diseases) == 0 {
		return account, err
	}
	disease, listed := core.Diseases.Get(s.Homebrew, diseases[source.Roll(len(diseases))-1])
	if listed && !harm.Has(sheet.Of(host), disease) {
		account.Add(harm.Expose(host, disease, nil, source))
	}
	return account, nil
}
