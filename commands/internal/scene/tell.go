package scene

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

// maxFullBlows is how many blows an account tells with their dice. More get a line each, and a button for the rest.
const maxFullBlows = 4

// A Privacy says what kind of business an account is, and so whose is kept from the table.
type Privacy int

// The privacies. Under each, the table is told no secret step, no hidden one's step, and none of a foe's figures.
const (
	// Open is a deed among others, such as a spell or an attack.
	Open Privacy = iota
	// Seen is Open, but wholly kept if they are hidden.
	Seen
	// Witnessed is what the party learns only by being there, such as healing. A hidden one's is kept, and a foe's outside a fight.
	Witnessed
	// Personal is someone's own business, such as study or prayer. A hidden one's is kept, and any foe's.
	Personal
)

func (p Privacy) keeps(who *table.Combatant) bool {
	if p == Open || !who.ActsInSecret() {
		return false
	}
	return who.Hidden || p == Personal || (p == Witnessed && who.ID == 0)
}

// Tell is Report for an account about someone, who may be nil. If its privacy keeps it from the table, or no step of it is for the
// table, the reply is private and the players' log has no entry. The GM then reads it all, and a player only their own part.
func (s *Scene) Tell(about *table.Combatant, privacy Privacy, account table.Account, actors ...*table.Combatant) commands.Reply {
	account = s.withAftermath(account)
	kept := privacy.keeps(about)
	teller, notice := s.settle(account, actors, kept && s.c.IsGM())
	if !kept && (len(account) == 0 || len(teller.Steps(account)) > 0) {
		return s.tellTable(teller, account, notice)
	}
	teller.ForGM = true
	steps := teller.Steps(account)
	reply := commands.Say(explain.Text(steps), notice).OnlyForGM("")
	if !s.c.IsGM() {
		teller.ForGM = false
		if about != nil && s.Controls(about) {
			teller.Own = about
		}
		steps = teller.Steps(account)
		reply.Text = commands.Lines(cmp.Or(explain.Text(steps), "The GM can read the result in /log."), notice)
	} else {
		reply = reply.With(s.waitFor(account, true)...)
	}
	reply.Steps = steps
	return reply
}

// ShowsSheet reports whether a reply from Tell may carry data from the sheet of the one whom it is about.
func ShowsSheet(reply commands.Reply, about *table.Combatant) bool {
	return about != nil && (reply.Private || about.Side == table.Party)
}

// Report saves the scene and tells the table what happened. Those who acted attend the session, the party's
// rolls earn their checks, and the foes' figures wait behind a button for the GM.
func (s *Scene) Report(account table.Account, actors ...*table.Combatant) commands.Reply {
	account = s.withAftermath(account)
	teller, notice := s.settle(account, actors, false)
	return s.tellTable(teller, account, notice)
}

// ReportRound is Report for some phases of a round, and the step that comes next. It tells them as a story, with their dice
// behind Details. If the table has seen nothing happen, the reply is no card.
func (s *Scene) ReportRound(title string, account table.Account, next table.Step, actors ...*table.Combatant) commands.Reply {
	account = s.withAftermath(account)
	teller, notice := s.settle(account, actors, false)
	card := commands.Card{Heading: title, SmallPrint: commands.Lines(teller.ChecksEarned(account), notice)}
	for _, section := range teller.Story(account) {
		card.Add(section)
	}
	account = append(account, next)
	if len(card.Sections) == 0 {
		return s.tellTable(teller, account, notice)
	}
	reply := commands.Show(card)
	reply.Text, reply.Record = markup.Bold(next.Text), recordOf(teller, account, notice)
	return reply.With(logbook.OpenButton(s.c, "Details"))
}

// recordOf is an account in full, as the table may read it, and as the GM may if that is more.
func recordOf(public explain.Teller, account table.Account, notice string) *commands.Record {
	forGM := public
	forGM.ForGM = true
	record := &commands.Record{Public: commands.Lines(public.Account(account), notice)}
	if full := commands.Lines(forGM.Account(account), notice); full != record.Public {
		record.ForGM = full
	}
	return record
}

// settle notes attendance and earned checks, and saves. It returns a teller who knows of the checks, and any news of the session.
func (s *Scene) settle(account table.Account, actors []*table.Combatant, secretly bool) (teller explain.Teller, notice string) {
	s.bringIntoSight(account)
	sitting := sitting.Load(s.c)
	for _, actor := range actors {
		if inParty(actor) {
			sitting.Act(actor.Character)
		}
	}
	teller.Earned = map[*table.Roll]bool{}
	earn := func(who *table.Combatant, roll *table.Roll, secret bool) {
		audience := table.Everyone
		if secret || secretly {
			audience = table.OnlyGM
		}
		if roll != nil && inParty(who) {
			teller.Earned[roll] = sitting.Earn(who.Character, *roll, audience) || teller.Earned[roll]
		}
	}
	for _, step := range account {
		if blow := step.Blow; blow != nil {
			earn(blow.Attacker, blow.Attack, false)
			earn(blow.Defender, blow.Parry, false)
		} else {
			earn(step.Who, step.Roll, step.Secret)
		}
	}
	for _, person := range s.met() {
		if inParty(person) {
			sitting.Witness(person.Character)
		}
	}
	s.Save()
	return teller, sitting.Notice
}

func (s *Scene) tellTable(public explain.Teller, account table.Account, notice string) commands.Reply {
	blows := table.Filter(account, func(step table.Step) bool { return step.Blow != nil })
	terse := public
	terse.Terse, terse.Brief = true, len(blows) > maxFullBlows
	reply := commands.Say(terse.Account(account), notice).With(s.waitFor(account, false)...)
	reply.Steps, reply.Record = public.Steps(account), recordOf(public, account, notice)
	switch {
	case reply.Text != reply.Record.Public:
		return reply.With(logbook.OpenButton(s.c, "Details"))
	case reply.Record.ForGM != "":
		return reply.With(logbook.Button(s.c, "Details"))
	default:
		return reply
	}
}

func inParty(who *table.Combatant) bool {
	return who != nil && who.Character != nil && who.Side == table.Party
}
