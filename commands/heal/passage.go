package heal

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/table"
)

// passTime moves the calendar towards until, as far as the hurt and the dying allow.
func (w clinic) passTime(until table.GameTime) (commands.Reply, error) {
	since, characters := w.Now, w.Characters()
	account, atRisk := w.endEpisodes(until)
	if len(atRisk) == 0 && len(w.Where(characters, ward.IsDoomed)) == 0 {
		atRisk = w.Where(characters, ward.IsDying)
		account.Add(ward.Elapse(w.c, w.Scene, until, w.c.Dice))
	}
	headline := table.Step{Text: fmt.Sprintf("It is %s, %s later.", w.Now, (w.Now - since).Span()), Outcome: true}
	if w.Now == since {
		headline.Text = fmt.Sprintf("It is still %s.", w.Now)
	}
	reply, err := w.tellPassage(slices.Insert(account, 0, headline), since, until, w.delay(characters, atRisk))
	reply = reply.With(ward.Verdicts(w.c, w.Scene, characters...)...)
	reply.Data = commands.DataOf(timeData{
		Day: w.Now.DayNumber(), Now: w.Now, Passed: w.Now - since, Left: until - w.Now, Patients: w.unwell(ward.OfParty(characters)),
	})
	return reply, err
}

// tellPassage says how far time got. That it stopped short for nobody of the party is for the GM alone.
func (w clinic) tellPassage(account table.Account, since, until table.GameTime, d delay) (reply commands.Reply, err error) {
	if w.Now >= until {
		return w.report(account, nil), nil
	}
	stop := fmt.Sprintf("Time stops with %s to go: %s.", (until - w.Now).Span(), d)
	goOn := w.TimeButton("Go on", until)
	goOn.Main = len(w.Where(d.patients, ward.IsDoomed)) == 0
	if !d.isSecret() {
		return w.report(account, table.Account{{Text: stop}}).With(goOn), nil
	}
	reply = w.report(append(account, table.Step{Text: stop, Secret: true}), nil)
	if w.Now > since || strings.Contains(reply.Text, "\n") {
		err = w.c.Post(w.c.Channel, commands.Message{Text: reply.Text})
	} else {
		reply.Record.Public = ""
	}
	reply.Text, reply.Private = commands.Lines(reply.Text, stop), true
	return reply.With(goOn), err
}

// A delay is for whom time has stopped, and why.
type delay struct {
	patients []*table.Combatant
	reason   string
}

// String names only the party, if any of them are among the patients.
func (d delay) String() string {
	if d.isSecret() {
		return ward.SubjectInFull(d.patients) + " " + d.reason
	}
	return ward.Subject(d.patients) + " " + d.reason
}

func (d delay) isSecret() bool { return len(ward.OfParty(d.patients)) == 0 }

func (w clinic) delay(characters, atRisk []*table.Combatant) delay {
	if doomed := w.Where(characters, ward.IsDoomed); len(doomed) > 0 {
		return delay{patients: doomed, reason: "dead by the dice, which the GM must confirm or overrule with /heal death"}
	}
	if dying := w.Where(characters, ward.IsDying); len(dying) > 0 {
		return delay{patients: dying, reason: "dying, and healers may act before the next roll"}
	}
	if hurt := w.Where(atRisk, ward.IsHurt); len(hurt) > 0 {
		return delay{patients: hurt, reason: "hurt, and healers may act before the first roll"}
	}
	return delay{patients: atRisk, reason: "no longer dying"}
}

// endEpisodes ends that of everyone who is not fighting, as it must before time passes.
// It returns those for whose healers time must wait.
func (w clinic) endEpisodes(until table.GameTime) (account table.Account, atRisk []*table.Combatant) {
	w.PassingTo = until
	characters, _ := w.atLeisure(true)
	account, due := w.injuries(characters)
	hurt := w.Where(characters, ward.IsHurt)
	if due {
		w.Pause(characters)
		return account, hurt
	}
	account.Add(w.finish(characters, hurt))
	for _, heading := range ward.Episodes.Headings(w.c.Tx) {
		ward.Episodes.Delete(w.c.Tx, heading.Key)
	}
	return account, w.Where(hurt, ward.IsDying)
}
