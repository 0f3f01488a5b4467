package spirits

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// intelligenceOf takes a spirit that has only a name and POW to be an average one of that name, or else an average ghost.
// It is 0 for a kind that has none.
func intelligenceOf(spirit *sheet.Sheet) int {
	kind, listed := creatures.Shelf.Named(spirit.Homebrew, spirit.Name)
	if !listed && spirit.Species == "" {
		kind, _ = creatures.Shelf.Named(spirit.Homebrew, "Ghost")
	}
	notation, given := kind.Characteristics[table.Intelligence]
	if spirit.Has(table.Intelligence) || !given {
		return spirit.Characteristic(table.Intelligence)
	}
	// A creature's dice were checked as it was loaded.
	average, _ := table.Sum(notation, nil)
	return average
}

// Enter puts one of the GM's spirits into a host. One that hides there brings its kind's haunting, and one of its diseases.
func Enter(spirit, host *table.Combatant, covert bool, source dice.Source) (table.Account, error) {
	s := sheet.Of(spirit)
	account, err := Possess(host, sheet.Possessor{
		Name: spirit.Name, Power: s.RestedPoints(), Covert: covert, Species: s.Species,
		Intelligence: intelligenceOf(s),
	})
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
