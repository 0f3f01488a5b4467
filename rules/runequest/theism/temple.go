package theism

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	initiatesPerPoint = 100
	layPerInitiate    = 10
)

// A scale is the least, the usual and the greatest number of initiates for a size.
// Upkeep is the magic points that each season takes on holy ground, and unhallowed those that it takes elsewhere.
type scale struct{ least, usual, most, upkeep, unhallowed int }

var scales = map[cults.Size]scale{
	cults.Shrine: {least: 1, usual: 25, most: 100, upkeep: 10, unhallowed: 50},
	cults.Minor:  {least: 10, usual: 100, most: 400, upkeep: 50, unhallowed: 250},
	cults.Major:  {least: 100, usual: 400, most: 1000, upkeep: 250, unhallowed: 1250},
	cults.Great:  {least: 500, usual: 1600, upkeep: 1250, unhallowed: 5000},
}

// A Temple is a holy place. One with only a size is any of the worshipper's own cult.
type Temple struct {
	Name      string     `json:"name"`
	Cult      string     `json:"cult"`
	Size      cults.Size `json:"size"`
	Initiates int        `json:"initiates"`
	Lay       int        `json:"lay_members,omitempty"`
	// Devout worshippers give twice the defense.
	Devout bool `json:"devout,omitempty"`
	// Special is a shrine's one special spell, or the associate's spell to which a temple has a shrine.
	Special  string         `json:"special,omitempty"`
	Defenses sheet.Holdings `json:"defenses,omitempty"`
	// Mended is the moment up to which spent defenses have come back.
	Mended table.GameTime `json:"mended,omitempty"`
}

// check refuses a spell that cannot be learned or regained here.
func (t Temple) check(own *table.Homebrew, cult cults.Cult, spell spells.Spell) error {
	least, _ := cult.Offers(own, spell)
	switch giver := cult.Giver(own, spell); {
	case cult.OneSpell && t.Cult == cult.Name && t.Size != cults.Site && least != cults.Shrine:
		if t.Special == spell.Name {
			return nil
		}
		return refusal.Newf("A temple of %s has a single spell, and at %s that is %s.",
			cult.Name, t.Name, cmp.Or(t.Special, "not yet chosen"))
	case t.Cult != "" && t.Cult != cult.Name:
		if t.Cult == giver && (t.Size.Covers(cults.Minor) || (t.Size == cults.Shrine && t.Special == spell.Name)) {
			return nil
		}
		return refusal.Newf("%s belongs to %s, and has no %s for %s.", t.Name, t.Cult, spell.Name, cult.Name)
	case t.Size.Covers(least), t.Special == spell.Name && t.enshrines(least):
		return nil
	case least == cults.Great:
		return refusal.Newf("%s comes from %s, and takes a great temple or one of theirs. If you are at one, add temple:great.",
			spell.Name, giver)
	case t.Size == cults.Shrine && t.enshrines(least):
		return refusal.Newf("%s takes at least a %s temple, or a shrine whose one special spell it is. "+
			"The GM records such a shrine with /cult temple and spell:%s, and temple then takes its name.", spell.Name, least, spell.Name)
	default:
		return refusal.Newf("%s takes at least a %s temple.", spell.Name, least)
	}
}

// enshrines reports whether its Special can be a spell that otherwise takes a temple of this size: a shrine's is one of the cult's
// own special spells, and a larger temple's an associate's.
func (t Temple) enshrines(least cults.Size) bool {
	return (t.Size == cults.Shrine && least == cults.Minor) || (t.Size.Covers(cults.Minor) && least == cults.Great)
}

// Congregation counts ten lay members as an initiate.
func (t Temple) Congregation() int { return t.Initiates + t.Lay/layPerInitiate }

// Defense is the points of divine magic with which the temple guards itself. It is never above 1 for 50 initiates.
func (t Temple) Defense() int {
	per := initiatesPerPoint
	if t.Devout {
		per /= 2
	}
	if t.Size == cults.Site {
		return 0
	}
	return min(core.RoundedUp(t.Congregation(), per), core.RoundedUp(t.Initiates, initiatesPerPoint/2))
}

