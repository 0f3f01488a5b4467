package spirits

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// banishSent brings a possessor's fate home to the sheet of the master who sent it.
func (b *bout) banishSent(p *sheet.Possession, row fate) {
	for _, master := range slices.Concat(b.fight.Combatants, b.bystanders) {
		served := sheet.Of(master).Spirits
		if at := slices.IndexFunc(served, func(spirit *sheet.Spirit) bool { return SentBy(master, spirit)(p) }); at >= 0 {
			b.banish(master, served[at], row)
			return
		}
	}
}

func (b *bout) banish(shaman *table.Combatant, spirit *sheet.Spirit, row fate) string {
	master := sheet.Of(shaman)
	if row.told == forgets || !spirit.Bond.Lasts() {
		part(master, spirit)
		return row.told
	}
	stopChanneling(master, spirit.Name)
	spirit.Away = &sheet.Absence{Why: "banished", Until: b.after(row.lasts)}
	if spirit.Bond != sheet.InFetish || row.summon == "" {
		return row.told
	}
	spirit.Away.Summon, spirit.Addled = row.summon, row.summon == hard
	return row.told + ", and must then be summoned again"
}
