package all_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
	"lawspeaker/storage"
)

var (
	randomSeeds = flag.Uint64("seeds", 2, "how many campaigns of each game the random player plays")
	randomMoves = flag.Int("moves", 700, "how many moves it makes in each")
)

// A randomTable is a GM and some players who type and press whatever the catalog offers, so a new command is played by itself.
// A failure prints the lines that led to it.
type randomTable struct {
	commandtest.Player
	game   table.Game
	random *rand.Rand
	user   string
	now    time.Time
	script []string
	// controls are the lines that would press or pick what each user has lately seen.
	controls map[string][]string
	planted  []secret
	accepted map[string]bool
}

func TestRandomPlayLosesAndLeaksNothing(t *testing.T) {
	commandtest.Lengthy(t)
	for _, game := range commandtest.Catalog().Games {
		for seed := range *randomSeeds {
			t.Run(fmt.Sprint(game.ID(), "/", seed), func(t *testing.T) {
				t.Parallel()
				r := &randomTable{
					Player: commandtest.NewPlayer(t), game: game, random: rand.New(rand.NewPCG(seed, 13)), user: console.FirstUser,
					now: time.Date(2027, 3, 12, 19, 0, 0, 0, time.UTC), controls: map[string][]string{}, accepted: map[string]bool{},
				}
				r.play()
			})
		}
	}
}

func (r *randomTable) play() {
	r.sitDown()
	for move := range *randomMoves {
		if move%100 == 0 {
			r.newScene()
		}
		r.makeMove(r.chooseUser(), r.chooseLine)
		if move%100 == 99 {
			r.checkExports()
		}
	}
	if len(r.accepted) < 50 {
		r.Errorf("only %d commands changed anything or were answered", len(r.accepted))
	}
}

func (r *randomTable) sitDown() {
	r.do(":time " + r.now.Format(time.RFC3339))
	r.do("/campaign sample game:" + r.game.ID())
	r.do("/session schedule when:Fridays 22:30 timezone:UTC")
	for at, user := range []string{"ann", "bob"} {
		r.as(user)
		r.do("/character claim " + r.game.ReadyMade()[at].Core().Name)
	}
	r.as("cara")
	r.do("/character import text:Name: Own, STR 12, CON 12, SIZ 12, DEX 12, INT 12, POW 12, Hide 10")
}

// newScene gives the moves something to work on, whatever they have made of the last: time passes, and there are foes and means.
func (r *randomTable) newScene() {
	r.now = r.now.Add(time.Duration(r.random.IntN(100)) * time.Hour)
	r.as(console.FirstUser)
	r.do(":time " + r.now.Format(time.RFC3339))
	for _, line := range []string{"/combat end", "/session start", "/purse grant 900 character:stash", "/table loot times:2"} {
		r.run(line)
	}
	for _, who := range r.snapshot().characters {
		if who.IsPlayers([]table.UserID{console.FirstUser}) {
			r.run("/purse grant 3000 item:Ruby value:200 character:" + who.Name())
			r.run("/item grant " + r.oneOf(r.suggestions("/item grant item:")) + " character:" + who.Name())
		}
	}
	if r.chance(2) {
		r.run("/combat start")
		r.run("/combat join everyone:true")
		r.run("/combat add " + r.aFoe())
	}
	r.plantSecrets()
}

// makeMove plays one line, and holds it to all that must be true of any.
func (r *randomTable) makeMove(user string, choose func() string) {
	r.as(user)
	line := choose()
	before := r.snapshot()
	outcome := r.run(line)
	after := r.snapshot()
	r.checkSecrets(outcome, after)
	if outcome.Refused {
		r.checkSame("a refusal changed something", before, after)
		if before.last.Number != after.last.Number || len(outcome.Posts) > 0 {
			r.fail("a refusal was logged, or posted something")
		}
		return
	}
	r.accepted[strings.Join(strings.Fields(line + " .")[:2], " ")] = true
	if after.last.Number == before.last.Number {
		r.checkSame("something changed without an entry in the log", before, after)
		return
	}
	if after.last.Flags&storage.Reversal == 0 {
		r.checkLedger(before, after)
		if r.chance(3) {
			r.checkUndo(before, after)
		}
	}
}

func (r *randomTable) checkUndo(before, after snapshotOfTable) {
	r.as(console.FirstUser)
	r.do(fmt.Sprint("/undo entry:", after.last.Number))
	undone := r.snapshot()
	r.do("/redo")
	if undone.last.Number > after.last.Number+1 {
		// The command made a job due, which has since changed things of its own.
		return
	}
	r.checkSame("undo did not restore", before, undone)
	r.checkSame("redo did not restore", after, r.snapshot())
}

