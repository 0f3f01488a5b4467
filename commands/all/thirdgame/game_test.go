// Package thirdgame shows that a game needs no edit outside its own folder. It is the smallest that plays.
package thirdgame

import (
	"lawspeaker/commands"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

var module = commands.Module{Game: game{}}

// In this game a roll succeeds on a d6 of at most the level.
type game struct {
	table.PlainCombat
	own *table.Homebrew
}

var features = table.Features{Situations: []table.Modifier{{Name: "dark", Aspect: table.OnSkill, Amount: -1}}}

func (game) ID() string                                       { return "grit" }
func (game) Title() string                                    { return "Grit" }
func (game) With(own *table.Homebrew) table.Game              { return game{own: own} }
func (g game) Own() *table.Homebrew                           { return g.own }
func (game) Features() *table.Features                        { return &features }
func (game) ReadyMade() []table.Sheet                         { return nil }
func (game) Excesses(table.Sheet, table.Start) table.Excesses { return nil }

func (g game) NewSheet() table.Sheet {
	s := &sheet{}
	s.Homebrew = g.own
	return s
}

func (game) Roll(attempt table.Attempt, source dice.Source) (table.Roll, error) {
	roll := attempt.Begin()
	roll.Value = source.Roll(6)
	roll.Faces = []int{roll.Value}
	if roll.Value <= roll.Effective {
		roll.Level, roll.EarnsCheck = table.Success, attempt.Ability.TakesChecks
	}
	return roll, nil
}

// A session awards a d2 of checks, and a check gains 1 on a d6 above the skill.
func (game) RollAward(source dice.Source) []int          { return []int{source.Roll(2)} }
func (game) AllowCheck(table.Ability, table.Tally) error { return nil }

func (game) RollCheck(_ *table.Basics, ability table.Ability, bonus int, source dice.Source) table.Check {
	check := table.Check{Face: source.Roll(6), Bonus: bonus}
	if check.Face+bonus > ability.Level {
		check.Gain = 1
	}
	return check
}

type sheet struct{ table.PlainSheet }

var sheetFeatures = table.SheetFeatures{
	Characteristics: table.NewCharacteristics(table.CharacteristicName{Key: "ner", Name: "Nerve"}),
}

func (*sheet) SheetFeatures() *table.SheetFeatures { return &sheetFeatures }
func (*sheet) StandardSkills() []string            { return []string{"Brawl", "Sneak"} }
func (*sheet) Only(table.Taken) table.Sheet        { return &sheet{} }

func (s *sheet) Ability(name string, tags ...string) table.Ability {
	ability := table.Rating(s, name)
	ability.Modifiers = s.Influences().Bearing(append([]string{name}, tags...)...)
	return ability
}
