package sheet

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// wingedHumanoid is the anatomy of a dragonewt that has sprouted wings.
const wingedHumanoid = "Winged Humanoid"

// inborn are the influences of a species and of chaotic features.
func (s *Sheet) inborn() (all table.Effects) {
	kind := s.Kind()
	if len(kind.Modifiers) > 0 {
		all = append(all, table.Effect{Name: kind.Name, Modifiers: kind.Modifiers})
	}
	if kind.Sunlight != "" && s.isInTheSun() {
		all = append(all, s.sunlight())
	}
	for _, feature := range s.features() {
		all = append(all, table.Effect{Name: feature.Name, Modifiers: feature.Modifiers})
	}
	return all
}

func (s *Sheet) features() (found []creatures.Feature) {
	for _, name := range s.Features {
		if feature, listed := creatures.Features.Get(s.Homebrew, name); listed {
			found = append(found, feature)
		}
	}
	return found
}

func (s *Sheet) featuresField() table.Field {
	set := func(value string) (err error) {
		s.Features, err = creatures.FeaturesNamed(s.Homebrew, value)
		return err
	}
	return table.Field{Name: "Chaotic Features", Value: strings.Join(s.Features, ", "), Guard: table.SetByGM, List: true, Set: set}
}

// featureWeapons are those that chaotic features have grown.
func (s *Sheet) featureWeapons() (grown []core.Weapon) {
	for _, feature := range s.features() {
		if feature.Weapon == "" {
			continue
		}
		// The line was checked with its entry.
		weapon, _ := core.ParseWeapon(s.Homebrew, feature.Weapon)
		weapon.Traits = append(slices.Clip(weapon.Traits), core.Natural)
		grown = append(grown, weapon)
	}
	return grown
}

// Form is the shape of the species in its name, which a spell has given.
const Form table.Aspect = "form"

// formWeapons are the natural weapons of such a shape. Until its own skill is learned, each goes by Brawl.
func (s *Sheet) formWeapons() (grown []core.Weapon) {
	for at := range s.Effects {
		form, changed := s.Effects[at].Modifiers.Find(Form)
		if !changed {
			continue
		}
		kind, _ := creatures.Shelf.Get(s.Homebrew, form.Name)
		for _, line := range kind.Weapons {
			if weapon, err := core.ParseWeapon(s.Homebrew, line); err == nil && weapon.Is(core.Natural) {
				weapon.Skill = "Brawl"
				grown = append(grown, weapon)
			}
		}
	}
	return grown
}

// StrikesWith names the weapons whose blows follow the round's first, if that was made with lead.
func (s *Sheet) StrikesWith(lead string) (rest []string) {
	together := s.Kind().Attacks
	if at := slices.Index(together, lead); at >= 0 {
		rest = slices.Concat(together[:at], together[at+1:])
	}
	for _, weapon := range s.featureWeapons() {
		if weapon.Name != lead {
			rest = append(rest, weapon.Name)
		}
	}
	return rest
}

// hasWings is true of a dragonewt that has sprouted them, and for as long as one of them is hurt.
func (s *Sheet) hasWings() bool {
	if s.Bears(creatures.SproutWings) {
		return true
	}
	return slices.ContainsFunc(core.AnatomyNamed(s.Homebrew, wingedHumanoid).Locations, func(location core.Location) bool {
		return location.Kind == core.Wing && (s.Wounds[location.Name] > 0 || slices.Contains(s.Maimed, location.Name))
	})
}

// IsBodiless is true of a spirit that no blow can find.
func (s *Sheet) IsBodiless() bool { return s.HitPoints() == 0 && s.IsSpirit() }

// IsEnchanted reports whether the character's weapon of this name is of an enchanted metal.
func (s *Sheet) IsEnchanted(weapon string) bool {
	return slices.ContainsFunc(s.Relics, func(relic Relic) bool { return relic.isMetalOf(weapon) })
}

func (r Relic) isMetalOf(weapon string) bool {
	return r.Kind == RuneMetal && strings.HasSuffix(names.Fold(r.Name), names.Fold(weapon))
}

// Disenchant destroys the enchantment of a broken weapon's metal, and reports whether it had one.
func (s *Sheet) Disenchant(weapon string) bool {
	if !s.IsEnchanted(weapon) {
		return false
	}
	s.Relics = table.Filter(s.Relics, func(relic Relic) bool { return !relic.isMetalOf(weapon) })
	if s.cache != nil {
		s.Steady()
	}
	return true
}

// Briefing is what the GM must know of a creature that has just been brought in.
func (s *Sheet) Briefing() (lines []string) {
	for _, feature := range s.features() {
		lines = append(lines, feature.Name+". "+feature.Summary)
	}
	lines = append(lines, prose.If(s.Kind().Sunlight != "",
		"In full sunlight it is under "+s.Kind().Sunlight+": /combat effect who:foes name:sunlight"))
	if s.notes == nil {
		return prose.Given(append(lines, s.Kind().Notes...)...)
	}
	lines = append(lines, s.Kind().Judge, prose.If(s.Kind().Covert, "When it has beaten someone, /spirit possess hides it in them."))
	return prose.Given(append(lines, s.notes...)...)
}

