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
	"lawspeaker/rules/table"
)

// planHolding keeps a spell ready in place of landing it.
func (d *design) planHolding() error {
	s := d.Sheet
	held := sheet.Held{Spells: d.shaping.Shapes(), Targets: max(1, d.shaping.Targets), Backing: d.Backing, With: d.particulars}
	held.Token, held.Doubled = d.hasToken(), d.countsDouble()
	switch plan := d.shaping; {
	case plan.Uses(manipulation.Preparation):
		held.Bond, held.Committed = sheet.Prepared, max(1, d.price.Points)
		d.Lines = append(d.Lines, fmt.Sprintf("Commits %d of %d vested Power", held.Committed, s.Uncommitted()))
		if err := canCommit(s, held.Committed); err != nil {
			return err
		}
	case plan.Empowers(manipulation.Hold):
		held.Bond = sheet.Hung
	case !plan.Uses(manipulation.Hold):
		return nil
	case s.Bears(sheet.HoldingEffect):
		return refusal.Newf("%s can hold only one spell. /sorcery drop lets it go, and with:pow hold hangs this one.", d.Caster.Name)
	default:
		held.Bond = sheet.Concentrated
		if err := casting.CheckActive(d.Caster); err != nil {
			return err
		}
	}
	d.planAfterRelease(&held)
	// Its targets are chosen when it is released.
	d.Spell.Hostile = false
	d.Instead = func(a *casting.Act) {
		held.Spells[0].Intensity = max(held.Spells[0].Intensity, a.Intensity)
		commit(s, held.Committed)
		s.Held = append(s.Ready(), held)
		if held.Bond == sheet.Concentrated {
			// On a sheet too full to bear this, the spell is lost as it would be to a distraction.
			_ = s.Effects.Add(table.Effect{
				Name: sheet.HoldingEffect, EndsOn: []string{core.Distracted, core.Senseless},
				Modifiers: table.Modifiers{{Aspect: table.OnActions, Amount: -1}},
			})
		}
		a.Figured(a.Caster, "It is kept ready", fmt.Sprintf("%s: /cast %s releases it", held, d.Spell.Name))
	}
	return checkRoom(s, 1)
}

// planAfterRelease records what will keep a held spell up, once it has gone off.
func (d *design) planAfterRelease(held *sheet.Held) {
	plan := d.shaping
	if plan.Uses(manipulation.Maintain) {
		held.Keeping, held.Upkeep = d.keeping(), d.dailyCost(0)
		for at := 1; at < len(held.Spells); at++ {
			held.Spells[at].Upkeep = d.dailyCost(at)
		}
		return
	}
	if held.Bond == sheet.Prepared && plan.Uses(manipulation.Duration) && !plan.Empowers(manipulation.Duration) {
		held.Keeping, held.Upkeep = sheet.Attended, held.Spells[0].Intensity
		d.Spell.Judge = prose.Join(" ", d.Spell.Judge,
			"Once released it lasts for weeks, by a long ritual that takes all the caster's attention. with:pow duration spares that.")
	}
	for at := range held.Spells {
		if d.lastsUntilReleased(at) {
			held.Spells[at].Lasts = 0
		}
	}
}

// toRelease finds the spell among those held ready, for a caster who asks for it without shaping it. It is -1 otherwise.
// An Intensity chooses among several.
func (d *design) toRelease() int {
	shaped := slices.ContainsFunc(d.shaping.Used(), func(art manipulation.Art) bool {
		return art != manipulation.Multispell && art != manipulation.Intensity
	})
	d.Sheet.Held = d.Sheet.Ready()
	if shaped || d.shaping.Ritual || slices.Contains(d.shaping.With, manipulation.Intensity) {
		return -1
	}
	return slices.IndexFunc(d.Sheet.Held, func(held sheet.Held) bool {
		first, isPrepared := held.Spells[0], held.Bond == sheet.Prepared
		isChosen := d.Points == 0 || d.Points == first.Intensity
		return first.Spell == d.Spell.Name && isChosen && (!isPrepared || d.Sheet.HasVessel())
	})
}

// planRelease lets a held spell go on the Dexterity rank, for nothing. A prepared one may take a roll, and is kept on a plain failure.
func planRelease(p *casting.Plan, at int) error {
	s := p.Sheet
	held := s.Held[at]
	if err := checkRelease(p, held); err != nil {
		return err
	}
	p.Recall(held.With)
	p.Ranks, p.MaxTargets = s.DexterityRank(), held.Targets
	if held.Bond == sheet.Prepared && !settings.SureRelease.Holds(s.Homebrew) {
		p.Skilled(abilityIn(s, string(manipulation.Preparation), core.Casting))
	}
	backing := held.Backing / max(1, held.Targets) / len(held.Spells)
	for index, shape := range held.Spells {
		part := p
		if index > 0 {
			spell, listed := Book.Get(s.Homebrew, shape.Spell)
			if !listed {
				continue
			}
			part = p.Another(spell)
			p.Also = append(p.Also, part)
		}
		part.Intensity, part.Lasts, part.Metres, part.Backing = shape.Intensity, shape.Lasts, shape.Metres, backing
		if err := (Art{}).Complete(part); err != nil {
			return err
		}
		if held.Doubled || held.Keeping == sheet.Independent {
			part.Toughness, part.Doubled = part.Toughness+shape.Intensity, true
		}
		if held.Keeping != "" && shape.Lasts > 0 {
			keep(part, &sheet.Kept{
				Spell: shape.Spell, Intensity: shape.Intensity, Bond: held.Keeping, By: p.Caster.Name, Token: held.Token,
				Cost: cmp.Or(shape.Upkeep, held.Upkeep),
			})
		} else if held.Token {
			markToken(part)
		}
	}
	p.Paid = func(a *casting.Act) {
		if a.Roll.Level != table.Failure {
			letGo(s, at)
			a.Figured(a.Caster, "", "it was "+string(held.Bond))
		}
	}
	return nil
}

func checkRelease(p *casting.Plan, held sheet.Held) error {
	switch held.Keeping {
	case sheet.Fed:
		return checkUnburdened(p.Sheet)
	case sheet.Attended:
		return checkLongRitual(p)
	default:
		return nil
	}
}

func letGo(s *sheet.Sheet, at int) {
	held := s.Held[at]
	s.Held = slices.Delete(s.Held, at, at+1)
	release(s, held.Committed)
	if held.Bond == sheet.Concentrated {
		s.Shed(sheet.HoldingEffect)
	}
}
