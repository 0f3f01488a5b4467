package heal

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/records"
	"lawspeaker/rules/table"
)

// passTime moves the calendar towards until, as far as the hurt and the dying allow.
func (w ward) passTime(until table.GameTime) commands.Reply {
	since, everyone := w.Now, w.active()
	characters := table.CharactersAmong(everyone)
	account, atRisk := w.endEpisodes()
	if len(atRisk) == 0 && len(w.doomed(characters)) == 0 {
		atRisk = w.dying(characters)
		account.Add(table.PassTime(w.c.Game, w.Fight, everyone, until, w.c.Dice))
		records.Calendar.Save(w.c.Tx, records.Only, &table.Calendar{Now: w.Now})
	}
	headline := table.Step{Text: fmt.Sprintf("It is %s, %s later.", w.Now, (w.Now - since).Span()), Outcome: true}
	if w.Now == since {
		headline.Text = fmt.Sprintf("It is still %s.", w.Now)
	}
	var last table.Account
	buttons := Verdicts(w.c, w.Scene, characters...)
	if w.Now < until {
		last.Say("Time stops with %s to go: %s.", (until - w.Now).Span(), w.delay(characters, atRisk))
		buttons = slices.Insert(buttons, 0, w.timeButton("Go on", until))
		buttons[0].Main = len(buttons) == 1
	}
	reply := w.report(slices.Insert(account, 0, headline), last).With(buttons...)
	reply.Data = commands.DataOf(timeData{
		Day: w.Now.DayNumber(), Now: w.Now, Passed: w.Now - since, Left: until - w.Now, Patients: w.ailing(ofParty(characters)),
	})
	return reply
}

// delay says why time has stopped.
func (w ward) delay(characters, atRisk []*table.Combatant) string {
	if doomed := w.doomed(characters); len(doomed) > 0 {
		return subject(doomed) + " dead by the dice, which the GM must confirm or overrule with /heal death"
	}
	if dying := w.dying(characters); len(dying) > 0 {
		return subject(dying) + " dying, and healers may act before the next roll"
	}
	if hurt := w.hurt(atRisk); len(hurt) > 0 {
		return subject(hurt) + " hurt, and healers may act before the first roll"
	}
	return subject(atRisk) + " no longer dying"
}

// endEpisodes ends that of everyone who is not fighting, as it must before time passes.
// It returns those for whose healers time must wait.
func (w ward) endEpisodes() (account table.Account, atRisk []*table.Combatant) {
	characters, _ := w.atLeisure(true)
	account, due := w.injuries(characters)
	hurt := w.hurt(characters)
	if due {
		w.pause(characters)
		return account, hurt
	}
	account.Add(w.finish(characters, hurt))
	for _, heading := range Episodes.Headings(w.c.Tx) {
		Episodes.Delete(w.c.Tx, heading.Key)
	}
	return account, w.dying(hurt)
}
