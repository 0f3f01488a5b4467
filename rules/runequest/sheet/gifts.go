package sheet

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// A Tier is how far a shaman specializes in an ability.
type Tier string

const (
	Primary   Tier = "primary"
	Secondary Tier = "secondary"
	Tertiary  Tier = "tertiary"
)

// Tiers are best first. A shaman has one ability of the first, two of the second and three of the third.
var Tiers = []Tier{Primary, Secondary, Tertiary}

// A Gift is a shamanic ability as one shaman has it.
type Gift struct {
	Name string `json:"name" toml:"name"`
	Tier Tier   `json:"tier" toml:"tier"`
	// Tradition taught it, and its taboos guard it.
	Tradition string `json:"tradition,omitempty" toml:"tradition,omitempty"`
	// Level and Figure are the GM's, and serve where the campaign has no scale for them.
	Level  int `json:"level,omitempty" toml:"level,omitempty"`
	Figure int `json:"figure,omitempty" toml:"figure,omitempty"`
}

// Gift returns an ability as it works now. Its level is 0 if it does not, or if the character lacks it.
func (s *Sheet) Gift(name string) Gift {
	if gift := table.First(s.Gifts, func(gift Gift) bool { return gift.Name == name }); gift != nil {
		return s.Working(*gift)
	}
	return Gift{}
}

// Working applies taboos, the moon, and a campaign's scales: "Primary Ability" and its like give a level by the
// fetch's Power, and one with an ability's name gives its figure by level.
func (s *Sheet) Working(gift Gift) Gift {
	if slices.Contains(s.Broken, gift.Tradition) || s.Fetch == 0 {
		gift.Level, gift.Figure = 0, 0
		return gift
	}
	moon := settings.HalfMoon
	if tradition, _ := traditions.Shelf.Get(s.Homebrew, gift.Tradition); tradition.Lunar {
		moon = settings.MoonOver(s.Homebrew)
	}
	tier, usual := gift.Tier, s.scaled(string(gift.Tier)+" ability", s.Fetch, max(1, gift.Level))
	switch {
	case moon == settings.CrescentMoon && tier == Primary:
		tier = Secondary
	case moon == settings.CrescentMoon || moon == settings.DarkMoon:
		tier = Tertiary
	}
	// Without a scale, another ability of the lower tier shows what that tier's level is.
	if at := slices.IndexFunc(s.Gifts, func(other Gift) bool { return other.Tier == tier }); at >= 0 && tier != gift.Tier {
		gift.Level = min(gift.Level, s.Gifts[at].Level)
	}
	gift.Level = s.scaled(string(tier)+" ability", s.Fetch, max(1, gift.Level))
	if moon == settings.FullMoon {
		gift.Level++
	}
	// The table of figures is missing, so one that no scale gives changes in proportion to the level.
	if gift.Level != usual && usual > 0 {
		gift.Figure = core.RoundedUp(gift.Figure*gift.Level, usual)
	}
	gift.Figure = s.scaled(gift.Name, gift.Level, gift.Figure)
	if gift.Level == 0 {
		gift.Figure = 0
	}
	return gift
}

func (s *Sheet) scaled(scale string, number, otherwise int) int {
	if _, defined := core.Scales.Get(s.Homebrew, scale); defined {
		return max(0, core.Read(s.Homebrew, scale, number).Value)
	}
	return otherwise
}

func (s *Sheet) giftInfluences() (effects table.Effects) {
	for _, gift := range s.Gifts {
		ability, _ := traditions.Abilities.Get(s.Homebrew, gift.Name)
		effect := table.Effect{Name: gift.Name}
		for _, modifier := range ability.Gives {
			modifier.Amount = s.Working(gift).Figure
			if modifier.Amount > 0 {
				effect.Modifiers = append(effect.Modifiers, modifier)
			}
		}
		if gift.Name == traditions.SpiritAffinity && s.Working(gift).Level > 0 {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{
				Aspect: core.Shunned, Amount: s.Working(gift).Level, On: []string{"communication", table.Charm.Name()},
			})
		}
		if len(effect.Modifiers) > 0 {
			effects = append(effects, effect)
		}
	}
	return effects
}

func (s *Sheet) checkGifts() error {
	if len(s.Gifts) > table.MaxListed {
		return refusal.Newf("A shaman has at most %d abilities.", table.MaxListed)
	}
	for at := range s.Gifts {
		gift := &s.Gifts[at]
		ability, err := traditions.Abilities.Match(s.Homebrew, "shamanic ability", gift.Name)
		if err != nil {
			return err
		}
		gift.Name = ability.Name
		if err := table.ChoiceField("Tier", &gift.Tier, table.SetByGM, Tiers...).Set(string(gift.Tier)); err != nil {
			return err
		}
		if err := checkNamed("ability", gift.Name, gift.Level, gift.Figure); err != nil {
			return err
		}
		if len(s.Traditions) > 0 && !slices.Contains(s.Traditions, gift.Tradition) {
			gift.Tradition = s.Traditions[0]
		}
	}
	return checkNamed("fetch", "of a shaman", s.FetchSpent)
}
