package quests

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Use is what a point of will can do (p. 128).
type Use string

// The uses. Any can be for someone else, which is the giving of will.
const (
	BestOfTwo   Use = "best of two"
	Enter       Use = "enter"
	Spells      Use = "regain spells"
	MagicPoints Use = "regain magic points"
	Learn       Use = "learn"
	Time        Use = "pass time"
	Terrain     Use = "move terrain"
	Resist      Use = "resist"
)

var Uses = []Use{BestOfTwo, Enter, Spells, MagicPoints, Learn, Time, Terrain, Resist}

// A Wish is one use of will.
type Wish struct {
	Use Use
	// Spender pays, for the good of the Beneficiary, who can be the same.
	Spender, Beneficiary *table.Combatant
	// Subject is the skill, the spell, the feature of the land or what is resisted.
	Subject string
}

func WillWords(points int) string { return fmt.Sprint(points, " will") }

// Spend uses one point of will. After a refusal, the sheets must be thrown away.
func (q *Quest) Spend(r *sheet.Rite, w Wish) error {
	part, err := q.Of(w.Spender)
	if err != nil {
		return err
	}
	if _, err := q.Of(w.Beneficiary); err != nil {
		return err
	}
	switch {
	case q.Stage == Conclusion:
		return refusal.Newf("The quest has reached its conclusion, and will is of no more use.")
	case sheet.Of(w.Spender).Lifeless():
		return refusal.Newf("%s is dead.", w.Spender.Name)
	case part.Will(w.Spender) == 0:
		return refusal.Newf("%s has no will left. Each point of fame is one, and another quester can give theirs: "+
			"/quest will target:%[1]s", w.Spender.Name)
	}
	deed, err := q.fulfil(w)
	if err != nil {
		return err
	}
	part.Spent++
	r.Announce("%s %s", w.Beneficiary.Name, deed)
	if w.Spender != w.Beneficiary {
		r.Figured(w.Spender, w.Spender.Name+" gives the will for it", WillWords(part.Will(w.Spender))+" left")
	} else {
		r.Figured(w.Spender, "", "1 will spent, "+fmt.Sprint(part.Will(w.Spender))+" left")
	}
	return nil
}

func (q *Quest) fulfil(w Wish) (deed string, err error) {
	s := sheet.Of(w.Beneficiary)
	switch w.Use {
	case Enter:
		return q.enter(w)
	case BestOfTwo:
		return rollMore(s, w.Subject)
	case Spells:
		return regainSpells(s)
	case MagicPoints:
		return regainPoints(s)
	case Learn:
		return learn(s, w.Subject)
	case Time:
		return "makes up to a day pass, for rites and summoning", nil
	case Terrain:
		return "moves " + cmp.Or(w.Subject, "a feature of the land") + ", unless the plot needs it where it is", nil
	default:
		return "withstands " + cmp.Or(w.Subject, "it") + " by force of will", nil
	}
}

// enter takes the scene's toll in awarded fame: the entrant's own, and what the spender has to spare (p. 128).
func (q *Quest) enter(w Wish) (string, error) {
	entrant, helper, toll := q.Part(w.Beneficiary.CharacterID), q.Part(w.Spender.CharacterID), q.Scene.Toll
	switch {
	case !q.Scene.Legendary:
		return "", refusal.Newf("No scene is on the legendary plane now. The GM starts one with /quest scene.")
	case toll == 0 || entrant.Entered == q.Scene.Number:
		return "", refusal.Newf("%s is already there.", w.Beneficiary.Name)
	}
	lacking := max(0, toll-politics.EffectiveFame(sheet.Of(w.Beneficiary)))
	spare := max(0, politics.EffectiveFame(sheet.Of(w.Spender))-toll-helper.Vouched)
	if lacking > 0 && (entrant == helper || spare < lacking) {
		return "", refusal.Newf("This scene takes %d awarded fame, and %s lacks %d. "+
			"A quester with that much to spare can help, by naming %[2]s as the target of their will.", toll, w.Beneficiary.Name, lacking)
	}
	entrant.Entered = q.Scene.Number
	helper.Vouched += lacking
	w.Beneficiary.Effects().RemoveNamed(outside)
	return "enters the legendary plane", nil
}

// A Trial is something that the GM requires to be resisted by will (p. 128).
type Trial struct {
	Die int
	// AgainstFame rolls against all of a quester's fame, and leaves it to them to spend a point if that fails.
	AgainstFame bool
}

// Undergo rolls a trial. One who misses a roll against will loses a point, and withstands it by that.
func (q *Quest) Undergo(r *sheet.Rite, who *table.Combatant, t Trial) (made bool, err error) {
	part, err := q.Of(who)
	if err != nil {
		return false, err
	}
	target, what := part.Will(who), "will"
	if t.AgainstFame {
		target, what = part.Fame(who), "fame"
	}
	face := r.Source.Roll(t.Die)
	made = face <= target
	switch {
	case made:
		r.Announce("%s withstands it", who.Name)
	case part.Will(who) == 0:
		r.Announce("%s gives way, with no will left", who.Name)
	case t.AgainstFame:
		r.Announce("%s gives way, unless they spend a point of will", who.Name)
	default:
		part.Spent++
		r.Announce("%s misses, and loses a point of will", who.Name)
	}
	r.Figured(who, "", fmt.Sprintf("d%d %d against %s %d · %s left", t.Die, face, what, target, WillWords(part.Will(who))))
	return made, nil
}
