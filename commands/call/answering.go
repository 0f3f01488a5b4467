package call

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// An answering is a call while one command rolls for it.
type answering struct {
	c *commands.Context
	*scene.Scene
	*Call
	secret bool
	// present are those who answered for themselves, excused those whom the GM left out, and unable those who cannot roll.
	present, excused []*table.Combatant
	unable           []string
	entered          attempt.RealDice
	// remark follows the rolls.
	remark string
}

// rollFor rolls for some of those awaited. After the last of them, the rival rolls.
func (r *answering) rollFor(party []*table.Combatant) (commands.Reply, error) {
	var rolled table.Account
	for _, who := range party {
		if err := r.rollOne(&rolled, who); err != nil {
			return commands.Reply{}, err
		}
	}
	waiting := table.NamesOf(r.awaited(r.c, r.Scene))
	if len(waiting) == 0 && r.Rival != nil && len(r.Results) > 0 {
		if err := r.oppose(&rolled); err != nil {
			return commands.Reply{}, err
		}
	}
	if err := r.entered.Err(); err != nil {
		return commands.Reply{}, err
	}
	var account table.Account
	if len(waiting) == 0 {
		account.Announce("%s", r.verdict())
	}
	account.Add(rolled)
	account.Say("%s", prose.Dotted(r.remark, r.entered.Remark()))
	for _, line := range append(r.tally(), prose.Labelled("Cannot roll it", r.unable), prose.Labelled("Waiting for", waiting)) {
		account.Say("%s", line)
	}
	if r.secret {
		return r.whisper(account), nil
	}
	r.save(r.c)
	r.release(append(party, r.excused...))
	reply := r.Report(account, r.present...)
	reply.Data = r.data()
	if len(waiting) > 0 {
		reply = reply.With(r.buttons()...)
	}
	return reply, nil
}

// release clears the mark of those for whom no other call waits.
func (r *answering) release(party []*table.Combatant) {
	open := allCalls(r.c)
	for _, who := range party {
		who.Character.Called = slices.ContainsFunc(open, func(each placedCall) bool { return each.waitsFor(who) })
	}
}

func (r *answering) rollOne(account *table.Account, who *table.Combatant) error {
	r.Waiting = slices.DeleteFunc(r.Waiting, func(id int64) bool { return id == who.CharacterID })
	// They could when the call was made, but may have been wounded since.
	attempts, unable := attempt.Attempts(r.c, who, r.c.Text(whatOption))
	if unable != nil {
		r.unable = append(r.unable, who.Name)
		return nil //nolint:nilerr // The reply names them, and the others still roll.
	}
	var rival *attempt.Opponent
	if r.Rival != nil {
		rival = &attempt.Opponent{Ability: r.Rival.Attempt.Ability}
		r.faceRival(attempts, who)
	}
	rolls, err := attempt.Each(r.c.Game, attempts, rival, r.entered.Or(r.c.Dice))
	if err != nil {
		return err
	}
	for _, each := range rolls {
		account.Rolled(who, each)
	}
	best := rolls[table.Best(rolls)]
	r.Results = append(r.Results, Result{Name: who.Name, Level: best.Level, Value: best.Value})
	if r.Rival == nil {
		r.followUp(account, who, best, table.Roll{})
	}
	return nil
}

// faceRival adds what follows from who the rival is, unless an open roll would give a hidden one away.
func (r *answering) faceRival(attempts []table.Attempt, who *table.Combatant) {
	if rival := r.named(r.Rival.Name); rival != nil && (r.secret || !r.Rival.Hidden) {
		attempt.Face(r.c, attempts, who, rival)
	}
}

// followUp applies what a skill's own entry makes of a roll, and tells each of its clauses once.
func (r *answering) followUp(account *table.Account, who *table.Combatant, roll, answer table.Roll) {
	for _, outcome := range attempt.Outcomes(r.c, roll, answer) {
		if !slices.ContainsFunc(*account, func(step table.Step) bool { return strings.HasSuffix(step.Text, outcome.Judge) }) {
			account.Refer(table.Entry{Judge: outcome.Judge})
		}
		if r.secret {
			outcome = outcome.Unseen()
		}
		account.Add(outcome.Befall(r.Fight, who, roll.Ability.Name))
	}
}

// oppose rolls once for the rival, and once more for those whom the rival faces on other terms, such as the invisible.
func (r *answering) oppose(account *table.Account) error {
	rolled := map[string]table.Roll{}
	answers := make([]table.Roll, len(r.Results))
	for i, result := range r.Results {
		tried := r.rivalFacing(result.Name)
		terms := fmt.Sprint(tried.Ability.Modifiers)
		answer, has := rolled[terms]
		if !has {
			var err error
			answer, err = r.c.Game.Roll(tried, r.c.Dice)
			if err != nil {
				return err
			}
			rolled[terms] = answer
			*account = append(*account, r.rivalStep(answer))
		}
		answers[i] = answer
		r.Results[i].Winner = attempt.Winner(table.Roll{Level: result.Level, Value: result.Value}, answer)
	}
	r.followContests(account, answers)
	return nil
}

// rivalFacing is the rival's attempt against one of those called.
func (r *answering) rivalFacing(name string) table.Attempt {
	attempts := []table.Attempt{r.Rival.Attempt}
	if rival, who := r.named(r.Rival.Name), r.named(name); rival != nil && who != nil {
		attempt.Face(r.c, attempts, rival, who)
	}
	return attempts[0]
}

func (r *answering) named(name string) *table.Combatant {
	return table.FirstAmong(r.Everyone(), func(who *table.Combatant) bool { return who.Name == name })
}

func (r *answering) rivalStep(answer table.Roll) table.Step {
	step := table.Step{Text: strings.TrimSpace("against " + r.Rival.Name), Roll: &answer}
	if r.Rival.Name != "" {
		step.Who = &table.Combatant{Name: r.Rival.Name, Side: r.Rival.Side, Hidden: r.Rival.Hidden}
		step.Who.Character = roster.Load(r.c, commands.Key(r.Rival.CharacterID))
		// The GM set them against the party openly, so they are met even if a player's answer brings their roll.
		if step.Who.IsUnknown() && !r.secret && !r.Rival.Hidden {
			r.Of(step.Who.Character).Character.SetMet(true)
		}
	}
	return step
}

// followContests is followUp for the rolls that waited for the rival's. A result does not say which of several skills it was.
func (r *answering) followContests(account *table.Account, answers []table.Roll) {
	for _, who := range r.Everyone() {
		at := slices.IndexFunc(r.Results, func(result Result) bool { return result.Name == who.Name })
		if at < 0 || who.Character == nil {
			continue
		}
		attempts, unable := attempt.Attempts(r.c, who, r.c.Text(whatOption))
		if unable != nil || len(attempts) != 1 {
			continue
		}
		roll := attempts[0].Begin()
		roll.Level, roll.Value = r.Results[at].Level, r.Results[at].Value
		r.followUp(account, who, roll, answers[at])
	}
}

// whisper tells the GM alone. Not even the log shows the players that there was a roll.
func (r *answering) whisper(account table.Account) commands.Reply {
	reply := commands.Whisper(r.Report(account.KeepSecret()).Record.ForGM, r.c.Text(attempt.NoteOption)).OnlyForGM("")
	reply.Data = r.data()
	reply.Record.SecretData = reply.Data
	return reply
}
