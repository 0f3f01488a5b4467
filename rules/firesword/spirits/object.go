package spirits

import (
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// kindInBody gives the spirit of a found fetish the reach and the terms of its body, if that has its spell for an attack (p. 155).
func kindInBody(own *sheet.Sheet, spirit *sheet.Spirit) kinds.Kind {
	kind := spirit.Kind(own.Homebrew)
	body, _ := creatures.Shelf.Get(own.Homebrew, spirit.Body)
	for _, attack := range body.Attacks {
		if attack.Assault != nil && attack.Assault.Spell != "" {
			kind.Reach, kind.Page, kind.Judge = attack.Range, body.Page, body.Summary
		}
	}
	return kind
}

// checkSource refuses the spell of a spirit whose body is down (p. 155), and an object's for another's weapon (p. 46).
func checkSource(f *table.Fight, master, target *table.Combatant, spirit *sheet.Spirit, name string) error {
	own := sheet.Of(master)
	spell, _ := spells.Shelf.Get(own.Homebrew, name)
	if spirit.Kind(own.Homebrew).Has(kinds.Indwelling) && !spirit.Bond.Cult() && len(spell.Weapons) > 0 && target != master {
		return refusal.Newf("The spells of %s act on its own object, which %s holds (p. 46). Leave out target.", spirit.Name, master.Name)
	}
	for _, body := range f.Combatants {
		if spirit.Body != "" && body.Name == BodyName(master, spirit.Body) && body.Down() {
			return refusal.Newf("%s is down, and casts nothing in this fight.", body.Name)
		}
	}
	return nil
}
