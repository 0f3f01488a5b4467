package sheet

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// Health is the harm that a character has taken.
type Health struct {
	// Wounds are the damage in each location, and under core.General that which has none.
	Wounds map[string]int `json:"wounds,omitempty" toml:"wounds,omitempty"`
	// Maimed limbs stay useless, however they heal.
	Maimed []string `json:"maimed,omitempty" toml:"maimed,omitempty"`
	// Bleeding locations each cost a hit point a round, and Treated ones have had their first aid.
	Bleeding []string `json:"bleeding,omitempty" toml:"bleeding,omitempty"`
	Treated  []string `json:"treated,omitempty" toml:"treated,omitempty"`
	// Staunched locations bleed again when the spell that holds them ends.
	Staunched []string `json:"staunched,omitempty" toml:"staunched,omitempty"`
	// Shocked is from a maiming, until it is treated or the episode ends.
	Shocked bool `json:"shocked,omitempty" toml:"shocked,omitempty"`
	Dead    bool `json:"dead,omitempty" toml:"dead,omitempty"`
	// Fatigue is the short-term levels of it that have been lost.
	Fatigue int `json:"fatigue,omitempty" toml:"fatigue,omitempty"`
	// Rested is the time towards the next week's healing.
	Rested table.GameTime `json:"rested,omitempty" toml:"rested,omitempty"`
	// Quickened is the minutes of that time for which a spell has sped the healing, times what it adds.
	Quickened int `json:"quickened,omitempty" toml:"quickened,omitempty"`
	// GivenHitPoints stands in for the hit points of a foe whose characteristics nobody gave.
	GivenHitPoints int `json:"hit_points,omitempty" toml:"hit_points,omitempty"`
}

// HitPoints are those of the whole body when unhurt. Someone with none cannot be wounded.
func (s *Sheet) HitPoints() int {
	if s.cache != nil {
		return s.summarize().hitPoints
	}
	return s.countHitPoints()
}

func (s *Sheet) countHitPoints() int {
	points := s.Characteristic(table.Constitution) + s.Characteristic(table.Size)
	if s.Has(table.Constitution) && s.Has(table.Size) {
		points = core.RoundedUp(points, 2)
	}
	points = cmp.Or(s.GivenHitPoints, points)
	if points == 0 {
		return 0
	}
	return max(1, points+s.ModifiersOn(core.OnHitPoints, core.General).Sum(core.OnHitPoints))
}

// HitPointsIn are a location's when unhurt.
func (s *Sheet) HitPointsIn(location core.Location) int { return s.shareOf(s.HitPoints(), location) }

func (s *Sheet) shareOf(hitPoints int, location core.Location) int {
	isGeneral := func(m table.Modifier) bool { return len(m.On) == 0 }
	own := slices.DeleteFunc(s.ModifiersOn(core.OnHitPoints, location.Tags()...), isGeneral)
	return s.Anatomy().ShareOf(hitPoints, location) + own.Sum(core.OnHitPoints)
}

// Damage is all that the character has taken.
func (s *Sheet) Damage() int {
	if s.cache != nil {
		return s.summarize().damage
	}
	return s.sumWounds()
}

func (s *Sheet) sumWounds() (sum int) {
	for _, points := range s.Wounds {
		sum += points
	}
	return sum
}

// IsUseless reports whether a location is out of hit points, maimed or disabled.
func (s *Sheet) IsUseless(location core.Location) bool {
	wound := s.Wounds[location.Name]
	return (wound > 0 && wound >= s.HitPointsIn(location)) || slices.Contains(s.Maimed, location.Name) ||
		len(s.ModifiersOn(core.Disable, location.Tags()...)) > 0
}

func (s *Sheet) Incapacity() string {
	if s.cache == nil {
		return s.findIncapacity()
	}
	return s.summarize().incapacity
}