// Settle fills in the size or the congregation from the other, and refuses what the temple cannot have.
func (t *Temple) Settle(own *table.Homebrew) error {
	if t.Size == "" {
		t.Size = cults.Shrine
		for _, size := range cults.Sizes[2:] {
			large := t.Congregation() >= scales[size].usual || t.Congregation() > scales[t.Size].most
			if large && t.Initiates >= scales[size].least {
				t.Size = size
			}
		}
	}
	t.Initiates = cmp.Or(t.Initiates, scales[t.Size].usual)
	if t.Initiates < scales[t.Size].least {
		return refusal.Newf("A %s temple needs at least %d initiates.", t.Size, scales[t.Size].least)
	}
	if t.Defenses.Total() > t.Defense() {
		return refusal.Newf("%s has %s for its defense, not %d.", t.Name, casting.Points(t.Defense()), t.Defenses.Total())
	}
	cult := cults.Named(own, t.Cult)
	for _, held := range t.Defenses {
		spell, _ := spells.Divine.Get(own, held.Name)
		if _, offered := cult.Offers(own, spell); !offered {
			return refusal.Newf("%s does not have %s.", cult.Name, spell.Name)
		}
		if err := t.check(own, cult, spell); err != nil {
			return err
		}
	}
	return nil
}

// Mend gives back a point of spent defenses for each day that has passed.
func (t *Temple) Mend(now table.GameTime) {
	days := int(max(0, now-t.Mended) / table.Day)
	t.Mended += table.Day * table.GameTime(days)
	waiting := false
	for at, held := range t.Defenses {
		back := min(days, held.Spent)
		t.Defenses[at].Spent, days, waiting = held.Spent-back, days-back, waiting || held.Spent > back
	}
	if !waiting {
		t.Mended = now
	}
}

func (t Temple) Lines() []string {
	return []string{
		fmt.Sprintf("%s, %s, with %d initiates", t.Cult, t.Size, t.Initiates),
		fmt.Sprintf("Each season takes %d magic points, or %d on ground that is not holy. At a point each, its people give %d.",
			scales[t.Size].upkeep, scales[t.Size].unhallowed, t.Congregation()),
		fmt.Sprintf("Defense, %s: %s", casting.Points(t.Defense()), cmp.Or(sheet.Listed(t.Defenses), "none chosen")),
		"Half of that usually guards the inner sanctum, a quarter the outer one, and a quarter the grounds.",
	}
}

// Defend casts all the ready points of one of the temple's defenses at an intruder. The draft does not say with what magic
// points a temple attacks, so force is the GM's.
func (t *Temple) Defend(fight *table.Fight, spell spells.Spell, intruder *table.Combatant, force int,
	source dice.Source) (table.Account, error) {
	own, points := sheet.Of(intruder).Homebrew, t.Defenses.Ready(spell.Name)
	switch {
	case points < spell.Least():
		return nil, refusal.Newf("%s has no %s ready. A point comes back each day.", t.Name, spell.Name)
	case spell.Hostile && spell.Contest != spells.Unresisted && force == 0:
		return nil, refusal.Newf("%s has to overcome its target. Give the temple's magic points with power.", spell.Name)
	case !spell.Variable:
		points = spell.Least()
	}
	if spell.Procedure == spells.Warding {
		spell = crossing
	}
	god := sheet.New(own)
	god.Characteristics = map[table.Characteristic]int{table.Power: force}
	invocation := table.Invocation{Caster: &table.Combatant{Name: t.Name, Side: table.Foes, Own: god}, At: []*table.Combatant{intruder}}
	p := casting.Rules{Homebrew: own}.NewPlan(fight, invocation, spells.Divine, spell)
	p.Intensity, p.Lasts = points, duration
	if err := p.CheckPlace(); err != nil {
		return nil, err
	}
	t.Defenses.Spend(spell.Name, points, false)
	account := table.Account{{Text: fmt.Sprintf("%s turns %s on %s", t.Name, spell.Name, intruder.Name), Outcome: true}}
	if spell.Hostile {
		account.Add(p.Land(source).Account)
	}
	account.Refer(spell.Heading())
	return account, nil
}
