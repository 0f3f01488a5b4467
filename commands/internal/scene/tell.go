package scene

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/rules/table"
)

// mostInFull is how many blows an account tells with their dice. More get a line each, and a button for the rest.
const mostInFull = 4

// Report saves the scene and tells what happened, in public. Those who acted attend the session, the party's
// rolls earn their checks, and the foes' figures wait behind a button for the GM.
func (s *Scene) Report(account table.Account, actors ...*table.Combatant) commands.Reply {
	s.bringIntoSight(account)
	sitting := sitting.Load(s.c)
	for _, actor := range actors {
		if inParty(actor) {
			sitting.Act(actor.Character)
		}
	}
	teller, blows := explain.Teller{Earned: map[*table.Roll]bool{}}, 0
	earn := func(who *table.Combatant, roll *table.Roll, known table.Audience) {
		if roll != nil && inParty(who) && sitting.Earn(who.Character, *roll, known) {
			teller.Earned[roll] = true
		}
	}
	for _, step := range account {
		switch {
		case step.Blow != nil:
			blows++
			earn(step.Blow.Attacker, step.Blow.Attack, table.Everyone)
			earn(step.Blow.Defender, step.Blow.Parry, table.Everyone)
		case step.Secret:
			earn(step.Who, step.Roll, table.OnlyGM)
		default:
			earn(step.Who, step.Roll, table.Everyone)
		}
	}
	for _, person := range s.met() {
		if inParty(person) {
			sitting.Witness(person.Character)
		}
	}
	s.Save()

	tell := func(forGM, terse bool) string {
		teller.ForGM, teller.Terse, teller.Brief = forGM, terse, terse && blows > mostInFull
		return commands.Lines(teller.Account(account), sitting.Notice)
	}
	reply, record := commands.Say(tell(false, true)), &commands.Record{Public: tell(false, false)}
	if full := tell(true, false); full != record.Public {
		record.ForGM = full
	}
	switch reply.Record = record; {
	case reply.Text != record.Public:
		return reply.With(logbook.OpenButton(s.c, "Details"))
	case record.ForGM != "":
		return reply.With(logbook.Button(s.c, "Details"))
	default:
		return reply
	}
}

func inParty(who *table.Combatant) bool {
	return who != nil && who.Character != nil && who.Side == table.Party
}

// ReportOn is Report for one person's own business. That of a foe, or of someone hidden, is for the GM alone.
func (s *Scene) ReportOn(who *table.Combatant, account table.Account, actors ...*table.Combatant) commands.Reply {
	reply := s.Report(account, actors...)
	if !who.Offstage() {
		return reply
	}
	return reply.InFullForGM("The GM did something in private.")
}
