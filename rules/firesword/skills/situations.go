package skills

import (
	_ "embed"
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// Aspects of circumstances whose effect depends on the sheet.
const (
	// ArmorOff says that the armor on the sheet is not being worn.
	ArmorOff table.Aspect = "armor off"
	// Mounted holds a weapon skill to Ride + 5 (p. 17).
	Mounted table.Aspect = "mounted"
	// Routine makes the roll an easy one, for a skill of at least the amount (pp. 9, 10, 17).
	Routine table.Aspect = "routine"
	// Impossible refuses the roll (pp. 11, 13, 15).
	Impossible table.Aspect = "impossible"
	// Single allows one roll, however much time there is (p. 13).
	Single table.Aspect = "single"
	// Anew is another task than the one that a failure has stalled (p. 8).
	Anew table.Aspect = "anew"
)

// Aspects of an order in a fight.
const (
	// Backward makes a flight a few paces backwards, with a parry (p. 30).
	Backward table.Aspect = "backward"
	// Running throws a javelin on the run (p. 14).
	Running table.Aspect = "running"
	// Spreads says whether a special parry meets every attack, one level lower: it does if the amount is above 0 (p. 28).
	Spreads table.Aspect = "spreads"
)

// AboveRide is how far a rider's weapon skills can exceed their Ride (p. 17).
const AboveRide = 5

// StandInMark begins the name of a stand-in's penalty, before the skill that it stands in for.
const StandInMark = "as "

// standInPenalty is what a skill loses in another's place (p. 9).
const standInPenalty = -10

var (
	//go:embed situations.toml
	situationsTOML string

	named = table.MustLoad[struct{ Situations, Circumstances []table.Modifier }](situationsTOML)
)

// Situations lists the modifiers that the book names for any roll, and for blows.
func Situations() []table.Modifier { return named.Situations }

// The situations that share one row of the table (p. 32).
const blind, darkness = "blind", "darkness"

// countOnce keeps one of each situation, since nobody is tired twice, and the dark is no worse for the blind (p. 32).
func countOnce(given, borne table.Modifiers) (table.Modifiers, table.Modifiers) {
	for at, modifier := range slices.Backward(given) {
		if isAmong(modifier, given[:at]) || isAmong(modifier, borne) {
			given = slices.Delete(slices.Clone(given), at, at+1)
		}
	}
	isMoot := func(modifier table.Modifier) bool {
		if !strings.EqualFold(modifier.Name, darkness) {
			return false
		}
		modifier.Name = blind
		return isAmong(modifier, given) || isAmong(modifier, borne)
	}
	if slices.ContainsFunc(given, isMoot) || slices.ContainsFunc(borne, isMoot) {
		return slices.DeleteFunc(slices.Clone(given), isMoot), slices.DeleteFunc(slices.Clone(borne), isMoot)
	}
	return given, borne
}

// isAmong reports whether a modifier is one of the Situations, and one of these others too.
func isAmong(modifier table.Modifier, others table.Modifiers) bool {
	same := func(other table.Modifier) bool {
		return other.Amount == modifier.Amount && other.Aspect == modifier.Aspect && strings.EqualFold(other.Name, modifier.Name)
	}
	return slices.ContainsFunc(others, same) && slices.ContainsFunc(named.Situations, same)
}

// Circumstances lists those that the entries of single skills name.
func Circumstances() []table.Modifier { return named.Circumstances }

func (s Skill) Suits(circumstance table.Modifier) bool {
	return circumstance.Bears([]string{s.Name, string(s.Kind), s.Category})
}

// StandIn returns the penalty of a skill that is rolled in this one's place, if the book allows it.
func (s Skill) StandIn(other Skill) (penalty table.Modifier, allowed bool) {
	penalty = table.Modifier{Name: StandInMark + s.Name, Aspect: table.OnSkill, Amount: standInPenalty}
	return penalty, slices.Contains(s.StandIns, other.Name) || slices.Contains(s.StandIns, string(other.Kind))
}

// Opposing returns what an ability suffers for opposing another.
func Opposing(own *table.Homebrew, ability, opposed table.Ability) table.Modifiers {
	// Characteristics and bare levels are never the wrong skill.
	if ability.Characteristic || ability.IsBare() {
		return nil
	}
	skill, _ := Lookup(own, ability.Name)
	if mark, standsIn := opposed.Modifiers.Find(table.StandsIn); standsIn {
		opposed.Name = strings.TrimPrefix(mark.Name, StandInMark)
	}
	other, _ := Lookup(own, opposed.Name)
	return table.Effects{{Name: "against " + other.Name, Modifiers: other.Opposition}}.Bearing("skill", skill.Name)
}
