package spirits

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// toShaman words each harm.
var toShaman = map[harm]string{
	shaken:    "cannot discorporate this episode",
	addling:   "cannot discorporate this episode, and is addled for as long as a spirit is banished",
	selfWound: "is incapacitated by their own hand",
	straying:  "is lost on the spirit plane for a week",
	death:     "is lost there for a week, and a loser in a body is dead",
}

// EffectsTable is that of p. 37, to roll on by itself.
func EffectsTable() table.RandomTable {
	var t table.RandomTable
	t.Entry = table.Entry{Name: "Spirit Combat Effects", Page: 37, Summary: "What becomes of the loser of a spirit combat."}
	for _, row := range fates {
		summary := "A shaman " + toShaman[row.harm] + "."
		t.Rows = append(t.Rows, table.RandomRow{To: row.upTo, Name: "The spirit " + row.told, Summary: summary})
	}
	return t
}

// SufferEffect applies one face of EffectsTable to someone who has a sheet.
func SufferEffect(f *table.Fight, who *table.Combatant, face int) table.Account {
	b, row := &bout{fight: f}, fateAt(face)
	if row.harm == death && person(who).embodied() {
		return health.Kill(f, who)
	}
	return b.conclude("%s %s", who.Name, b.shake(who, row))
}

// Contest is a spirit combat with the spirit in a thing, which harms neither side (p. 154).
func Contest(who *table.Combatant, being sheet.Being, source dice.Source) (account table.Account, won, lost bool) {
	challenger := person(who)
	challenger.withdraw = sheet.Never
	d := fightOut(challenger, servant(who, &sheet.Spirit{Being: being}), source)
	return d.steps, d.winner == challenger, d.loser == challenger
}

// Surrender takes a spirit from someone together with its fetish.
func Surrender(own *sheet.Sheet, spirit *sheet.Spirit) {
	bond := spirit.Bond
	spirit.Bond = sheet.Pact
	part(own, spirit)
	spirit.Bond = bond
}
