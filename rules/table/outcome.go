package table

import "fmt"

// Stalled bars a skill after a failure in it.
const Stalled Aspect = "stalled"

// StandsIn marks an ability that is rolled in place of another skill. The mark has the name of its penalty.
const StandsIn Aspect = "stands in"

// An Outcome is what a skill's own entry makes of a roll of it.
type Outcome struct {
	// Judge is for the GM to apply.
	Judge string
	// TellsLevel means that Judge gives away how high the skill is, which for a foe is secret.
	TellsLevel bool
	// Instead is the command that alone makes a character's roll of the skill, because it keeps count of them.
	Instead string
	// Stalls is for how many rounds the skill cannot be tried again. Outside a fight it is for the episode.
	Stalls int
	// Alerts ends surprise.
	Alerts bool
	// TakesAction is true of a deed in a fight, if the roll is made unasked.
	TakesAction bool
	// Spends is an event, which uses up the effects that end on it. If it comes Regardless of the dice, it gives no secret away.
	Spends     string
	Regardless bool
}

// Acts reports whether the outcome is more than words.
func (o Outcome) Acts() bool { return o.Stalls > 0 || o.Alerts || o.Spends != "" }

// Unseen is what is left of an outcome when the table does not see the roll: what was for that one roll is still used up.
func (o Outcome) Unseen() Outcome {
	if o.Regardless {
		return Outcome{Spends: o.Spends}
	}
	return Outcome{}
}

// Befall applies an outcome that Acts to whoever rolled the skill.
func (o Outcome) Befall(f *Fight, who *Combatant, skill string) (account Account) {
	if o.Stalls > 0 {
		stall := Effect{Name: "Stalled in " + skill, Modifiers: Modifiers{{Aspect: Stalled, On: []string{skill}}}}
		stall.Until.Episode = true
		if who.InFight() {
			stall.Until = f.AfterRounds(o.Stalls)
		}
		if who.Effects().Add(stall) == nil {
			account.Figured(who, fmt.Sprintf("%s cannot try that %s again %s.", who.Name, skill, stall.Until), "")
		}
	}
	if o.Alerts && len(who.Effects().Remove(IsSurprise)) > 0 {
		account.Figured(who, who.Name+" is not taken by surprise.", "")
	}
	if o.Spends != "" {
		account.Ends(who, who.Effects().Notice(o.Spends))
	}
	return account
}
