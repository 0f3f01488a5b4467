package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// The intensities at which Mystic Vision shows more (p. 96).
const showsKind, showsStrength, showsCaster = 2, 4, 8

func (l look) mystic() string {
	seen, things := l.visible(), l.magicalThings()
	switch {
	case len(seen)+things == 0:
		return "shows no magic"
	case l.points < showsKind:
		return "bears magic" + l.sigils(seen)
	}
	found := prose.Each(seen, l.appraise)
	if things > 0 {
		found = append(found, prose.Count(things, "magical thing"))
	}
	return "bears " + strings.Join(found, "; ") + l.sigils(seen)
}

// sigils are plain at any intensity (p. 98).
func (l look) sigils(seen table.Effects) (words string) {
	for _, effect := range table.Filter(seen, tagged(l.target, "sigil")) {
		item := prose.Optional(" on %s", subjectOf(effect))
		words += fmt.Sprintf("; %s's %s%s, visibly broken", effect.Magic.Caster, effect.Magic.Spell, item)
		words += prose.If(!effect.Modifiers.Has(broken), " if its item has been read or opened")
	}
	return words
}

// broken marks a Seal whose item has been analyzed by magic (p. 98).
const broken table.Aspect = "broken"

// breakSeals follows a reading of a named object. A Seal is tracked on its first bearer, wherever the object has gone.
func (w *work) breakSeals() {
	for _, bearer := range everyone(w.fight) {
		effects := *bearer.Effects()
		for at, effect := range effects {
			if names.Same(subjectOf(effect), plainName(w.With)) && tagged(bearer, "sigil")(effect) && !effect.Modifiers.Has(broken) {
				effects[at].Modifiers = append(slices.Clone(effect.Modifiers), table.Modifier{Aspect: broken})
				w.Account.Confide("It breaks %s's %s", effect.Magic.Caster, effect.Magic.Spell)
			}
		}
	}
}

// magicalThings counts the items in view whose magic stands for no spell.
func (l look) magicalThings() int {
	if l.isBlocked() {
		return 0
	}
	return len(table.Filter(l.sheet.Items, func(item sheet.Item) bool {
		isMagical := len(item.Effects)+item.MagicPoints+item.Prayer+len(item.Stored) > 0 || item.Work != nil || item.Doubles
		isHidden := item.Wraps != "" || shares(item.Effects.Names(), l.wrapped)
		return isMagical && !isHidden && !slices.ContainsFunc(item.Effects, func(e table.Effect) bool { return e.Magic.Spell != "" })
	}))
}

func (l look) appraise(effect table.Effect) string {
	spell, magic := spellOf(l.target, effect), effect.Magic
	intent := "supporting"
	if spell.IsHostile() {
		intent = "offensive"
	} else if slices.ContainsFunc(wardings, effect.Modifiers.Has) {
		intent = "defensive"
	}
	strength := magic.Points
	if !slices.Contains(effect.SeenBy, l.seer) {
		strength -= effect.Modifiers.Sum(spells.Subtlety)
	}
	if spell.Kind == spells.Divine {
		strength *= sightPerPoint
	}
	return intent + " " + magic.Kind + " magic" + prose.If(l.points >= showsStrength, fmt.Sprintf(" of intensity about %d", strength)) +
		prose.If(l.points >= showsCaster, prose.Optional(", cast by %s", magic.Caster)+prose.Optional(", of %s", l.sourceOf(magic)))
}

// wardings are the aspects that make a spell look defensive.
var wardings = []table.Aspect{
	table.OnArmor, table.ParryArmor, table.OnStand, table.StandSave, spells.ResistWith, spells.Sphere, skills.Blur, spirits.Absence,
}