// senseless leaves out whoever is down but awake, and a spirit that has left its body lying.
func (s *Sheet) senseless() string {
	state := s.Incapacity()
	if state == "" || state == "incapacitated" || len(s.ModifiersOn(Bodiless)) > 0 {
		return ""
	}
	return state
}

func (s *Sheet) findIncapacity() string {
	switch {
	case s.Dead:
		return "dead"
	case s.isHelpless():
		return "helpless"
	case len(s.ModifiersOn(core.Unshakable)) > 0:
		return ""
	case s.Stored != nil && *s.Stored == 0 && !s.isControlled(), s.Damage() > 0 && s.Damage() >= s.HitPoints(), s.HasLost(core.Head):
		return "unconscious"
	case s.Shocked || s.Fatigue > Exhausted || s.HasLost(core.Chest) || s.HasLost(core.Abdomen):
		return "incapacitated"
	default:
		return ""
	}
}

// isHelpless lets a berserker off what only incapacitates, which is marked as no bar to the unshakable.
func (s *Sheet) isHelpless() bool {
	if len(s.ModifiersOn(core.Helpless)) == 0 {
		return false
	}
	return len(s.ModifiersOn(core.Unshakable)) == 0 || len(s.ModifiersOn(core.Helpless, string(core.Unshakable))) > 0
}

// isControlled is true of a spirit or an elemental that obeys, as it must even with no magic points left.
func (s *Sheet) isControlled() bool {
	isControl := func(spell string) bool { return strings.HasPrefix(spell, "Control ") }
	return len(s.ModifiersOn(table.Obeys)) > 0 &&
		(s.IsSpirit() || slices.Contains(s.Kind().Traits, "elemental") || slices.ContainsFunc(s.Effects.Spells(), isControl))
}

// HasLost reports whether any location of a kind is useless.
func (s *Sheet) HasLost(kind core.Limb) bool { return s.CountLost(kind) > 0 }

// CountLost is how many locations of a kind are useless.
func (s *Sheet) CountLost(kind core.Limb) (count int) {
	if s.cache != nil && s.Impairment().useless == [2]uint64{} {
		return 0
	}
	disables := func(effect table.Effect) bool { return effect.Modifiers.Has(core.Disable) }
	isWhole := len(s.Wounds)+len(s.Maimed) == 0
	if isWhole && !slices.ContainsFunc(s.Effects, disables) && !slices.ContainsFunc(s.lastingInfluences(), disables) {
		return 0
	}
	for _, location := range s.Anatomy().Locations {
		if location.Kind == kind && s.IsUseless(location) {
			count++
		}
	}
	return count
}

// IsProne reports whether the character has been knocked down, or has lost the use of half their legs.
func (s *Sheet) IsProne() bool {
	lost := s.CountLost(core.Leg)
	return (lost > 0 && 2*lost >= s.Anatomy().Count(core.Leg)) || len(s.Effects.BearingOn(core.Prone)) > 0
}

// Healthy is the Condition of someone unhurt.
const Healthy = "healthy"

// Condition is the character's health in a word.
func (s *Sheet) Condition() string {
	switch incapacity := s.Incapacity(); {
	case incapacity != "":
		return incapacity
	case s.Damage() > 0:
		return "wounded"
	default:
		return Healthy
	}
}

func (s *Sheet) Vitals() table.Vitals {
	locations, hitPoints := map[string]int{}, s.HitPoints()
	for _, location := range s.Locations() {
		locations[location.Name] = s.shareOf(hitPoints, location) - s.Wounds[location.Name]
	}
	return table.Vitals{
		Condition: s.Condition(), MagicPoints: s.MagicPoints(), HitPoints: hitPoints, Left: hitPoints - s.Damage(),
		Locations: locations,
	}
}

// Locations are where the character can be hit. A spirit has none.
func (s *Sheet) Locations() []core.Location {
	if s.HitPoints() == 0 && s.IsSpirit() {
		return nil
	}
	return s.Anatomy().Locations
}
