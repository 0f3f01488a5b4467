package relics

import (
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const (
	// crackleRounds is how many rounds a Thunderstone lasts after the one in which it is woken.
	crackleRounds = 2
	// thunderWeight is what each of its points counts against defensive magic.
	thunderWeight = 2
)

// crackling names the effect that times a woken stone.
func crackling(stone sheet.Relic) string { return fmt.Sprintf("%.50s crackles", stone.Name) }

// useThunderstone wakes a stone, if that is still to do, and with a target is the attack with it.
func useThunderstone(r *sheet.Rite, stone *sheet.Relic, target *table.Combatant) error {
	if !stone.Attuned {
		if err := wake(r, stone); err != nil || target == r.Who {
			return err
		}
	}
	if target == r.Who {
		return refusal.Newf("%s is awake. Name whom it is aimed at with target.", stone.Name)
	}
	if r.Who.InFight() {
		if err := combat.Spend(r.Who); err != nil {
			return err
		}
	}
	attack, err := combat.Hurl(r.Fight, r.Who, target, r.Source)
	if err != nil {
		return err
	}
	r.Add(attack.Account)
	if attack.InHand && attack.Level < table.Success {
		r.Say("It misses %s, and still crackles in %s's hand.", target.Name, r.Who.Name)
		return nil
	}
	used := *stone
	r.Sheet.Shed(crackling(used))
	r.Sheet.Part(used.Name)
	if attack.Level < table.Success {
		r.Say("It misses %s, and is lost.", target.Name)
		return nil
	}
	damage := harm.Damage(fmt.Sprintf("%dd6", used.Power), casting.Dice(used.Power, 6, r.Source))
	r.Add(harm.Inflict(r.Who, target, used.Name, harm.Hit{Terms: damage, IgnoresArmor: attack.Level == table.Critical}, r.Source))
	account, through := casting.Pierce(r.Who, target, thunderWeight*used.Power, r.Source)
	r.Add(account)
	if through {
		r.Add(casting.Drain(target, casting.Dice(used.Power, 6, r.Source)))
	}
	return nil
}

func wake(r *sheet.Rite, stone *sheet.Relic) error {
	if r.Sheet.MagicPoints() == 0 {
		return refusal.Newf("%s has no magic point to wake %s with.", r.Who.Name, stone.Name)
	}
	until := table.Expiry{Time: r.Now + table.Minute}
	if r.Who.InFight() {
		if err := combat.Spend(r.Who); err != nil {
			return err
		}
		until = table.Expiry{Round: r.Round + crackleRounds}
	}
	stone.Attuned = true
	r.Add(casting.Drain(r.Who, 1))
	return r.Sheet.Effects.Add(table.Effect{Name: crackling(*stone), Until: until})
}

// passCrackle has a woken stone keep its time in the hands of whoever has just received it.
func passCrackle(from, to *sheet.Sheet, stone sheet.Relic) error {
	fuse := table.First(from.Effects, func(effect table.Effect) bool { return effect.Name == crackling(stone) })
	if fuse == nil {
		return nil
	}
	passed := table.Effect{Name: crackling(to.Relics[len(to.Relics)-1]), Until: fuse.Until}
	from.Shed(crackling(stone))
	return to.Effects.Add(passed)
}
