package purse_test

import (
	"fmt"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
)

// setUpEntries are the campaign, the imports, their approvals and the first payments.
const setUpEntries = 8

var purseOwners = []struct{ user, character string }{{"ann", "Priscus"}, {"bob", "Dalan"}, {"gm", "Mira"}}

// wealth counts all the campaign's silver, wherever it is tied up.
func wealth(t *testing.T, terminal commandtest.Player) (total int) {
	t.Helper()
	terminal.Must(":as gm")
	views := []string{"/purse stash"}
	for _, owner := range purseOwners {
		views = append(views, "/purse show "+owner.character)
	}
	for _, view := range views {
		held := commandtest.DataOf[sheet.Belongings](terminal, view)
		total += held.Silver + held.Invested
		if held.Silver < 0 || held.Invested < 0 {
			t.Fatalf("%s: %+v", view, held)
		}
		for _, good := range held.Goods {
			total += good.Count * good.Value
		}
		for _, follower := range held.Followers {
			total += follower.Capital
		}
	}
	return total
}

func randomDeal(source dice.Source, entries int) string {
	amount, to := source.Roll(400), []string{"Priscus", "Dalan", "Mira", "stash"}[source.Roll(4)-1]
	deals := []string{
		fmt.Sprintf("/purse pay %d to:%s", amount, to), fmt.Sprintf("/purse pay %d to:stash", amount),
		fmt.Sprintf("/purse take %d", amount),
		"/purse split", fmt.Sprintf("/purse split %d among:Priscus, %s", amount, to), fmt.Sprintf("/purse invest %d", amount-200),
		"/purse buy shield count:2", "/purse sell shield", "/purse give shield to:" + to, "/purse take item:shield",
		"/purse hire Maid fte:3", "/purse dismiss Maid",
		"/undo", "/undo", fmt.Sprintf("/undo entry:%d", max(setUpEntries+1, entries+1-source.Roll(4))),
	}
	return deals[source.Roll(len(deals))-1]
}

func TestPaymentsAndUndoNeverCreateOrLoseSilver(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			dealAtRandom(t, dice.Seeded(seed))
		})
	}
}

func dealAtRandom(t *testing.T, source dice.Source) {
	t.Helper()
	const each, steps = 1001, 200
	terminal := commandtest.NewPlayer(t)
	terminal.Must("/campaign new Road")
	for _, owner := range purseOwners {
		terminal.Must(":as "+owner.user, fmt.Sprintf("/character import text:Hide 10, silver %d name:%s", each, owner.character))
	}
	terminal.Must(":as gm", "/character approve Priscus", "/character approve Dalan")
	// These stand in the way of undoing an import, which would take a character's silver out of the game with them.
	terminal.Must(":as ann", "/purse pay 1 to:Dalan", "/purse pay 1 to:Mira")
	entries, undone := setUpEntries, 0
	for range steps {
		user, line := purseOwners[source.Roll(len(purseOwners))-1].user, randomDeal(source, entries)
		terminal.Must(":as " + user)
		outcome := terminal.Outcome(line)
		if strings.Contains(outcome.Text, "To agree") {
			outcome = terminal.Outcome(":press " + outcome.Buttons[0].Label)
		}
		if !outcome.Refused {
			entries++
			if strings.HasPrefix(line, "/undo") {
				undone++
			}
		}
		if got := wealth(t, terminal); got != each*len(purseOwners) {
			t.Fatalf("after %s by %s there is %d silver", line, user, got)
		}
	}
	if entries < steps/3 || undone < 3 {
		t.Errorf("only %d entries and %d undos were tried", entries, undone)
	}
}
