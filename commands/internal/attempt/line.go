package attempt

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Part is one roll of a line that has several.
type Part struct {
	Dice  *dice.Expression
	Label string
	Times int
}

// read takes several rolls, repeats and sentences, if the text is no single roll.
func (r reader) read(what string) (subject, error) {
	if dice.IsSignedDie(what) {
		return subject{}, refusal.Newf("A sign before a bare die is advantage to some and arithmetic to others. " +
			"Write 2d20kh1, 2d20kl1 or -1d20.")
	}
	found, err := r.single(what)
	if err == nil {
		return found, nil
	}
	line, isSeveral := dice.Split(what)
	if !isSeveral {
		return found, err
	}
	if _, notFirst := r.one(line.Parts[0].Text); notFirst != nil && line.Around == nil && !looksLikeDice.MatchString(what) {
		// As in "hide or 1d6", the line was not one of several rolls.
		return found, err
	}
	return r.several(line)
}

func (r reader) several(line dice.Line) (subject, error) {
	all, rolls := subject{Around: line.Around}, 0
	for _, part := range line.Parts {
		if rolls += part.Times; part.Times < 1 || rolls > dice.MaxRepeats {
			return subject{}, refusal.Newf("A line can make from 1 to %d rolls.", dice.MaxRepeats)
		}
		found, err := r.one(part.Text)
		switch {
		case err != nil:
			return subject{}, err
		case found.Dice == nil:
			return subject{}, refusal.Newf("\"%.60s\" has no dice. Only dice can share a line, so roll a skill by itself.", part.Text)
		}
		all.FromSheet = all.FromSheet || found.FromSheet
		all.Parts = append(all.Parts, Part{Dice: found.Dice, Label: prose.Dotted(part.Label, found.Comment), Times: part.Times})
	}
	all.Dice = all.Parts[0].Dice
	return all, nil
}

// withReadings offers, under a refusal, each thing that the dice may have meant.
func withReadings(c *commands.Context, err error) error {
	if !refusal.Is(err) {
		return err
	}
	others := table.Filter(c.Args, func(arg commands.Arg) bool { return arg.Name != WhatOption.Name })
	var buttons []commands.Button
	for _, reading := range dice.Readings(c.Text(WhatOption)) {
		route := commands.To(c.Command, append([]commands.Arg{WhatOption.Is(reading)}, others...)...)
		if route.Fits() {
			buttons = append(buttons, commands.Button{Label: labelOf(reading), Route: route})
		}
	}
	return commands.Offering(err, buttons...)
}

func labelOf(reading string) string {
	roll, _, hasComment := strings.Cut(reading, " #")
	return roll + prose.If(hasComment, ", with a comment")
}
