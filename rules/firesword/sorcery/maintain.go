package sorcery

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A maintained spell is cast for a month, which has one day for ceremonies (p. 87).
const (
	monthCost = 10
	offHours  = 8
)

// OffDays is how many days' magic points a month's off time brings.
var OffDays = table.Setting{
	Name: "off_days", Description: "Days of off time a month, for maintained sorcery",
	Choices: []string{"7", "0", "1", "2", "3", "4", "5", "6", "8", "10", "14", "21", "28"},
}

// A Pool is the magic points and the hours of ceremony of a month's off time, and how much of each is taken.
type Pool struct {
	Points int `json:"points"`
	Used   int `json:"used"`
	Hours  int `json:"hours"`
}

func PoolOf(s *sheet.Sheet, now table.GameTime) Pool {
	// Every choice is a number.
	days, _ := strconv.Atoi(OffDays.In(s.Homebrew))
	// Magic that ends within the month does not last through its off time.
	pool := Pool{Points: days * DailyPoints(s, now+table.Month-1)}
	for _, kept := range s.Maintained {
		pool.Used += kept.Cost
		pool.Hours += kept.Ceremony
	}
	return pool
}

func (p Pool) String() string {
	return fmt.Sprintf("%d of %d off-time points and %d of %d hours in use", p.Used, p.Points, p.Hours, offHours)
}

// An Upkeep is a spell that is to stay up.
type Upkeep struct {
	Spell            spells.Spell
	On               *table.Combatant
	Effect, Ceremony int
	// Weapon is the bearer's that takes the spell, if it is on one.
	Weapon string
}

// Maintain keeps a spell up out of the off-time pool, in place of the same one on the same bearer. It takes no roll.
func Maintain(r *sheet.Rite, who *table.Combatant, u Upkeep) error {
	s := sheet.Of(who)
	ability, err := knownSkill(s, u.Spell.Name)
	if err := cmp.Or(ritual.Undisturbed(who, u.On), err, checkLasting(s, u.Spell, u.Effect), CheckCeremony(who, u.Ceremony)); err != nil {
		return err
	}
	if u.Spell.Range == spells.Self && u.On != who {
		return refusal.Newf("Only its caster can bear %s.", u.Spell.Name)
	}
	if len(u.Spell.Weapons) > 0 && len(sheet.Of(u.On).Armament()) == 0 {
		return refusal.Newf("%s carries no weapon for %s. /purse equip takes one up.", u.On.Name, u.Spell.Name)
	}
	Drop(who, u.Spell.Name, u.On.Name, u.On)
	skill := table.Attempt{Ability: ability}.Begin().Effective
	order := Order{Intensity: u.Spell.Intensity(u.Effect), Duration: monthCost, Ceremony: u.Ceremony}
	quote, err := PriceWith(ability.Modifiers, order, skill)
	switch pool := PoolOf(s, r.Now); {
	case err != nil:
		return err
	case pool.Used+quote.Cost > pool.Points || pool.Hours+u.Ceremony > offHours:
		return refusal.Newf("That takes %s and %d hours a month, and %s has %s.", MagicPoints(quote.Cost), u.Ceremony, who.Name, pool)
	case len(s.Maintained) >= table.MaxListed:
		return refusal.Newf("Nobody can maintain more than %d spells.", table.MaxListed)
	}
	kept := sheet.Maintained{Spell: u.Spell.Name, Effect: u.Effect, On: u.On.Name, Cost: quote.Cost, Ceremony: u.Ceremony}
	s.Maintained = append(s.Maintained, kept)
	effect := lastingEffect(who, u.Spell, u.Effect, skill)
	effect.Name = keptName(u.Spell.Name, who)
	onWeapon := confine(&effect, sheet.Of(u.On), u.Weapon)
	if err := u.On.Effects().Add(effect); err != nil {
		return err
	}
	r.Conclude("%s keeps %s %d up on %s%s.", who.Name, u.Spell.Name, u.Effect, u.On.Name, onWeapon)
	for _, held := range *u.On.Effects() {
		if held.Magic.Suppresses == effect.Name {
			r.Say("It has been dispelled, and stays down %s.", held.Until)
		}
	}
	if u.Spell.Slows {
		r.Say("%s ages %s.", u.On.Name, Aging(table.Expiry{Time: r.Now + table.Month}, r.Now))
	}
	r.Refer(u.Spell.Heading())
	r.Figured(who, "", quote.String())
	r.Figured(who, "", PoolOf(s, r.Now).String())
	return nil
}

// Drop stops maintaining a spell on someone. The bearer is nil if they are gone.
func Drop(who *table.Combatant, spell, on string, bearer *table.Combatant) {
	s := sheet.Of(who)
	s.Maintained = slices.DeleteFunc(s.Maintained, func(kept sheet.Maintained) bool { return kept.Spell == spell && kept.On == on })
	if bearer != nil {
		bearer.Effects().RemoveNamed(keptName(spell, who))
	}
}

// recast drops, as a month begins, the latest spells that the pool no longer pays for, and all those of the dead (p. 87).
func recast(f *table.Fight, who *table.Combatant, since table.GameTime) (account table.Account) {
	if since/table.Month == f.Now/table.Month {
		return nil
	}
	s := sheet.Of(who)
	for len(s.Maintained) > 0 {
		if pool := PoolOf(s, f.Now); pool.Used <= pool.Points && s.Condition != sheet.Dead {
			break
		}
		kept := s.Maintained[len(s.Maintained)-1]
		bearer := table.FirstAmong(f.Around(), func(other *table.Combatant) bool { return other.Name == kept.On })
		Drop(who, kept.Spell, kept.On, bearer)
		account.Figured(who, fmt.Sprintf("%s can no longer keep %s up on %s.", who.Name, kept.Spell, kept.On), "")
	}
	return account
}

const keptBy = " (kept by "

func keptName(spell string, keeper *table.Combatant) string {
	return spell + keptBy + keeper.Name + ")"
}

func IsKept(effect table.Effect) bool {
	return strings.HasPrefix(effect.Name, effect.Magic.Spell+keptBy)
}

// checkLasting refuses a spell that cannot be left standing, or more effect than it has.
func checkLasting(s *sheet.Sheet, spell spells.Spell, effect int) error {
	switch limit := maxLasting(s, spell); {
	case spell.Kind != spells.Sorcery || spell.Lasts != "" || spell.RoundCost > 0 || spell.Backward || isAttack(spell):
		return refusal.Newf("%s is not a sorcery spell that can be made to last.", spell.Name)
	case effect > limit:
		return refusal.Newf("%s has an effect of at most %d.", spell.Name, limit)
	}
	return nil
}

// isAttack is false of a spell that is hostile only when it is cast on an enemy, such as a light.
func isAttack(spell spells.Spell) bool { return spell.IsHostile() && !spell.OnlyUnwilling }

// maxLasting lets no spell more than double the magic points that return (p. 90).
func maxLasting(s *sheet.Sheet, spell spells.Spell) int {
	if spell.Each.Has(spells.OnRegeneration) {
		return min(spell.MaxEffect(), s.Characteristics[table.Power])
	}
	return spell.MaxEffect()
}

func lastingEffect(caster *table.Combatant, spell spells.Spell, amount, skill int) table.Effect {
	effect := spell.Effect(spells.Working{Effect: amount, Skill: skill})
	effect.Magic.Caster, effect.Magic.Power = caster.Name, sheet.Of(caster).Characteristics[table.Power]
	effect.Magic.Value = skill
	if spell.OnlyUnwilling {
		effect.Modifiers = nil
	}
	return effect
}
