package spells

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
)

const (
	// MaxTargets is the most that any casting reaches.
	MaxTargets = 20
	maxCost    = 10
	maxFigure  = 100
	maxParts   = 20
	// RiderDie picks among riders with Faces.
	RiderDie = 6
)

// A rule is one thing that must hold of a spell, and what to say if it does not.
type rule struct {
	holds bool
	fault string
}

// Check refuses a spell that could not be cast as it is written.
func (s Spell) Check() error {
	rules := slices.Concat(s.rules(), s.Terms.rules(), s.Price.rules(), s.Lasting.rules(),
		s.Trial.rules(), s.Damage.rules(), s.Cure.rules())
	rules = append(rules, s.Particulars.rules()...)
	for _, rider := range s.Riders {
		rules = slices.Concat(rules, rider.rules(), rider.Lasting.rules())
	}
	if at := slices.IndexFunc(rules, func(r rule) bool { return !r.holds }); at >= 0 {
		return refusal.Newf("The spell %.60s %s.", s.Name, rules[at].fault)
	}
	return nil
}

func within(low, high int, figures ...int) bool {
	return !slices.ContainsFunc(figures, func(figure int) bool { return figure < low || figure > high })
}

func (s Spell) rules() []rule {
	return []rule{
		{s.Name != "", "needs a name"},
		{s.Kind == Divine || s.Kind == Sorcery, "needs a kind: divine or sorcery"},
		{s.Kind != Divine || within(1, maxCost, s.Cost), "needs a cost from 1 to 10"},
		{s.Kind != Sorcery || s.Cost == 0, "is sorcery, which has no cost but its intensity"},
		{within(0, MaxTargets, s.Targets), "can have at most 20 targets"},
		{within(0, maxFigure, s.Ward), "needs a ward from 0 to 100"},
		{len(s.Riders) <= maxParts, "can have at most 20 riders"},
		{slices.Contains([]Fate{"", Slain, Banished, Excommunicated}, s.Fate), "has a fate other than slain, banished or excommunicated"},
		{within(0, maxPaces, s.Carries) && (s.Covers == nil || within(1, maxPaces, s.Covers.Paces)),
			"can cover or carry at most 1000 paces"},
		{s.Gift == nil || (within(1, maxFigure, s.Gift.Each, s.Gift.Ceiling) && s.Gift.Daily >= 0),
			"needs a gift's each and ceiling from 1 to 100"},
		{slices.Contains([]Standing{"", AtSkill, AtPower, AtHide}, s.Stands), "stands at other than skill, power or hide"},
		{soundModifiers(s.Roll, s.ChampionRoll), modifierFault},
	}
}

func (p Price) rules() []rule {
	return []rule{
		{slices.Contains([]Scale{"", Cumulative, Exponential}, p.Scale), "has a scale other than cumulative or exponential"},
		{within(0, maxFigure, p.Base, p.Per, p.Most, p.PlainMost, p.RoundCost, p.IndefiniteCost), "has a price below 0 or above 100"},
		{p.Scale != Exponential || p.Most <= maxDoublings, "can double its cost at most 10 times"},
		{within(1, maxFigure, p.Steps...) && slices.IsSorted(p.Steps), "needs steps that rise from 1 to at most 100"},
	}
}

const modifierFault = "needs an aspect and an amount from -100 to 100 in each of at most 20 modifiers"

func soundModifiers(lists ...table.Modifiers) bool {
	all := slices.Concat(lists...)
	return len(all) <= maxParts && !slices.ContainsFunc(all, func(m table.Modifier) bool {
		return m.Aspect == "" || !within(-maxFigure, maxFigure, m.Amount)
	})
}

func (l Lasting) rules() []rule {
	_, err := new(table.Fight).ParseDuration(l.Lasts)
	rules := l.Escape.rules()
	for _, contest := range l.Contests {
		rules = append(rules, contest.rules()...)
	}
	return slices.Concat(rules, []rule{
		{err == nil || l.Lasts == Instant || l.Lasts == DarkMoon,
			"must last instant, 2 rounds, episode, sunrise, 1 week, permanent or the like"},
		{soundModifiers(l.Modifiers, l.Each, l.Champion), modifierFault},
		{within(0, maxFigure, l.Uses) && (l.Uses == 0 || len(l.EndsOn) > 0), "needs ends_on for its uses, and at most 100 of them"},
		{slices.IsSorted(l.CharmSteps), "needs charm_steps that rise"},
	})
}

