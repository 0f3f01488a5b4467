package spirits

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// SureDiscorporation succeeds without a roll, as under a rare herb (p. 12).
const SureDiscorporation table.Aspect = "sure discorporation"

// The effects that other rules ask after.
const (
	discorporate = sheet.Discorporate
	addledName   = "Addled"
	withdrawn    = "Withdrawn from spirit combat"
	// discorporating is the tag that a Forbid names.
	discorporating = "discorporate"
)

// onSpiritPlane is how anyone hides and spots there (p. 35).
var onSpiritPlane = table.Modifier{Name: "spirit plane", Aspect: skills.HeroicDie, On: []string{"Hide", "Spot"}}

func bears(own *sheet.Sheet, name string) bool { return slices.Contains(own.Effects.Names(), name) }

func end(own *sheet.Sheet, name string) bool { return len(own.Effects.RemoveNamed(name)) > 0 }

func forbidding(what ...string) table.Modifiers {
	return table.Modifiers{{Aspect: table.Forbid, On: what}}
}

func addled(until table.Expiry) table.Effect {
	return table.Effect{
		Name: addledName, Until: until, Note: "Skills are at −10, except to defend and to strike back. Ignores orders.",
		Modifiers: table.Modifiers{{
			Aspect: table.OnSkill, Amount: -10, On: []string{"skill"},
			Except: []string{"attack", "parry", "missile", "unarmed", sheet.Dodge, Tag},
		}, {Name: addledName, Aspect: aspects.Unprovoked, Amount: -10}},
	}
}

// CureAddled is what Cure Madness does for someone whom spirit combat has addled, and for their spirits (p. 37).
func CureAddled(who *table.Combatant) (account table.Account) {
	own := sheet.Of(who)
	if end(own, addledName) {
		account.Announce("%s is no longer addled", who.Name)
	}
	for _, spirit := range own.Spirits {
		if spirit.Addled && spirit.Away == nil {
			spirit.Addled = false
			account.Announce("%s is no longer addled", spirit.Name)
		}
	}
	return account
}

func IsDiscorporate(who *table.Combatant) bool { return bears(sheet.Of(who), discorporate) }

// Discorporate tries to leave the body for the spirit plane, until the episode ends (p. 10).
func Discorporate(f *table.Fight, who *table.Combatant, modifiers table.Modifiers, source dice.Source) (table.Account, error) {
	skill, err := trained(who, "Discorporation")
	if err := cmp.Or(err, allowed(who, discorporating)); err != nil {
		return nil, err
	}
	if IsDiscorporate(who) {
		return nil, refusal.Newf("%s is already discorporate.", who.Name)
	}
	b := &bout{fight: f, source: source}
	if aid, sure := skill.Modifiers.Find(SureDiscorporation); sure {
		b.account.Say("No roll is needed (%s).", aid.Name)
	} else if !b.roll(who, table.Attempt{Ability: skill, Modifiers: modifiers}).Succeeded() {
		return b.conclude("%s stays in the body", who.Name), nil
	}
	effect := table.Effect{Name: discorporate, Until: b.after(0), Modifiers: forbidding("attack", "missile", "parry")}
	if fetch := sheet.Of(who).Fetch(); fetch != nil && fetch.Fit() {
		effect.Note = fetch.Name + " can walk the body about."
	} else {
		effect.Note = "The body lies asleep."
		effect.Modifiers[0].On = append(effect.Modifiers[0].On, "move")
	}
	effect.Modifiers = append(effect.Modifiers, onSpiritPlane, sheet.SpiritSight, sheet.Unveiled)
	b.bear(who, effect)
	b.account.Say("%s", effect.Note)
	if veil, worn := sheet.Of(who).Veil(); worn {
		b.account.Say("Nobody on the spirit plane can tell who they are (%s).", veil.Name)
	}
	return b.conclude("%s is discorporate", who.Name), nil
}

// Return ends a discorporation, and any channeling.
func Return(who *table.Combatant) (account table.Account, err error) {
	own := sheet.Of(who)
	if end(own, discorporate) {
		account.Announce("%s returns to the body", who.Name)
	}
	if stopChanneling(own, "") {
		account.Announce("%s stops channeling", who.Name)
	}
	if account == nil {
		return nil, refusal.Newf("%s is neither discorporate nor channeling.", who.Name)
	}
	return account, nil
}
