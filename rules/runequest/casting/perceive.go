package casting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// nearPower is how far a POW can be from the viewer's, and still look like it.
const nearPower = 5

// An Aura is how someone seems to magic and to spirits. Whatever perceives a soul reads this, and never the sheet.
type Aura struct{ Power, MagicPoints int }

func AuraOf(s *sheet.Sheet) Aura {
	if s.Dead {
		return Aura{}
	}
	veil := s.Modifiers().Sum(sheet.Veil)
	return Aura{Power: max(0, s.Characteristic(table.Power)-veil), MagicPoints: max(0, s.MagicPoints()-veil)}
}

// beside words the aura as it looks to a viewer of some POW.
func (a Aura) beside(viewer int) string {
	switch gap := a.Power - viewer; {
	case a.Power == 0:
		return "has no aura"
	case gap > nearPower:
		return "has much more POW"
	case gap < -nearPower:
		return "has much less POW"
	default:
		return fmt.Sprintf("has a POW within %d of the viewer's", nearPower)
	}
}

// What a spell of detection can seek, besides a species or a substance.
const (
	life   = "Life"
	magic  = "Magic"
	malice = "Malice"
)

// Sought is what a Detect, Find or Show of any kind of magic looks for. It is empty for any other spell.
func Sought(spell string) string {
	base, subject, _ := strings.Cut(spell, " ")
	switch {
	case !slices.Contains([]string{"Detect", "Show", "Find"}, base) || subject == "Truth":
		return ""
	case subject == "Enemy" || subject == "Enemies":
		return malice
	default:
		return subject
	}
}

// IsConcealed reports whether a Conceal hides someone from a spell that seeks with some strength, in points of battle magic.
func IsConcealed(who *table.Combatant, sought string, strength int) bool {
	return slices.ContainsFunc(*who.Effects(), func(effect table.Effect) bool {
		return names.Same(effect.Magic.Spell, "Conceal "+sought) && effect.Magic.Source == "" && effect.Magic.Points >= strength
	})
}

// hidesOnItems reports whether all that someone is known to have of what is sought lies on items that a Conceal hides.
func hidesOnItems(s *sheet.Sheet, sought string, strength int) bool {
	var hidden []string
	for _, effect := range s.Effects {
		if names.Same(effect.Magic.Spell, "Conceal "+sought) && effect.Magic.Source != "" && effect.Magic.Points >= strength {
			hidden = append(hidden, effect.Magic.Source)
		}
	}
	if len(hidden) == 0 {
		return false
	}
	// Each is the name of something that the spell could find. A spell on the body has none.
	var found []string
	if sought == magic {
		found = s.RelicNames()
		for _, effect := range table.Filter(s.Effects, func(effect table.Effect) bool { return effect.Magic.Points > 0 }) {
			found = append(found, effect.Magic.Source)
		}
	} else {
		found = slices.Concat(hidden, core.WeaponNames(table.Filter(s.Arms(), func(arm core.Weapon) bool {
			return arm.Is(strings.ToLower(sought))
		})))
	}
	return !slices.ContainsFunc(found, func(name string) bool {
		return !slices.ContainsFunc(hidden, func(item string) bool { return strings.Contains(name, item) })
	})
}

// isSought says whether someone is what a spell seeks. Only the GM can know that of malice or a substance.
func isSought(who *table.Combatant, sought string) (is, known bool) {
	s := sheet.Of(who)
	_, isSpecies := creatures.Shelf.Named(s.Homebrew, sought)
	switch {
	case sought == life:
		return HasMark(who, []string{"living"}), true
	case sought == magic:
		return pointsBorne(s) > 0 || len(s.Relics) > 0 || HasMark(who, []string{"undead"}), true
	case HasMark(who, []string{sought}):
		return !s.Dead, true
	default:
		return false, isSpecies
	}
}

// seek turns one Detect, Find or Show on someone. A Conceal gives the same answer as there being nothing to find.
func seek(r *sheet.Rite, other *table.Combatant, spell table.Effect) {
	sought := Sought(spell.Magic.Spell)
	detection, _ := spell.Modifiers.Find(spells.Detection)
	is, known := isSought(other, sought)
	if other == r.Who && spell.Magic.Kind == string(spells.Battle.Kind) {
		r.Announce("%s leads to nothing that touches its caster.", spell.Name)
		return
	}
	strength := cmp.Or(detection.Amount, spell.Magic.Effect)
	isInGear := (!known && sought != malice) || (sought == magic && !HasMark(other, []string{"undead"}))
	if isInGear && hidesOnItems(sheet.Of(other), sought, strength) {
		r.Announce("%s finds nothing of %s.", spell.Name, other.Name)
		r.AskGM("Conceal %s hides only the item that it is on, so say if %s carries more.", sought, other.Name)
		return
	}
	concealed := IsConcealed(other, sought, strength)
	if concealed || (known && !is) || isOutOfRange(r, other, spell) {
		r.Announce("%s finds nothing of %s.", spell.Name, other.Name)
		r.Figured(other, "", prose.If(concealed, "Conceal "+sought+" blocks it, and the caster cannot tell"))
		return
	}
	if !detects(r, other, spell) {
		return
	}
	if !known && sought == malice {
		r.AskGM("That is so only if %s means harm.", other.Name)
	} else if !known {
		r.AskGM("That is so only if %s is, or carries, %s.", other.Name, sought)
	}
	if known && strings.HasPrefix(spell.Name, "Show") {
		glow(r, other)
	}
}

