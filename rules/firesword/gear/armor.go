package gear

import (
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Shield is a size of shield (p. 18).
type Shield string

const (
	NoShield     Shield = "none"
	SmallShield  Shield = "small"
	MediumShield Shield = "medium"
	LargeShield  Shield = "large"
)

// Shields lists them from the smallest.
var Shields = []Shield{NoShield, SmallShield, MediumShield, LargeShield}

// Cover is the highest face of a d6 on which the shield stops a missile.
func (s Shield) Cover() int { return map[Shield]int{MediumShield: 3, LargeShield: 4}[s] }

// Armor is a weight such as "medium" or "iron heavy", or a number of points (p. 28).
type Armor struct{ table.Loose }

const (
	ironBonus  = 2
	maxPoints  = 100
	armorForms = `none, light, medium or heavy, one of those in iron ("iron medium"), or up to %d points`
)

// weights are in order of their points.
var weights = []string{"none", "light", "medium", "heavy"}

func ParseArmor(text string) (Armor, error) {
	words := slices.DeleteFunc(strings.Fields(strings.ToLower(text)), func(word string) bool {
		return slices.Contains([]string{"armor", "armour", "point", "points"}, word)
	})
	metal := ""
	if at := slices.Index(words, "iron"); at >= 0 {
		metal, words = "iron ", slices.Delete(words, at, at+1)
	}
	weight := strings.Join(words, " ")
	points, err := strconv.Atoi(weight)
	switch {
	case slices.Index(weights, weight) > 0:
		return Armor{table.Loosely(metal + weight)}, nil
	case metal == "" && (weight == "" || weight == weights[0]):
		return Armor{table.Loosely(weights[0])}, nil
	case metal == "" && err == nil && points >= 0 && points <= maxPoints:
		return Armor{table.Loosely(strconv.Itoa(points))}, nil
	}
	return Armor{}, refusal.Newf("Armor is "+armorForms+"; not \"%.30s\".", maxPoints, text)
}

// Points is what the armor stops of a weapon's damage.
func (a Armor) Points(crushing bool) int {
	if points, err := strconv.Atoi(a.String()); err == nil {
		return points
	}
	weight, iron := strings.CutPrefix(a.String(), "iron ")
	if crushing && weight == "heavy" {
		weight = "medium"
	}
	points := max(0, slices.Index(weights, weight))
	if iron {
		points += ironBonus
	}
	return points
}

func (a Armor) IsHeavy() bool { return strings.HasSuffix(a.String(), "heavy") }

// IsMetal is false for leather. A bare number of points is metal only on one who wears mail.
func (a Armor) IsMetal(mailed bool) bool {
	if _, err := strconv.Atoi(a.String()); err == nil {
		return mailed
	}
	return strings.HasPrefix(a.String(), "iron ") || slices.Index(weights, a.String()) > 1
}
