package relics

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Hooks wear a point off woad each day, and refill the relics that renew themselves.
var Hooks = table.Hooks{TimePasses: func(fight *table.Fight, who *table.Combatant, since table.GameTime, _ dice.Source) table.Account {
	for _, relic := range sheet.Of(who).Relics {
		for at := range relic.Divine {
			if relic.Weekly && since/table.Week < fight.Now/table.Week {
				relic.Divine[at].Spent = 0
			}
		}
	}
	for _, effect := range *who.Effects() {
		for at := range effect.Modifiers {
			if effect.Name == sheet.WoadEffect && effect.Until.Time > fight.Now {
				effect.Modifiers[at].Amount = core.RoundedUp(int(effect.Until.Time-fight.Now), int(table.Day))
			}
		}
	}
	return nil
}}

// A Usage is what the user of a relic may say besides its target.
type Usage struct {
	// Points are the magic points to put into a crystal, or 0 for all that can be spared.
	Points int
	// Wound is the location that a healing potion is for, or "limb" to rejoin one.
	Wound string
}

// Use does with a relic what its kind is for.
func Use(r *sheet.Rite, relic *sheet.Relic, target *table.Combatant, how Usage) error {
	if !r.Sheet.MayUse(*relic) {
		return refusal.Newf("%s does not answer to %s.", relic.Name, r.Who.Name)
	}
	r.Add(relic.AskOfGroups(r.Sheet.Homebrew))
	if relic.Modifiers.Has(spells.ResistanceCap) && r.ByGM && how.Points > 0 {
		tune(r, relic, how.Points)
		return nil
	}
	if isFetter(*relic) && r.ByGM {
		unfetter(r, *relic, target)
		return nil
	}
	if isArmoredArea(*relic) {
		return shelter(r, *relic, target)
	}
	if err := casting.Able(r.Who); err != nil {
		return err
	}
	if r.Sheet.Modifiers().Has(sheet.Paralysis) {
		return refusal.Newf("%s is paralyzed, and cannot use %s.", r.Who.Name, relic.Name)
	}
	if r.Sheet.IsDiscorporate() {
		return leftBehind(r, *relic)
	}
	if relic.IsInert() {
		return refusal.Newf("What %s does, if anything, is for the GM to say.", relic.Name)
	}
	used := *relic
	if err := act(r, relic, target, how); err != nil {
		return err
	}
	if stock := stockOf(r.Sheet.Homebrew, used); stock != nil && slices.Contains(judgedInUse, used.Kind) {
		r.Refer(stock.Entry)
	}
	return nil
}

// judgedInUse are the kinds whose clauses for the GM matter as they are used, and not only as they are found.
var judgedInUse = []sheet.RelicKind{sheet.Thunderstone, sheet.Woad}

func act(r *sheet.Rite, relic *sheet.Relic, target *table.Combatant, how Usage) error {
	if relic.Glows {
		return glow(r, *relic)
	}
	switch relic.Kind {
	case sheet.DeadCrystal:
		return fillCrystal(r, relic, how.Points)
	case sheet.LivingCrystal:
		return attune(r, relic)
	case sheet.Truestone:
		return fillTruestone(r, relic)
	case sheet.SpiritTrap:
		return release(r, relic)
	case sheet.Matrix, sheet.AlliedSpirit:
		return refusal.Newf("Cast from it: /cast with:%s", relic.Name)
	case sheet.Armoring, sheet.RuneMetal, sheet.Worn:
		return refusal.Newf("%s works by itself.", relic.Name)
	default:
		used := *relic
		defer r.Conclude("%s uses %s%s.", r.Who.Name, used.Name, table.AimedAt(r.Who, []*table.Combatant{target}))
		if used.Kind == sheet.Thunderstone {
			return useThunderstone(r, relic, target)
		}
		r.Sheet.Part(used.Name)
		if used.Kind == sheet.HealingPotion && how.Wound != "" {
			return healWith(r, used, target, how.Wound)
		}
		return consume(r, used, target)
	}
}

// healWith works a potion as the spell. Its drinker counts as the caster, but the First Aid on a limb is the user's.
func healWith(r *sheet.Rite, potion sheet.Relic, drinker *table.Combatant, wound string) error {
	heal := table.Invocation{Caster: drinker, At: []*table.Combatant{drinker}}
	heal.Spell, heal.Points, heal.Free, heal.ByGM = "Heal", potion.Power, true, true
	if names.Same(wound, "limb") {
		heal.Caster, heal.With = r.Who, wound
	} else {
		heal.Location = wound
	}
	cast, err := casting.Rules{Homebrew: r.Sheet.Homebrew, Arts: []casting.Art{battle.Art{}}}.Cast(r.Fight, heal, r.Source)
	if err != nil {
		return err
	}
	// Its headline would tell of a spell.
	r.Add(cast.Account[1:])
	return nil
}

