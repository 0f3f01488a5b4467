package procedures

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	herbalism = "Herbalism"
	// pickedOver is what luck loses where other herbalists live.
	pickedOver = -10
)

//go:embed herbs.toml
var herbsTOML string

// Herbs are the two tables of pp. 12-13.
var Herbs = table.NewShelf[table.RandomTable]("herbs", herbsTOML)

// A Forage is a day's search for plants (pp. 11-12).
type Forage struct {
	Who       *table.Combatant
	Civilized bool
	// Terms has the modifiers and the difficulty of the luck roll.
	Terms table.Attempt
	// Granted and Upgraded are the GM's gifts: plants without a luck roll, and a result one step better.
	Granted, Upgraded bool
}

// Search draws the luck roll, and then each find whole: its table, the rare table, its doses.
func (f Forage) Search(source dice.Source) ([]table.Pick, table.Account, error) {
	sheet := f.Who.Sheet()
	skill := sheet.Ability(herbalism)
	if skill.Unlearned {
		return nil, nil, refusal.Newf("%s has not learned Herbalism, and would not know the plants.", f.Who.Name)
	}
	if err := table.Usable(sheet, skill); err != nil {
		return nil, nil, err
	}
	t, luck := telling{source: source}, table.Success
	if f.Granted {
		t.Say("The GM rules that there are plants to find.")
	} else {
		attempt := f.Terms
		attempt.Ability = sheet.Ability(table.Power.Name(), table.Luck)
		if err := table.Usable(sheet, attempt.Ability); err != nil {
			return nil, nil, err
		}
		if f.Civilized {
			attempt.Modifiers = attempt.Modifiers.With(table.OnSkill, "civilized land", pickedOver)
		}
		luck = t.roll(Side{Who: f.Who, Attempt: attempt}, "").Level
		t.Ends(f.Who, f.Who.Effects().Notice(table.Luck))
	}
	t.AskGM("A party on the march goes at half speed today, or leaves the herbalist behind (p. 12).")
	finds := make([]table.Pick, f.rollsFor(luck))
	if len(finds) == 0 {
		return nil, t.under(f.Who.Name + " finds nothing today"), nil
	}
	if f.Upgraded {
		t.Say("The GM makes it one step better.")
	}
	found := make([]string, len(finds))
	for i := range finds {
		finds[i] = table.PickFrom(Herbs, sheet.Core().Homebrew, herbalism, source)
		shown := finds[i].Shown()
		found[i] = fmt.Sprintf("%d × %s", finds[i].Count, shown.Name)
		t.Figured(f.Who, shown.Name+": "+shown.Summary, figuresOf(finds[i]))
	}
	return finds, t.under(f.Who.Name + " finds " + strings.Join(found, ", ")), nil
}

// rollsFor is one for a success, two for a special and three for a critical. An upgraded critical counts twice.
func (f Forage) rollsFor(luck table.Level) int {
	rolls := int(min(luck, table.Critical) - table.Failure)
	switch {
	case rolls <= 0:
		return 0
	case !f.Upgraded:
		return rolls
	case luck >= table.Critical:
		return 2 * rolls
	default:
		return rolls + 1
	}
}

func figuresOf(find table.Pick) string {
	return "table " + strings.Join(prose.Each(find.Faces, strconv.Itoa), ", then ") +
		prose.If(find.CountDie > 1, fmt.Sprintf(", doses d%d %d", find.CountDie, find.Count))
}
