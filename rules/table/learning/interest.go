package learning

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// What a skill weighs. Its level alone gives it from leastWeight up to 1, for the character's best, and each reason adds to that.
const (
	leastWeight = 0.1
	aimWeight   = 8
	// The first skill of the main calling has firstWeight, and the others fall evenly towards lastWeight.
	firstWeight = 5
	lastWeight  = 3
	// sideWeight is for any further calling.
	sideWeight = 2
	// choiceWeight is for each recent session in which the player chose the skill.
	choiceWeight = 3
	// useShare is how much of the whole weight is added again for each recent session in which the skill was rolled.
	useShare = 0.5
	// habitWeight is for each such session after the first, so that a new habit counts even at a low level.
	habitWeight = 0.25
)

// An interest is how much a skill matters to a character, and why.
type interest struct {
	weight  float64
	reasons []string
}

func (i *interest) add(weight float64, reason string) {
	i.weight += weight
	i.reasons = append(i.reasons, reason)
}

// A profile is all that tells which skills matter to a character.
type profile struct {
	Learner
	callings []table.Calling
	// aimed are the skills that the title of their plan still asks for.
	aimed []string
	// best is the level of their best skill.
	best int
}

func (l Learner) profile() profile {
	p := profile{Learner: l, best: 1, aimed: l.Aimed()}
	if careers := l.Rules.Features().Careers; careers != nil {
		p.callings = careers.Callings(l.Sheet)
	}
	for _, level := range l.Sheet.Core().Skills {
		p.best = max(p.best, level)
	}
	return p
}

// Aimed lists the skills that must still rise for the title that the character aims at.
func (l Learner) Aimed() []string {
	careers := l.Rules.Features().Careers
	if careers == nil || l.Bank.Plan.Aim == "" {
		return nil
	}
	return careers.Toward(l.Sheet, l.Bank.Plan.Aim)
}

func (p profile) interestIn(skill string) interest {
	share := min(1, float64(max(0, p.Level(skill)))/float64(p.best))
	byLevel := leastWeight + (1-leastWeight)*share
	found := interest{weight: byLevel}
	if slices.Contains(p.aimed, skill) {
		found.add(aimWeight, "towards "+p.Bank.Plan.Aim)
	}
	used, chosen := p.habitsWith(skill)
	if weight, calling := p.callingOf(skill); weight > 0 {
		// A cult lists many skills. One that is neither good nor in use is not what the player is playing.
		if used == 0 {
			weight *= share * share
		}
		found.add(weight, calling+" skill")
	}
	if chosen > 0 {
		found.add(choiceWeight*float64(chosen), "chosen before")
	}
	if used > 0 {
		found.add(found.weight*useShare*float64(used)+habitWeight*float64(used-1), "rolled in "+prose.Count(used, "recent session"))
		// A good skill that is in use counts at least as the last of the calling's would.
		found.weight = max(found.weight, (byLevel+lastWeight*share*share)*(1+useShare))
	}
	return found
}

func (p profile) callingOf(skill string) (weight float64, name string) {
	for rank, calling := range p.callings {
		at := slices.Index(calling.Skills, skill)
		switch {
		case at < 0:
		case rank > 0:
			return sideWeight, calling.Name
		default:
			return firstWeight - (firstWeight-lastWeight)*float64(at)/float64(len(calling.Skills)), calling.Name
		}
	}
	return 0, ""
}

// habitsWith counts the recent sessions in which a skill was rolled, and those in which it was chosen.
func (p profile) habitsWith(skill string) (used, chosen int) {
	for _, habit := range p.Bank.Habits {
		if slices.Contains(habit.Used, skill) {
			used++
		}
		if slices.Contains(habit.Chosen, skill) {
			chosen++
		}
	}
	// An award can be older than the habits that are kept.
	if used == 0 && slices.ContainsFunc(p.Bank.Awards, func(award *table.Award) bool { return slices.Contains(award.Used, skill) }) {
		used = 1
	}
	return used, chosen
}