// strangeness is the APP that another species does not see.
const strangeness = 10

// OtherSpecies is that, in a roll at five times APP.
var OtherSpecies = table.Modifier{Name: "other species", Aspect: table.OnSkill, Amount: -5 * strangeness, On: []string{table.Charm.Name()}}

// peoples have several species, with one standard of beauty.
var peoples = []string{"troll", "elf", "dwarf", "dragonewt"}

// alike are two species that share one too.
var alike = []string{creatures.Human, "Merman"}

// facing lowers APP before a member of another species, and holds talk with a spirit to Spirit Speech.
func facing(own, other table.Sheet, ability table.Ability) table.Modifiers {
	s, rival := own.(*Sheet), other.(*Sheet)
	if rival.IsSpirit() && s.Has(table.Size) && core.SkillNamed(s.Homebrew, ability.Name).Category == "communication" {
		return table.Modifiers{{Name: "Spirit Speech", Aspect: table.SkillCap, Amount: core.Chance(s.Ability("Spirit Speech"), nil)}}
	}
	mine, theirs := s.Nature(), rival.Nature()
	if core.SkillNamed(s.Homebrew, ability.Name).Category == core.Attacking {
		return rival.ModifiersOn(core.OnFace, append(mine, table.Incoming)...)
	}
	if slices.Contains(alike, mine[0]) && slices.Contains(alike, theirs[0]) {
		return nil
	}
	isShared := func(people string) bool { return slices.Contains(mine, people) && slices.Contains(theirs, people) }
	if !isAppearance(ability) || mine[0] == theirs[0] || slices.ContainsFunc(peoples, isShared) {
		return nil
	}
	return table.Modifiers{otherSpeciesIn(ability)}
}

func isAppearance(ability table.Ability) bool {
	return (ability.Characteristic && ability.Name == "Appearance") || (ability.Multiple.Times > 0 && ability.Multiple.Of == table.Charm)
}

// otherSpeciesIn is OtherSpecies at the multiple of APP that is rolled.
func otherSpeciesIn(ability table.Ability) table.Modifier {
	penalty := OtherSpecies
	if times := ability.Multiple.Times; times > 0 {
		penalty.Amount = -strangeness * times
	}
	return penalty
}

// FitOtherSpecies scales the OtherSpecies that a user gave to the roll, and refuses it for what is not APP.
// A bare level passes for APP × 5.
func FitOtherSpecies(attempt table.Attempt) (table.Attempt, error) {
	at := slices.IndexFunc(attempt.Modifiers, func(m table.Modifier) bool { return m.Name == OtherSpecies.Name && len(m.On) > 0 })
	ability := attempt.Ability
	if at < 0 || (ability.IsBare() && ability.Multiple.Times == 0) {
		return attempt, nil
	}
	if !isAppearance(ability) {
		return attempt, refusal.Newf("Another species takes %d off APP, as in /roll app*3. For another roll, give a number: modifier:-5",
			strangeness)
	}
	attempt.Modifiers = slices.Clone(attempt.Modifiers)
	attempt.Modifiers[at] = otherSpeciesIn(ability)
	return attempt, nil
}

// hauntings are the influences of the spirits that hide in the body. Their name does not give the spirit away.
func (s *Sheet) hauntings() (all table.Effects) {
	for _, p := range s.Possessors {
		if kind, _ := creatures.Shelf.Get(s.Homebrew, p.Species); p.Covert && len(kind.Haunting) > 0 {
			all = append(all, table.Effect{Name: "unease", Modifiers: kind.Haunting})
		}
	}
	return all
}

// CheckTeachable refuses magic to a creature whose Intelligence is fixed, or that has none, and to a dragonewt beyond its first stage.
func (s *Sheet) CheckTeachable() error {
	switch {
	case !s.isSentient():
		return refusal.Newf("%s has no free INT, and cannot learn magic. The GM can give a spell with /magic grant.",
			cmp.Or(s.Name, s.Species))
	case len(s.Kind().Dragon) > 0:
		return refusal.Newf("%s has left all but dragon magic behind. The GM can give an outcast a spell with /magic grant.",
			cmp.Or(s.Name, s.Species))
	default:
		return nil
	}
}

func (s *Sheet) isSentient() bool {
	return s.Species == "" || (s.Has(table.Intelligence) && !s.Kind().FixedIntelligence)
}

// Unteachable names what an incomplete creature lacks to learn the skills of a category, if anything.
func (s *Sheet) Unteachable(category string) string {
	switch category {
	case "communication", "knowledge", core.MagicSkills, core.ReasoningSkills:
		return prose.If(!s.isSentient(), "free INT")
	case "agility", "manipulation":
		return prose.If(s.Species != "" && !s.Has(table.Dexterity), "DEX")
	default:
		return ""
	}
}
