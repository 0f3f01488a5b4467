// Package theism is chapter V of Fire and Sword, but for the casting of spells.
package theism

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// LinkBetween is the points of the Mind Link that joins two characters, or 0.
func LinkBetween(a, b *table.Combatant) (points int) {
	for _, pair := range [][2]*table.Combatant{{a, b}, {b, a}} {
		combined := 0
		for _, link := range table.Filter(*pair[0].Effects(), linkFrom(pair[1])) {
			combined += link.Magic.Points
		}
		if a != b {
			points = max(points, combined)
		}
	}
	return points
}

func linkFrom(caster *table.Combatant) func(table.Effect) bool {
	return func(effect table.Effect) bool {
		return effect.Magic.Spell == spells.MindLink && effect.Magic.Caster == caster.Name
	}
}

// Borrow takes a spell through a Mind Link, which it uses up unless Prayer is spent instead (pp. 71-72). The lender loses nothing.
func Borrow(r *sheet.Rite, who, lender *table.Combatant, name string, byPrayer bool) error {
	s, link := sheet.Of(who), LinkBetween(who, lender)
	if link == 0 {
		return refusal.Newf("%s has no Mind Link with %s. Start with /cast mind link target:%[2]s.", who.Name, lender.Name)
	}
	at, err := shareable(lender, name)
	if err := cmp.Or(ritual.Able(who), checkLink(who, lender), checkOpen(who), err); err != nil {
		return err
	}
	lent := sheet.Of(lender).Spells[at]
	borrowed := sheet.DivineSpell{Name: name, Deity: sheet.Of(lender).DeityOf(lent), Through: spells.MindLink}
	cost := s.CostOf(lent)
	switch {
	case !cults.Of(s.Homebrew, borrowed.Deity).Offers(spells.MindLink):
		return refusal.Newf("%s does not offer Mind Link, and lends nothing through it.", borrowed.Deity)
	case cost > link:
		return refusal.Newf("%s takes %d points of Mind Link to borrow, and this one has %d.", name, cost, link)
	case byPrayer:
		if err := s.SpendPrayer(s.DeityOf(sheet.DivineSpell{Name: spells.MindLink}), cost); err != nil {
			return err
		}
		borrowed.Through = spells.Prayer
		r.Say("%d Prayer keeps the link up.", cost)
	default:
		if err := recordDebt(r.Fight, who, lender); err != nil {
			return err
		}
		who.Effects().Remove(linkFrom(lender))
		lender.Effects().Remove(linkFrom(who))
		r.Say("That uses up the link.")
	}
	r.Conclude("%s borrows %s from %s, to cast in this episode.", who.Name, name, lender.Name)
	r.Say("Once cast, it must be regained before %s can be.", borrowed.Through)
	return s.AddSpell(borrowed)
}

// shareable finds a spell that its owner can lend or trade (pp. 68, 113).
func shareable(owner *table.Combatant, name string) (int, error) {
	s := sheet.Of(owner)
	ready := ownReady(s, "", name)
	switch {
	case len(ready) == 0:
		return 0, refusal.Newf("%s has no %s of their own ready.", owner.Name, name)
	case s.Membership(s.DeityOf(s.Spells[ready[0]])).Rank == sheet.Adherent:
		return 0, refusal.Newf("%s is only an adherent, whose spells cannot be shared.", owner.Name)
	default:
		return ready[0], checkOpen(owner)
	}
}

// checkOpen refuses someone whose cult is hidden even from its own magic (p. 68).
func checkOpen(who *table.Combatant) error {
	if slices.Contains(who.Effects().Names(), "Hide Affiliation") {
		return refusal.Newf("%s cannot share spells under Hide Affiliation.", who.Name)
	}
	return nil
}

// linkBreakers are the families of spell that leave no mind to link with (p. 72).
var linkBreakers = []string{"Madness", "Mystify", "Sleep"}

// checkLink refuses a link while either mind is taken up (p. 72).
func checkLink(pair ...*table.Combatant) error {
	for _, who := range pair {
		s := sheet.Of(who)
		clouded := slices.ContainsFunc(s.Effects.Spells(), func(spell string) bool {
			return slices.Contains(linkBreakers, spells.Spell{Entry: table.Entry{Name: spell}}.Family())
		})
		if clouded || s.LosesLinks() || ritual.Able(who) != nil || who.Engaging != 0 {
			return refusal.Newf("The link to %s is silent, and nothing can be borrowed through it now.", who.Name)
		}
	}
	return nil
}

var Hooks = table.Hooks{EpisodeEnds: returnBorrowed}

// returnBorrowed drops the borrowed spells that were never cast.
func returnBorrowed(f *table.Fight, who *table.Combatant, _ dice.Source) table.Account {
	return letGo(f, who, spells.MindLink, spells.Prayer)
}

// lapseLoans drops what has been borrowed and not yet cast, once all that paid for it is regained. No debt could be held against that.
func lapseLoans(r *sheet.Rite, payer *table.Combatant, regained ...string) {
	for _, through := range []string{spells.MindLink, spells.Prayer} {
		isSpent := func(spell sheet.DivineSpell) bool { return spell.Name == through && spell.Spent }
		if !slices.Contains(regained, through) || slices.ContainsFunc(sheet.Of(payer).Spells, isSpent) {
			continue
		}
		for _, borrower := range r.Around() {
			if borrower == payer || (through == spells.MindLink && slices.Contains(payer.Effects().Names(), owedBy+borrower.Name)) {
				r.Add(letGo(r.Fight, borrower, through))
			}
		}
	}
}

func letGo(f *table.Fight, who *table.Combatant, through ...string) (account table.Account) {
	s := sheet.Of(who)
	for at, spell := range slices.Backward(s.Spells) {
		if slices.Contains(through, spell.Through) && !spell.Spent {
			s.Forget(at)
			account.Figured(who, who.Name+" lets go of the borrowed "+spell.Name+".", "")
		}
	}
	if len(account) > 0 {
		settleLinks(f)
	}
	return account
}

// owedBy begins the name of an effect on one whose Mind Link another has borrowed through. The borrower's name ends it.
const owedBy = "Mind Link owed by "

// recordDebt marks whoever else cast the link that is being borrowed through.
func recordDebt(f *table.Fight, borrower, lender *table.Combatant) error {
	for _, link := range table.Filter(*borrower.Effects(), linkFrom(lender)) {
		name := cmp.Or(link.Magic.Linker, link.Magic.Caster)
		for _, caster := range f.Around() {
			if caster.Name != name || name == borrower.Name {
				continue
			}
			if err := caster.Effects().Add(table.Effect{Name: owedBy + borrower.Name}); err != nil {
				return err
			}
		}
	}
	return nil
}

// settleLinks brings the owedBy effects up to date: their Uses are the points that the borrower has cast and not made good (p. 71).
func settleLinks(f *table.Fight) {
	people := f.Around()
	for _, borrower := range people {
		s, name, points := sheet.Of(borrower), owedBy+borrower.Name, 0
		borrowed := table.Filter(s.Spells, func(spell sheet.DivineSpell) bool { return spell.Through == spells.MindLink })
		for _, spell := range borrowed {
			if spell.Spent {
				points += s.CostOf(spell)
			}
		}
		for _, caster := range people {
			if len(borrowed) == 0 {
				caster.Effects().RemoveNamed(name)
			} else if at := slices.Index(caster.Effects().Names(), name); at >= 0 {
				(*caster.Effects())[at].Uses = points
			}
		}
	}
}
