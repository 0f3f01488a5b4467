package spirits

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A harm is what a row of the effects table does to one who has a body.
type harm int

const (
	shaken harm = iota
	addling
	selfWound
	straying
	death
)

// A fate is a row of the Spirit Combat Effects Table (p. 37).
type fate struct {
	upTo int
	// lasts is how long a spirit is banished, or a shaman addled. With 0 it is the episode.
	lasts table.GameTime
	// inFull makes a bound spirit's banishment run its whole span, and not only to the calendar's next week or month.
	inFull bool
	// summon is the roll that brings a bound spirit back.
	summon string
	harm   harm
	told   string
}

const (
	effectsDie = 20
	hard       = "hard"
	forgets    = "loses its memory and departs"
)

var fates = []fate{
	{upTo: 4, harm: shaken, told: "is banished for the episode"},
	{upTo: 8, summon: string(table.Easy), harm: addling, told: "is banished for the episode"},
	{upTo: 12, lasts: table.Week, summon: string(table.Normal), harm: addling, told: "is banished for the week"},
	{upTo: 15, lasts: table.Month, inFull: true, summon: string(table.Normal), harm: addling, told: "is banished for the month"},
	{upTo: 17, lasts: table.Month, summon: hard, harm: selfWound, told: "is lost between the planes for the month"},
	{upTo: 19, harm: straying, told: forgets},
	{upTo: effectsDie, harm: death, told: forgets},
}

func fateAt(face int) fate {
	return fates[slices.IndexFunc(fates, func(row fate) bool { return face <= row.upTo })]
}

// drawFate lets Death Resistance meet the row that kills (p. 61).
func (b *bout) drawFate(loser *contender) int {
	draw := func() int { return b.source.Roll(effectsDie) }
	face, _, _ := table.Twice(loser.sheet().Modifiers(Tag), draw, func(one, other int) bool { return one < other })
	if fateAt(face).harm != death || !loser.embodied() {
		return face
	}
	account, again := health.RollsAgain(b.fight, loser.Combatant)
	b.account.Add(account)
	if again {
		return b.source.Roll(effectsDie)
	}
	return face
}

// suffer rolls on the effects table for a duel's loser.
func (b *bout) suffer(d *duel) {
	face, figures := 1, "a marginal defeat counts as 1"
	if !d.marginal {
		face = b.drawFate(d.loser)
		figures = fmt.Sprintf("effects table %d", face)
	}
	row, loser := fateAt(face), d.loser
	tell := func(text string) {
		b.account = append(b.account, table.Step{Who: loser.Combatant, Text: loser.Name + " " + text, Figures: figures, Outcome: true})
	}
	switch {
	case loser.servant != nil:
		tell(b.banish(loser.master, loser.servant, row))
	case loser.host != nil:
		tell(row.told)
		b.account.Add(Expel(b.fight, loser.host, loser.possession))
		b.banishSent(loser.possession, row)
	case loser.being != nil:
		tell(row.told)
	case loser.sheet().Kind().Has(creatures.Spirit):
		loser.sheet().Down = true
		tell(row.told)
	case row.harm == death && loser.embodied():
		tell("is slain")
		b.account.Add(health.Kill(b.fight, loser.Combatant))
	default:
		tell(b.shake(loser.Combatant, row))
		b.taint(loser.Combatant, d.winner)
	}
	if !loser.hasBody() {
		b.fade(loser.Name, loser.kind())
	}
	if !loser.hasBody() && row.told != forgets {
		b.taintSpirit(loser, d.winner)
	}
}

func (b *bout) shake(who *table.Combatant, row fate) string {
	own := sheet.Of(who)
	text := prose.If(IsDiscorporate(who) && row.harm < straying, "returns to the body and ")
	end(own, discorporate)
	b.bear(who, table.Effect{Name: "Shaken in spirit", Until: b.after(0), Modifiers: forbidding(discorporating)})
	switch row.harm {
	case shaken:
		return text + "cannot discorporate this episode"
	case addling:
		b.bear(who, addled(b.after(row.lasts)))
		return text + "is addled " + b.after(row.lasts).String()
	case selfWound:
		own.Drop(0)
		return text + "is incapacitated by their own hand"
	default:
		b.account.Add(table.TakeOutOfPlay(who, sheet.Astray, b.after(table.Week)))
		return "is lost on the spirit plane " + b.after(table.Week).String()
	}
}

// taint adds a winner's disease or madness to whatever else its victim suffers (p. 37).
func (b *bout) taint(victim *table.Combatant, winner *contender) {
	switch kind := winner.kind(); {
	case kind.Has(kinds.Infectious):
		b.account.Add(health.Infect(b.fight, victim, kind.Form(winner.being.Form).Name, b.source))
	case kind.Has(kinds.Maddening):
		b.account.Add(health.Infect(b.fight, victim, "Madness", b.source))
	}
}

// taintSpirit is taint for a loser without a body. A servant's madness is to be addled until it is cured.
func (b *bout) taintSpirit(victim, winner *contender) {
	switch kind := winner.kind(); {
	case kind.Has(kinds.Maddening) && victim.servant != nil:
		victim.servant.Addled = true
		b.account.Say("%s is maddened too, and stays addled until Cure Madness", victim.Name)
	case kind.Has(kinds.Maddening):
		b.account.AskGM("%s suffers the winner's madness too (p. 37).", victim.Name)
	case kind.Has(kinds.Infectious):
		b.account.AskGM("%s suffers the winner's disease too, as far as one without a body can (p. 37).", victim.Name)
	}
}

// withdraw keeps one who has left a fight from starting another in this episode (p. 36).
func (b *bout) withdraw(leaver, from *contender) {
	switch {
	case leaver.servant != nil:
		leaver.servant.Tried = append(leaver.servant.Tried, withdrawn)
	case leaver.being == nil:
		end(leaver.sheet(), discorporate)
		b.bear(leaver.Combatant, table.Effect{
			Name: withdrawn, Until: b.after(0), Modifiers: forbidding(Tag), Magic: table.Magic{Caster: from.Name},
		})
	}
}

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
	if row.lasts > 0 && (!row.inFull || spirit.Bond != sheet.InFetish) {
		spirit.Away.Until.Time -= b.fight.Now % row.lasts
	}
	if spirit.Bond != sheet.InFetish || row.summon == "" {
		return row.told
	}
	spirit.Away.Summon, spirit.Addled = row.summon, spirit.Addled || row.summon == hard
	return row.told + ", and must then be summoned again"
}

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
