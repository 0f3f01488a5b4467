package table

import (
	"fmt"
	"regexp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/names"
)

// A Vetted entry, or part of one, checks what a campaign's own could get wrong: a missing figure, a die without sides,
// a name that leads nowhere. The size of numbers, texts and lists, and every Modifier, are checked for it.
type Vetted interface {
	Vet(v *Vetting)
}

// A Vetting collects what is wrong with one entry.
type Vetting struct {
	// Own already has all that is being added.
	Own *Homebrew
	// Shelf is the entry's, and Shelves are all of its game's.
	Shelf   AnyShelf
	Shelves []Listing
	Faults  []Fault
}

// A Fault is a mistake in a field, which is spelled as in the file, with lists counted from 0: "attacks.1.die".
type Fault struct{ Field, Reason string }

// Failf notes a fault. The reason follows the field's name: "must be even".
func (v *Vetting) Failf(field, format string, args ...any) {
	v.Faults = append(v.Faults, Fault{field, fmt.Sprintf(format, args...)})
}

func (v *Vetting) Within(field string, number, least, most int) {
	if number < least || number > most {
		v.Failf(field, "must be from %d to %d, not %d", least, most, number)
	}
}

// OneOf requires one of some words. An empty word among them makes the field optional.
func OneOf[Word ~string](v *Vetting, field string, word Word, allowed ...Word) {
	if slices.Contains(allowed, word) {
		return
	}
	words := prose.Given(WordsOf(allowed...)...)
	if word == "" {
		v.Failf(field, "is missing: it must be %s", names.Or(words))
		return
	}
	v.Failf(field, "must be %s, not %.60q", names.Or(words), word)
}

// OnShelf requires each name that is not empty to be that of an entry.
func (v *Vetting) OnShelf(field string, shelf AnyShelf, wanted ...string) {
	for _, name := range wanted {
		if _, found := shelf.Find(v.Own, name); !found && name != "" {
			v.Failf(field, "names %.60q, which is not among the %s", name, shelf.List())
		}
	}
}

// OnList is OnShelf for a shelf that the entry's package cannot import, by its kind.
func (v *Vetting) OnList(field, kind string, wanted ...string) {
	for _, listing := range v.Shelves {
		if listing.Shelf.List() == kind {
			v.OnShelf(field, listing.Shelf, wanted...)
		}
	}
}

func (v *Vetting) Needs(field string, given bool) {
	if !given {
		v.Failf(field, "is missing")
	}
}

// FieldOf spells a field of one member of a list.
func FieldOf(list string, at int, field string) string { return fmt.Sprint(list, ".", at, ".", field) }

// Duration requires what Fight.ParseDuration reads.
func (v *Vetting) Duration(field, text string) {
	if _, err := new(Fight).ParseDuration(text); err != nil {
		v.Failf(field, "must be a duration such as 3 rounds, episode, sunrise, 2 days or permanent, not %.60q", text)
	}
}

// Dice requires a number, or a sum of dice and numbers. It may be empty.
func (v *Vetting) Dice(field, notation string) {
	if notation == "" {
		return
	}
	if plainDice.MatchString(notation) {
		if expression, err := dice.Parse(notation, nil); err == nil {
			if result, err := expression.Roll(TopFaces{}); err == nil && result.Total >= 0 && result.Total <= MaxLevel {
				return
			}
		}
	}
	v.Failf(field, "must be plain dice such as \"2d6+6\" that come to at most %d, not %.60q", MaxLevel, notation)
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
		reached = prose.Given(names.Distinct(next)...)
	}
	if len(reached) > 0 {
		v.Failf(field, "leads in a circle, or through more than %d %s, by way of %.60s", most, v.Shelf.List(), reached[0])
	}
}

var plainDice = regexp.MustCompile(`^\s*(\d{0,2}[dD])?\d{1,3}(\s*[-+]\s*(\d{0,2}[dD])?\d{1,3}){0,4}\s*$`)

// A Worded type lists its words. Homebrew may also use any that the book's own data gives the type.
type Worded interface{ Words() []string }

func WordsOf[Word ~string](words ...Word) []string {
	return prose.Each(words, func(word Word) string { return string(word) })
}

func (Characteristic) Words() []string { return WordsOf(Characteristics...) }

// Words implements Worded. A game's own aspects are known by their use in its data.
func (Aspect) Words() []string {
	return WordsOf(OnSkill, SkillCap, Offset, OnDie, OnOvercome, OnValue, ValueFloor, ValueCap, OnLevel, BestOfTwo, WorstOfTwo,
		OnDamage, ExtraDie, OnArmor, ParryArmor, Shrug, OnStand, StandDie, SecondStandDie, StandSave,
		OnActions, Forbid, Alert, SureResistance, ExtraShot)
}
