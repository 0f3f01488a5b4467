package casting

import (
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
)

// checkVow keeps a champion to the magic that their deity grants or offers (p. 117).
func (p *plan) checkVow() error {
	if p.gratis || !p.sheet.Holds("", sheet.Champion) {
		return nil
	}
	deity := p.sheet.Membership("").Deity
	if p.Spell.Kind == spells.Divine && (p.Source == deity || cults.Of(p.sheet.Homebrew, deity).Offers(p.Spell.Name)) {
		return nil
	}
	return refusal.Newf("A champion casts no magic but what %s grants or offers (p. 117). To cast %s, give up the title: /standing revoke.",
		deity, p.Spell.Name)
}

// referVows asks the GM what only the myths can tell: whether a devotee's god bears sorcery, and which gods help a champion's.
func (w *work) referVows() {
	if w.Spell.Kind == spells.Sorcery && w.paid && sheet.Of(w.Caster).Holds("", sheet.Devotee) {
		w.Account.AskGM("Most gods forbid a devotee sorcery, who must then take it back or lose the title (p. 119).")
	}
	if w.Spell.Name == "Summon III" && sheet.Of(w.Caster).Holds("", sheet.Champion) {
		w.Account.AskGM("A champion's spirit stays when the episode ends, and can be dismissed and summoned again (p. 117).")
	}
	if w.Spell.Kind != spells.Divine || w.Spell.IsHostile() || w.Source == "" {
		return
	}
	for _, target := range w.Targets {
		s := sheet.Of(target)
		if w.knows(target) && s.Holds("", sheet.Champion) && !s.Holds(w.Source, sheet.Champion) {
			w.Account.AskGM("A champion gains nothing from it unless %s helped their deity in myth (p. 117).", w.Source)
		}
	}
}
