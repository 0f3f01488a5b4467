package sorcery

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const maxCombined = 10

// A duration without end asks for Maintain. With a Vessel, one of days or a range of kilometres asks for a ritual.
var (
	endless  = regexp.MustCompile(`(?i)^\s*(maintain|permanent|indefinite)`)
	longSpan = regexp.MustCompile(`(?i)day|week|month|season|year`)
	longWay  = regexp.MustCompile(`(?i)km|kilomet`)
)

// read turns the options of /cast into a plan of manipulations.
func (d *design) read() error {
	s := d.Sheet
	d.shaping = manipulation.Plan{
		Vessel: settings.Vessel.IsOn(s.Homebrew), Ritual: d.Take("ritual") || d.Take("sending"), Backing: d.Backing, Skills: artsOf(s),
		DexterityRank: s.DexterityRank(),
	}
	if s.College().Lunar || s.Faith().Lunar {
		d.shaping.Moon = settings.MoonOver(s.Homebrew)
	}
	if d.Relic == nil {
		d.Relic = matrixFor(s, d.Spell.Name)
	}
	if _, blinds := names.Exact(eyes, names.Split(d.With)); blinds {
		d.Spell.Spread = ""
	}
	if d.Spell.Spread == "" && (d.Relic == nil || d.Relic.Radius == 0) {
		d.shaping.Targets = len(d.At)
	} else if d.Spell.Spread == spells.ByPoint && d.Points == 0 && len(d.At) > 1 {
		d.Points = len(d.At)
		if d.Spell.Procedure == linking {
			d.Points--
		}
	}
	for art := range d.shaping.Skills {
		d.shaping.Skills[art] = max(d.shaping.Skills[art], d.Skill)
	}
	d.readArts()
	if err := d.readCombined(); err != nil {
		return err
	}
	if err := d.readPower(); err != nil {
		return err
	}
	if err := d.readRitual(); err != nil {
		return err
	}
	for _, part := range d.parts {
		d.shaping.Parts = append(d.shaping.Parts, d.basic(part))
	}
	return d.readLevels()
}

func (d *design) readArts() {
	plan := &d.shaping
	for _, art := range manipulation.Arts {
		name := string(art)
		if d.Take("pow "+name) || d.Take(name+" pow") {
			plan.Empowered = append(plan.Empowered, art)
		}
		if d.Take(name) || (art == manipulation.Ease && d.Ease != nil && *d.Ease > 0) {
			plan.With = append(plan.With, art)
		}
	}
	if endless.MatchString(d.Duration) {
		plan.With, d.Duration = append(plan.With, manipulation.Maintain), ""
	}
}

func (d *design) readRitual() error {
	plan := &d.shaping
	if d.Take("prepare") || d.Take(string(manipulation.Preparation)) {
		plan.With, plan.Ritual = append(plan.With, manipulation.Preparation), true
	}
	d.tasked = d.Take("task")
	if !plan.Vessel {
		if plan.Ritual || d.tasked {
			return refusal.Newf("Ritual casting, task magic and prepared spells belong to Vessel sorcery, " +
				"which the GM turns on with /campaign settings setting:vessel_sorcery value:on")
		}
		return nil
	}
	if d.Ceremony > 0 {
		d.ceremonyHours, _ = d.TakeNumber("ceremony hours")
	}
	// A ritual that asks for nothing else is for the Vessel to maintain.
	bare := plan.Ritual && d.Sheet.HasVessel() && d.Duration+d.Range == "" && d.Spell.Timing != spells.Instant && len(plan.With) == 0
	if (bare || plan.Uses(manipulation.Maintain)) && !plan.Empowers(manipulation.Maintain) {
		// A Vessel does the work of the Maintain skill, in a ritual that calls on Duration.
		plan.With = slices.DeleteFunc(plan.With, func(art manipulation.Art) bool { return art == manipulation.Maintain })
		plan.Vested = true
	}
	long := longSpan.MatchString(d.Duration) && !plan.Empowers(manipulation.Duration)
	far := longWay.MatchString(d.Range) && !plan.Empowers(manipulation.Range)
	plan.Ritual = plan.Ritual || plan.Vested || long || far
	return nil
}

