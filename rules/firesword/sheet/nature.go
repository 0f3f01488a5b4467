package sheet

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Briefing is what the GM must judge of a creature that has just been brought in.
func (s *Sheet) Briefing() []string {
	lines := prose.Given(s.Kind().Judge)
	for _, feature := range s.DemonicFeatures() {
		if feature.Judge != "" {
			lines = append(lines, feature.Name+". "+feature.Judge)
		}
	}
	return lines
}

// HasNoLivingFlesh is true of what no poison or disease can work on: an elemental, an animation, a spirit or a walking corpse.
func (s *Sheet) HasNoLivingFlesh() bool {
	fleshless := []creatures.Trait{creatures.Elemental, creatures.Animated, creatures.Spirit, creatures.Tattered}
	return slices.ContainsFunc(fleshless, s.Kind().Has)
}

// IsDeaf is true of one who has an effect or an affliction of that name.
func (s *Sheet) IsDeaf() bool {
	marks := slices.Concat(s.Afflictions, s.Effects.Names())
	return slices.ContainsFunc(marks, func(name string) bool { return strings.EqualFold(name, "deaf") })
}

// CheckKnowable refuses a divine spell that none of the character's kind ever knows (pp. 142, 143).
func (s *Sheet) CheckKnowable(name string) error {
	kind := s.Kind()
	spell, _ := spells.Shelf.Get(s.Homebrew, name)
	bars := func(m table.Modifier) bool {
		return m.Aspect == table.Forbid && m.Bears([]string{"cast", "divine", spell.Family()})
	}
	if slices.ContainsFunc(kind.Modifiers, bars) {
		return refusal.Newf("No %s knows %s (p. %d). The GM can overrule that with /magic grant.", kind.Name, name, kind.Page)
	}
	return nil
}

// surroundings are what the circumstances of the character's kind do to them as things stand.
func (s *Sheet) surroundings() (effects table.Effects) {
	for _, circumstance := range s.Kind().Circumstances {
		effect := table.Effect{Name: "not " + strings.ToLower(circumstance.Name), Modifiers: circumstance.Otherwise}
		if slices.ContainsFunc(s.Effects, func(borne table.Effect) bool { return strings.EqualFold(borne.Name, circumstance.Name) }) {
			effect = table.Effect{Name: circumstance.Name, Modifiers: circumstance.Modifiers}
		}
		effects = append(effects, effect)
	}
	for _, each := range s.Kind().Pack {
		each.Amount *= s.Pack
		effects = append(effects, table.Effect{Name: "pack", Modifiers: table.Modifiers{each}})
	}
	return effects
}

// featuresField gives and takes what goes with each feature that is written in or struck out.
func (s *Sheet) featuresField() table.Field {
	field := table.ListField("Features", &s.Features, table.SetByGM, spelledAs(creatures.Features, s))
	write := field.Set
	field.Set = func(value string) error {
		had, hadNames := s.DemonicFeatures(), slices.Clone(s.Features)
		if err := write(value); err != nil {
			return err
		}
		for _, feature := range had {
			if feature.Gift != nil && !slices.Contains(s.Features, feature.Name) {
				s.Effects.RemoveNamed(feature.Gift.Name)
			}
		}
		for _, feature := range s.DemonicFeatures() {
			if slices.Contains(hadNames, feature.Name) {
				continue
			}
			if err := s.endow(feature); err != nil {
				return err
			}
		}
		return nil
	}
	return field
}

func (s *Sheet) bestow(feature creatures.Feature) error {
	if feature.Gift == nil {
		return nil
	}
	gift := *feature.Gift
	if spell, listed := spells.Shelf.Get(s.Homebrew, feature.Spell); listed {
		worked := spell.Effect(spells.Working{Effect: max(1, feature.Effect)})
		gift.Modifiers, gift.Magic = slices.Concat(worked.Modifiers, gift.Modifiers), worked.Magic
		gift.Magic.Caster, gift.Magic.Power = s.Name, s.Characteristics[table.Power]
	}
	return s.Effects.Add(gift)
}

// RenewGifts brings back the gifts that return at this moment, one of those at which a feature Renews.
func (s *Sheet) RenewGifts(moment string) {
	for _, feature := range s.DemonicFeatures() {
		if feature.Renews == moment {
			// One who bears as many effects as a sheet holds goes without.
			_ = s.bestow(feature)
		}
	}
}

// TryLuck spends a demon's one critical parry or resistance, where that would win and nothing less could (p. 134).
func (s *Sheet) TryLuck(attack table.Roll, defence *table.Roll) {
	lucky := table.Roll{Level: table.Critical, Value: min(defence.Effective, 20)}
	plain := table.Roll{Level: table.Success, Value: lucky.Value}
	if !attack.Beats(*defence) || !attack.Beats(plain) || attack.Beats(lucky) {
		return
	}
	spent := s.Effects.Remove(func(effect table.Effect) bool { return effect.Modifiers.Has(aspects.LuckyParry) })
	if len(spent) > 0 {
		defence.Level, defence.Value, defence.Remarks = lucky.Level, lucky.Value, slices.Concat(defence.Remarks, spent)
	}
}

// Immune is the critical with which a demon always resists magic or spirit combat, if it does (p. 134).
func Immune(ability table.Ability) (roll table.Roll, is bool) {
	immunity, is := ability.Modifiers.Find(aspects.Immunity)
	if is {
		roll = table.Attempt{Ability: ability}.Begin()
		roll.Level, roll.Value, roll.Remarks = table.Critical, roll.Effective, []string{immunity.Name}
	}
	return roll, is
}