func (r Rider) rules() []rule {
	return []rule{
		{r.Name != "", "needs a name for each rider"},
		{slices.Contains([]Occasion{Overcome, Critical, Resisted, SecondTry, Failed, Outdone}, r.When),
			"has a rider whose when is not overcome, critical, resisted, second try, failed or outdone"},
		{within(1, RiderDie, r.Faces...), "has a rider with a face that no d6 shows"},
		{within(0, maxFigure, r.Through), "has a rider whose through is not from 0 to 100"},
	}
}

func (t *Trial) rules() []rule {
	if t == nil {
		return nil
	}
	return []rule{
		{slices.Contains(table.Characteristics, t.Against), "needs a characteristic such as dex to be rolled against it"},
		{within(0, maxFigure, t.Times), "needs times from 0 to 100"},
		{slices.Contains([]Pace{"", EachRound, NextRound}, t.Pace), "has a pace other than each round or next round"},
	}
}

func (d *Damage) rules() []rule {
	if d == nil {
		return nil
	}
	return []rule{
		{within(2, maxFigure, d.Dice...), "needs damage dice of 2 to 100 sides"},
		{within(-maxFigure, maxFigure, d.Plus...) && within(0, maxFigure, d.Each), "adds more than 100 damage"},
		{cmp.Or(len(d.Dice), len(d.Plus), d.Each) != 0, "needs dice, plus or each for its damage"},
		{slices.Contains([]Armor{"", NoMetal, OnlyMagic, NoArmor}, d.Armor), "has an armor other than no metal, only magic or none"},
	}
}

func (c *Cure) rules() []rule {
	if c == nil {
		return nil
	}
	return []rule{
		{within(0, maxParts, c.Wounds, c.Walking, c.Dying), "can give at most 20 recovery rolls"},
		{within(0, maxParts, c.Sessions, c.Weeks), "can take at most 20 sessions and 20 weeks"},
		{slices.Contains([]string{"", AnySpirit, MadnessSpirit}, c.Possession), "has a possession other than any or madness"},
	}
}

// Vet implements table.Vetted. It names the field of the usual mistakes, and leaves the rest to Check.
func (s Spell) Vet(v *table.Vetting) {
	table.OneOf(v, "kind", s.Kind, Divine, Sorcery)
	if s.Kind == Divine {
		v.Within("cost", s.Cost, 1, maxCost)
	}
	v.Within("targets", s.Targets, 0, MaxTargets)
	if s.Lasts != Instant && s.Lasts != DarkMoon {
		v.Duration("lasts", s.Lasts)
	}
	if s.Damage != nil {
		for _, sides := range s.Damage.Dice {
			v.Within("damage.dice", sides, 2, maxFigure)
		}
	}
	if err := s.Check(); err != nil && len(v.Faults) == 0 {
		v.Failf("", "%s", strings.TrimSuffix(err.Error(), "."))
	}
}

// VetNames requires each name to be a spell's, with or without its size.
func VetNames(v *table.Vetting, field string, listed []string) {
	for _, name := range listed {
		if _, sized := Shelf.Get(v.Own, name+" I"); !sized {
			v.OnShelf(field, Shelf, name)
		}
	}
}

// Figures implements table.Figured.
func (s Spell) Figures(*table.Homebrew) []string {
	price, lasts := prose.Optional("Divine, %d Power", s.Cost), "the episode"
	if s.Kind == Sorcery {
		costs := make([]int, min(s.MaxEffect(), 5))
		for at := range costs {
			costs[at] = s.Intensity(at + 1)
		}
		price = "Sorcery, intensity " + homebrew.Worded(costs) + prose.If(s.MaxEffect() > len(costs), "…") + prose.Optional(" (%s)", s.Unit)
		lasts = "as long as is paid for"
	}
	lasts = cmp.Or(s.Lasts, lasts)
	return []string{
		prose.Dotted(price, prose.If(s.Lasts != Instant, "lasts ")+lasts, prose.Optional("range %s", s.Range),
			prose.Optional("%d targets", s.Targets), prose.If(s.Resisted, "resisted by Power"),
			prose.If(s.Stackable, "stackable"), prose.If(s.OneUse, "one use"), prose.Optional("cast with %s", s.Skill)),
		prose.Optional("Only for: %s", homebrew.Worded(s.Only)),
		prose.Optional("The caster must be: %s", strings.Join(s.Needs.Caster, "; ")),
		prose.Optional("The target must be: %s", strings.Join(s.Needs.Target, "; ")),
		prose.Optional("Effect: %s", homebrew.Worded(s.Modifiers)), prose.Optional("For each point: %s", homebrew.Worded(s.Each)),
		prose.Optional("Damage: %s", homebrew.Worded(s.Damage)), s.Note,
	}
}
