package exact

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/rewind"
)

// maxBlows is how many blows between two take about half a second. With ten more to put back each time, half as many do.
func maxBlows(fight *table.Fight) int { return 800_000 / (10 + len(fight.Combatants)) }

// A Blow is the chances of one strike.
type Blow struct {
	// Sample is one way that it can go, for its weapon and its skills. That of a gaze or a howl has no Attack.
	Sample table.Blow
	// Levels are those of the hits, after the parry.
	Levels Levels
	// Through is the chance that any damage gets through, and Drop that the defender drops.
	Hit, Through, Drop float64
}

// A landing is what a contest hands on to the dice of harm. With those held still, it shows in the blow.
type landing struct {
	hit                  bool
	level                table.Level
	terms, damage, armor int
}

type contest struct {
	blow table.Blow
	dice *dice.Every
}

func (c contest) landing() landing {
	b := c.blow
	return landing{hit: b.Hit, level: b.Level, terms: len(b.Terms), damage: b.Damage(), armor: b.Terms.Sum(table.OnArmor)}
}

// Attack tries every contest of attack and defence, and then every harm of each kind of landing. The fight must be a copy.
func Attack(rules table.Game, fight *table.Fight, strike table.Strike) (odds Blow, err error) {
	if rehearse := rules.Features().Rehearse; rehearse != nil {
		rehearse(append(slices.Clip(fight.Combatants), strike.Attacker, strike.Defender)...)
	}
	mark, others := rewind.At(fight, strike.Attacker, strike.Defender), dice.Seeded(0)
	account, err := rules.Attack(fight, strike, others)
	mark.Rewind()
	if err != nil {
		return odds, err
	}
	if !slices.ContainsFunc(account, isBlow) {
		return assault(rules, fight, strike)
	}
	var refused error
	strikeWith := func(contest, harm dice.Source) table.Blow {
		account, err := rules.Attack(fight, strike, &blowDice{Source: others, contest: contest, harm: harm})
		defer mark.Undo(account)
		at := slices.IndexFunc(account, isBlow)
		if at < 0 {
			refused = cmp.Or(err, refusal.Newf("That attack strikes no blow. Ask for its roll instead, as in /odds what:15 against:12."))
			return table.Blow{Attack: &table.Roll{}}
		}
		return *account[at].Blow
	}
	left := maxBlows(fight)
	contests, err := dice.Ways(left, func(every *dice.Every) contest {
		left--
		blow := strikeWith(every, table.TopFaces{})
		if odds.Sample.Parry == nil {
			odds.Sample = blow
		}
		return contest{blow, every.Keep()}
	}, contest.landing)
	for _, way := range contests {
		if err != nil {
			break
		}
		err = dice.Enumerate(left, func(every *dice.Every) table.Blow { return strikeWith(way.Result.dice.Again(), every) },
			func(blow table.Blow, chance float64) {
				left--
				odds.count(blow, way.Chance*chance)
			})
	}
	return odds, cmp.Or(refused, err)
}

func isBlow(step table.Step) bool { return step.Blow != nil && step.Blow.Attack != nil }

// assault gives the odds of an attack that strikes no blow, such as a gaze. It hits if it drops its victim or lays a new effect on them.
func assault(rules table.Game, fight *table.Fight, strike table.Strike) (odds Blow, err error) {
	// Outside rounds, a wail that takes several to build is whole at once.
	round := fight.Round
	fight.Round = 0
	defer func() { fight.Round = round }()
	mark := rewind.At(fight, strike.Attacker, strike.Defender)
	victim := strike.Defender
	borne, wasDown := victim.Effects().Names(), victim.Down()
	isNew := func(effect table.Effect) bool { return !slices.Contains(borne, effect.Name) }
	odds.Sample.Weapon = strike.Weapon
	var refused error
	err = dice.Enumerate(maxCasts(fight), func(every *dice.Every) table.Blow {
		defer mark.Rewind()
		_, err := rules.Attack(fight, strike, spellDice{Every: every, effects: every, target: victim.Name})
		refused = cmp.Or(refused, err)
		blow := table.Blow{Level: table.Success}
		blow.Incapacitated = victim.Down() && !wasDown
		blow.Hit = blow.Incapacitated || slices.ContainsFunc(*victim.Effects(), isNew)
		return blow
	}, odds.count)
	return odds, cmp.Or(refused, err)
}

func (b *Blow) count(blow table.Blow, chance float64) {
	if blow.Hit {
		b.Hit += chance
		b.Levels[blow.Level] += chance
	}
	if blow.Through > 0 {
		b.Through += chance
	}
	if blow.Incapacitated {
		b.Drop += chance
	}
}

// The purposes of a blow's dice begin with these words. Any other is its harm's.
var (
	contesting = []string{"attack", "parry", "dodge", "cover", "resist", "spot"}
	aftermath  = []string{"fumble", "assault", "aura", "melt", "concentration"}
)

// blowDice sends the first blow's dice to one source or the other. Those that cannot change it come from Source.
type blowDice struct {
	dice.Source
	contest, harm dice.Source
	blow          string
	over          bool
}

var _ table.Purposeful = (*blowDice)(nil)

func (b *blowDice) For(blow, purpose string) dice.Source {
	isAmong := func(words []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(purpose, word) })
	}
	b.blow = cmp.Or(b.blow, blow)
	b.over = b.over || blow != b.blow || isAmong(aftermath)
	switch {
	case b.over:
		return b.Source
	case isAmong(contesting):
		return b.contest
	default:
		return b.harm
	}
}
