// Package casting is what all of RuneQuest's kinds of magic share: paying, getting through defenses, overcoming
// resistance, taking effect, and ending. Each kind plugs in as an Art.
package casting

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// An Art is one kind of magic.
type Art interface {
	Book() spells.Book
	// Known names the spells that a caster has.
	Known(caster *table.Combatant) []string
	// Plan fills in what the casting takes, or refuses it. It draws no dice and changes no sheet.
	Plan(p *Plan) error
	// Complete gives a plan its duration and its spell's own procedure, however it is paid for.
	Complete(p *Plan) error
}

// A Plan is a casting, worked out before any die is drawn.
type Plan struct {
	Fight *table.Fight
	table.Invocation
	Spell spells.Spell
	Sheet *sheet.Sheet
	// Relic is the item, and Partner the linked mind, that the spell or its magic points come from.
	Relic   *sheet.Relic
	Partner *table.Combatant

	// Intensity is its points. Cost is the magic points of a success, with the backing, and Fuel those that feed its effect.
	Intensity, Cost, Fuel int
	// Ranks is the whole casting time.
	Ranks int
	// CeremonyRanks are spent on Ceremony before it, and are added to Ranks once the art has set those.
	CeremonyRanks int
	// Hours is how long a ritual takes, if not an hour for each point of the spell or of POW, whichever is more.
	Hours int
	// Takes is that time exactly, where whole hours will not do.
	Takes table.GameTime
	// Ability is nil for a spell that needs no roll.
	Ability *table.Ability
	// Force is the magic points with which it attacks, and Toughness what it has against dispelling beyond its points.
	Force, Toughness int
	// ByIntensity says that Force is no magic points, and Doubled that Toughness matches each point of the spell.
	ByIntensity, Doubled bool
	// Sacrifice is the POW that a ritual takes.
	Sacrifice  int
	Metres     int
	MaxTargets int
	// Lasts is 0 for a spell that stays until it is removed.
	Lasts table.GameTime
	// Unhindered can be cast by someone who is down, and waits for no turn.
	Unhindered bool
	// Waived is the GM's word that its conditions are met.
	Waived bool
	// Secret is rolled by the GM, who says what comes of it.
	Secret bool

	// Lines, Priced and Limit go into the table.Preview.
	Lines  []string
	Priced bool
	Limit  int

	// Price is the magic points for a level of the roll, if not Cost for a success and 1 for anything less.
	Price func(table.Level) int
	// Paid follows the roll, whatever that was. Instead takes the place of landing.
	Paid, Instead func(*Act)
	// Holds is a further test of a target who has been overcome. It tells why one escapes.
	Holds func(*Act, *table.Combatant) bool
	// Deed follows the Outcome, for each target that it took hold of.
	Deed func(*Act, *table.Combatant)
	// Shape can alter an effect before it is borne.
	Shape func(*table.Combatant, *table.Effect)
	// Also land with it, under one resistance roll.
	Also []*Plan

	// Weight is that of the spell's book.
	Weight int

	rules Rules
	// whole is the plan that this one is a further spell of, if any.
	whole *Plan
	// words are those of With that nobody has taken yet.
	words *[]string
	// store is the relic whose magic points are spent before the caster's.
	store *sheet.Relic
	// ally is the allied spirit who casts in the caster's place, if one does.
	ally *sheet.Relic
	// refused means that even a friend does not accept the spell.
	refused bool
	// toDispel is the spell that a dispelling is aimed at, if any.
	toDispel string
}

// NewPlan returns a plan that its Art has yet to fill in.
func (r Rules) NewPlan(fight *table.Fight, invocation table.Invocation, book spells.Book, spell spells.Spell) *Plan {
	s := sheet.Of(invocation.Caster)
	return &Plan{
		Fight: fight, Invocation: invocation, Spell: spell, Sheet: s, Intensity: spell.Least(), Force: s.MagicPoints(), MaxTargets: 1,
		rules: r, Weight: book.Weight, words: new(names.Split(invocation.With)),
	}
}

// Another is NewPlan for a further spell of the same kind in the same casting.
func (p *Plan) Another(spell spells.Spell) *Plan {
	other := p.rules.NewPlan(p.Fight, p.Invocation, spells.Book{Weight: p.Weight}, spell)
	other.words, other.Relic, other.Force = p.words, p.Relic, p.Force
	other.whole = p
	return other
}

// IsCastWith reports whether a spell is part of the same casting.
func (p *Plan) IsCastWith(spell string) bool {
	whole := cmp.Or(p.whole, p)
	return whole.Spell.Name == spell || slices.ContainsFunc(whole.Also, func(part *Plan) bool { return part.Spell.Name == spell })
}

