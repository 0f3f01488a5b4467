package theism

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// darkness ends when it is regained (p. 60).
const darkness = "Darkness"

// heldWhileUp are the spells that cannot be regained while they last (pp. 58, 77).
var heldWhileUp = []string{"Change Color of Horse", "Return like the Phoenix"}

// Regainable lists the places of the spent spells that a deity can restore now, or that any can if none is named.
// A borrowed spell is made good before any deity.
func Regainable(s *sheet.Sheet, deity string) (places []int) {
	held := heldBack(s)
	for at, spell := range s.Spells {
		switch {
		case !spell.Spent:
		case spell.Own() && held[spell.Name] > 0:
			held[spell.Name]--
		case deity == "" || !spell.Own() || s.DeityOf(spell) == deity:
			places = append(places, at)
		}
	}
	return places
}

// heldBack counts the castings of each spell that wait on something else (pp. 58, 71, 81).
func heldBack(s *sheet.Sheet) map[string]int {
	held := map[string]int{}
	for _, spell := range s.Spells {
		held[spell.TradedFor]++
		if spell.Spent {
			held[spell.Through] += s.CostOf(spell)
		}
	}
	for _, effect := range s.Effects {
		if slices.Contains(heldWhileUp, effect.Magic.Spell) {
			held[effect.Magic.Spell]++
		}
		if strings.HasPrefix(effect.Name, owedBy) {
			held[spells.MindLink] += effect.Uses
		}
	}
	return held
}

// findSpent returns the place of a regainable casting, or says why there is none.
func findSpent(s *sheet.Sheet, deity, name string) (int, error) {
	for _, at := range Regainable(s, deity) {
		if s.Spells[at].Name == name {
			return at, nil
		}
	}
	return 0, refuseUnspent(s, name)
}

func refuseUnspent(s *sheet.Sheet, name string) error {
	if heldBack(s)[name] > 0 {
		return refusal.Newf("%s cannot regain %s yet: what was traded for it must be cast, "+
			"what was borrowed through it regained, or its effect ended.", s.Name, name)
	}
	return refusal.Newf("%s has no spent %s to regain there.", s.Name, name)
}

// restore makes a casting ready. A borrowed one is made good, and leaves the list.
func restore(s *sheet.Sheet, at int) string {
	spell := s.Spells[at]
	s.Spells[at].Spent = false
	if !spell.Own() {
		s.Forget(at)
		return "the borrowed " + spell.Name
	}
	if oldest := slices.IndexFunc(s.Effects, isSphere); spell.Name == darkness && oldest >= 0 {
		s.Effects = slices.Delete(s.Effects, oldest, oldest+1)
		s.Effects.Remove(liftedBy(s))
	}
	return spell.Name
}

func isSphere(effect table.Effect) bool {
	return effect.Magic.Spell == darkness && strings.HasPrefix(effect.Name, darkness)
}

// liftedBy matches what is left of a caster's spheres that no longer stand.
func liftedBy(caster *sheet.Sheet) func(table.Effect) bool {
	spheres := table.Filter(caster.Effects, isSphere)
	return func(effect table.Effect) bool {
		holds := func(sphere table.Effect) bool { return spells.NumberOf(sphere) == spells.NumberOf(effect) }
		return effect.Magic.Spell == darkness && effect.Magic.Caster == caster.Name && !slices.ContainsFunc(spheres, holds)
	}
}

// liftDarkness frees those in a sphere whose spell has been regained.
func liftDarkness(r *sheet.Rite, caster *table.Combatant, regained ...string) {
	if !slices.Contains(regained, darkness) || r.People == nil {
		return
	}
	for _, who := range r.People() {
		who.Effects().Remove(liftedBy(sheet.Of(caster)))
	}
}

// A claim is a spent casting that a ceremony can bring back.
type claim struct {
	sheet.DivineSpell
	restore func() string
}

// claims are those of Regainable, and then those of cult spirits, which count as their master's (p. 45).
func claims(s *sheet.Sheet, deity string) (all []claim) {
	for _, at := range Regainable(s, deity) {
		all = append(all, claim{DivineSpell: s.Spells[at], restore: func() string { return restore(s, at) }})
	}
	for _, spirit := range s.Spirits {
		for _, name := range spirit.Spent {
			spell := sheet.DivineSpell{Name: name}
			regain := func() string {
				spirit.Regain(name)
				return spirit.Name + "'s " + name
			}
			if spirit.Bond.Cult() && (deity == "" || s.DeityOf(spell) == deity) {
				all = append(all, claim{DivineSpell: spell, restore: regain})
			}
		}
	}
	return all
}

// CanRegain reports whether a deity, or any if none is named, has a spell to give back to a character or to their cult spirits.
func CanRegain(s *sheet.Sheet, deity string) bool { return len(claims(s, deity)) > 0 }

// restoreOne restores a spell of at most so many points: the wanted one if it can, else the largest.
// Several points of Prayer count as one spell (p. 74).
func restoreOne(s *sheet.Sheet, deity, wanted string, limit int) (regained []string) {
	var prayers, best []claim
	bestWorth := 0
	for _, spell := range claims(s, deity) {
		castings := []claim{spell}
		if spell.Name == spells.Prayer && spell.Own() && len(prayers) < limit {
			prayers = append(prayers, spell)
			castings = prayers
		}
		worth := len(castings) * s.CostOf(spell.DivineSpell)
		if worth > limit {
			continue
		}
		if spell.Name == wanted {
			worth += limit
		}
		if worth > bestWorth {
			best, bestWorth = castings, worth
		}
	}
	for _, spell := range best {
		regained = append(regained, spell.restore())
	}
	return regained
}

// Restore regains spent spells of any deity with no roll, the largest first, up to so many points.
// It passes over those that are not wanted.
func Restore(s *sheet.Sheet, points int, wanted func(sheet.DivineSpell) bool) (regained []string) {
	for {
		places := slices.DeleteFunc(Regainable(s, ""), func(at int) bool {
			return s.CostOf(s.Spells[at]) > points || !wanted(s.Spells[at])
		})
		if len(places) == 0 {
			return regained
		}
		at := slices.MaxFunc(places, func(a, b int) int { return s.CostOf(s.Spells[a]) - s.CostOf(s.Spells[b]) })
		points -= s.CostOf(s.Spells[at])
		regained = append(regained, restore(s, at))
	}
}

// Renounce ends a membership. The deity's spells stay spent until the character returns (pp. 113, 121).
func Renounce(r *sheet.Rite, who *table.Combatant, deity, rank string) {
	r.Conclude("%s renounces %s.", who.Name, deity)
	s := sheet.Of(who)
	for at, spell := range s.Spells {
		if rank == sheet.Adherent && !spell.Spent && spell.Own() && s.DeityOf(spell) == deity {
			s.Spells[at].Lapsed = true
		}
	}
	leave(r, who, deity)
	if rank == sheet.Adherent {
		r.Say("Those that were ready come back when the adherent does.")
	}
}

// Expel is Renounce against the member's will (p. 64).
func Expel(r *sheet.Rite, who *table.Combatant, deity string) {
	r.Say("%s is no longer an initiate of %s.", who.Name, deity)
	leave(r, who, deity)
}

func leave(r *sheet.Rite, who *table.Combatant, deity string) {
	s := sheet.Of(who)
	s.Leave(deity)
	s.RefitSpells()
	for at, spell := range s.Spells {
		if spell.Own() && s.DeityOf(spell) == deity {
			s.Spells[at].Spent = true
		}
	}
	r.Say("Its spells count as spent, and only a member can regain them.")
}
