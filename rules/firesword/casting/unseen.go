package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Sees adds to the table's rule a cloud of darkness around the other (p. 92), and the enchantments of their items (p. 86).
func Sees(viewer, other *table.Combatant) bool {
	return viewer == other || (notices(viewer, other) && !isShroudedFrom(viewer, other))
}

// Finds adds to Sees the eyes of whoever shares the truth with the viewer (p. 79).
func Finds(fight *table.Fight, viewer, other *table.Combatant) bool {
	if Sees(viewer, other) {
		return true
	}
	scout := scoutOf(fight, viewer)
	return scout != nil && Sees(scout, other) && !IsBlind(scout)
}

// notices is false of one who is invisible or overlooked.
func notices(viewer, other *table.Combatant) bool {
	for _, veil := range enchantedVeils(other) {
		pierces := len(sheet.Of(viewer).Influences().BearingOn(table.SeesInvisible, veil.Magic.Spell, veil.Magic.Kind)) > 0
		if !pierces && !slices.Contains(viewer.Effects().Names(), pierced(other, veil)) {
			return false
		}
	}
	return viewer.Sees(other)
}

// checkSight refuses a hostile spell at one whom its caster cannot find (pp. 79, 86, 95). A dart or an area can be aimed blind.
func (w *work) checkSight(target *table.Combatant) error {
	spell := w.Spell
	isBlind := spell.Anywhere || spell.Area || (spell.Damage != nil && spell.Damage.Aimed) || w.dispels(target)
	needsNoEyes := w.given || w.Willing || w.Innate || w.BySpirit || w.waived
	if !spell.IsHostile() || isBlind || needsNoEyes || target == w.Caster || notices(w.Caster, target) {
		return nil
	}
	if scout := scoutOf(w.fight, w.Caster); scout != nil && notices(scout, target) && !IsBlind(scout) {
		return nil
	}
	return refusal.Newf("%s cannot see %s to aim %s. /magic defy looks for them, and the GM can add with:%s.",
		w.Caster.Name, target.Name, spell.Name, spells.Anyway)
}

// blindings name the penalties of those who cannot see (pp. 57, 60, 92).
var blindings = []string{"blind", "magical darkness"}

const shareTheTruth = "Share the Truth"

// scoutOf is the one with whose eyes someone sees, or nil (p. 79).
func scoutOf(fight *table.Fight, who *table.Combatant) *table.Combatant {
	at := slices.Index(who.Effects().Names(), shareTheTruth)
	if at < 0 {
		return nil
	}
	return personNamed(fight, (*who.Effects())[at].Magic.Caster)
}

// sharedSight wins back what blindness takes from the aim of one who sees with another's eyes (p. 79).
func (w *work) sharedSight() table.Modifiers {
	scout := scoutOf(w.fight, w.Caster)
	blinds := func(m table.Modifier) bool {
		return m.Amount < 0 && slices.Contains(blindings, strings.ToLower(m.Name))
	}
	if scout == nil || !w.Spell.IsHostile() || slices.ContainsFunc(sheet.Of(scout).Ability("Spot").Modifiers, blinds) {
		return nil
	}
	return table.Modifiers{{Name: shareTheTruth, Aspect: table.Offset, Amount: table.MaxLevel, Cancels: blindings}}
}

// Looking brings a spell that conceals into a contest of Spot and Hide. Invisibility is a Hide that has already succeeded,
// and Insignificance a resistance, which is left to /magic defy if its figure is a secret (pp. 94-95).
func Looking(own, other *table.Combatant, ability table.Ability) (found table.Modifiers) {
	viewer, bearer := own, other
	if ability.Name == "Hide" {
		viewer, bearer = other, own
	}
	if notices(viewer, bearer) {
		return nil
	}
	for _, effect := range borne(bearer) {
		for _, contest := range contestsOf(bearer, effect) {
			if contest.Wins != seesThrough || !slices.Contains(contest.With, "Spot") {
				continue
			}
			figure := Challenge{Contest: contest, bearer: bearer, effect: effect}.figure()
			switch {
			case ability.Name == "Hide" && effect.Modifiers.Has(table.Invisible):
				found = found.With(skills.Sure, effect.Name, figure)
			case ability.Name == "Spot" && effect.Modifiers.Has(table.Overlooked) && !effect.Magic.SecretFigures:
				found = found.With(skills.Resistance, effect.Name, figure)
			}
		}
	}
	return found
}

