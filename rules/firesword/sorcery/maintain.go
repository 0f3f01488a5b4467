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
	// Others bear it too, by Multispell (p. 86).
	Others []*table.Combatant
}

// Maintain keeps a spell up out of the off-time pool, in place of the same one on the same bearer. It takes no roll.
func Maintain(r *sheet.Rite, who *table.Combatant, u Upkeep) error {
	s := sheet.Of(who)
	ability, err := knownSkill(s, u.Spell.Name)
	if err := cmp.Or(ritual.Undisturbed(who), err, checkLasting(s, u.Spell, u.Effect), CheckCeremony(who, u.Ceremony)); err != nil {
		return err
	}
	bearers := append([]*table.Combatant{u.On}, u.Others...)
	for _, bearer := range bearers {
		if err := checkBearer(who, bearer, u.Spell); err != nil {
			return err
		}
		Drop(who, u.Spell.Name, bearer.Name, bearer)
	}
	skill := table.Attempt{Ability: ability}.Begin().Effective
	order := Order{Intensity: u.Spell.Intensity(u.Effect), Targets: len(bearers), Duration: monthCost, Ceremony: u.Ceremony}
	quote, err := PriceWith(ability.Modifiers, order, skill)
	switch pool := PoolOf(s, r.Now); {
	case err != nil:
		return err
	case pool.Used+quote.Cost > pool.Points || pool.Hours+u.Ceremony > offHours:
		return refusal.Newf("That takes %s and %d hours a month, and %s has %s.", MagicPoints(quote.Cost), u.Ceremony, who.Name, pool)
	case len(s.Maintained)+len(bearers) > table.MaxListed:
		return refusal.Newf("Nobody can maintain more than %d spells.", table.MaxListed)
	}
	cost, hours := quote.Cost, u.Ceremony
	for _, bearer := range bearers {
		kept := sheet.Maintained{Spell: u.Spell.Name, Effect: u.Effect, On: bearer.Name, Cost: cost, Ceremony: hours}
		s.Maintained = append(s.Maintained, kept)
		u.On, cost, hours = bearer, 0, 0
		if err := u.lay(r, who, skill); err != nil {
			return err
		}
	}
	r.Refer(u.Spell.Heading())
	r.Figured(who, "", quote.String())
	r.Figured(who, "", PoolOf(s, r.Now).String())
	return nil
}

func checkBearer(who, bearer *table.Combatant, spell spells.Spell) error {
	switch {
	case spell.Range == spells.Self && bearer != who:
		return refusal.Newf("Only its caster can bear %s.", spell.Name)
	case len(spell.Weapons) > 0 && len(sheet.Of(bearer).Armament()) == 0:
		return refusal.Newf("%s carries no weapon for %s. /purse equip takes one up.", bearer.Name, spell.Name)
	default:
		return ritual.Undisturbed(bearer)
	}
}

// lay puts the spell on one bearer.
func (u Upkeep) lay(r *sheet.Rite, who *table.Combatant, skill int) error {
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
	return nil
}

// Drop stops maintaining a spell on someone. The bearer is nil if they are gone. Any others of that casting still take its whole cost.
func Drop(who *table.Combatant, spell, on string, bearer *table.Combatant) {
	s := sheet.Of(who)
	if at := slices.IndexFunc(s.Maintained, func(kept sheet.Maintained) bool { return kept.Spell == spell && kept.On == on }); at >= 0 {
		if rest := s.Maintained[at+1:]; len(rest) > 0 && rest[0].Spell == spell && rest[0].Cost == 0 {
			rest[0].Cost, rest[0].Ceremony = s.Maintained[at].Cost, s.Maintained[at].Ceremony
		}
		s.Maintained = slices.Delete(s.Maintained, at, at+1)
	}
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
