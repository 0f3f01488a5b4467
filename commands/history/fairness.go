package history

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/chart"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const (
	d20 = 20
	// doubtful is how often fair dice will have anyone at the table called uneven.
	doubtful   = 0.01
	maxRollers = 12
)

var (
	diceOption   = &commands.Option{Name: "dice", Description: "Compare each player's d20s with a fair die", Type: commands.Flag}
	playerOption = &commands.Option{Name: "player", Description: "Whose d20s to chart, if not your own", Type: commands.User}
)

type fairnessData struct {
	Players []roller `json:"players"`
}

// A roller is one user's d20s.
type roller struct {
	User  table.UserID `json:"user"`
	Faces dice.Record  `json:"faces"`
	Count int          `json:"count"`
	Mean  float64      `json:"mean"`
	// Likelihood is nil for too few dice.
	Likelihood *float64 `json:"p"`
	Verdict    string   `json:"verdict"`
}

func showFairness(c *commands.Context) (commands.Reply, error) {
	rollers := judge(countD20s(c))
	data := commands.DataOf(fairnessData{Players: rollers})
	at := slices.IndexFunc(rollers, func(r roller) bool { return r.User == cmp.Or(table.UserID(c.Text(playerOption)), c.User) })
	if len(rollers) == 0 || (at < 0 && c.Has(playerOption)) {
		reply := commands.Whisper("There is no d20 to count yet. Secret rolls and real dice are left out.")
		reply.Data = data
		return reply, nil
	}
	charted := rollers[max(0, at)]
	lines := []string{markup.Bold("d20s against a fair die") + ", which averages 10.5"}
	menu := commands.Menu{Prompt: "Chart another's", Route: commands.To(logbook.LogName, playerOption.Is(""))}
	for _, each := range rollers[:min(len(rollers), maxRollers)] {
		lines = append(lines, each.describe())
		if name := nameOf(c, each.User); name != "" && each.User != charted.User {
			menu.Choices = append(menu.Choices, commands.Choice{Label: name, Value: string(each.User)})
		}
	}
	if more := len(rollers) - maxRollers; more > 0 {
		lines = append(lines, fmt.Sprintf("… and %d more. The option player shows any one of them.", more))
	}
	if at >= maxRollers {
		lines = append(lines, rollers[at].describe())
	}
	scope := "the rolls of skills, dice and checks that the whole table saw"
	if c.IsGM() {
		scope = "every command but secret rolls"
	}
	reply := commands.Whisper(append(lines, "Counts the dice that I drew for "+scope+".")...)
	reply.Data = data
	reply.AddMenu(menu)
	drawn := charted.chart(nameOf(c, charted.User))
	return c.Defer(func() (commands.Reply, error) { return drawn.AddTo(reply, c.Request) }), nil
}

// judge lists those with most dice first. The more it tests, the further each must stray.
func judge(counted map[table.UserID]dice.Record) []roller {
	rollers, tested := []roller{}, 0.0
	for user, faces := range counted {
		each := roller{User: user, Faces: faces, Count: faces.Count(), Mean: faces.Mean(), Verdict: "too few"}
		if each.Count >= faces.Enough() {
			each.Likelihood, each.Verdict = new(faces.Likelihood()), "fair"
			tested++
		}
		rollers = append(rollers, each)
	}
	for at, each := range rollers {
		if each.Likelihood != nil && *each.Likelihood < doubtful/tested {
			rollers[at].Verdict = "uneven"
		}
	}
	slices.SortFunc(rollers, func(a, b roller) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Mean, b.Mean), cmp.Compare(a.User, b.User))
	})
	return rollers
}

func (r roller) describe() string {
	verdict := fmt.Sprintf("%s before %d", markup.Bold("too few to judge"), r.Faces.Enough())
	switch r.Verdict {
	case "fair":
		verdict = markup.Bold("looks fair") + ": within what luck does"
	case "uneven":
		verdict = fmt.Sprintf("%s: a fair die strays this far %s of the time",
			markup.Bold("looks uneven"), chart.Percent(max(*r.Likelihood, 1e-9)))
	}
	return prose.Dotted(markup.User(r.User), prose.Count(r.Count, "d20"), fmt.Sprintf("average %.1f", r.Mean), verdict)
}

func (r roller) chart(name string) chart.Chart {
	fair := float64(r.Count) / d20
	drawn := chart.Chart{
		Form: chart.Columns, Title: prose.Dotted(prose.Count(r.Count, "d20"), name), Axis: "Face",
		Series: []chart.Series{{Name: "times rolled"}},
		Level:  chart.Series{Name: "a fair die: " + chart.Decimal(fair, 1) + " each", Values: slices.Repeat([]float64{fair}, d20)},
	}
	for at, times := range r.Faces {
		drawn.Labels = append(drawn.Labels, strconv.Itoa(at+1))
		drawn.Series[0].Values = append(drawn.Series[0].Values, float64(times))
	}
	return drawn
}

// nameOf is what a picture or a menu can call a user, since only a message's text can mention one.
func nameOf(c *commands.Context, user table.UserID) string {
	if user == c.User {
		return c.UserName
	}
	if c.Campaign.IsGM(user) {
		return "the GM"
	}
	var seat records.Seat
	var person records.Listing
	if records.Seats.Peek(c.Tx, string(user), &seat) && records.Listings.Peek(c.Tx, commands.Key(seat.Active), &person) && !person.NPC {
		return person.Name() + "'s player"
	}
	return ""
}

// openFamilies are those of which the dice never decide whether a player may see them. Of a blow, a player may see
// only the misses whole, and counting those would make a fair die look loaded.
var openFamilies = []string{"roll", "call", "checks"}

// countD20s reads the journal, which lists only the dice that the bot drew. Undone rolls count, since nobody undoes at random.
func countD20s(c *commands.Context) map[table.UserID]dice.Record {
	counted := map[table.UserID]dice.Record{}
	for entry := range c.Tx.AllEntries(storage.Search{AnyOf: storage.Final}) {
		family, _, _ := strings.Cut(entry.Command, " ")
		if entry.Author == "" || entry.Secret != "" || (!c.IsGM() && (entry.ForGM != "" || !slices.Contains(openFamilies, family))) {
			continue
		}
		for _, face := range d20sOf(entry.Dice) {
			if counted[entry.Author] == nil {
				counted[entry.Author] = make(dice.Record, d20)
			}
			counted[entry.Author][face-1]++
		}
	}
	return counted
}

// d20sOf reads a list such as "d20 17 13, d10 7".
func d20sOf(listed string) (faces []int) {
	for run := range strings.SplitSeq(listed, ", ") {
		if numbers, isD20 := strings.CutPrefix(run, "d20 "); isD20 {
			for number := range strings.FieldsSeq(numbers) {
				if face, err := strconv.Atoi(number); err == nil && face >= 1 && face <= d20 {
					faces = append(faces, face)
				}
			}
		}
	}
	return faces
}
