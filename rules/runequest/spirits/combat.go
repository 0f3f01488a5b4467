package spirits

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	// Mastery adds to damage and defence against a spirit.
	Mastery table.Aspect = "spirit mastery"

	// DamageScale is a campaign's own damage by attacking magic points. The draft's rule is missing, and without one it is the usual 1d3.
	DamageScale = "Spirit Combat Damage"
	usualDie    = 3
	// maxRounds breaks off a fight that neither side can win.
	maxRounds = 100
	// roundsInFull are told with their dice.
	roundsInFull = 3
)

// NewSpirit returns a spirit of the GM's, with nothing but its Power.
func NewSpirit(own *table.Homebrew, name string, power int) *table.Combatant {
	s := sheet.New(own)
	s.Name, s.Characteristics, s.Skills = name, map[table.Characteristic]int{table.Power: power}, map[string]int{}
	return &table.Combatant{Name: name, Side: table.Foes, Own: s}
}

// Strength is what someone attacks and defends with before spells: their magic points, or Power times Spirit Combat if that is more.
func Strength(s *sheet.Sheet) int {
	skill := max(0, core.Chance(s.Ability(combatSkill), nil))
	return max(s.MagicPoints(), core.Nearest(s.Characteristic(table.Power)*skill, core.Percentile))
}

func masteryOver(s, foe *sheet.Sheet) int {
	if !foe.IsSpirit() {
		return 0
	}
	return s.Modifiers().Sum(Mastery)
}

// strike is one side's attack. It returns the magic points that the other will lose.
func strike(by, at *table.Combatant, source dice.Source) (loss int, step table.Step) {
	attacker, defender := sheet.Of(by), sheet.Of(at)
	attack := Strength(attacker) + attacker.Modifiers().Sum(spells.SpiritAttack)
	defence := Strength(defender) + defender.Modifiers().Sum(spells.SpiritDefense) + masteryOver(defender, attacker)
	// Slave bracelets cap both, and so does a stun.
	attack, defence = casting.Capped(attacker.Modifiers(), attack), casting.Capped(defender.Modifiers(), defence)
	step = casting.Contest(by, at, attack, defence, source)
	if !step.Roll.Succeeded() {
		return 0, step
	}
	damage := core.Step{Value: 1, Die: usualDie}
	if _, defined := core.Scales.Get(attacker.Homebrew, DamageScale); defined {
		damage = core.Read(attacker.Homebrew, DamageScale, attack)
	}
	// A scale's figures were checked as it came in.
	loss, _ = table.Sum(damage.String(), source)
	loss = max(0, loss) + masteryOver(attacker, defender)
	step.Text = fmt.Sprintf("%s takes %d from %s", by.Name, loss, at.Name)
	return loss, step
}

// exchange is one round, in which both strike at once. Someone who is down or stunned does not strike back.
func exchange(attacker, defender *table.Combatant, source dice.Source) (account table.Account) {
	account = recoverFromStun(defender, source)
	account.Ends(defender, defender.Effects().Notice(core.Interrupted))
	dealt, step := strike(attacker, defender, source)
	account = append(account, step)
	if step.Roll.Succeeded() {
		account.Add(sheet.EarnPowerCheck(attacker, defender))
	}
	if !defender.Down() && stunOf(sheet.Of(defender)) == 0 && !isBlocked(defender, attacker) {
		taken, step := strike(defender, attacker, source)
		account = append(account, step)
		if step.Roll.Succeeded() {
			account.Add(sheet.EarnPowerCheck(defender, attacker))
		}
		account.Add(drain(attacker, taken, source))
	}
	return append(account, drain(defender, dealt, source)...)
}

func drain(who *table.Combatant, points int, source dice.Source) table.Account {
	s := sheet.Of(who)
	s.SetMagicPoints(s.MagicPoints() - points)
	if points == 0 {
		return nil
	}
	return harm.Disturb(who, source)
}

func isBeaten(who *table.Combatant) bool { return sheet.Of(who).MagicPoints() == 0 }

// isBlocked is true of a spirit that has fewer magic points than another's Spirit Block.
func isBlocked(spirit, other *table.Combatant) bool {
	s := sheet.Of(spirit)
	return s.IsSpirit() && s.MagicPoints() < sheet.Of(other).Modifiers().Sum(spells.SpiritBar)
}

// Duel is a whole spirit combat, round by round.
func Duel(attacker, defender *table.Combatant, source dice.Source) table.Account {
	return duel(attacker, defender, false, source)
}

// duel fights until one side has no magic points. With quick, a lead of 5 settles it on one roll.
func duel(attacker, defender *table.Combatant, quick bool, source dice.Source) (account table.Account) {
	const lead, getsAway = 5, 96
	for round := 0; round < maxRounds && !isBeaten(attacker) && !isBeaten(defender); round++ {
		if isBlocked(attacker, defender) {
			account.Announce("%s can no longer reach %s.", attacker.Name, defender.Name)
			break
		}
		if quick && sheet.Of(attacker).MagicPoints() >= sheet.Of(defender).MagicPoints()+lead {
			face := source.Roll(core.Percentile)
			account.Figured(attacker, attacker.Name+" has the upper hand", fmt.Sprintf("d100 %d", face))
			if face < getsAway {
				sheet.Of(defender).SetMagicPoints(0)
			}
			break
		}
		steps := exchange(attacker, defender, source)
		for at := range steps {
			steps[at].Detail = round >= roundsInFull
		}
		account.Add(steps)
	}
	return append(account, standing(attacker), standing(defender))
}

func standing(who *table.Combatant) table.Step {
	step := table.Step{Who: who, Figures: fmt.Sprintf("%s has %d magic points", who.Name, sheet.Of(who).MagicPoints())}
	if isBeaten(who) {
		step.Text, step.Outcome, step.Figures = who.Name+" is beaten, with no magic points left.", true, ""
	}
	return step
}