// readPower puts a bare "pow" behind the one manipulation that it can mean.
func (d *design) readPower() error {
	if !d.Take("pow") && !d.Take("power") {
		return nil
	}
	arts := slices.DeleteFunc(slices.Clone(manipulation.Arts), func(art manipulation.Art) bool {
		implied := map[manipulation.Art]bool{
			manipulation.Duration: d.Duration != "", manipulation.Range: d.Range != "", manipulation.Combine: len(d.parts) > 1,
		}
		return art == manipulation.Intensity || d.shaping.Empowers(art) || (!implied[art] && !d.shaping.Uses(art))
	})
	if len(arts) != 1 {
		return refusal.Newf("Say which manipulation the point of Power is for, as in with:pow duration")
	}
	d.shaping.Empowered = append(d.shaping.Empowered, arts[0])
	return nil
}

// ownShape parts a combined spell from any duration and range of its own.
var ownShape = regexp.MustCompile(`^(.+?)(?: for (\d.*?))?(?: at (\d.*))?$`)

// readCombined takes the further spells in With, such as "Increase DEX 2" or "Palsy 3 for 20 minutes at 50 m".
func (d *design) readCombined() error {
	for _, word := range names.Split(d.With) {
		own := ownShape.FindStringSubmatch(strings.TrimPrefix(strings.ToLower(word), "combine "))
		if own == nil {
			continue
		}
		name, points := spells.CutPoints(own[1])
		spell, isOne := spellOfSkill(d.Sheet.Homebrew, name)
		if !isOne || !d.Take(word) {
			continue
		}
		isRepeated := slices.ContainsFunc(d.parts, func(part *casting.Plan) bool { return part.Spell.Name == spell.Name })
		if spell.Ritual != "" || len(d.parts) == maxCombined || isRepeated {
			return refusal.Newf("Combine joins up to %d different spells, and no rituals.", maxCombined)
		}
		if spell.Hostile && len(d.At) == 0 && d.Power == 0 {
			return refusal.Newf("%s needs a target.", spell.Name)
		}
		part := d.Another(spell)
		part.Duration, part.Range = cmp.Or(own[2], d.Duration), cmp.Or(own[3], d.Range)
		part.Points, d.parts = points, append(d.parts, part)
	}
	return nil
}

func (d *design) basic(p *casting.Plan) manipulation.Part {
	part := manipulation.Part{Spell: p.Spell.Name, Skill: cmp.Or(d.Skill, levelIn(d.Sheet, p.Spell.Name)) + d.Ceremony}
	part.Intensity = max(1, p.Points) - 1
	if p.Spell.Reach == "" || p.Spell.Reach == spells.Ranged {
		part.Metres = manipulation.BaseMetres
	}
	switch {
	case p.Spell.Timing == spells.Instant:
	case p.Spell.Procedure == regenerating:
		part.Lasts = table.Hour
	default:
		part.Lasts = manipulation.BaseDuration
	}
	return part
}

// readLevels gives the Duration and the Range to each spell that has a use for them.
func (d *design) readLevels() error {
	var lasting, ranged bool
	for at := range d.shaping.Parts {
		part := &d.shaping.Parts[at]
		var tooLong, tooFar error
		if part.Lasts > 0 {
			part.Duration, tooLong = d.shaping.DurationLevels(d.parts[at].Duration, part.Lasts)
		}
		if part.Metres > 0 {
			part.Range, tooFar = d.shaping.RangeLevels(d.parts[at].Range, part.Metres)
		}
		if err := cmp.Or(tooLong, tooFar); err != nil {
			return err
		}
		lasting, ranged = lasting || part.Lasts > 0, ranged || part.Metres > 0
	}
	// Naming them lets the check say why they do nothing.
	if d.Duration != "" && !lasting {
		d.shaping.With = append(d.shaping.With, manipulation.Duration)
	}
	if d.Range != "" && !ranged {
		d.shaping.With = append(d.shaping.With, manipulation.Range)
	}
	return nil
}
