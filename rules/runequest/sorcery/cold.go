package sorcery

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// freezing is the Intensity that takes a thing from a room's 20° C to 0°.
const freezing = 2

const (
	// cold is the damage that chilled metal does in a round, and cooling marks the five minutes before it does any.
	cold    table.Aspect = "cold metal"
	cooling table.Aspect = "cooling"
)

// planChill hurts a target who has held or worn the metal for the rounds that With gives, once it is cold.
func planChill(p *casting.Plan) error {
	const maxRounds = 50
	rounds, _ := p.TakeNumber("rounds")
	held := p.Take("held")
	if rounds > maxRounds || (rounds > 0 && p.Caster.InFight()) {
		return refusal.Newf("Metal takes five minutes to chill, so rounds is for outside a fight, and at most %d. "+
			"For a fight, use with:held.", maxRounds)
	}
	if held || rounds > 0 {
		p.Spell.Tags = append(slices.Clip(p.Spell.Tags), cults.Harmful)
	}
	p.Deed = func(a *casting.Act, holder *table.Combatant) {
		switch points := a.Intensity - freezing; {
		case points <= 0:
		case held && rounds == 0:
			chill(a, holder, points)
		case rounds == 0:
			a.Figured(a.Caster, "", fmt.Sprintf("metal that is held or worn does %d a round", points))
		default:
			hit := harm.Hit{Terms: harm.Damage(fmt.Sprint(rounds, " × ", points), rounds*points), Location: a.Location, IgnoresArmor: true}
			a.Add(harm.Inflict(a.Caster, holder, "cold metal", hit, a.Source))
		}
	}
	return planMeasure(p)
}

// chill leaves the metal with its holder, against one location.
func chill(a *casting.Act, holder *table.Combatant, points int) {
	anatomy := sheet.Of(holder).Anatomy()
	location, unknown := anatomy.Match(a.Location)
	if a.Location == "" || unknown != nil {
		location = anatomy.Draw(a.Source)
	}
	note := fmt.Sprintf("%d a round to the %s once it has cooled, until it is put down", points, location.Name)
	// Outside a fight, the five minutes themselves would end the episode.
	until := table.Expiry{Episode: holder.InFight()}
	for _, effect := range []table.Effect{
		{Name: "Cooling metal", Until: table.Expiry{Time: a.Fight.Now + 5*table.Minute}, Modifiers: table.Modifiers{{Aspect: cooling}}},
		{Name: "Cold metal", Until: until, Note: note,
			Modifiers: table.Modifiers{{Aspect: cold, Amount: points, On: []string{location.Name}}}},
	} {
		if err := holder.Effects().Add(effect); err != nil {
			a.Tell(holder, err.Error(), "")
			return
		}
	}
	a.Tell(holder, holder.Name+": Cold metal", note)
}

func isFrozen(who *table.Combatant) bool {
	return effectWith(who, cold) != nil && effectWith(who, cooling) == nil && !who.Down()
}

// freezeAtLeisure is the one round that metal which has cooled outside a fight is held for, before it is put down.
func freezeAtLeisure(holder *table.Combatant, now table.GameTime, source dice.Source) (account table.Account) {
	metal, warm := effectWith(holder, cold), effectWith(holder, cooling)
	if metal == nil || metal.Until.Episode || holder.InFight() || (warm != nil && !warm.Until.Passed(now)) {
		return nil
	}
	name := metal.Name
	if !sheet.Of(holder).Dead {
		account = freeze(holder, source)
	}
	account.Ends(holder, holder.Effects().RemoveNamed(name))
	return account
}

// freeze is a round of holding cold metal, which is put down by the end of the episode.
func freeze(holder *table.Combatant, source dice.Source) table.Account {
	effect := effectWith(holder, cold)
	effect.Until.Episode = true
	metal, _ := effect.Modifiers.Find(cold)
	hit := harm.Hit{Terms: harm.Damage("cold", metal.Amount), IgnoresArmor: true}
	if len(metal.On) > 0 {
		hit.Location = metal.On[0]
	}
	return harm.Inflict(nil, holder, "cold metal", hit, source)
}
