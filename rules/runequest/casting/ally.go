package casting

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	// The multiples of an ally's POW that casts, and of its INT that aims through its mortal's eyes.
	allyCasts, allyAims = 5, 3
	allySpent           = "ally's turn"
)

func allyOf(s *sheet.Sheet) *sheet.Relic {
	return table.First(s.Relics, func(relic sheet.Relic) bool { return relic.Kind == sheet.AlliedSpirit })
}

// reachAlly matches the roll of a spell of the mind against the POW of its target's ally, who is always in Mindlink.
func (a *Act) reachAlly(mortal *table.Combatant, roll table.Roll) {
	ally := allyOf(sheet.Of(mortal))
	if ally == nil || ally.Power == 0 {
		return
	}
	roll.Level = core.LevelOf(roll.Value, core.Resistance(a.force(), ally.Power))
	if !roll.Succeeded() {
		a.Tell(mortal, "It runs along the Mindlink to "+mortal.Name+"'s ally, which resists.", "")
		return
	}
	a.Tell(mortal, "It runs along the Mindlink, and overcomes "+mortal.Name+"'s ally.", "")
	mark := table.Effect{Name: "Ally under " + a.Spell.Name, Until: a.expiry(mortal, a.Spell.Lasts), Modifiers: barsOnAlly(a.Spell)}
	a.put(mortal, mark)
	a.AskGM("The ally is under %s too, unless it is over 100 m away. To free it: /combat effect who:%s name:%s remove:true",
		a.Spell.Name, mortal.Name, mark.Name)
}

// allyBarred is table.Forbid for the ally of whoever bears it.
const allyBarred table.Aspect = "ally barred"

// barsOnAlly are what a spell keeps an ally from doing. An ally does nothing but cast, so the rest of the spell changes no roll.
func barsOnAlly(spell spells.Spell) (bars table.Modifiers) {
	for _, modifier := range spell.Modifiers {
		if modifier.Aspect == table.Forbid || modifier.Aspect == core.Helpless {
			modifier.Aspect = allyBarred
			bars = append(bars, modifier)
		}
	}
	return bars
}

// findAlly reads With for the word that has an allied spirit cast one of its own spells.
func (p *Plan) findAlly() error {
	if !p.Take("ally") {
		return nil
	}
	p.ally = allyOf(p.Sheet)
	if p.ally == nil {
		return refusal.Newf("%s has no allied spirit.", p.Caster.Name)
	}
	p.Relic, p.store = p.ally, p.ally
	return nil
}

// leaveToAlly has the ally cast. That takes none of the character's actions or magic points, and works even if they are down.
func (p *Plan) leaveToAlly() error {
	if p.ally == nil {
		return nil
	}
	bar, barred := p.Sheet.Modifiers(append(p.Spell.AllTags(), core.Casting)...).Find(allyBarred)
	switch ally := p.ally; {
	case barred && !p.Free:
		return refusal.Newf("%s: it cannot cast %s until that ends.", bar.Name, p.Spell.Name)
	case p.Relic != ally || p.Spell.Ritual != "":
		return refusal.Newf("%s has no %s of its own ready, and performs no rituals.", ally.Name, p.Spell.Name)
	case p.Cost > ally.Points:
		return refusal.Newf("That takes %d magic points, and %s has %d.", p.Cost, ally.Name, ally.Points)
	case p.Sheet.Bears(allySpent):
		return refusal.Newf("%s has already cast in this round.", ally.Name)
	case !p.IsOnCaster() && ally.Intelligence == 0:
		return refusal.Newf("%s needs its INT to aim at another. "+
			"The GM gives it: /item grant item:Allied Spirit amount:%d of:INT 12, Heal 2", ally.Name, ally.Power)
	}
	if state := p.Sheet.Incapacity(); !p.IsOnCaster() && (state == "unconscious" || state == "dead") {
		if err := p.Unmet("%s aims at others through the eyes of %s, who is %s.", p.ally.Name, p.Caster.Name, state); err != nil {
			return err
		}
	}
	if p.IsOnCaster() && p.Take("itself") {
		p.Instead = (*Act).landOnAlly
	}
	p.Force, p.Unhindered, p.store = p.ally.Points, true, p.ally
	if p.Spell.Kind == spells.Divine.Kind {
		// The mortal's iron does not hinder it.
		p.Ability = nil
	} else {
		p.Ability = &table.Ability{Name: "Ally's POW ×5", Level: allyCasts * p.ally.Power}
	}
	return nil
}

// aimAlly spends the ally's turn. If it cannot make out the target, it spends nothing else.
func (a *Act) aimAlly() bool {
	if a.Caster.InFight() {
		a.put(a.Caster, table.Effect{Name: allySpent, Until: table.Expiry{Round: a.Fight.Round}})
	}
	if a.IsOnCaster() {
		return true
	}
	roll := core.Roll(table.Ability{Name: "Ally's INT ×3", Level: allyAims * a.ally.Intelligence}, nil, a.Source)
	if !roll.Succeeded() {
		a.Roll = roll
		text := a.Caster.Name + "'s ally cannot make out its target, and casts nothing."
		a.Account = append(a.Account, table.Step{Who: a.Caster, Text: text, Outcome: true})
	}
	a.Rolled(a.Caster, roll)
	return roll.Succeeded()
}

// landOnAlly has the ally cast on itself. It has no sheet, so its mortal bears a mark of the spell, which changes none of their rolls.
func (a *Act) landOnAlly() {
	name := a.Spell.Sized(a.Intensity)
	a.Tell(a.Caster, a.Caster.Name+"'s ally: "+name, a.Spell.NoteAt(a.Intensity))
	if a.Spell.Timing != spells.Instant {
		a.put(a.Caster, table.Effect{Name: "Ally under " + name, Until: a.expiry(a.Caster, a.Spell.Lasts)})
	}
	a.AskGM("It works on the ally alone: count it when the ally is attacked or bespelled.")
}
