package spells

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// Lasting is what a spell leaves on its target.
type Lasting struct {
	// Lasts is Instant or a duration such as "2 rounds", "1 week" or "permanent". Empty is the episode, or what a sorcerer pays for.
	Lasts     string          `toml:"lasts,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Each are modifiers whose amounts are for each point of effect. Champion replaces Modifiers for a bearer who is one.
	Each     table.Modifiers `toml:"each,omitempty"`
	Champion table.Modifiers `toml:"champion,omitempty"`
	// Initiates keeps Modifiers from a bearer who is a layman (p. 56).
	Initiates bool `toml:"initiates,omitempty"`
	// CharmSteps add 1 to the skills that Each is on, for each that the bearer's Charm reaches at the time of a roll.
	CharmSteps []int `toml:"charm_steps,omitempty"`
	// Tiers are tags, of which each point of effect takes in one more.
	Tiers []string `toml:"tiers,omitempty"`
	// EndsOn and Uses are an effect's. The uses are for each point of effect.
	EndsOn []string `toml:"ends_on,omitempty"`
	Uses   int      `toml:"uses,omitempty"`
	// Escape is a roll that ends it.
	Escape *Trial `toml:"escape,omitempty"`
	// Contests are rolls that someone can choose to make against it.
	Contests []Contest `toml:"contests,omitempty"`
	// Note is what the GM must decide, or the table keep in mind.
	Note string `toml:"note,omitempty"`
}

// A Working is what one casting brings to a spell.
type Working struct {
	// Effect is how much of it there is: a sorcerer's effect, or a stack's points. 0 means 1.
	Effect int
	// Skill is the caster's, and Source their deity or school.
	Skill  int
	Source string
	// CultSkills are the deity's. With none, every skill counts as one.
	CultSkills []string
	// Champion and Layman are the bearer's.
	Champion bool
	Layman   bool
}

// Points is the spell's size: a divine one's cost, or a sorcery spell's intensity.
func (s Spell) Points(effect int) int {
	if s.Kind == Sorcery {
		return s.Intensity(effect)
	}
	return s.Cost * max(effect, 1)
}

// Effect is the spell as its target bears it, with no end.
func (s Spell) Effect(w Working) table.Effect {
	effect := s.leave(s.Name, s.Lasting, w)
	effect.Group = s.Family()
	if s.Covers != nil {
		effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: Covering, Amount: s.Covers.Paces})
	}
	if slices.ContainsFunc(s.Modifiers, func(m table.Modifier) bool { return slices.Contains(m.On, CultSkill) }) {
		effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: table.BySource, On: []string{CultSkill}})
	}
	if len(s.Groups) > 0 {
		effect.Group = s.Groups[0]
	}
	return effect
}

// RiderEffect is Effect for one of the spell's riders.
func (s Spell) RiderEffect(rider Rider, w Working) table.Effect {
	effect := s.leave(rider.Name, rider.Lasting, w)
	effect.Group = rider.Group
	return effect
}

func (s Spell) leave(name string, l Lasting, w Working) table.Effect {
	w.Effect = max(w.Effect, 1)
	return table.Effect{
		Name: name, Modifiers: l.modifiers(w), EndsOn: slices.Clone(l.EndsOn), Uses: l.Uses * w.Effect, Note: l.Note,
		Magic: table.Magic{Spell: s.Name, Kind: string(s.Kind), Points: s.Points(w.Effect), Effect: w.Effect, Source: w.Source},
	}
}

func (l Lasting) modifiers(w Working) table.Modifiers {
	modifiers := slices.Clone(l.Modifiers)
	if w.Champion && len(l.Champion) > 0 {
		modifiers = slices.Clone(l.Champion)
	}
	if w.Layman && l.Initiates {
		modifiers = nil
	}
	for _, each := range l.Each {
		for _, step := range l.CharmSteps {
			modifiers = append(modifiers, table.Modifier{Aspect: CharmStep, Amount: step, On: each.On, Except: each.Except})
		}
		each.Amount *= w.Effect
		if len(l.CharmSteps) == 0 {
			modifiers = append(modifiers, each)
		}
	}
	for at, modifier := range modifiers {
		modifiers[at].On = w.spelledOut(modifier.On)
		modifiers[at].Except = slices.Concat(modifier.Except, l.Tiers[min(w.Effect, len(l.Tiers)):])
		if slices.Contains(atCastersSkill, modifier.Aspect) {
			modifiers[at].Amount = cmp.Or(modifier.Amount, w.Skill)
		}
	}
	return modifiers
}

func (w Working) spelledOut(tags []string) []string {
	at := slices.Index(tags, CultSkill)
	switch {
	case at < 0:
		return slices.Clone(tags)
	case len(w.CultSkills) == 0:
		return slices.Concat(tags[:at], []string{"skill"}, tags[at+1:])
	default:
		return slices.Concat(tags[:at], w.CultSkills, tags[at+1:])
	}
}

// Behind returns the part of the spell that left an effect: the rider of that name, or else its own.
func (s Spell) Behind(effect table.Effect) Lasting {
	name, _, _ := strings.Cut(effect.Name, NumberMark)
	if at := slices.IndexFunc(s.Riders, func(rider Rider) bool { return rider.Name == name }); at >= 0 {
		return s.Riders[at].Lasting
	}
	return s.Lasting
}

// CultSkill stands, among the tags of a spell's modifier, for each skill of the granting deity's cult.
const CultSkill = "cult skill"

// atCastersSkill are the aspects whose amount is the skill that cast the spell.
var atCastersSkill = []table.Aspect{ResistWith, DismissWith, Illusion, SeesIllusions, SeesMagic}

const (
	// An Illusion is plain to one who SeesIllusions by a spell cast with more skill (p. 83).
	Illusion      table.Aspect = "illusion"
	SeesIllusions table.Aspect = "sees illusions"
	// SeesMagic is Mage Sight, which meets a disguise with the skill of its caster (p. 71).
	SeesMagic table.Aspect = "sees magic"
	// ResistWith lets the bearer resist magic with this level in place of Power. It is the skill of the caster.
	ResistWith table.Aspect = "resist with"
	// DismissWith is the caster's skill too, with which so many DismissPoints meet hostile sorcery from outside (p. 77).
	DismissWith   table.Aspect = "dismiss with"
	DismissPoints table.Aspect = "dismiss points"
	// Melts destroys a weapon in the wound that it makes (p. 55). Lays sets its wielder's Power against a ghost's (p. 56).
	Melts table.Aspect = "melts"
	Lays  table.Aspect = "lays"
	// CharmStep adds 1 to a skill while the bearer's Charm is at least its amount (p. 66).
	CharmStep table.Aspect = "charm step"
	// Unboosted keeps other spells from adding to a blow's damage (p. 59).
	Unboosted table.Aspect = "unboosted"
	// BanishesSouls keeps those whom the bearer's weapon kills from a resurrection that does not beat the casting roll (p. 56).
	BanishesSouls table.Aspect = "banishes souls"
	// Sphere is a Power that a hostile spell must overcome before the bearer's own (p. 98).
	Sphere table.Aspect = "sphere"
	// SpellProof lets a hostile spell take hold only on a critical (p. 13).
	SpellProof table.Aspect = "spell proof"
	// FreeIntensity, FreeDuration and FreeEase are points that cost a sorcerer nothing, and take none of the limit (p. 153).
	FreeIntensity table.Aspect = "free intensity"
	FreeDuration  table.Aspect = "free duration"
	FreeEase      table.Aspect = "free ease"
	// Berserk keeps the bearer in the front rank and from flight (p. 56). One who Flees runs from the caster (p. 61).
	Berserk table.Aspect = "berserk"
	Flees   table.Aspect = "flees"
	// Charging ends a spell with the first round of melee, or with a round in which its bearer does not close in (p. 58).
	Charging table.Aspect = "charging"
	// Peaceable keeps the bearer from striking back in the round in which they are first attacked (p. 58).
	Peaceable table.Aspect = "peaceable"
	// Reach is the paces that a missile then flies (pp. 58, 69).
	Reach table.Aspect = "reach"
	// Rebirth brings the bearer back from one death, at the next full moon (p. 77).
	Rebirth table.Aspect = "rebirth"
	// OnRegeneration is added to Power for regaining magic points, and at most doubles it (p. 90).
	OnRegeneration table.Aspect = "regeneration"
)
