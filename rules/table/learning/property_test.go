package learning_test

import (
	"fmt"
	"testing"
	"time"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
)

// An audit follows a learner through random play, and keeps its own books.
type audit struct {
	*testing.T
	learning.Learner
	source dice.Source
	// held is every check received, less those paid or drawn.
	held    int
	session int
	open    bool
	rolled  map[string]bool
	doubles map[int]int
}

func (a *audit) skill() string { return a.Known()[a.source.Roll(len(a.Known()))-1] }

func (a *audit) act() {
	switch a.source.Roll(10) {
	case 1:
		a.advanceSessions()
	case 2, 3:
		// A refusal is as much a part of play as a choice.
		_ = a.Choose(table.Stake{Skill: a.skill(), Point: a.source.Roll(3) == 1}, table.Stake{Skill: a.skill()})
	case 4:
		if _, err := a.Grant(a.session, table.Stake{Skill: a.skill(), Bonus: a.source.Roll(6) - 1,
			Cap: 25 * (a.source.Roll(2) - 1)}); err == nil {
			a.held++
		}
	case 5:
		count := a.source.Roll(3)
		if a.source.Roll(2) == 1 {
			a.Charge(count)
		} else if a.Pay(count, "a favour") != nil {
			count = 0
		}
		a.held -= count
	case 6:
		_, _ = a.TrainWithCult(a.skill())
		_, _ = a.Attend(table.Lesson{Skill: a.skill(), Level: 25})
	case 7:
		skill := a.skill()
		a.Bank.Withdraw(func(stake table.Stake) bool { return stake.Skill <= skill })
	case 8:
		a.Bank.Plan.Skills = []string{a.skill(), a.skill()}
		a.Suggest(a.session + 1 - a.source.Roll(2))
	default:
		a.roll()
	}
}

func (a *audit) advanceSessions() {
	if a.open = !a.open; a.open {
		a.session++
		return
	}
	award, count, attendance := a.Bank.AwardOf(a.session), a.source.Roll(8), earning(a.skill(), a.skill())
	a.Receive(award, count)
	a.Close(award, &attendance, time.Unix(1, 0))
	a.held += count + len(attendance.Earned)
}

func (a *audit) roll() {
	awarded := map[string]int{}
	for _, award := range a.Bank.Awards {
		a.checkQuotas(award)
		for _, stake := range award.Pending() {
			awarded[fmt.Sprint(award.Session, stake.Skill)]++
			a.held -= stake.Cost() - 1
		}
	}
	for _, advance := range a.Roll(learning.EverySession, a.source) {
		key, tries, gain := fmt.Sprint(advance.Session, advance.Skill), len(advance.Checks)+advance.Invested, advance.To-advance.From
		if a.rolled[key] || tries < 1 || tries > 2 || gain < 0 || gain > 2 || (gain == 2 && advance.From > 10) {
			a.Fatalf("beyond the rules: %+v", advance)
		}
		if awarded[key] == 2 {
			if a.doubles[advance.Session]++; advance.From < 20 || a.doubles[advance.Session] > 1 {
				a.Fatalf("an illegal second check: %+v", advance)
			}
		}
		a.rolled[key], a.held = true, a.held-tries
	}
}

// checkQuotas holds a knight to at most half outside these skills.
func (a *audit) checkQuotas(award *table.Award) {
	combat := map[string]bool{"Scimitar Attack": true, "Ride": true, "Cult Lore (Vijeta)": true}
	outside, total := 0, award.Unspent
	for _, stake := range award.Stakes {
		if stake.Chosen() {
			if total++; !combat[stake.Skill] {
				outside++
			}
		}
	}
	if len(a.Quotas()) > 0 && outside > total/2 {
		a.Fatalf("%d of %d checks are outside combat: %+v", outside, total, award)
	}
}

func (a *audit) banked() int {
	count := a.Bank.Left() + len(a.Bank.Queued) - a.Bank.Owed
	for _, choice := range a.Bank.Choices() {
		count += choice.Cost() - 1
	}
	return count
}

func TestNoCheckIsLostOrRolledTwiceOrGainsTooMuch(t *testing.T) {
	t.Parallel()
	for seed := range uint64(40) {
		titles := []string{"Initiate", "Knight"}[:seed%3]
		a := &audit{T: t, Learner: newLearner(titles...), source: dice.Seeded(seed), rolled: map[string]bool{}, doubles: map[int]int{}}
		for step := range 200 {
			if a.act(); a.banked() != a.held {
				t.Fatalf("seed %d, step %d: the bank has %d checks, and should have %d", seed, step, a.banked(), a.held)
			}
		}
		if len(a.rolled) == 0 {
			t.Errorf("seed %d rolled nothing", seed)
		}
	}
}
