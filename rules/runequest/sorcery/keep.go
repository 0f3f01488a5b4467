package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// keeping is what will keep the spell up, if anything will.
func (d *design) keeping() sheet.Keeping {
	switch plan := d.shaping; {
	case d.tasked:
		return sheet.Tasked
	case d.shaping.Vested:
		return sheet.Vested
	case plan.Empowers(manipulation.Maintain):
		return sheet.Independent
	case plan.Uses(manipulation.Maintain):
		return sheet.Fed
	case plan.Ritual && plan.Uses(manipulation.Duration) && !plan.Empowers(manipulation.Duration) && !plan.Uses(manipulation.Preparation):
		return sheet.Attended
	default:
		return ""
	}
}

// countsDouble reports whether it is twice as hard to dispel, as an independent spell and one of ritual duration are.
func (d *design) countsDouble() bool {
	return (d.keeping() != "" && d.keeping() != sheet.Fed && !d.tasked) ||
		(d.shaping.Uses(manipulation.Duration) && d.shaping.IsRitual(manipulation.Duration))
}

func (d *design) planKeeping() error {
	bond, copies := d.keeping(), len(d.Targets())
	if bond == "" {
		return nil
	}
	if copies == 0 {
		return refusal.Newf("Only a spell on someone with a sheet can be maintained. " +
			"For a thing or a place, leave out power and let the caster bear it.")
	}
	kept, committed := sheet.Kept{Bond: bond, By: d.Caster.Name, Token: d.hasToken()}, 0
	upkeep := 0
	for at, shape := range d.shaping.Shapes() {
		kept.Spell, kept.Intensity = shape.Spell, shape.Intensity
		if shape.Lasts == 0 {
			continue
		}
		if bond == sheet.Fed || bond == sheet.Independent {
			kept.Cost = d.dailyCost(at)
		}
		if bond == sheet.Vested {
			kept.Committed = shape.Intensity
			if settings.OnePerSpell.Holds(d.Sheet.Homebrew) {
				kept.Committed = 1
			}
		}
		if bond == sheet.Tasked || bond == sheet.Attended {
			kept.Cost, upkeep = shape.Intensity, upkeep+shape.Intensity*copies
		}
		committed += kept.Committed * copies
		record := kept
		keep(d.parts[at], &record)
		if at == 0 {
			d.kept = &record
		}
	}
	d.committed = committed
	d.Lines = append(d.Lines, map[sheet.Keeping]string{
		sheet.Tasked:      fmt.Sprintf("Then %d magic points for each further hour", upkeep),
		sheet.Fed:         fmt.Sprintf("Then %d magic points each day", d.price.Points),
		sheet.Independent: fmt.Sprintf("Then %d fewer magic points return each day", d.price.Points),
		sheet.Vested:      fmt.Sprintf("Commits %d of %d vested Power", committed, d.Sheet.Uncommitted()),
		sheet.Attended: fmt.Sprintf("Takes all the caster's attention and %d magic points a day, and three days' rest after; "+
			"with:maintain leaves it to a Vessel", upkeep),
	}[bond])
	return cmp.Or(checkRoom(d.Sheet, copies*len(d.parts)), d.checkKeeping(bond, committed))
}

// keepMore adds free Intensity to the record of a maintained spell, and returns as much of it as the Vessel can hold.
func (d *design) keepMore(levels int) int {
	if d.kept == nil {
		return levels
	}
	if d.kept.Bond == sheet.Vested && !settings.OnePerSpell.Holds(d.Sheet.Homebrew) {
		levels = min(levels, (d.Sheet.Uncommitted()-d.committed)/len(d.Targets()))
		d.kept.Committed += levels
	}
	if d.kept.Bond == sheet.Tasked || d.kept.Bond == sheet.Attended {
		d.kept.Cost += levels
	}
	d.kept.Intensity += levels
	return levels
}

// dailyCost is what one of the spells takes again every day, on each target. Ease, Speed and backing count with the first.
func (d *design) dailyCost(part int) int {
	if part > 0 {
		return 1 + d.shaping.Parts[part].Sum()
	}
	cost := core.RoundedUp(d.price.Points, max(1, d.shaping.Targets))
	for other := 1; other < len(d.parts); other++ {
		cost -= d.dailyCost(other)
	}
	return cost
}

