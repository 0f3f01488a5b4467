package procedures

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// The levels of a language that matter to a speech (pp. 14, 17).
const (
	halting  = 7
	Fluent   = 10
	eloquent = 15
)

// A Speech is Rhetoric in one language (p. 17).
type Speech struct {
	// Rhetoric and Language are the speaker's, and Listener is the listener's skill in that language.
	Rhetoric, Language, Listener Side
	Opposition                   *Side
	// Fluency is the level of language that the subject takes.
	Fluency int
}

// Deliver draws Rhetoric, the language, any opposition, and then what the listener needs to follow.
// The level is a failure or a fumble unless the speech persuades.
func (s Speech) Deliver(source dice.Source) (table.Level, table.Account, error) {
	speaker, tongue := s.Rhetoric.Who, s.Language.Ability
	if least := min(halting, s.Fluency); skills.Known(tongue) < least {
		return 0, nil, refusal.Newf("%s needs %d in %s to be understood at all (p. 14).", speaker.Name, least, tongue.Name)
	}
	t := telling{source: source}
	rhetoric, language := t.roll(s.Rhetoric, ""), t.roll(s.Language, "")
	if skills.Known(tongue) < eloquent && rhetoric.Level > table.Success {
		rhetoric.Level = table.Success
		t.Say("Below %d in the language, no speech is better than a success.", eloquent)
	}
	if !t.prevails(rhetoric, s.Opposition) {
		return min(rhetoric.Level, table.Failure), t.under(speaker.Name + " does not persuade"), nil
	}
	understood := s.getsAcross(&t, language)
	if skills.Known(tongue) < s.Fluency {
		t.Say("Below %d in the language, each statement takes a speech of its own.", s.Fluency)
	}
	if !understood {
		return table.Failure, t.under(speaker.Name + " is not understood"), nil
	}
	if listener := s.Listener.Who; listener != nil && listener.Side == table.Party {
		t.Say("To a player's character, a speech is only advice.")
	}
	return rhetoric.Level, t.under(fmt.Sprintf("%s persuades, with a %s", speaker.Name, rhetoric.Level)), nil
}

func (s Speech) getsAcross(t *telling, language table.Roll) bool {
	const role = "The listener"
	fluent, listening := skills.Known(s.Language.Ability) >= s.Fluency, skills.Known(s.Listener.Ability)
	spoken := language.Succeeded() || (!fluent && language.Level == table.Fumble)
	switch {
	case spoken && listening >= min(halting, s.Fluency):
		return true
	case spoken:
		first, second := t.roll(s.Listener, role), t.roll(s.Listener, role)
		return first.Succeeded() || second.Succeeded() || (first.Level == table.Fumble && second.Level == table.Fumble)
	case fluent && listening >= s.Fluency && t.roll(s.Listener, role).Succeeded():
		t.Say("The listener gets the gist, and may have details wrong.")
		return true
	default:
		return false
	}
}

// Languages lists those that someone has learned, best first, and then any that are only lent (p. 70).
func Languages(who *table.Combatant) []string {
	basics := who.Sheet().Core()
	all := basics.SkillsByLevel()
	for _, effect := range *who.Effects() {
		if loan, lent := effect.Modifiers.Find(skills.Lent); lent && len(loan.On) > 0 && !slices.Contains(all, loan.On[0]) {
			all = append(all, loan.On[0])
		}
	}
	return slices.DeleteFunc(all, func(name string) bool {
		skill, _ := skills.Lookup(basics.Homebrew, name)
		return skill.Kind != skills.Language
	})
}
