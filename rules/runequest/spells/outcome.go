package spells

import (
	"regexp"
	"strconv"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// An Outcome is what a spell does to one target, part by part in the order of the fields.
type Outcome struct {
	// Needs is a characteristic's key, NormalMind or FixedMind. A target without it is not affected.
	Needs string `toml:"needs,omitempty"`
	Trial *Trial `toml:"trial,omitempty"`

	Dispel Dispel  `toml:"dispel,omitempty"`
	Damage *Damage `toml:"damage,omitempty"`
	Kills  bool    `toml:"kills,omitempty"`
	Loss   *Loss   `toml:"loss,omitempty"`
	Heal   *Heal   `toml:"heal,omitempty"`
	Tally  *Tally  `toml:"tally,omitempty"`

	// Modifiers are borne while it lasts, and so is Each for every point.
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	Each      []Scaled        `toml:"each,omitempty"`
	EndsOn    []string        `toml:"ends_on,omitempty"`
	// Lasts takes the place of its kind's duration: a duration, HalfPower or ThirtyLessPower.
	Lasts string `toml:"lasts,omitempty"`
	// Note is for the table to keep in mind. In it, {10} stands for 10 times the points.
	Note string `toml:"note,omitempty"`
}

// What an Outcome can need, and how long it can last, besides the usual.
const (
	NormalMind = "normal int"
	FixedMind  = "fixed int"
	// HalfPower is in days, of the caster's; ThirtyLessPower is in days too, of the target's.
	HalfPower       = "half pow days"
	ThirtyLessPower = "30 - pow days"
)

// A Scaled modifier has its amount for every point, or for every Per points.
type Scaled struct {
	table.Modifier
	Per int `toml:"per,omitempty"`
}

// At is the modifier for so many points.
func (s Scaled) At(points int) table.Modifier {
	size := core.Nearest(max(s.Amount, -s.Amount)*points, max(1, s.Per))
	size = min(size, table.MaxLevel)
	if s.Amount < 0 {
		size = -size
	}
	s.Amount = size
	return s.Modifier
}

// A Trial is a roll that a spell calls for when it takes hold.
type Trial struct {
	// Roll is a skill, or a characteristic that counts Times.
	Roll  string `toml:"roll"`
	Times int    `toml:"times,omitempty"`
	// From is the least size that calls for it. Each point more takes one off Times, and a smaller casting does nothing.
	From int `toml:"from,omitempty"`
	// ByCaster is rolled by the caster, and Secret is for the GM alone.
	ByCaster bool `toml:"by_caster,omitempty"`
	Secret   bool `toml:"secret,omitempty"`
	// Spares lets whoever makes it off the rest of the outcome.
	Spares bool `toml:"spares,omitempty"`
	// Frees names the spells, or their tags, that whoever makes it can cast in spite of the outcome.
	Frees []string `toml:"frees,omitempty"`
	// Ceremonial gains from the casting's Ceremony.
	Ceremonial bool `toml:"ceremonial,omitempty"`
	// Passed and Failed follow the roller's name.
	Passed string `toml:"passed,omitempty"`
	Failed string `toml:"failed,omitempty"`
}

type Dispel string

// The ways, after Dispel Magic, Dismiss Magic and Neutralize Magic.
const (
	Wholly    Dispel = "whole"
	Partly    Dispel = "part"
	ByContest Dispel = "contest"
)

// Damage is dice, drawn once or for Each point.
type Damage struct {
	Dice string `toml:"dice"`
	Each bool   `toml:"each,omitempty"`
	// Location is a kind of location or "general". Without one it is drawn.
	Location string `toml:"location,omitempty"`
	Armor    Armor  `toml:"armor,omitempty"`
	// Poison is damage that magic against poison cancels.
	Poison bool `toml:"poison,omitempty"`
}

// Armor is what protects against a spell's damage. With none named, nothing does.
type Armor string

const (
	AllArmor   Armor = "all"
	MagicArmor Armor = "magic"
	// LeastArmor is the thinnest that the target wears anywhere.
	LeastArmor Armor = "least worn"
)

// A Loss is of a characteristic, for good.
type Loss struct {
	Characteristic table.Characteristic `toml:"characteristic"`
	Dice           string               `toml:"dice"`
}

// Heal mends one location, by Each for every point or by the magic points that are Fueling it; or else All wounds.
type Heal struct {
	Each    int  `toml:"each,omitempty"`
	Fueling bool `toml:"fueled,omitempty"`
	All     bool `toml:"all,omitempty"`
	// Kindred halves it for a species other than the caster's.
	Kindred bool `toml:"kindred,omitempty"`
	// General is the points that it takes to heal 1 of general damage, once the locations are whole.
	General int `toml:"general,omitempty"`
}

// A Tally is dice for each point, whose sum the table applies.
type Tally struct {
	Dice string `toml:"dice"`
	// Of follows the sum: "points repaired".
	Of string `toml:"of"`
	// Repairs gives the sum to a damaged weapon or shield of the target's, if they have one.
	// Scars costs that an armor point for good, unless a Craft roll came first. Without it, only a broken one needs the roll.
	Repairs bool `toml:"repairs,omitempty"`
	Scars   bool `toml:"scars,omitempty"`
}

var perPoint = regexp.MustCompile(`\{\d{1,4}\}`)

func (o Outcome) NoteAt(points int) string {
	return perPoint.ReplaceAllStringFunc(o.Note, func(mark string) string {
		// The pattern admits only numbers that fit.
		each, _ := strconv.Atoi(mark[1 : len(mark)-1])
		return strconv.Itoa(each * points)
	})
}
