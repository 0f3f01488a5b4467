package combat

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

func (Rules) Attack(fight *table.Fight, strike table.Strike, source dice.Source) (table.Account, error) {
	attacker := fighterOf(strike.Attacker)
	switch {
	case strike.Attacker == strike.Defender:
		return nil, refusal.Newf("%s needs someone else to attack.", attacker.Name)
	case attacker.unable() != "":
		return nil, refusal.Newf("%s is %s, and cannot attack.", attacker.Name, attacker.unable())
	case sheet.Of(strike.Defender).Dead:
		return nil, refusal.Newf("%s is already down, and dead.", strike.Defender.Name)
	}
	if err := cmp.Or(CheckPresent(strike.Defender), checkAim(strike.Manner, strike.Defender)); err != nil {
		return nil, err
	}
	weapon, err := attacker.weapon(strike.Weapon)
	if err != nil {
		return nil, err
	}
	if !strike.Free {
		if err := attacker.allowBlow(fight, strike, weapon); err != nil {
			return nil, err
		}
	}
	account := swingAt(nil, fight, strike, weapon, source)
	account.Add(qualms(strike, weapon))
	return account, nil
}

// CheckPresent refuses to reach a spirit that has been banished.
func CheckPresent(who *table.Combatant) error {
	if len(who.Effects().BearingOn(core.Banished)) > 0 {
		return refusal.Newf("%s is banished, and out of reach. The GM can end that with /combat effect.", who.Name)
	}
	return nil
}

// qualms are what the cults of both say against a blow. The GM hears once in a fight that someone is inviolate.
func qualms(strike table.Strike, weapon core.Weapon) table.Account {
	attacker, defender := fighterOf(strike.Attacker), fighterOf(strike.Defender)
	account := attacker.sheet.Scruples(weapon)
	if defender.sheet.IsShaman() {
		account.Add(attacker.sheet.Taboos(traditions.Meeting))
	}
	if !defender.Violated {
		sanctity := defender.sheet.Sanctity(attacker.sheet)
		defender.Violated = len(sanctity) > 0
		account.Add(sanctity)
	}
	return account
}

// checkAim refuses an aimed blow with no location, or with one that its target lacks. The target may be nil.
func checkAim(manner table.Manner, target *table.Combatant) error {
	switch {
	case !manner.Aimed:
		return nil
	case manner.Aim == "":
		return refusal.Newf("An aimed blow needs a location, as in location:head.")
	case target != nil && !slices.Contains(Rules{}.Locations(target), manner.Aim):
		return refusal.Newf("%s has no %s to aim at. Name another location, or say aimed:false.", target.Name, manner.Aim)
	default:
		return nil
	}
}

// allow refuses a deed that the fighter is unfit for, is kept from, or has no action for.
func (f fighter) allow(verb string, tags ...string) error {
	switch {
	case f.unable() != "":
		return refusal.Newf("%s is %s, and cannot %s.", f.Name, f.unable(), verb)
	case f.sheet.Forbidding(tags...) != "":
		return refusal.Newf("%s cannot %s now: %s.", f.Name, verb, f.sheet.Forbidding(tags...))
	case f.actionsLeft() == 0:
		return refusal.Newf("%s has no action left this round. The GM moves on with /combat next.", f.Name)
	default:
		return nil
	}
}

func attackTags(weapon core.Weapon) []string { return append(weapon.Tags(), core.Attacking) }

func (f fighter) allowBlow(fight *table.Fight, strike table.Strike, weapon core.Weapon) error {
	target := strike.Defender
	swayed := cmp.Or(fight.CheckLoyalty(f.Combatant, target), f.checkAmok(fight, target))
	if err := cmp.Or(swayed, f.allow("attack", attackTags(weapon)...)); err != nil {
		return refusal.Newf("%v The GM can allow the blow with free:true.", err)
	}
	if cost := f.pace().attack; f.actionsLeft() < cost {
		return refusal.Newf("An attack takes %d of %s's actions now. The GM can allow the blow with free:true.", cost, f.Name)
	}
	if f.Round.Diverted {
		return refusal.Newf("%s's attack went to the illusion this round. The GM can allow the blow with free:true.", f.Name)
	}
	if AwaitsRound(fight, f.Combatant) {
		return refusal.Newf("%s follows the order from the next round. The GM can allow the blow with free:true.", f.Name)
	}
	if !f.reaches(target, weapon) {
		return refusal.Newf("%s is %d paces off, beyond %s's %s. Declare the attack, and the next round closes the gap.",
			target.Name, f.Gap(target), f.Name, weapon.Name)
	}
	if !f.isLoaded(fight, weapon) {
		return refusal.Newf("%s's %s cannot shoot again until round %d.", f.Name, weapon.Name, f.Loaded[weapon.Name])
	}
	if !fight.Settings.Strict || fight.Round == 0 {
		return nil
	}
	if rank := f.nextRank(weapon, strike.Aimed); rank > core.RankOf(fight) {
		return refusal.Newf("This campaign is strict: %s's blow waits for strike rank %d.", f.Name, rank)
	}
	for _, other := range blowsDue(fight) {
		if !other.Attacker.Hidden && fighterOf(other.Attacker).sheet.Quickness() > f.sheet.Quickness() {
			return refusal.Newf("This campaign is strict: %s has the higher Dexterity, and strikes first.", other.Attacker.Name)
		}
	}
	return fight.CheckRank(target, weapon.Missile)
}