func checkUnburdened(s *sheet.Sheet) error {
	if slices.ContainsFunc(s.Kept, func(kept sheet.Kept) bool { return kept.Bond == sheet.Fed }) {
		return refusal.Newf("%s can maintain only one spell. /sorcery drop ends it, and with:pow maintain makes this one independent.",
			s.Name)
	}
	return nil
}

func (d *design) checkKeeping(bond sheet.Keeping, committed int) error {
	s, name := d.Sheet, d.Caster.Name
	switch {
	case bond == sheet.Fed:
		return checkUnburdened(s)
	case bond == sheet.Independent && s.IndependentCost()+d.price.Points >= 2*(s.Characteristic(table.Power)-d.price.Power):
		return refusal.Newf("%s's independent spells must draw less than twice Power in a day.", name)
	case bond == sheet.Attended:
		return checkLongRitual(d.Plan)
	case bond == sheet.Tasked:
		return d.checkTask()
	case bond != sheet.Vested:
		return nil
	case committed == 0 || d.Duration != "" || d.shaping.Uses(manipulation.Hold) || d.shaping.Uses(manipulation.Preparation):
		return refusal.Newf("A Vessel maintains a lasting spell without end, so it cannot be instant, held, prepared or given a duration.")
	case d.shaping.Skills[manipulation.Duration] <= 0:
		return refusal.Newf("That needs the skill of Duration.")
	default:
		return canCommit(s, committed)
	}
}

func checkLongRitual(p *casting.Plan) error {
	switch s := p.Sheet; {
	case p.Caster.InFight():
		return refusal.Newf("%s is in a fight, and a spell of weeks takes a long ritual. Wait for the fight's end.", p.Caster.Name)
	case s.Study != nil:
		return refusal.Newf("%s is %s, and a long ritual leaves no time for that. Wait for its end, or give it up.", s.Name, s.Study)
	case s.Strained > p.Fight.Now:
		return refusal.Newf("%s must rest from the last long ritual until %s.", p.Caster.Name, s.Strained)
	default:
		return nil
	}
}

func checkRoom(s *sheet.Sheet, more int) error {
	if len(s.Kept)+len(s.Ready())+more > table.MaxListed {
		return refusal.Newf("A sorcerer maintains and holds at most %d spells.", table.MaxListed)
	}
	return nil
}

// keep marks each effect that a spell leaves, and records it on its caster.
func keep(p *casting.Plan, kept *sheet.Kept) {
	if kept.Bond != sheet.Attended {
		p.Lasts = 0
	}
	if isFed(*kept) {
		kept.Due = p.Fight.Now + table.Day
	}
	if kept.Bond == sheet.Tasked {
		kept.Due = p.Fight.Now + table.Hour
	}
	_, isMinded := attention(kept.Bond)
	sleeps := !isMinded && (p.Spell.Timing == spells.Active || slices.Contains(p.Spell.EndsOn, core.Distracted))
	if sleeps {
		p.Spell.Judge = prose.Join(" ", p.Spell.Judge, "It lies dormant until its user takes it up with /sorcery concentrate.")
	}
	if p.Spell.Timing == spells.Active {
		p.Spell.Timing = spells.Passive
	}
	shape := p.Shape
	p.Shape = func(bearer *table.Combatant, effect *table.Effect) {
		if shape != nil {
			shape(bearer, effect)
		}
		effect.Modifiers = slices.DeleteFunc(effect.Modifiers, func(m table.Modifier) bool { return m.Name == concentrating })
		effect.EndsOn = slices.DeleteFunc(effect.EndsOn, func(event string) bool { return event == core.Distracted })
		if sleeps {
			lull(effect)
		}
		if mind, needed := attention(kept.Bond); needed {
			kept.Minded = p.Sheet.Effects.Add(mind) == nil
		}
		for _, other := range p.Sheet.Kept {
			kept.Mark = max(kept.Mark, other.Mark)
		}
		kept.Mark, kept.On = kept.Mark+1, bearer.Name
		// Its own name keeps a brief casting of the same spell from taking its place.
		effect.Name, effect.Magic.Value = fmt.Sprintf("%.47s (maintained)", effect.Name), kept.Mark
		commit(p.Sheet, kept.Committed)
		p.Sheet.Kept = append(p.Sheet.Kept, *kept)
	}
}