// glow takes darkness and invisibility from someone whom a Show has picked out, for the round of that concentration.
func glow(r *sheet.Rite, other *table.Combatant) {
	if !other.InFight() {
		return
	}
	light := table.Modifier{Aspect: table.Offset, Amount: table.MaxLevel, Cancels: []string{core.Darkness}, Incoming: true}
	if other.Effects().Add(table.Effect{Name: "Glowing", Modifiers: table.Modifiers{light}, Until: table.Expiry{Round: r.Round}}) == nil {
		r.Say("For this round, darkness hinders no blow at %s.", other.Name)
	}
	r.Add(other.Expose(table.Invisible, r.Round))
}

// detects takes a spell of detection through someone's defensive magic. It is false if the caster learns nothing.
func detects(r *sheet.Rite, other *table.Combatant, spell table.Effect) bool {
	switch detection, blockable := spell.Modifiers.Find(spells.Detection); {
	case blockable:
		wards, through := Pierce(r.Who, other, detection.Amount, r.Source)
		verdict := "%s can tell that %s is in range, but not where."
		if through {
			verdict = "%s can point to %s."
		}
		r.Announce(verdict, spell.Name, other.Name)
		r.Add(wards)
	case spell.Magic.Kind == string(spells.Divine.Kind):
		r.Announce("%s picks out %s.", spell.Name, other.Name)
	default:
		wards, through := Pierce(r.Who, other, spell.Magic.Effect, r.Source)
		if !through {
			r.Announce("Magic keeps %s off %s.", spell.Name, other.Name)
			r.Add(wards)
			return false
		}
		r.Announce("%s picks out %s%s.", spell.Name, other.Name, prose.If(strings.HasPrefix(spell.Name, "Show"), ", for all to see"))
		r.Add(wards)
	}
	return true
}

// Dormant marks a spell that works only while it is concentrated on. Wakes is that concentration, under the spell's name.
const (
	Dormant table.Aspect = "dormant"
	Wakes   table.Aspect = "wakes"
)

func isAsleep(own table.Modifiers, spell table.Effect) bool {
	return spell.Modifiers.Has(Dormant) && !wakes(own, spell)
}

func wakes(own table.Modifiers, spell table.Effect) bool {
	return slices.ContainsFunc(own.Of(Wakes), func(m table.Modifier) bool { return m.Name == spell.Magic.Spell })
}

// MetresPerPower is the range of battle magic, for each point of its caster's POW.
const MetresPerPower = 5

// SenseRange is the metres that a spell of detection was cast to reach.
const SenseRange table.Aspect = "sense range"

func isOutOfRange(r *sheet.Rite, other *table.Combatant, spell table.Effect) bool {
	reach := spell.Modifiers.Sum(SenseRange)
	switch spell.Magic.Kind {
	case string(spells.Battle.Kind):
		reach = MetresPerPower * r.Sheet.Characteristic(table.Power)
	case string(spells.Divine.Kind):
		reach = DivineMetres
	}
	return reach > 0 && r.Who.InFight() && other.InFight() && r.Who.Gap(other) > reach
}

// The Intensities from which Mystic Vision shows what magic is for, and what it truly is.
const seesPurpose, seesNature = 5, 10

// scry words what a Mystic Vision shows of someone.
func scry(other *table.Combatant, intensity int) string {
	s := sheet.Of(other)
	var seen []string
	for _, effect := range (Rules{}).Borne(other) {
		switch spell := effect.Magic; {
		case intensity >= seesNature:
			seen = append(seen, fmt.Sprintf("%s (%s, %s, cast by %s)", spell.Spell, spell.Kind, Points(spell.Points), spell.Caster))
		case intensity >= seesPurpose:
			seen = append(seen, "the purpose of "+spell.Spell)
		case spell.Effect > plain:
			seen = append(seen, "strong magic")
		case spell.Effect > faint:
			seen = append(seen, "middling magic")
		default:
			seen = append(seen, "weak magic")
		}
	}
	seen = append(seen, prose.If(len(s.Relics) > 0, "enchanted gear"), prose.If(s.IsShaman(), "a fetch"),
		prose.If(HasMark(other, []string{"undead"}), "one of the undead"),
		prose.If(HasMark(other, []string{"spirit", "elemental", "nymph"}), "a magical creature"))
	return cmp.Or(prose.And(names.Distinct(prose.Given(seen...))), "no magic")
}
