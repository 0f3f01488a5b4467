package procedures

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// An Interrogation is the questioning of someone in custody (pp. 13-14).
type Interrogation struct {
	Questioner Side
	Opposition *Side
	// Constitution is the prisoner's, if they are tortured.
	Constitution *Side
}

// confessions say what each level of success gets.
var confessions = map[table.Level]string{
	table.Success:  "They admit what would come out anyway, and give away others with whom their relationship is 3 or less.",
	table.Special:  "For a promise of leniency, they admit even a serious crime of their own.",
	table.Critical: "For a promise of leniency, they tell everything.",
}

// Conduct draws Interrogation, any opposition and, if torture makes the prisoner talk, their Constitution in secret.
func (i Interrogation) Conduct(source dice.Source) (table.Level, table.Account) {
	t := telling{source: source}
	roll := t.roll(i.Questioner, "")
	level := roll.Level
	if !t.prevails(roll, i.Opposition) {
		level = min(level, table.Failure)
	}
	if i.Constitution != nil && level < table.Critical {
		t.Say("Torture turns a %s into a %s.", level, level+1)
		level++
	}
	if level < table.Success {
		return level, t.under("The prisoner gives nothing away")
	}
	t.Say("%s", confessions[min(level, table.Critical)])
	if i.Constitution != nil {
		t.Say("What is said under torture may be false. Only the GM knows.")
		t.endure(*i.Constitution)
	}
	return level, t.under("The prisoner talks: a " + level.String())
}

func (t *telling) endure(constitution Side) {
	verdict := "The prisoner cracks, and says whatever will make it stop."
	if t.roll(constitution, "The prisoner").Succeeded() {
		verdict = "What the prisoner says is true."
	}
	t.Account[len(t.Account)-1].Secret = true
	t.Confide("%s", verdict)
}
