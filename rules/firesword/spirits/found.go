package spirits

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// keepsHours refuses a spirit of the day by night, and one of the night by day (p. 155).
func keepsHours(f *table.Fight, spirit *sheet.Spirit) error {
	if spirit.Hours != "" && (spirit.Hours == sheet.ByDay) != (f.Now%table.Day < sheet.Sunset) {
		return refusal.Newf("%s serves only by %s (p. 155). The GM moves /campaign time.", spirit.Name, spirit.Hours)
	}
	return nil
}

// charge takes what one use of a spirit costs or risks (pp. 39, 155).
func (b *bout) charge(master *table.Combatant, spirit *sheet.Spirit) {
	if own := sheet.Of(master); spirit.Bond == sheet.InFetish && Bound(own) > FetishLimit(own) {
		b.account.Figured(master, "", master.Name+" has too many fetishes, so the GM may let "+spirit.Name+" go free")
	}
	if spirit.Fee {
		spirit.Owed++
		b.account.Figured(master, "", spirit.Name+" is owed a check for this, or it will leave")
	}
	if spirit.Fleeting {
		b.sendOff(master, spirit)
	}
}

func (b *bout) sendOff(master *table.Combatant, spirit *sheet.Spirit) {
	spirit.Away = &sheet.Absence{Why: "gone", Summon: string(table.Normal)}
	b.account.Figured(master, "", spirit.Name+" must be summoned before it serves again")
}

// BodyName is what the spirit of a found fetish is called in a fight, as the creature that it becomes.
func BodyName(master *table.Combatant, creature string) string { return master.Name + "'s " + creature }

// Scatter sends off a spirit whose body does not outlast a hit, and tells its master if they are in the fight (p. 155).
func Scatter(f *table.Fight, hit *table.Blow) table.Account {
	body := hit.Defender
	if !sheet.Of(body).Kind().Has(creatures.Wispy) {
		return nil
	}
	sheet.Of(body).Down, hit.Incapacitated = true, true
	b := &bout{fight: f}
	for _, master := range f.Combatants {
		for _, spirit := range sheet.Of(master).Spirits {
			if spirit.Body != "" && body.Name == BodyName(master, spirit.Body) {
				b.sendOff(master, spirit)
			}
		}
	}
	return b.account
}

// train rolls the checks that a spirit has been paid, if they go into something of its own (p. 155).
func train(own *sheet.Sheet, spirit *sheet.Spirit, checks int, source dice.Source) (account table.Account) {
	if spirit.Trains == "" {
		return nil
	}
	for range checks {
		figures := own.FiguresOf(spirit)
		ability := figures.Ability(spirit.Trains)
		if spirit.Power < spirit.PowerUpTo {
			ability = figures.Ability(power)
		}
		if ability.Unlearned && slices.Contains(ShamanicSkills(own.Homebrew), ability.Name) {
			ability.Level = firstLevel
		}
		check := skills.Checks{}.RollCheck(figures.Core(), ability, 0, source)
		level := ability.Level + check.Gain
		switch {
		case ability.Characteristic:
			spirit.Power = level
		case spirit.Skills == nil:
			spirit.Skills = map[string]int{spirit.Trains: level}
		default:
			spirit.Skills[spirit.Trains] = level
		}
		account.Say("%s: %s %d → %d, on a %d", spirit.Name, ability.Name, ability.Level, level, check.Face)
	}
	return account
}

// Dread is borne by one whose Power can frighten off a spirit that attacks them (p. 155).
const Dread table.Aspect = "frightens spirits"

// dreadTag is on the roll of Power that it takes.
const dreadTag = "dread"

// isFrightened has an attacker meet its target's Dread, if they have any.
func (b *bout) isFrightened(attacker *contender, target *table.Combatant) bool {
	mask, worn := sheet.Of(target).Modifiers().Find(Dread)
	if !worn || attacker.hasBody() {
		return false
	}
	dread := b.roll(target, table.Attempt{Ability: target.Sheet().Ability(power, dreadTag)})
	if !dread.Beats(b.rollPlain(attacker.Combatant, power)) {
		return false
	}
	switch {
	case attacker.servant != nil:
		attacker.servant.Away = &sheet.Absence{Why: "frightened off", Until: b.after(0)}
	case attacker.being == nil:
		attacker.sheet().Down = true
	}
	b.conclude("%s flees the field, frightened by %s", attacker.Name, mask.Name)
	return true
}

// Frighten has a spirit that is about to strike a blow meet its target's Dread, and reports whether it flees (pp. 12, 155).
func Frighten(f *table.Fight, attacker, target *table.Combatant, source dice.Source) (account table.Account, fled bool) {
	b := &bout{fight: f, source: source}
	fled = b.isFrightened(&contender{Combatant: attacker}, target)
	return b.account, fled
}

// calledOut marks a spirit that has come out of its item in this episode, and has yet to join a fight.
const calledOut = "called out"

// CallOut is one use of the spirit of an item, besides spirit combat and its own spells. It lasts into a fight that then begins.
func CallOut(f *table.Fight, master *table.Combatant, name string) (table.Account, error) {
	if spirit, err := Find(master, name); err == nil && master.InFight() && slices.Contains(spirit.Tried, calledOut) {
		spirit.Tried = slices.DeleteFunc(spirit.Tried, func(tried string) bool { return tried == calledOut })
		return nil, nil
	}
	spirit, err := Serving(f, master, name)
	if err != nil {
		return nil, err
	}
	if !master.InFight() && (spirit.Fee || spirit.Fleeting) && !slices.Contains(spirit.Tried, calledOut) {
		spirit.Tried = append(spirit.Tried, calledOut)
	}
	b := &bout{fight: f}
	b.charge(master, spirit)
	return b.account, nil
}

// OfWeapon is the spirit that follows each hit of a weapon, if it has one that is fit.
func OfWeapon(own *sheet.Sheet, weapon string) *sheet.Spirit {
	at := slices.IndexFunc(own.Spirits, func(spirit *sheet.Spirit) bool { return spirit.Strikes == weapon && spirit.Fit() })
	if at < 0 {
		return nil
	}
	return own.Spirits[at]
}

// FollowHit sets the spirit of a weapon on whoever it has hit, with its wielder's Power: outside a fight, at once (p. 155).
func FollowHit(f *table.Fight, wielder, victim *table.Combatant, spirit *sheet.Spirit, source dice.Source) table.Account {
	if victim.Down() {
		return nil
	}
	spirit.Power = sheet.Of(wielder).Characteristics[table.Power]
	engagement := sheet.Engagement{By: spirit.Name, Struck: true}
	// A spirit that cannot engage this victim leaves the blow as it was.
	if !wielder.InFight() || !victim.InFight() {
		fought, _, _ := Engage(f, wielder, victim, engagement, source)
		return fought
	}
	declared, _ := Declare(f, wielder, victim, engagement)
	return declared
}