// checkExports moves the campaign to a server of its own, and there each character through each format.
func (r *randomTable) checkExports() {
	r.as(console.FirstUser)
	away := fmt.Sprint("away", len(r.script))
	characters, file := r.snapshot().characters, r.Must("/campaign export").Files[0]
	r.Must(":server " + away)
	r.Must("/campaign import " + file)
	if diff := cmp.Diff(r.Stored(console.FirstServer), r.Stored(away)); diff != "" {
		r.fail("the campaign changed in moving:\n" + diff)
	}
	for _, who := range characters {
		export := fmt.Sprintf("/character export character:#%d format:", who.ID)
		for _, format := range r.Catalog.Command("character export").Option("format").Choices {
			exported := r.Must(export + format)
			name := fmt.Sprint("Copy", who.ID, format)
			r.Must("/character import file:" + exported.Files[0] + " name:" + name)
			copied := strings.Replace(string(r.Must("/character export").Data), name, who.Name(), 1)
			if diff := cmp.Diff(string(exported.Data), copied); diff != "" {
				r.fail(who.Name() + " changed in " + format + ":\n" + diff)
			}
		}
	}
	r.Must(":server " + console.FirstServer)
}

// A snapshotOfTable is all that the campaign stores at one moment.
type snapshotOfTable struct {
	documents  []storage.Document
	characters []*table.Character
	combatants []*table.Combatant
	stashes    []table.Assets
	last       storage.Entry
}

func (r *randomTable) snapshot() (s snapshotOfTable) {
	err := r.Store.Read(r.Context(), storage.TerminalPrefix+console.FirstServer, func(tx *storage.Tx) error {
		c := &commands.Context{Catalog: r.Catalog, Tx: tx}
		s.documents = tx.Documents()
		c.Enter(commands.Campaigns.Get(tx, commands.Key(*commands.Bindings.Get(tx, console.FirstChannel))))
		s.documents = append(s.documents, tx.Documents()...)
		s.characters = storage.Kind[table.Character]{Name: "character"}.PeekAll(tx, "", c.BlankCharacter)
		s.combatants = storage.Kind[table.Combatant]{Name: "combatant"}.PeekAll(tx, "", c.BlankCombatant)
		s.stashes = []table.Assets{
			storage.Kind[wealth.Stash]{Name: "stash"}.Get(tx, "").Assets(coinOf[c.Game.ID()]),
			storage.Kind[rewards.Hoard]{Name: "stashed items"}.Get(tx, "").Assets(),
			storage.Kind[relics.Hoard]{Name: "stashed relics"}.Get(tx, "").Assets(),
		}
		s.last, _ = tx.Newest(storage.Search{})
		return nil
	})
	if err != nil {
		r.Fatal(err)
	}
	return s
}

// deadlines are the times that an undo renews.
var deadlines = regexp.MustCompile(`,?"(ended_at|extended_to|since)":"[^"]*"`)

func (r *randomTable) checkSame(complaint string, want, got snapshotOfTable) {
	r.Helper()
	text := func(s snapshotOfTable) (lines []string) {
		for _, d := range s.documents {
			lines = append(lines, d.Kind+" "+d.Key+" "+deadlines.ReplaceAllString(string(d.Body), ""))
		}
		return lines
	}
	if !slices.EqualFunc(want.documents, got.documents, func(a, b storage.Document) bool { return string(a.Body) == string(b.Body) }) {
		if diff := cmp.Diff(text(want), text(got)); diff != "" {
			r.fail(complaint + ":\n" + diff)
		}
	}
}

func (r *randomTable) as(user string) {
	if user != r.user {
		r.user = user
		r.do(":as " + user)
	}
}

func (r *randomTable) do(line string) {
	r.Helper()
	if outcome := r.run(line); outcome.Refused {
		r.fail("refused: " + outcome.Text)
	}
}

func (r *randomTable) run(line string) console.Outcome {
	r.Helper()
	r.script = append(r.script, line)
	outcome, err := r.Play(r.Context(), line)
	if err != nil || r.Failed() {
		r.fail(fmt.Sprint("an internal error: ", err))
	}
	r.noteControls(outcome)
	return outcome
}

func (r *randomTable) fail(complaint string) {
	r.Helper()
	r.Fatalf("%s\n--- after\n%s", complaint, strings.Join(r.script[max(0, len(r.script)-shownLines):], "\n"))
}

const shownLines = 12

var coinOf = map[string]wealth.Coin{"fire-and-sword": {Many: "silver"}, "runequest": {Many: "lunars"}}
