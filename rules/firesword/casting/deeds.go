package casting

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// checkDeed refuses what is wrong with a spell that acts on a scroll, a rank or a place.
func (w *work) checkDeed(target *table.Combatant) error {
	switch {
	case w.Spell.Preserves:
		_, err := w.scroll(target)
		return err
	case len(w.Spell.Weapons) > 0:
		_, err := w.weaponFor(target)
		return err
	case w.Spell.Gathers > 0:
		return w.checkGathering(target)
	case w.Spell.Doubtful:
		_, err := w.doubt()
		return err
	case w.Spell.Carries > 0:
		_, err := w.gust(target)
		return err
	case w.Spell.Fate == spells.Excommunicated && !w.byGM && !hasBrokenFaith(target, w.Source):
		return refusal.Newf("Only the GM can say that %s is unworthy, and so casts this: /cast %s target:%[1]s character:%[3]s",
			target.Name, w.Spell.Name, w.Caster.Name)
	}
	_, err := w.choice()
	return err
}

// scrollOf finds the place among someone's items of the scroll that is named, or else of the first that would wear out.
func scrollOf(owner *table.Combatant, query string) (int, error) {
	s := sheet.Of(owner)
	var frail []string
	for _, item := range s.Items {
		if strings.HasSuffix(item.Kind, "Scroll") && !item.Lasting {
			frail = append(frail, item.Name)
		}
	}
	if len(frail) == 0 {
		return 0, refusal.Newf("%s has no scroll to preserve. Name who has it with target.", owner.Name)
	}
	name, err := names.Match("scroll", cmp.Or(query, frail[0]), frail)
	return slices.Index(s.ItemNames(), name), err
}

// scroll is scrollOf for one that the casting covers whole (p. 75).
func (w *work) scroll(owner *table.Combatant) (int, error) {
	at, err := scrollOf(owner, w.With)
	if err != nil {
		return 0, err
	}
	if item := sheet.Of(owner).Items[at]; item.Amount > w.Effect {
		return 0, refusal.Newf("%s holds %d checks, and takes as many points of %s.", item.Name, item.Amount, w.Spell.Name)
	}
	return at, nil
}

// leastPoints is 1, or as many as the scroll or the oath takes (pp. 69, 75).
func (p *plan) leastPoints() int {
	if p.Spell.Preserves && len(p.Targets) > 0 {
		if at, err := scrollOf(p.Targets[0], p.With); err == nil {
			return max(1, sheet.Of(p.Targets[0]).Items[at].Amount)
		}
	}
	if p.Spell.Stackable && p.Spell.Targets > 0 {
		return max(1, len(p.Targets))
	}
	return 1
}

func (w *work) preserve(m *mark) bool {
	s := sheet.Of(m.Combatant)
	at, err := w.scroll(m.Combatant)
	if err != nil {
		return false
	}
	if s.Items[at].Count > 1 && len(s.Items) < sheet.MaxItems {
		one := s.TakeItems(at, 1)
		one.Name = names.Numbered(one.Name, s.ItemNames())
		s.Items = append(s.Items, one)
		at = len(s.Items) - 1
	}
	s.Items[at].Lasting = true
	w.tell(m.Combatant, "can read %s without wearing it out.", s.Items[at].Name)
	return true
}

// excommunicate takes initiation, and the ranks that rest on it (p. 64).
func (w *work) excommunicate(m *mark) bool {
	if w.forfeit {
		return false
	}
	r := &sheet.Rite{Fight: w.fight}
	theism.Expel(r, m.Combatant, w.Source)
	m.Effects().RemoveNamed(badInitiate)
	w.Account.Add(r.Account)
	return true
}

// lose takes a spent casting off the sheet for good. One who wrongs a city is marked for it too (p. 58).
func (p *plan) lose(w *work) {
	if !p.forfeit || !w.Roll.Succeeded() {
		return
	}
	isSpent := func(held sheet.DivineSpell) bool { return held.Spent && held.Name == p.Spell.Name }
	if at := slices.IndexFunc(p.sheet.Spells, isSpent); at >= 0 && !p.gratis {
		p.sheet.Forget(at)
	}
	w.tell(p.Caster, "loses %s for good.", p.Spell.Name)
	if p.Spell.IsHostile() {
		w.add(p.Caster, table.Effect{Name: badInitiate})
	}
}

// partnerOf is whom a Mind Link joins its bearer to: the other target, or else the caster (p. 71).
func (w *work) partnerOf(m *mark) *table.Combatant {
	if w.Spell.Name == spells.MindLink && len(w.Targets) == 2 {
		return w.Targets[1-m.place]
	}
	return w.Caster
}

// doubt is the difficulty that the GM has set for an unlikely suggestion, or 0 (p. 65).
func (w *work) doubt() (int, error) {
	if !w.Spell.Doubtful || w.With == "" {
		return 0, nil
	}
	difficulty, err := strconv.Atoi(w.With)
	if err != nil || difficulty < 0 {
		return 0, refusal.Newf("%s takes a difficulty in with, such as with:10.", w.Spell.Name)
	}
	return difficulty, nil
}

func (w *work) clearsDoubt() bool {
	// The figure has been checked.
	difficulty, _ := w.doubt()
	if w.given || difficulty == 0 || w.Roll.Value > difficulty {
		return true
	}
	w.tell(w.Caster, "does not get above the difficulty of %d.", difficulty)
	return false
}

// harvestDie is the die for the crops, whose top face is rolled again (p. 75).
const harvestDie = 20

func (w *work) reap() {
	face := (&dice.Stage[int, int]{
		Draw:  func(source dice.Source) int { return source.Roll(harvestDie) },
		Key:   func(face int) int { return face },
		Until: func(face int) bool { return face != harvestDie },
	}).From(table.DiceFor(w.source, "", table.ForEffect))
	w.Account.AskGM("The harvest's d20 is %d, and counts as %d against the season's difficulty.", face, face+w.Spell.Harvest)
}