// Skilled makes the casting a roll of an ability, or of the level that the GM has named, with any Ceremony.
func (p *Plan) Skilled(ability table.Ability) {
	if p.Skill > 0 {
		ability = table.Ability{Name: p.Spell.Name, Level: p.Skill}
	}
	ability.Modifiers = ability.Modifiers.With(table.OnSkill, "Ceremony", p.Ceremony)
	p.Ability = &ability
}

// IsGranted reports whether the GM's word stands in for a spell that the sheet lacks, or has used up.
func (p *Plan) IsGranted() bool { return p.Skill > 0 || p.IsGMsOwn() }

// Size sets the Intensity to the points asked for, or else to the usual. Most is what the caster has.
func (p *Plan) Size(usual, most int) error {
	spell := p.Spell
	p.Intensity = cmp.Or(p.Points, usual)
	switch {
	case !spell.Variable && p.Points > 0 && p.Points != spell.Least():
		return refusal.Newf("%s is always %s. Use backing to get it through defenses.", spell.Name, Points(spell.Least()))
	case !spell.Variable:
		p.Intensity = spell.Least()
	case p.Intensity < spell.Least():
		return refusal.Newf("%s takes at least %s.", spell.Name, Points(spell.Least()))
	}
	if p.Intensity > most {
		return refusal.Newf("%s has %s of %s, not %d.", p.Caster.Name, Points(most), spell.Name, p.Intensity)
	}
	if spell.Spread == spells.ByPoint && p.Points == 0 {
		p.Intensity = min(most, spell.Least()+max(0, len(p.At)-1))
	}
	return nil
}

func Points(count int) string { return prose.Count(count, "point") }

func (p *Plan) IsOnCaster() bool { return slices.Equal(p.Targets(), []*table.Combatant{p.Caster}) }

// Redirect sends the spell, once it is paid for, at someone who is not in the scene.
func (p *Plan) Redirect(find func(*Act) *table.Combatant) {
	paid := p.Paid
	p.Paid = func(a *Act) {
		if paid != nil {
			paid(a)
		}
		a.At = []*table.Combatant{find(a)}
	}
}

// Targets are those that were named, or else the caster.
func (p *Plan) Targets() []*table.Combatant {
	if len(p.At) == 0 && p.Power == 0 {
		return []*table.Combatant{p.Caster}
	}
	return p.At
}

// Take reports whether With has a word, and counts it as understood.
func (p *Plan) Take(word string) bool {
	return p.take(func(given string) bool { return names.Same(given, word) })
}

// Unread are the words of With that nobody has taken yet. Recall adds some from an earlier casting.
func (p *Plan) Unread() []string { return slices.Clone(*p.words) }

func (p *Plan) Recall(words []string) {
	*p.words = slices.Concat(*p.words, words)
	p.With = strings.Join(prose.Given(p.With, strings.Join(words, ", ")), ", ")
}

var numeral = regexp.MustCompile(`\d{1,4}`)

// TakeNumber is Take for a word that comes with a number: "3 days", or "siz 15".
func (p *Plan) TakeNumber(word string) (number int, given bool) {
	given = p.take(func(entry string) bool {
		digits, rest := numeral.FindString(entry), names.Fold(numeral.ReplaceAllString(entry, ""))
		if digits == "" || (rest != names.Fold(word) && rest+"s" != names.Fold(word)) {
			return false
		}
		// The pattern admits only numbers that fit.
		number, _ = strconv.Atoi(digits)
		return true
	})
	return number, given
}

// TakeLength takes the time that With gives to a rite of no fixed length, as in "30 minutes", "3 hours" or "2 days".
func (p *Plan) TakeLength() table.GameTime {
	minutes, _ := p.TakeNumber("minutes")
	hours, _ := p.TakeNumber("hours")
	days, _ := p.TakeNumber("days")
	return table.GameTime(minutes)*table.Minute + table.GameTime(hours)*table.Hour + table.GameTime(days)*table.Day
}

func (p *Plan) take(wanted func(string) bool) bool {
	before := len(*p.words)
	*p.words = slices.DeleteFunc(*p.words, wanted)
	return len(*p.words) < before
}

// Without refuses some options of /cast, by name.
func (p *Plan) Without(options ...string) error {
	for _, option := range []struct {
		name  string
		given bool
	}{
		{"effect", p.Effect > 0}, {"duration", p.Duration != ""}, {"range", p.Range != ""}, {"ease", p.Ease != nil},
		{"extension", p.Extension > 0}, {"area", p.Area > 0}, {"subtlety", p.Subtlety > 0}, {"prayer", p.Prayer > 0},
		{"against", p.Against != ""}, {"location", p.Location != ""},
	} {
		if option.given && slices.Contains(options, option.name) {
			return refusal.Newf("%s is a %s spell, and has no use for %s. Leave that out.", p.Spell.Name, p.Spell.Kind, option.name)
		}
	}
	return nil
}
