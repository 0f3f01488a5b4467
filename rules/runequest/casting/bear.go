package casting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// catatonia, less the victim's POW, is the days that a spell of spells.ThirtyLessPower lasts.
const catatonia = 30

// Bear leaves the lasting part of an outcome on a target.
func (a *Act) Bear(target *table.Combatant, outcome spells.Outcome) {
	spell := a.Spell
	if a.cancels(target) {
		return
	}
	effect := table.Effect{
		Name: spell.Sized(a.Intensity), Modifiers: a.modifiersFor(sheet.Of(target), outcome), Until: a.expiry(target, outcome.Lasts),
		Group: cmp.Or(spell.Group, spell.Base), EndsOn: slices.Clone(outcome.EndsOn), Note: outcome.NoteAt(a.Intensity),
		Magic: table.Magic{Spell: spell.Name, Kind: string(spell.Kind), Points: a.Intensity, Backing: a.Toughness, Caster: a.Caster.Name},
	}
	effect.Magic.SecretFigures, effect.Magic.Doubled = isFoe(a.Caster), a.Doubled
	wait := a.postpone(&effect.Until)
	if spell.Timing != spells.Instant {
		effect.Magic.Effect = a.Intensity * a.Weight
	}
	if a.exceedsDouble(sheet.Of(target), outcome) {
		effect.Note += ", held to double"
	}
	if spell.Weapon != "" {
		a.arm(target, &effect)
	}
	if a.Shape != nil {
		a.Shape(target, &effect)
	}
	if spell.Timing == spells.Active && !a.Free {
		a.sustain(target, &effect)
	}
	if !a.put(target, effect) {
		return
	}
	target.Submit(effect)
	lasting := effect.Until.String()
	if effect.Until.Time > 0 {
		lasting = "for " + (effect.Until.Time - a.Fight.Now - wait).Span() + prose.If(wait > 0, " after the ritual")
	}
	title := strings.Replace(effect.Name, spell.Sized(a.Intensity), a.titleFor(a.Caster, target), 1)
	a.Tell(target, target.Name+": "+title, strings.TrimPrefix(effect.Note+", "+lasting, ", "))
	if sheet.Of(target).SunCancels(effect.Name) {
		a.Tell(target, spell.Name+" and the sunlight cancel out on "+target.Name+", for as long as both last.", "")
	}
	if effect.Modifiers.Has(core.Helpless) && outcome.Trial == nil {
		a.Ends(target, target.Effects().Notice(core.Senseless))
	}
	if spell.Hostile && spell.Is(spells.Mind) && target != a.Caster && !effect.Modifiers.Has(core.Helpless) {
		a.Add(harm.Disturb(target, a.effectDice()))
	}
	if effect.Modifiers.Has(core.Stamina) {
		a.Add(harm.Tire(target, 0))
	}
}

// postpone keeps a brief spell from running out within its own ritual, whose time has yet to pass. It returns that time.
func (a *Act) postpone(until *table.Expiry) table.GameTime {
	if until.Time == 0 || until.Time-a.Fight.Now >= table.Day || a.Caster.InFight() {
		return 0
	}
	until.Time += a.ritualTime()
	return a.ritualTime()
}

func (a *Act) put(target *table.Combatant, effect table.Effect) bool {
	effect.Name = fmt.Sprintf("%.60s", effect.Name)
	if err := target.Effects().Add(effect); err != nil {
		a.Tell(target, err.Error(), "")
		return false
	}
	return true
}

// cancels ends an opposite spell, which uses this one up.
func (a *Act) cancels(target *table.Combatant) bool {
	ended := target.Effects().Remove(func(effect table.Effect) bool { return slices.Contains(a.Spell.Cancels, effect.Magic.Spell) })
	for _, name := range ended {
		a.Tell(target, a.Spell.Name+" and "+name+" cancel out on "+target.Name+".", "")
	}
	return len(ended) > 0
}

// modifiersFor holds a characteristic to double, and with it whatever else the same points give.
func (a *Act) modifiersFor(s *sheet.Sheet, outcome spells.Outcome) table.Modifiers {
	all, points := slices.Clone(outcome.Modifiers), a.Intensity
	for _, each := range outcome.Each {
		if base := a.raised(s, each.Modifier); base > 0 {
			points = min(points, core.RoundedUp(base*max(1, each.Per), each.Amount))
		}
	}
	for _, each := range outcome.Each {
		all = append(all, each.At(points))
	}
	for at, modifier := range all {
		if base := a.raised(s, modifier); base > 0 {
			all[at].Amount = min(modifier.Amount, base)
		}
		all[at].On = a.about(modifier.On)
	}
	return all
}

func (a *Act) exceedsDouble(s *sheet.Sheet, outcome spells.Outcome) bool {
	return slices.ContainsFunc(outcome.Each, func(each spells.Scaled) bool {
		base := a.raised(s, each.Modifier)
		return base > 0 && each.At(a.Intensity).Amount > base
	})
}

// byCurrent is the tag of a spell that can only double what a lowered characteristic now is.
const byCurrent = "doubles the current"

// raised is the level of the characteristic that a modifier adds to, or 0.
func (a *Act) raised(s *sheet.Sheet, modifier table.Modifier) int {
	if modifier.Aspect != core.OnCharacteristic || modifier.Amount <= 0 || len(modifier.On) == 0 {
		return 0
	}
	key, _ := table.CharacteristicNamed(a.about(modifier.On)[0])
	if own := s.Characteristics[key]; own > 0 && a.Spell.Is(byCurrent) {
		return max(1, min(own, s.Characteristic(key)))
	}
	return s.Characteristics[key]
}

// about replaces the word "subject" in some tags with the spell's subject.
func (a *Act) about(tags []string) (filled []string) {
	subject := a.Spell.Subject
	if key, isOne := table.CharacteristicNamed(subject); isOne {
		subject = string(key)
	}
	for _, tag := range tags {
		filled = append(filled, strings.ReplaceAll(tag, "subject", subject))
	}
	return filled
}

func (a *Act) expiry(target *table.Combatant, lasts string) table.Expiry {
	span := a.Lasts
	switch lasts {
	case "":
	case spells.HalfPower:
		span = table.Day * table.GameTime(max(1, core.RoundedUp(a.Sheet.Characteristic(table.Power), 2)))
	case spells.ThirtyLessPower:
		span = table.Day * table.GameTime(max(1, catatonia-sheet.Of(target).Characteristic(table.Power)))
	default:
		// It was checked with its entry.
		until, _ := a.Fight.ParseDuration(lasts)
		if until.Time == 0 {
			return until
		}
		span = until.Time - a.Fight.Now
	}
	if span == 0 {
		return table.Expiry{}
	}
	until := table.Expiry{Time: a.Fight.Now + span}
	if target.InFight() {
		until.OddRounds = roundsGone(a.Fight)
	}
	return until
}
