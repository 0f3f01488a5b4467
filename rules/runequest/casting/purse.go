package casting

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// lent is the magic points that are spent before the caster's own.
func (p *Plan) lent() int {
	switch {
	case p.store != nil:
		return p.store.Points
	case p.Partner != nil:
		return sheet.Of(p.Partner).MagicPoints()
	default:
		return 0
	}
}

func (p *Plan) purse() int { return p.lent() + p.Sheet.Reserved() + p.Sheet.OwnFuel() }

// Spare is the magic points that could be spent without falling unconscious, beyond those of the backing.
func (p *Plan) Spare() int { return p.purse() - p.Backing - 1 }

func (p *Plan) checkPurse() error {
	if p.Skill > 0 {
		// The GM's word is also for the magic points of a caster whose sheet has none.
		p.Cost, p.Price, p.Force = 0, func(table.Level) int { return 0 }, cmp.Or(p.Force, p.Skill/5)
	}
	if err := table.Afford(p.Caster, p.Sacrifice); err != nil || p.Cost <= p.purse() {
		return err
	}
	advice := ""
	store := table.First(p.Sheet.Relics, func(relic sheet.Relic) bool { return relic.HoldsPoints() && relic.Points > 0 })
	if store != nil && p.store == nil && !p.Sheet.IsDiscorporate() {
		advice = fmt.Sprintf(" Add with:%s to draw on that.", store.Name)
	}
	return refusal.Newf("%s takes %s, and %s has %d.%s",
		p.Spell.Sized(p.Intensity), prose.Count(p.Cost, "magic point"), p.Caster.Name, p.purse(), advice)
}

func (a *Act) spend(points int) {
	if lent := min(points, a.lent()); lent > 0 && a.store != nil {
		a.store.Points, points = a.store.Points-lent, points-lent
		a.Figured(a.Caster, "", fmt.Sprintf("%s: %d → %d magic points", a.store.Name, a.store.Points+lent, a.store.Points))
	} else if lent > 0 {
		points -= lent
		a.Add(Drain(a.Partner, lent))
	}
	points, reserves := a.Sheet.DrawReserves(points)
	if len(reserves) > 0 {
		a.Figured(a.Caster, "", strings.Join(reserves, ", "))
	}
	a.Add(Drain(a.Caster, points))
}

// Drain takes magic points from someone, who is unconscious if that leaves none.
func Drain(who *table.Combatant, points int) (account table.Account) {
	s := sheet.Of(who)
	before := s.MagicPoints()
	if points == 0 || before == 0 {
		return nil
	}
	s.SetMagicPoints(before - points)
	account.Figured(who, "", fmt.Sprintf("%s's magic points: %d → %d", who.Name, before, s.MagicPoints()))
	if s.MagicPoints() == 0 && who.Down() {
		account.Figured(who, who.Name+" falls unconscious.", "")
	}
	return account
}