func consume(r *sheet.Rite, relic sheet.Relic, target *table.Combatant) error {
	s := sheet.Of(target)
	armor := func(points int) table.Modifiers { return table.Modifiers{{Aspect: table.OnArmor, Amount: points}} }
	switch relic.Kind {
	case sheet.PointsPotion:
		if s.Modifiers().Has(spells.Dominated) {
			return refusal.Newf("%s is possessed, and can regain no magic points until that ends.", target.Name)
		}
		before, face := s.MagicPoints(), r.Source.Roll(6)
		s.SetMagicPoints(max(before, min(before+face, s.RestedPoints())))
		r.Figured(target, "", fmt.Sprintf("1d6 %d: magic points %d → %d", face, before, s.MagicPoints()))
	case sheet.HealingPotion:
		if harm.Worst(s) == core.General {
			return refusal.Newf("Like Heal, it mends only a wound in a location.")
		}
		_, account := harm.Heal(target, "", relic.Power)
		r.Add(account)
	case sheet.DiseasePotion:
		withstood, account := harm.Withstand(target, nil, r.Source)
		r.Add(account)
		if withstood {
			r.Say("The disease goes no further.")
			r.Add(harm.CureGravest(target))
		}
	case sheet.RhinoFat:
		if target.InFight() {
			return refusal.Newf("%s takes 5 minutes to put on. Try again after /combat end.", relic.Name)
		}
		r.TellTime("Putting it on", 5*table.Minute)
		return s.Effects.Add(table.Effect{Name: "Rhino Fat", Modifiers: armor(1), Until: table.Expiry{Time: r.Now + 5*table.Hour}})
	case sheet.Woad:
		if s.WearsArmor() {
			return refusal.Newf("Woad works only on bare skin, and %s wears armor.", target.Name)
		}
		coat := table.First(s.Effects, func(effect table.Effect) bool { return effect.Name == sheet.WoadEffect })
		if coat != nil && coat.Modifiers.Sum(table.OnArmor) > relic.Power {
			r.Say("The stronger woad that %s wears is all that counts.", target.Name)
			return nil
		}
		ward := append(armor(relic.Power), table.Modifier{Aspect: spells.Shield, Amount: relic.Power})
		until := table.Expiry{Time: r.Now + table.Day*table.GameTime(max(1, relic.Power))}
		return s.Effects.Add(table.Effect{Name: sheet.WoadEffect, Modifiers: ward, Until: until})
	default:
	}
	return nil
}

// Settle ends what someone's relics can no longer do: a dead owner's attunement, a Thunderstone left too long, Woad under armor.
// Enchantments of armor follow what is worn.
func Settle(who *table.Combatant) (account table.Account) {
	s := sheet.Of(who)
	s.Refit()
	account.Add(dim(who))
	if s.SmotherWoad() {
		account.Ends(who, []string{sheet.WoadEffect})
	}
	for _, relic := range slices.Clone(s.Relics) {
		switch {
		case !relic.Attuned:
		case relic.Kind == sheet.LivingCrystal && s.Dead:
			s.Relic(relic.Name).Attuned = false
			account.Figured(who, relic.Name+" is no longer attuned to "+who.Name+".", "")
		case relic.Kind == sheet.Thunderstone && !s.Bears(crackling(relic)):
			s.Part(relic.Name)
			account.Figured(who, who.Name+"'s "+relic.Name+" shatters.", "")
		}
	}
	return account
}

// HasUse is false for a relic that works by itself, or that is cast from.
func HasUse(relic sheet.Relic) bool {
	passive := []sheet.RelicKind{sheet.Matrix, sheet.AlliedSpirit, sheet.Armoring, sheet.RuneMetal, sheet.Worn}
	return relic.Glows || isArmoredArea(relic) ||
		(!slices.Contains(passive, relic.Kind) && (relic.Kind != sheet.SpiritTrap || relic.Power > 0))
}

func isArmoredArea(relic sheet.Relic) bool { return relic.Kind == sheet.Armoring && relic.Radius > 0 }

// shelter has someone step into an armored area, or out of it again.
func shelter(r *sheet.Rite, area sheet.Relic, who *table.Combatant) error {
	s := sheet.Of(who)
	if s.Bears(area.Name) {
		s.Shed(area.Name)
		r.Conclude("%s steps out of %s.", who.Name, area.Name)
		return nil
	}
	r.Conclude("%s stands within %s, for %d more armor. Use it again as they leave.", who.Name, area.Name, area.Power)
	return s.Effects.Add(table.Effect{Name: area.Name, Modifiers: table.Modifiers{{Aspect: table.OnArmor, Amount: area.Power}}})
}
