package table

import (
	"regexp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
)

// A Worded type lists its words. Homebrew may also use any that the book's own data gives the type.
type Worded interface{ Words() []string }

// WordsOf spells out some constants, for Worded.
func WordsOf[Word ~string](words ...Word) []string {
	return prose.Each(words, func(word Word) string { return string(word) })
}

// Words implements Worded.
func (Characteristic) Words() []string { return WordsOf(Characteristics...) }

// Words implements Worded. A game's own aspects are known by their use in its data.
func (Aspect) Words() []string {
	return WordsOf(OnSkill, SkillCap, Offset, OnDie, OnOvercome, OnValue, ValueFloor, ValueCap, OnLevel, OnOddDie, BestOfTwo, WorstOfTwo,
		OnDamage, OnDamageDie, ExtraDie, Pierce, Incapacitate, Lethality, Slaying,
		OnArmor, ParryArmor, Shrug, OnStand, StandDie, SecondStandDie, RerollOnes, StandSave, OnInjury,
		OnActions, Forbid, OnOrder, Alert, OnPace, LuckyParry, SureResistance, Reflect, ExtraShot)
}

// Vet implements Vetted.
func (m Modifier) Vet(v *Vetting) {
	switch m.Aspect {
	case "":
		v.Failf("aspect", "is missing: say what the modifier acts on, such as skill, damage or armor")
	case ExtraDie, StandDie, SecondStandDie:
		// Staying up can draw its die again while it shows a 1.
		v.Within("amount", m.Amount, 2, MaxLevel)
	case OnActions, OnLevel, ExtraShot:
		v.Within("amount", m.Amount, -maxActions, maxActions)
	default:
	}
}

// Vet implements Vetted.
func (e Effect) Vet(v *Vetting) {
	v.Needs("name", e.Name != "" || len(e.Modifiers) == 0)
	v.Within("modifiers", len(e.Modifiers), 0, MaxListed)
}

// Duration requires what Fight.ParseDuration reads.
func (v *Vetting) Duration(field, text string) {
	if _, err := new(Fight).ParseDuration(text); err != nil {
		v.Failf(field, "must be a duration such as 3 rounds, episode, sunrise, 2 days or permanent, not %.60q", text)
	}
}

var plainDice = regexp.MustCompile(`^\s*(\d{0,2}[dD])?\d{1,3}(\s*[-+]\s*(\d{0,2}[dD])?\d{1,3}){0,4}\s*$`)

// Dice requires a number, or a sum of dice and numbers. It may be empty.
func (v *Vetting) Dice(field, notation string) {
	if notation == "" {
		return
	}
	if plainDice.MatchString(notation) {
		if expression, err := dice.Parse(notation, nil); err == nil {
			if result, err := expression.Roll(topFaces{}); err == nil && result.Total >= 0 && result.Total <= MaxLevel {
				return
			}
		}
	}
	v.Failf(field, "must be plain dice such as \"2d6+6\" that come to at most %d, not %.60q", MaxLevel, notation)
}

type topFaces struct{}

func (topFaces) Roll(sides int) int { return sides }

// Vet implements Vetted.
func (t RandomTable) Vet(v *Vetting) {
	v.Needs("rows", len(t.Rows) > 0)
	last := 0
	for at, row := range t.Rows {
		if row.To <= last {
			v.Failf(FieldOf("rows", at, "to"), "must be above %d: each row covers the faces after the one before", last)
		}
		last = row.To
		v.Within(FieldOf("rows", at, "count_die"), row.CountDie, 0, MaxListed)
		v.Within(FieldOf("rows", at, "times"), row.Times, 0, mostTimes)
		if row.Value < 0 {
			v.Failf(FieldOf("rows", at, "value"), "cannot be negative")
		}
		v.Needs(FieldOf("rows", at, "name"), row.Name != "" || row.Then != "")
		v.OnShelf(FieldOf("rows", at, "then"), v.Shelf, row.Then)
	}
	v.Chain("rows", t.Name, mostReferrals, func(entry Shelved) (next []string) {
		if other, ok := entry.(RandomTable); ok {
			for _, row := range other.Rows {
				// A row that says to roll again, for more, may come back to its own table.
				if row.Times <= 1 && !row.Lasting {
					next = append(next, row.Then)
				}
			}
		}
		return next
	})
}

// Chain requires that following the entries of this shelf that an entry leads to takes in at most so many in a row.
func (v *Vetting) Chain(field, start string, most int, leadsTo func(Shelved) []string) {
	reached := []string{start}
	for range most {
		var next []string
		for _, name := range reached {
			if entry, found := v.Shelf.Find(v.Own, name); found {
				next = append(next, leadsTo(entry)...)
			}
		}
		slices.Sort(next)
		reached = prose.Given(slices.Compact(next)...)
	}
	if len(reached) > 0 {
		v.Failf(field, "leads in a circle, or through more than %d %s, by way of %.60s", most, v.Shelf.List(), reached[0])
	}
}