// CheckGaze refuses a sight such as Soul Sight to one who is blinded, unless a spell of the same deity sees for them (p. 80).
func CheckGaze(seer, target *table.Combatant, situation table.Modifiers) error {
	up := borne(seer)
	at := slices.IndexFunc(up, func(effect table.Effect) bool { return isGaze(seer, effect) })
	if at < 0 {
		return nil
	}
	gaze := up[at].Magic
	var overcome []string
	for _, effect := range up {
		if effect.Magic.Kind == gaze.Kind && effect.Magic.Source == gaze.Source {
			for _, offset := range (table.Effects{effect}).BearingOn(table.Offset, "Spot") {
				overcome = append(overcome, offset.Cancels...)
			}
		}
	}
	blinds := func(m table.Modifier) bool {
		name := strings.ToLower(m.Name)
		return m.Amount < 0 && slices.Contains(blindings, name) && !slices.Contains(overcome, name)
	}
	isBlinded := slices.ContainsFunc(slices.Concat(situation, sheet.Of(seer).Ability("Spot").Modifiers), blinds)
	isDark := isShroudedFrom(seer, target) || sheet.Of(seer).Modifiers().Has(unlit)
	if isBlinded || (isDark && !slices.Contains(overcome, "magical darkness")) {
		return refusal.Newf("%s cannot see %s, as %s needs (p. 80). End the blindness or darkness, or cast the same deity's Darksee.",
			seer.Name, target.Name, gaze.Spell)
	}
	return nil
}

func isShroud(effect table.Effect) bool { return effect.Modifiers.Has(spells.Shrouded) }

// isShroudedFrom is false for a viewer in such a cloud, who is blind already.
func isShroudedFrom(viewer, other *table.Combatant) bool {
	at := slices.IndexFunc(*other.Effects(), isShroud)
	if at < 0 || slices.ContainsFunc(*viewer.Effects(), isShroud) {
		return false
	}
	return !shares(sheet.Of(viewer).Nature(), spellOf(other, (*other.Effects())[at]).Spares)
}

// enchantedVeils are the spells of someone's items that have them overlooked just now.
func enchantedVeils(who *table.Combatant) (veils table.Effects) {
	if s := sheet.Of(who); len(s.Items) > 0 {
		for _, effect := range s.Influences() {
			if effect.Modifiers.Has(table.Overlooked) && isPermanent(who, effect) {
				veils = append(veils, effect)
			}
		}
	}
	return veils
}

// pierced names a viewer's record of having seen through the spell of another's item.
func pierced(bearer *table.Combatant, veil table.Effect) string {
	return "Sees through " + bearer.Name + "'s " + veil.Name
}

func seeThrough(viewer, bearer *table.Combatant, veil table.Effect) {
	viewer.SeeThrough(bearer, veil.Name)
	if veil.Modifiers.Has(table.Overlooked) && isPermanent(bearer, veil) {
		share(viewer, table.Effects{{Name: pierced(bearer, veil), Until: table.Expiry{Episode: true}}})
	}
}

// DrawEyes follows a dramatic act: an item's Insignificance lapses through the next round, as a cast one does (p. 94).
func DrawEyes(fight *table.Fight, who *table.Combatant) table.Account {
	account := fight.DrawEyes(who)
	for _, item := range sheet.Of(who).Items {
		for _, effect := range item.Effects {
			if effect.Modifiers.Has(table.Overlooked) {
				account.Add(suppress(who, effect, table.Expiry{Round: fight.Round + 1}))
			}
		}
	}
	return account
}
