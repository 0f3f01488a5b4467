package relics

import (
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// What a trap's note says of it.
const (
	releases = "can release it"
	sees     = sheet.LetsSee
)

// refinements are what a better trap can do. A typical one has one of them, and an even chance of a spirit.
var refinements = []string{"release", "share", "sight"}

const occupied = core.Percentile / 2

// setTrap reads a found trap's refinements, and its spirit's spells. With neither and no POW, it draws a typical one.
func setTrap(own *table.Homebrew, trap *sheet.Relic, of string, source dice.Source) error {
	isWay := func(word string) bool {
		return word == "crude" || word == "empty" || slices.Contains(refinements, word)
	}
	words := names.Split(strings.ToLower(of))
	ways, spells := table.Filter(words, isWay), slices.DeleteFunc(slices.Clone(words), isWay)
	if len(spells) > 0 || (len(ways) == 0 && trap.Power > 0) {
		ways = append(ways, "share")
	}
	if len(ways) == 0 {
		ways = []string{refinements[source.Roll(len(refinements))-1]}
	}
	if trap.Power == 0 && !slices.Contains(ways, "empty") && (len(spells) > 0 || source.Roll(core.Percentile) <= occupied) {
		trap.Power = casting.Dice(3, 6, source)
	}
	trap.Points, trap.Attuned = trap.Power, slices.Contains(ways, "share")
	notes := prose.Given(prose.If(slices.Contains(ways, "release"), releases), prose.If(slices.Contains(ways, "sight"), sees))
	trap.Note = strings.Join(notes, ", ")
	return fill(own, trap, strings.Join(spells, ", "), source)
}

// release lets a trap's spirit out, which breaks a crude one.
func release(r *sheet.Rite, trap *sheet.Relic) error {
	if trap.Power == 0 {
		return refusal.Newf("%s holds no spirit.", trap.Name)
	}
	r.Conclude("%s lets a spirit of POW %d out of %s.", r.Who.Name, trap.Power, trap.Name)
	r.AskGM("It does one service, and is then free. Under a Command, Control or Dominate it does all that it is told until that ends.")
	if !strings.Contains(trap.Note, releases) {
		r.Say("%s is broken.", trap.Name)
		r.Sheet.Part(trap.Name)
		return nil
	}
	if slices.ContainsFunc(r.Sheet.Effects.Spells(), isCompulsion) {
		r.Say("It is under a spell, and goes back when it is done.")
		return nil
	}
	trap.Power, trap.Points, trap.Intelligence, trap.Battle, trap.Divine = 0, 0, 0, nil, nil
	return nil
}

func isCompulsion(spell string) bool {
	base, _, _ := strings.Cut(spell, " ")
	return slices.Contains([]string{"Command", "Control", "Dominate"}, base)
}
