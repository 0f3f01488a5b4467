package spells

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/table"
)

const (
	// Subtlety is how many points of a spell's manipulations are hidden (p. 86).
	Subtlety table.Aspect = "subtlety"
	// Mystified takes whoever attacks the bearer for an enemy (p. 73).
	Mystified table.Aspect = "mystified"
	// Undecided can declare nothing but defence (p. 70).
	Undecided table.Aspect = "undecided"
	// Lent marks an effect whose uses are magic points that lapse with it (p. 88).
	Lent table.Aspect = "lent points"
	// Projected is the points of a sense sent abroad, through which the bearer can "cast", or must "resist" (pp. 93, 99).
	Projected table.Aspect = "projected"
	// Shrouded can be seen only by those whom the spell spares (p. 92).
	Shrouded table.Aspect = "shrouded"
)

// Particulars are the clauses that only a few sorcery spells have (pp. 88-99).
type Particulars struct {
	// Grades say what an intensity buys.
	Grades []Grade `toml:"grades,omitempty"`
	// LeastArea is the Area that it cannot do without. Its Grades then go by the Area.
	LeastArea int `toml:"least_area,omitempty"`
	// Crowds is how many targets a point of Area can hold, if more than one.
	Crowds int `toml:"crowds,omitempty"`
	// Travels is the paces a round at which it makes for its target.
	Travels int `toml:"travels,omitempty"`
	// HeroicLeast is the least effect that works where spells are cast on a d30.
	HeroicLeast int `toml:"heroic_least,omitempty"`
	// DurationCost is paid for a duration that the spell fixes.
	DurationCost int `toml:"duration_cost,omitempty"`
	// Tinted doubles the intensity for a color that the caster names.
	Tinted bool `toml:"tinted,omitempty"`
	// Surplus needs no intensity, and lets any that buys no effect count against dispelling.
	Surplus bool `toml:"surplus,omitempty"`
	// Exceeded lets the GM allow more than its Most.
	Exceeded bool `toml:"exceeded,omitempty"`
	// Sluggish takes a step off its range if it is cast with:underwater.
	Sluggish bool `toml:"sluggish,omitempty"`
	// Subject lets the caster name what it is about. With OncePer, they can name each thing only once.
	Subject bool `toml:"subject,omitempty"`
	OncePer bool `toml:"once_per,omitempty"`
	// Ferries prices it by the Size and the number of its targets, who are travelers.
	Ferries bool `toml:"ferries,omitempty"`
	// Hoists is the Size that each point lifts. What the load leaves over is its speed.
	Hoists int `toml:"hoists,omitempty"`
	// Alters are the features that it can change, for a point of effect each.
	Alters []string `toml:"alters,omitempty"`
	// Slows ages its bearer by the next shorter duration.
	Slows bool `toml:"slows,omitempty"`
	// Takes is the hours that the working needs.
	Takes int `toml:"takes_hours,omitempty"`
	// Mundane fails on the spirit and hero planes, and Inanimate is cast on no creature.
	Mundane   bool `toml:"mundane,omitempty"`
	Inanimate bool `toml:"inanimate,omitempty"`
	// Searches must overcome the Power of someone else on whom it is cast, though it does them no harm.
	Searches bool `toml:"searches,omitempty"`
	// Sincere tells nothing of someone who is possessed.
	Sincere bool `toml:"sincere,omitempty"`
	// OnlyUnwilling keeps its modifiers off the caster and the willing.
	OnlyUnwilling bool `toml:"only_unwilling,omitempty"`
	// MetBy is a spell of the target's that it must get past.
	MetBy *Guard `toml:"met_by,omitempty"`
	// Failing is what the GM is told when the casting fails.
	Failing string `toml:"failing,omitempty"`
}

// A Guard is the contest between a casting and a spell that is up against it.
type Guard struct {
	Spell string `toml:"spell"`
	// Its figure is Points times its intensity and, with Skill, the value that it stands at. If Opposed, it rolls that.
	Points  int  `toml:"points,omitempty"`
	Skill   bool `toml:"skill,omitempty"`
	Opposed bool `toml:"opposed,omitempty"`
	// Intensity rolls the casting's own as a skill, in the place of the casting roll.
	Intensity bool `toml:"intensity,omitempty"`
	// Outside spares a caster who bears the guard too.
	Outside bool `toml:"outside,omitempty"`
}

// A Grade is what a spell gives from one intensity to another, or without To from there on.
type Grade struct {
	From int `toml:"from"`
	To   int `toml:"to,omitempty"`
	// Gives has a # for a figure: Each at From, and as much again for every Per (or 1) points more. With Doubles, it doubles instead.
	Gives   string `toml:"gives"`
	Each    int    `toml:"each,omitempty"`
	Per     int    `toml:"per,omitempty"`
	Doubles bool   `toml:"doubles,omitempty"`
}

// Probes is true of a spell that only looks toward its target, and stays with its caster.
func (p Particulars) Probes() bool { return p.MetBy != nil || p.Sincere }

// Graded words all that an intensity buys.
func (p Particulars) Graded(intensity int) (gains []string) {
	for _, grade := range p.Grades {
		if intensity < grade.From || (grade.To > 0 && intensity > grade.To) {
			continue
		}
		steps := (intensity - grade.From) / cmp.Or(grade.Per, 1)
		figure := grade.Each * (steps + 1)
		if grade.Doubles {
			figure = grade.Each << min(steps, 2*maxDoublings)
		}
		gains = append(gains, strings.ReplaceAll(grade.Gives, "#", strconv.Itoa(figure)))
	}
	return gains
}

func (p Particulars) rules() []rule {
	unsound := func(g Grade) bool { return g.Gives == "" || !within(0, maxFigure, g.From, g.To, g.Each, g.Per) }
	return []rule{
		{len(p.Grades) <= maxParts && !slices.ContainsFunc(p.Grades, unsound),
			"needs gives, and figures from 0 to 100, in each of at most 20 grades"},
		{within(0, maxFigure, p.HeroicLeast, p.DurationCost, p.Takes), "needs heroic_least, duration_cost and takes_hours from 0 to 100"},
		{within(0, maxFigure, p.LeastArea, p.Crowds, p.Travels, p.Hoists), "needs least_area, crowds, travels and hoists from 0 to 100"},
		{p.MetBy == nil || (p.MetBy.Spell != "" && within(0, maxParts, p.MetBy.Points)), "needs a spell, and at most 20 points, in met_by"},
	}
}
