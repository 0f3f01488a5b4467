package all_test

import (
	"fmt"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
)

// untilRefused plays some lines with a growing number until one is refused, for this reason. It returns how often they all passed.
func untilRefused(t *testing.T, terminal commandtest.Player, reason string, lines ...string) (count int) {
	t.Helper()
	for ; count <= 1000; count++ {
		for _, line := range lines {
			outcome, err := terminal.Play(t.Context(), strings.ReplaceAll(line, "$N", fmt.Sprint(count)))
			if err != nil || (outcome.Refused && !strings.Contains(outcome.Text, reason)) {
				t.Fatalf("%s: %v %s", line, err, outcome.Text)
			}
			if outcome.Refused {
				return count
			}
		}
	}
	return count
}

func wantCount(t *testing.T, what string, got, want int) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %d, want %d", what, got, want)
	}
}

func TestAPlayersShareOfCharacters(t *testing.T) {
	t.Parallel()
	terminal := commandtest.NewPlayer(t)
	terminal.Must("/campaign sample", ":as ann")
	made := untilRefused(t, terminal, "25 characters in play", "/character import text:Name: A$N, Hide 1", "/character give to:@bob")
	wantCount(t, "made and given away", made, 25)

	terminal.Must(":as bob", "/character retire character:A0")
	wantCount(t, "the recipient's own", untilRefused(t, terminal, "in play", "/character import text:Name: B$N, Hide 1"), 25)
	terminal.Must("/character retire character:B0", "/character import text:Name: Heir, Hide 1")
	wantCount(t, "brought back", untilRefused(t, terminal, "in play", "/character retire character:B0 back:true"), 0)

	terminal.Must(":as ann")
	made = untilRefused(t, terminal, "50 characters, with the retired", "/character import text:Name: C$N, Hide 1", "/character retire")
	wantCount(t, "made and retired", made, 25)
}

func TestPlayersTogetherLeaveRoomForTheGM(t *testing.T) {
	t.Parallel()
	terminal := commandtest.NewPlayer(t)
	terminal.Must("/campaign new Road")
	for player := range 16 {
		terminal.Must(fmt.Sprint(":as p", player))
		untilRefused(t, terminal, "in play", fmt.Sprintf("/character import text:Name: P%dx$N, Hide 1", player))
	}
	terminal.Must(":as newcomer")
	wantCount(t, "a newcomer's", untilRefused(t, terminal, "kept for newcomers", "/character import text:Name: N$N, Hide 1"), 1)
	terminal.Must(":as gm", "/character npc soldier name:Duke")
}

func TestAPlayersShareOfPlaces(t *testing.T) {
	t.Parallel()
	terminal := commandtest.NewPlayer(t)
	terminal.Must("/campaign sample", "/combat start", "/quest start name:Fleece", "/campaign creators role:@founders", ":as ann")
	untilRefused(t, terminal, "in play", "/character import text:Name: A$N, Hide 1")
	wantCount(t, "on a quest", untilRefused(t, terminal, "kept for other players", "/quest join character:A$N"), 4)
	wantCount(t, "in a fight", untilRefused(t, terminal, "kept for other players", "/combat join character:A$N"), 10)

	terminal.Must("/character use A0")
	const junk = "/purse buy item:Junk $N price:0"
	wantCount(t, "in the stash", untilRefused(t, terminal, "kept for the GM", junk, "/purse give item:Junk $N to:stash"), 75)
	wantCount(t, "on another's sheet", untilRefused(t, terminal, "kept for their player", junk, "/purse give item:Junk $N to:Dalan"), 75)
	terminal.Must(":as gm", "/purse grant item:Ruby character:stash", "/purse grant item:Ruby character:Dalan")

	terminal.Must(":as bob", ":role founders")
	wantCount(t, "campaigns", untilRefused(t, terminal, "kept for other people", ":channel c$N", "/campaign new"), 20)
}
