package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
)

var rituals = map[spells.Procedure]func(*casting.Plan) error{
	"solace": planSolace, "bond": planBond, "craft": planCraft, "offering": planOffering, "enchant": planEnchantment, "matrix": planMatrix,
	"summon": func(p *casting.Plan) error { return spirits.PlanSummoning(p, p.Points) },
	"seas":   planOpenSeas,
	"divination": func(p *casting.Plan) error {
		p.Secret = true
		return nil
	},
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
	p.Skilled(abilityIn(p.Sheet, p.Spell.Name, append(p.Spell.AllTags(), core.Casting)...))
	if procedure := rituals[p.Spell.Procedure]; procedure != nil {
		if err := procedure(p); err != nil {
			return err
		}
	}
	span := max(manipulation.BaseDuration, table.GameTime(p.Sacrifice)*table.Hour)
	switch p.Spell.Procedure {
	case "summon", "craft":
		span = max(span, table.GameTime(p.Cost)*table.Hour)
	case "bond":
		span = table.Hour
	}
	p.Takes = span
	if p.Price == nil {
		pricePlainly(p)
	}
	p.Lines = append(p.Lines, prose.Dotted(costOf(p.Cost, p.Sacrifice), "a ritual of "+span.Span()))
	return table.Afford(p.Caster, p.Sacrifice)
}

// planSolace is cast as the caster dies.
func planSolace(p *casting.Plan) error {
	if !p.Sheet.Dead {
		return refusal.Newf("Solace is for the moment of death, and %s lives.", p.Caster.Name)
	}
	const tried = "Sought Solace"
	if p.Sheet.Bears(tried) {
		return refusal.Newf("%s has had the one try.", p.Caster.Name)
	}
	p.Cost, p.Unhindered, p.Priced = 0, true, false
	p.Paid = func(a *casting.Act) {
		note := "the soul lingers"
		if a.Roll.Succeeded() {
			note = "in Solace in Glory, beyond resurrection or summoning"
			casting.LoseSoul(a.Sheet, a.Fight.Now)
		}
		// On a sheet too full to bear it, the reply still tells.
		_ = a.Sheet.Effects.Add(table.Effect{Name: tried, Note: note})
		a.Figured(a.Caster, a.Caster.Name+": "+note+".", "")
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
	p.Deed = func(a *casting.Act, apprentice *table.Combatant) {
		if sheet.Of(apprentice).CategoryModifier(core.MagicSkills) < LeastAptitude {
			a.AskGM("%s lacks the Magic modifier of +%d%% that an apprentice needs.", apprentice.Name, LeastAptitude)
		}
		if settings.Vessel.IsOn(a.Sheet.Homebrew) && RankOf(a.Sheet) < Master {
			a.AskGM("Only a master may take apprentices. %s", Journeyman.Next())
		}
		a.Add(bond(sheet.Of(apprentice), a.Caster.Name))
	}
	return table.Afford(p.At[0], 1)
}

// planCraft lasts an hour for each magic point.
func planCraft(p *casting.Plan) error {
	p.Lasts, p.Spell.Note = table.GameTime(p.Cost)*table.Hour, "a fumble in the crafting is only a failure"
	p.Spell.Modifiers = table.Modifiers{{Aspect: core.Deft, On: []string{"craft"}}}
	p.Sacrifice = min(p.Sacrifice, 1)
	if p.Sacrifice > 0 {
		p.Spell.Note = "the crafting succeeds, and a success is one level better"
		p.Spell.Modifiers = table.Modifiers{{Aspect: core.Inspired, On: []string{"craft"}}}
	}
	return nil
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
