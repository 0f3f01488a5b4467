package spirits

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// engaging is the deed of attacking in spirit combat, which Forbid can rule out.
const engaging = "engage"

func isLure(effect table.Effect) bool { return effect.Modifiers.Has(core.Drawn) }

// drawnTo returns the one whom a spirit has to fight first, or nil.
func drawnTo(fight *table.Fight, spirit *table.Combatant) *table.Combatant {
	lure := table.First(*spirit.Effects(), isLure)
	if lure == nil {
		return nil
	}
	return table.FirstAmong(fight.Around(), func(who *table.Combatant) bool {
		return who.Name == lure.Magic.Caster && !isBeaten(who) && !sheet.Of(who).Dead
	})
}

// rouse ends the sleep of someone whom a spirit attacks.
func rouse(sleeper *table.Combatant) (account table.Account) {
	for _, name := range sleeper.Effects().Notice(spells.Assailed) {
		account.Figured(sleeper, sleeper.Name+": "+sleeper.Shown(name)+" ends.", "")
	}
	return account
}

// Engage attacks in spirit combat. In a fight that is one exchange at the end of each round, unless it is to be settled now.
// A shaman who attacks someone possessed fights the possessor, and so does any spirit if that rules the body.
func Engage(r *sheet.Rite, target *table.Combatant, now bool) error {
	if err := mayEngage(r, target); err != nil {
		return err
	}
	if lure := drawnTo(r.Fight, r.Who); lure != nil && lure != target {
		r.Say("Draw turns %s on %s.", r.Who.Name, lure.Name)
		target = lure
	}
	r.Sheet.Shed(goneEffect)
	s := sheet.Of(target)
	if r.Sheet.IsDiscorporate() && len(s.Possessors) > 0 {
		return exorcise(r, target, &s.Possessors[0])
	}
	if r.Sheet.IsSpirit() && s.Dominator() != nil {
		return exorcise(r, target, s.Dominator())
	}
	if r.Who.Overlooks(target) {
		return r.Fail("%s overlooks %s.", r.Who.Name, target.Name)
	}
	if isKeptOff(r, target) {
		return r.Fail("%s cannot reach %s.", r.Who.Name, target.Name)
	}
	if r.Who.InFight() && target.InFight() && !now {
		return declare(r, target)
	}
	r.Add(rouse(target))
	r.Add(duel(r.Who, target, false, r.Source))
	r.Add(offerCapture(r.Who, target))
	r.Failed = !isBeaten(target) || isBeaten(r.Who)
	return nil
}

// declare begins spirit combat in a fight. For a commanded spirit that is an order of its master's.
func declare(r *sheet.Rite, target *table.Combatant) error {
	if err := combat.Instruct(r.Fight, r.Who); err != nil {
		return err
	}
	round := "this"
	if combat.AwaitsRound(r.Fight, r.Who) {
		round = "the next"
	}
	r.Who.Engaging = target.ID
	r.Announce("%s engages %s in spirit combat, from the end of %s round.", r.Who.Name, target.Name, round)
	return nil
}

func mayEngage(r *sheet.Rite, target *table.Combatant) error {
	switch s := sheet.Of(target); {
	case target == r.Who:
		return refusal.Newf("Name another as the target.")
	case !r.Sheet.IsSpirit() && !r.ByGM:
		return refusal.Newf("Only a spirit or a discorporate shaman can start spirit combat. Use /spirit discorporate first.")
	case r.Sheet.Forbidding(engaging) != "":
		return refusal.Newf("%s keeps %s from attacking.", r.Sheet.Forbidding(engaging), r.Who.Name)
	case hostName(r.Fight, r.Who) != "":
		return refusal.Newf("%s is in another's body. /spirit discorporate leaves it.", r.Who.Name)
	case HasEscaped(target):
		return refusal.Newf("%s has got away. For a new encounter: /combat effect who:%s name:%s remove:true",
			target.Name, target.Name, goneEffect)
	case s.Dead || (s.RestedPoints() == 0 && s.MagicPoints() == 0):
		return refusal.Newf("%s has no spirit to fight.", target.Name)
	default:
		return cmp.Or(combat.CheckPresent(target), casting.CheckPlane(r.Sheet, target), casting.Able(r.Who))
	}
}

