package spirits

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
)

// Tag is on every roll in spirit combat.
const Tag = "spirit combat"

// assailing is what a Forbid names to keep its bearer from starting one, in person or by a spirit.
const assailing = "assail"

// defenceTag is on those that meet an attack.
const defenceTag = "defending"

const (
	// OnDominance adds to the dominance that the bearer inflicts, and OnDefeat to their die against it (p. 36).
	OnDominance table.Aspect = "dominance"
	OnDefeat    table.Aspect = "spirit defeat"
	// Absence is the intensity of an Absence of the Spirit (p. 88).
	Absence table.Aspect = "absence"
)

const (
	combatSkill = "Spirit Combat"
	usualDie    = 10
	// unseen is what the players are told of a spirit that means to possess someone.
	unseen = "The spirit"
)

var power = table.Power.Name()

// A contender is one side of a spirit combat: a character, a creature or a spirit.
type contender struct {
	*table.Combatant
	// being is nil for anyone who has a sheet.
	being *sheet.Being
	// master is whom it serves as servant, and host whom it is inside as possession. A stranger has a possession and no host.
	master, host *table.Combatant
	servant      *sheet.Spirit
	possession   *sheet.Possession

	withdraw sheet.Retreat
	// pressed is set once they have had to roll against defeat.
	pressed bool
	// peaceable makes no attack in the first round.
	peaceable bool
}

func person(who *table.Combatant) *contender {
	return &contender{Combatant: who, withdraw: sheet.Of(who).Tactics.Withdraw}
}

func servant(master *table.Combatant, spirit *sheet.Spirit) *contender {
	return &contender{Combatant: Servant(master, spirit), being: &spirit.Being, master: master, servant: spirit}
}

func possessor(host *table.Combatant, p *sheet.Possession) *contender {
	return &contender{Combatant: Figure(host, p), being: &p.Being, host: host, possession: p}
}

// Servant returns one of a character's spirits as the rules meet it.
func Servant(master *table.Combatant, spirit *sheet.Spirit) *table.Combatant {
	return &table.Combatant{Name: spirit.Name, Side: master.Side, Own: sheet.Of(master).FiguresOf(spirit)}
}

// Figure returns a possessor as the rules meet it. Its name does not give away what the players have not seen.
func Figure(host *table.Combatant, p *sheet.Possession) *table.Combatant {
	figure := &table.Combatant{Name: p.Name, Side: table.Foes, Own: p.Sheet(sheet.Of(host).Homebrew)}
	if !p.Evident() {
		figure.Name = unseen
	}
	return figure
}

func (c *contender) sheet() *sheet.Sheet { return sheet.Of(c.Combatant) }

func (c *contender) kind() (kind kinds.Kind) {
	if c.being != nil {
		kind = c.being.Kind(c.sheet().Homebrew)
	}
	return kind
}

func (c *contender) hasBody() bool { return c.being == nil && !c.sheet().Kind().Has(creatures.Spirit) }

func (c *contender) embodied() bool {
	return c.hasBody() && !IsDiscorporate(c.Combatant) && !c.sheet().Modifiers().Has(creatures.TouchesSpirits)
}

// A means is one thing that a contender can roll, and whose it is.
type means struct {
	who     *table.Combatant
	ability table.Ability
}

// means lists Power, Spirit Combat and the Power of a fetch, of which the best result counts (pp. 36, 40).
func (c *contender) means(foe *contender, defending bool) []means {
	own, tags, first := c.sheet(), []string{Tag, foe.kind().Tag}, power
	if defending {
		tags = append(tags, defenceTag)
	}
	if defending && c.hasBody() && foe.kind().Has(kinds.Bodily) {
		first = table.Constitution.Name()
	}
	all := []means{{c.Combatant, own.Ability(first, tags...)}}
	all[0].ability.Level = max(all[0].ability.Level, c.kind().Fights)
	if defending && first == power {
		all[0].ability.Modifiers = slices.Concat(all[0].ability.Modifiers, ancestors(own, foe))
	}
	if _, learned := own.Skills[combatSkill]; learned && own.Ability(combatSkill).Barred == "" {
		all = append(all, means{who: c.Combatant, ability: own.Ability(combatSkill, tags...)})
	}
	if fetch := own.Fetch(); fetch != nil && fetch.Fit() && fetch != foe.servant {
		helper := Servant(c.Combatant, fetch)
		all = append(all, means{who: helper, ability: helper.Own.Ability(power)})
	}
	return all
}

// ancestors is the Power that those at hand join to their descendant's in defence (p. 41).
func ancestors(own *sheet.Sheet, foe *contender) (joined table.Modifiers) {
	for _, spirit := range own.Spirits {
		atHand := spirit.Bond == sheet.InFetish || spirit.Bond == sheet.Obliging || spirit.Called > 0 || Channels(own, spirit)
		if atHand && spirit.Fit() && spirit != foe.servant && spirit.Kind(own.Homebrew).Possesses == kinds.Voluntary {
			joined = joined.With(table.OnSkill, spirit.Name, spirit.Power)
		}
	}
	return joined
}

// FetchInterposes reports whether a shaman's tactics put the fetch before them (p. 40).
func FetchInterposes(who *table.Combatant) bool {
	own := sheet.Of(who)
	fetch := own.Fetch()
	return fetch != nil && fetch.Fit() && own.Tactics.Champion == fetch.Name
}

// FetchPower is the second roll of a shaman whose fetch resists a spell with them (p. 40).
func FetchPower(who *table.Combatant) (ability table.Ability, present bool) {
	fetch := sheet.Of(who).Fetch()
	if fetch == nil || !fetch.Fit() {
		return ability, false
	}
	return table.Ability{Name: fetch.Name + "'s Power", Level: fetch.Power, Characteristic: true}, true
}

func (c *contender) dominanceDie() int {
	if c.being == nil {
		return usualDie
	}
	return cmp.Or(c.being.Die, usualDie)
}

// defeatDie is the die for staying up, without what the body adds to it (p. 36).
func (c *contender) defeatDie() int {
	if c.being != nil {
		return c.dominanceDie()
	}
	own := c.sheet()
	bodily := append([]string{own.Species}, own.Features...)
	spiritual := slices.DeleteFunc(slices.Clone(own.Influences()), func(effect table.Effect) bool {
		return slices.Contains(bodily, effect.Name)
	})
	die, _ := spiritual.Bearing(Tag, "stand").Find(table.StandDie)
	return max(own.Size().Die(), die.Amount)
}

func (c *contender) wantsOut() bool {
	return c.withdraw == sheet.AtOnce || (c.withdraw == sheet.IfPressed && c.pressed)
}
