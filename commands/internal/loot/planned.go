package loot

import (
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Plan is one line of an encounter's loot, such as "2 Loot" or "Silver ring worth 40". Its dice wait until it is found.
type Plan struct {
	// Table is one to roll on, Count times. Without one, the plan is for so many of its Row.
	Table string
	Row   table.RandomRow
	Count int
}

const maxPlannedWorth = 1_000_000

// ReadPlan takes a name for a table's if it can, then for an item's, and otherwise for a plain thing's.
func ReadPlan(c *commands.Context, line string) (plan Plan, err error) {
	name, worth, valued := strings.Cut(line, " worth ")
	if valued {
		amount, _, _ := strings.Cut(worth, " ")
		plan.Row.Value, err = table.ParseNumber("What loot is worth", amount, maxPlannedWorth)
		if err != nil {
			return plan, err
		}
	}
	plan.Count = 1
	first, rest, _ := strings.Cut(name, " ")
	if count, err := strconv.Atoi(first); err == nil {
		plan.Count, name = count, rest
	}
	if plan.Count < 1 || plan.Count > maxPlannedWorth {
		return plan, refusal.Newf("The count of %.60s must be from 1 to %d.", name, maxPlannedWorth)
	}
	if rolled, found := table.TablesOf(c.Game, c.Homebrew).Get(name); found {
		plan.Table = rolled.Name
		return plan, nil
	}
	if item, found := findItem(c, name); found {
		plan.Row.Name, plan.Row.Item = item, item
		return plan, table.Within("The count of an item", plan.Count, 1, table.MaxListed)
	}
	plan.Row.Name, err = names.Tidy("treasure", name)
	return plan, err
}

func findItem(c *commands.Context, name string) (item string, found bool) {
	shelves := c.Game.Features().Shelves
	at := slices.IndexFunc(shelves, func(listing table.Listing) bool { return strings.HasSuffix(listing.Noun, "item") })
	if at < 0 {
		return "", false
	}
	entry, found := shelves[at].Shelf.Find(c.Homebrew, name)
	return entry.Heading().Name, found
}

// Results is how many the plan adds to a haul.
func (p Plan) Results() int {
	if p.Table != "" {
		return p.Count
	}
	return 1
}

// Find rolls some planned lines, and keeps them for the GM to give out. Several encounters' loot may need several hauls.
func Find(c *commands.Context, lines []string) (hauls []*Haul) {
	var picks []table.Pick
	for _, line := range lines {
		// A line was read when it was written. One that homebrew has spoiled since is passed over.
		plan, err := ReadPlan(c, line)
		switch {
		case err != nil:
		case plan.Table == "":
			picks = append(picks, table.Pick{RandomRow: plan.Row, Count: plan.Count})
		default:
			for range min(plan.Count, MaxResults) {
				picks = append(picks, table.TablesOf(c.Game, c.Homebrew).Pick(plan.Table, 0, c.Dice))
			}
		}
	}
	for some := range slices.Chunk(picks, MaxResults) {
		haul := &Haul{Secret: true}
		for _, pick := range some {
			haul.Add(c, pick)
		}
		haul.Keep(c)
		hauls = append(hauls, haul)
	}
	return hauls
}