func isKeptOff(r *sheet.Rite, target *table.Combatant) bool {
	borne := sheet.Of(target).Modifiers()
	if !r.Sheet.IsSpirit() {
		return false
	}
	if isBlocked(r.Who, target) {
		return true
	}
	circle, _ := borne.Find(core.Circle)
	warding, _ := borne.Find(spells.SpiritCircle)
	if warding.Amount > 0 {
		r.Say("The Warding around %s sounds, unless its caster keeps it quiet.", target.Name)
	}
	circle.Amount = max(circle.Amount, warding.Amount)
	if circle.Amount == 0 {
		return false
	}
	roll := core.Overcome("Power", r.Sheet.Characteristic(table.Power), 2*circle.Amount, r.Source)
	r.Account = append(r.Account, table.Step{Who: r.Who, Text: r.Who.Name + " meets a protective circle", Roll: &roll})
	return !roll.Succeeded()
}

// Withdraw breaks off an attack that was declared.
func Withdraw(r *sheet.Rite) error {
	if r.Who.Engaging == 0 {
		return refusal.Newf("%s is attacking nobody in spirit combat.", r.Who.Name)
	}
	if lure := drawnTo(r.Fight, r.Who); lure != nil {
		return refusal.Newf("Draw holds %s to the fight with %s, until one wins or the spell ends.", r.Who.Name, lure.Name)
	}
	r.Who.Engaging = 0
	r.Announce("%s breaks off.", r.Who.Name)
	r.Add(r.Sheet.Taboos(traditions.Fleeing))
	return nil
}

func isDue(fight *table.Fight) bool {
	return slices.ContainsFunc(fight.Combatants, func(who *table.Combatant) bool {
		return who.Engaging != 0 || isDeadHost(who) || isParalyzed(who)
	})
}

func endRound(fight *table.Fight, source dice.Source) (account table.Account) {
	for _, attacker := range fight.Combatants {
		account.Add(keepParalyzed(fight, attacker, source))
		account.Add(AfterHarm(fight, attacker, source))
		defender := opponentOf(fight, attacker)
		if defender == nil {
			attacker.Engaging = 0
			continue
		}
		// Two who engage each other have one exchange.
		isMet := defender.Engaging == attacker.ID && defender.ID < attacker.ID && !combat.AwaitsRound(fight, defender)
		if isMet || combat.AwaitsRound(fight, attacker) {
			continue
		}
		account.Add(rouse(defender))
		account = append(append(account, exchange(attacker, defender, source)...), standing(attacker), standing(defender))
		if isBeaten(attacker) || isBeaten(defender) {
			attacker.Engaging = 0
			attacker.Effects().Remove(isLure)
			account.Add(offerCapture(attacker, defender))
		}
	}
	return account
}

// fightOut takes each spirit combat that is still going on to its end.
func fightOut(fight *table.Fight, source dice.Source) (account table.Account) {
	for _, attacker := range fight.Combatants {
		if defender := opponentOf(fight, attacker); defender != nil {
			account.Say("The spirit combat of %s and %s is fought out.", attacker.Name, defender.Name)
			account.Add(duel(attacker, defender, false, source))
		}
		attacker.Engaging = 0
		sheet.Of(attacker).Shed(goneEffect)
		sheet.Of(attacker).Shed(fledEffect)
	}
	return account
}

// opponentOf is the one whom an attacker still has to fight in spirit combat, or nil.
func opponentOf(fight *table.Fight, attacker *table.Combatant) *table.Combatant {
	defender := fight.Combatant(attacker.Engaging)
	if defender == nil || attacker.Down() || isBeaten(defender) || sheet.Of(defender).Dead || isBlocked(attacker, defender) {
		return nil
	}
	if sheet.Of(attacker).Forbidding(engaging) != "" {
		return nil
	}
	return defender
}

// passTime refills the reserves of sorcerer and shaman alike, each by its Power in a day.
func passTime(fight *table.Fight, who *table.Combatant, since table.GameTime, source dice.Source) (account table.Account) {
	s := sheet.Of(who)
	for _, reserve := range s.Reserves() {
		by := func(moment table.GameTime) int {
			return int(moment / table.Hour * table.GameTime(reserve.Power) / (table.Day / table.Hour))
		}
		*reserve.Spent = max(0, min(*reserve.Spent, reserve.Power)-(by(fight.Now)-by(since)))
	}
	if s.IsShaman() && s.FetchSpent == 0 {
		for _, name := range s.LoseSpirits() {
			account.Figured(who, name+" is too great for "+who.Name+"'s fetch, and departs.", "")
		}
	}
	account.Add(holdParalysis(fight, who, since, source))
	return append(account, AfterHarm(fight, who, source)...)
}
