package politics

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Merit is a kind of points that the GM awards.
type Merit string

const (
	AwardedFame Merit = "fame"
	QuestFame   Merit = "quest fame"
	Infamy      Merit = "infamy"
	Virtue      Merit = "virtue"
	Influence   Merit = "influence"
	Favor       Merit = "favor"
	DivineFavor Merit = "divine favor"
	Converts    Merit = "converts"
)

var Merits = []Merit{AwardedFame, QuestFame, Infamy, Virtue, Influence, Favor, DivineFavor, Converts}

// An Award is some points of a merit or, of one that is rolled for, some rolls (pp. 108-109).
type Award struct {
	Merit Merit
	// Count takes points away if it is below 0.
	Count int
	// With is whose influence or favor it is, and Deed what earned it.
	With, Deed string
	// Outright gives points where there would be rolls.
	Outright bool
}

// NeedsTie reports whether the merit is held with someone.
func (m Merit) NeedsTie() bool { return m == Influence || m == Favor || m == Converts }

func (a Award) Give(r *sheet.Rite, who *table.Combatant) error {
	s := sheet.Of(who)
	tie := s.Tie(a.With)
	points := map[Merit]*int{
		AwardedFame: &s.Fame, QuestFame: &s.QuestFame, Infamy: &s.Infamy, Virtue: &s.Virtue,
		Influence: &tie.Influence, Favor: &tie.Favors, DivineFavor: &s.DivineFavor, Converts: &s.Converts,
	}[a.Merit]
	before, what := *points, string(a.Merit)
	if a.Merit == Influence || a.Merit == Favor {
		what += " with " + tie.With
	}
	if a.Count > 0 && !a.Outright && slices.Contains([]Merit{Virtue, Influence, DivineFavor}, a.Merit) {
		climb(r, who, points, a.Count)
	} else {
		*points += a.Count
	}
	if *points > table.MaxLevel || (*points < 0 && a.Merit != Influence) {
		return refusal.Newf("%s has %d %s, and it must stay from 0 to %d.", who.Name, before, what, table.MaxLevel)
	}
	r.Conclude("%s · %s %s", who.Name, what, change(before, *points))
	if a.Deed != "" {
		r.Say("For %s.", strings.TrimSuffix(a.Deed, "."))
		for _, oldest := range s.Remember(fmt.Sprintf("%s %+d: %s", what, *points-before, a.Deed)) {
			r.Figured(who, "", "The sheet's list of deeds is full. Its oldest still counts, but is now only in the log: "+oldest)
		}
	}
	switch rolls := milestones(*points) - milestones(before); {
	case a.Merit == Converts && rolls > 0:
		sequel := &sheet.Rite{Fight: r.Fight, Source: r.Source}
		err := Award{Merit: Influence, Count: rolls, With: a.With}.Give(sequel, who)
		r.Add(sequel.Account)
		return err
	case a.Merit.NeedsTie():
		return settle(r, who, tie)
	default:
		return nil
	}
}

// climb rolls for points one at a time: a d20 above those held gains one, and so does a 20.
func climb(r *sheet.Rite, who *table.Combatant, points *int, rolls int) {
	faces := make([]string, rolls)
	for i := range faces {
		face := r.Source.Roll(20)
		faces[i] = fmt.Sprintf("%d against %d", face, max(0, *points))
		if face > *points || face == 20 {
			*points++
		}
	}
	r.Figured(who, "", "d20: "+strings.Join(faces, ", "))
}

// milestones counts the converts that earn a missionary a roll: the 1st, 3rd, 6th, 10th and so on (p. 122).
func milestones(converts int) (count int) {
	for converts > count {
		count++
		converts -= count
	}
	return count
}

func change(before, after int) string {
	if before == after {
		return "stays " + strconv.Itoa(before)
	}
	return fmt.Sprintf("%d → %d", before, after)
}

// ReferFavor follows an award of fame, each point of which can bring a champion a roll for divine favor (p. 116).
func ReferFavor(r *sheet.Rite, who *table.Combatant) {
	if sheet.Of(who).Holds("", sheet.Champion) {
		r.Say("If the deity approves, a champion also gets /standing award what:divine favor character:%s", who.Name)
	}
}
