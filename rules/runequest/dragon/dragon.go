// Package dragon is the dragonewts' magic, which needs no roll and no magic points.
package dragon

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// WingSpeed multiplies the MV of one who has sprouted wings.
const WingSpeed = 3

// Check refuses one of creatures.DragonEffects that cannot happen. Target is nil if none was named.
func Check(user, target *table.Combatant, effect string) error {
	s := sheet.Of(user)
	switch {
	case !slices.Contains(s.Kind().Dragon, effect):
		return refusal.Newf("%s does not have %s. It is for warrior and noble dragonewts, and Soul Blast for nobles alone.",
			user.Name, effect)
	case user.Down():
		return refusal.Newf("%s is down.", user.Name)
	case s.Forbidding(core.Casting) != "":
		return refusal.Newf("%s keeps %s from using %s.", s.Forbidding(core.Casting), user.Name, effect)
	case effect == creatures.DragonStrength || effect == creatures.SproutWings:
		return nil
	case target == nil || target == user:
		return refusal.Newf("%s needs a target other than %s.", effect, user.Name)
	case effect != creatures.SoulBlast && user.Gap(target) > s.Characteristic(table.Power):
		return refusal.Newf("%s is beyond the reach of %s, which is POW in metres.", target.Name, effect)
	default:
		return nil
	}
}

// Work has an effect happen at once. The draft gives no durations, so a change of body lasts the episode.
func Work(user, target *table.Combatant, effect string, source dice.Source) (table.Account, error) {
	if err := Check(user, target, effect); err != nil {
		return nil, err
	}
	switch s := sheet.Of(user); effect {
	case creatures.DragonStrength:
		half := core.Nearest(s.Characteristics[table.Strength], 2)
		return change(user, effect, table.Modifier{Aspect: core.OnCharacteristic, Amount: half, On: []string{string(table.Strength)}})
	case creatures.SproutWings:
		s.Shed(effect)
		move, _ := s.Move()
		return change(user, effect, table.Modifier{Aspect: core.OnMove, Amount: min((WingSpeed-1)*move, table.MaxLevel)})
	case creatures.SoulBlast:
		return blast(user, target, source), nil
	default:
		user.Hidden = false
		location := sheet.Of(target).Anatomy().Draw(source)
		return harm.Inflict(user, target, effect, harm.Hit{Terms: harm.Damage("1d10", source.Roll(10)), Location: location.Name},
			source), nil
	}
}

func change(user *table.Combatant, effect string, modifier table.Modifier) (account table.Account, err error) {
	account.Figured(user, user.Name+" works "+effect, fmt.Sprintf("+%d", modifier.Amount))
	changed := table.Effect{Name: effect, Modifiers: table.Modifiers{modifier}, Until: table.Expiry{Episode: true}}
	sheet.FollowCharacteristic(user, &changed)
	return account, user.Effects().Add(changed)
}

func blast(user, target *table.Combatant, source dice.Source) (account table.Account) {
	victim := sheet.Of(target)
	resistance := victim.MagicPoints()
	if victim.Has(table.Power) {
		resistance = victim.Characteristic(table.Power)
	}
	for _, limit := range victim.Modifiers().Of(spells.ResistanceCap) {
		resistance = min(resistance, limit.Amount)
	}
	roll := core.Overcome(creatures.SoulBlast, sheet.Of(user).MagicPoints(), resistance, source)
	user.Hidden = false
	// The roll would show both sides' figures, so it is the GM's.
	account = append(account, table.Step{Who: user, Roll: &roll, Secret: true})
	if !roll.Succeeded() {
		account.Figured(target, target.Name+" resists Soul Blast.", "")
		return account
	}
	lost := source.Roll(6) + source.Roll(6)
	victim.SetMagicPoints(victim.MagicPoints() - lost)
	account.Figured(target, fmt.Sprintf("%s loses %d magic points to Soul Blast", target.Name, lost),
		fmt.Sprintf("%d left", victim.MagicPoints()))
	if victim.MagicPoints() == 0 {
		account.Figured(target, target.Name+" is unconscious.", "")
	}
	return account
}
