package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
)

var rituals = map[spells.Procedure]func(*casting.Plan) error{
	"solace": planSolace, "bond": planBond, "craft": planCraft, "homing": planHoming, "enchant": planEnchantment, "matrix": planMatrix,
	"summon":     func(p *casting.Plan) error { return spirits.PlanSummoning(p, p.Points) },
	"seas":       planOpenSeas,
	"divination": planDivination, "gathering": planGathering,
	"familiar": func(*casting.Plan) error {
		return refusal.Newf("That ritual has a command of its own: /sorcery familiar name:Wand")
	},
}

// planRitual takes no manipulations. Its points are magic points, and With gives any Power, as in "pow 2".
func planRitual(p *casting.Plan) error {
	if err := p.Without("duration", "range", "ease"); err != nil {
		return err
	}
	if p.Spell.Spread == spells.ByArea {
		// A rite is said over its targets, and no ward meets it.
		p.Spell.Tags = append(slices.Clip(p.Spell.Tags), "irresistible")
	}
	p.Cost, p.Priced, p.Lasts = max(1, p.Points), true, manipulation.BaseDuration
	p.Sacrifice, _ = p.TakeNumber("pow")
	p.Skilled(ritualAbility(p.Sheet, p.Spell))
	if procedure := rituals[p.Spell.Procedure]; procedure != nil {
		if err := procedure(p); err != nil {
			return err
		}
	}
	span := max(manipulation.BaseDuration, p.Takes, table.GameTime(p.Sacrifice)*table.Hour)
	switch p.Spell.Procedure {
	case "summon", "craft":
		span = max(span, table.GameTime(p.Cost)*table.Hour)
	case "bond":
		span = table.Hour
	}
	p.Takes = span
	markRitualToken(p)
	if p.Price == nil {
		pricePlainly(p)
	}
	p.Lines = append(p.Lines, prose.Dotted(costOf(p.Cost, p.Sacrifice), "a ritual of "+span.Span()))
	return table.Afford(p.Caster, p.Sacrifice)
}

// ritualAbility is the roll for a ritual, with the help of the Ceremony, Enchant or Summon that its caster has learned.
func ritualAbility(s *sheet.Sheet, ritual spells.Spell) table.Ability {
	return complemented(s, ritual, abilityIn(s, ritual.Name, append(ritual.AllTags(), core.Casting)...))
}

func complemented(s *sheet.Sheet, ritual spells.Spell, ability table.Ability) table.Ability {
	name := "complementary " + ritual.Ritual
	if !slices.ContainsFunc(ability.Modifiers, func(m table.Modifier) bool { return m.Name == name }) {
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, name, casting.Complement(s, ritual.Ritual))
	}
	return ability
}

// planDivination spends magic points or POW.
func planDivination(p *casting.Plan) error {
	p.Takes = p.TakeLength()
	p.Secret = true
	if p.Sacrifice > 0 {
		p.Cost = p.Points
	}
	return nil
}

// layToRest marks the dead among those who are named. One who has no sheet is only spoken of.
func layToRest(a *casting.Act, who *table.Combatant) {
	isDead := func(named *table.Combatant) bool { return sheet.Of(named).Dead }
	if isDead(who) {
		sheet.Of(who).Note(casting.AtRest, a.Fight.Now)
		a.Tell(who, who.Name+" is laid to rest.", "")
	} else if who == a.Targets()[0] && !slices.ContainsFunc(a.Targets(), isDead) {
		a.Say("The dead one is laid to rest.")
	}
}

// planGathering takes magic points from each friend who is named: as many as With says, or 1 at a funeral.
func planGathering(p *casting.Plan) error {
	p.Takes = p.TakeLength()
	each, _ := p.TakeNumber("each")
	agreed := p.Willing || p.ByGM
	if p.Spell.Name == "Banishment" && agreed {
		each = max(1, each)
	}
	givers := table.Filter(p.At, func(who *table.Combatant) bool {
		return each > 0 && who != p.Caster && who.Side == p.Caster.Side && !who.Down()
	})
	if len(givers) > 0 && !agreed {
		return refusal.Newf("That spends the others' magic points, so it takes willing:true from their player or the GM.")
	}
	if p.Spell.Name == "Banishment" {
		p.Deed = layToRest
	}
	p.Paid = func(a *casting.Act) {
		for _, giver := range givers {
			a.Add(casting.Drain(giver, each))
		}
	}
	return nil
}

func planOpenSeas(p *casting.Plan) error {
	p.Paid = func(a *casting.Act) {
		if !a.Roll.Succeeded() {
			a.AskGM("As soon as the ship is out of sight of land, the Closing brings disaster on it.")
		}
	}
	return nil
}

func planBond(p *casting.Plan) error {
	if len(p.At) != 1 || p.At[0] == p.Caster || (!p.Willing && !p.ByGM) {
		return refusal.Newf("Name the apprentice with target. " +
			"It costs them a point of Power, so it takes willing:true from their player or the GM.")
	}
	if !isApt(sheet.Of(p.At[0])) && !p.Waived {
		return p.Unmet("%s lacks the Magic modifier of +%d%% that an apprentice needs.", p.At[0].Name, LeastAptitude)
	}
	p.Deed = func(a *casting.Act, apprentice *table.Combatant) {
		referMastery(&a.Account, a.Sheet)
		a.Add(bond(sheet.Of(apprentice), a.Caster.Name))
	}
	return cmp.Or(sheet.Of(p.At[0]).CheckCalling(cults.Sorcerer), table.Afford(p.At[0], 1))
}

// planOffering is an enchantment, whose points are Power.
func planOffering(p *casting.Plan) error {
	p.Sacrifice, p.Cost = cmp.Or(p.Sacrifice, p.Points, 1), 0
	p.Intensity = p.Sacrifice
	if p.Sacrifice > 1 {
		p.Lines = append(p.Lines, fmt.Sprintf("A failure loses 1 Power, and a fumble %d", p.Sacrifice))
	}
	return nil
}
