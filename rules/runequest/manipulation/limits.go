package manipulation

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/settings"
)

// Check refuses a plan that is beyond its caster, or that wastes a manipulation.
func (p Plan) Check() error {
	faults := []error{p.checkSense(), p.checkCompany(), p.checkMoon()}
	for _, part := range p.Parts {
		if limit := SpellLimit(part.Skill, p.Vessel); part.Sum() > limit {
			faults = append(faults, refusal.Newf("%s %d%% allows %d levels of Intensity, Duration and Range in all, and this adds %d.",
				part.Spell, part.Skill, limit, part.Sum()))
		}
	}
	for _, art := range p.Used() {
		faults = append(faults, p.checkSkill(art))
	}
	return cmp.Or(faults...)
}

func (p Plan) checkSkill(art Art) error {
	skill := p.Skills[art]
	if skill <= 0 {
		return refusal.Newf("That needs the skill of %s.", art)
	}
	limit := Limit(skill)
	if p.Moon == settings.FullMoon && !slices.Contains([]Art{Intensity, Duration, Range}, art) {
		limit++
	}
	if art == Multispell && p.Targets > limit {
		return refusal.Newf("Multispell %d%% reaches %d targets, and this has %d.", skill, limit, p.Targets)
	}
	if load := p.load(art); load > limit {
		return refusal.Newf("%s %d%% allows %d added levels, and this needs %d.", art, skill, limit, load)
	}
	return nil
}

// load is the levels that a manipulation's skill must cover.
func (p Plan) load(art Art) (most int) {
	switch all := p.Levels(); art {
	case Combine, Hold, Preparation:
		return all.Sum()
	case Maintain:
		return all.Intensity + all.Range
	case Ease, Speed:
		return p.Parts[0].Sum()
	}
	for _, part := range p.Parts {
		levels := map[Art]int{Intensity: part.Intensity, Duration: part.Duration, Range: part.Range, Multispell: part.Sum()}
		most = max(most, levels[art])
	}
	return most
}

func (p Plan) checkSense() error {
	lasting := slices.ContainsFunc(p.Parts, func(part Part) bool { return part.Lasts > 0 })
	ranged := slices.ContainsFunc(p.Parts, func(part Part) bool { return part.Metres > 0 })
	switch spell := p.Parts[0].Spell; {
	case !lasting && (p.Uses(Duration) || p.Uses(Maintain)):
		return refusal.Newf("%s is instant, so neither Duration nor Maintain does anything for it.", spell)
	case !ranged && p.Uses(Range):
		return refusal.Newf("%s needs a touch, so Range does nothing for it.", spell)
	case p.Empowers(Intensity) || p.Empowers(Preparation):
		return refusal.Newf("A point of Power does nothing for Intensity or Preparation.")
	case p.Uses(Combine) && len(p.Parts) < 2:
		return refusal.Newf("Combine needs several spells, as in /cast Increase STR 3 with:Increase DEX 2")
	case p.Uses(Multispell) && p.Targets < 2:
		return refusal.Newf("Multispell needs several targets, with commas between them.")
	}
	return nil
}

func (p Plan) checkCompany() error {
	switch {
	case p.Uses(Maintain) && p.Uses(Duration):
		return refusal.Newf("A maintained spell has no end, so leave out duration.")
	case p.Uses(Preparation) && (p.Uses(Maintain) || p.Uses(Hold)):
		return refusal.Newf("A prepared spell cannot also be maintained or held.")
	}
	return nil
}

func (p Plan) checkMoon() error {
	advanced := slices.DeleteFunc(p.Called(), func(art Art) bool { return art == Intensity })
	switch {
	case p.Moon == settings.DarkMoon && len(advanced) > 0:
		return refusal.Newf("Under the dark moon this school has no manipulation but Intensity.")
	case p.Moon == settings.CrescentMoon && len(advanced) > 1:
		return refusal.Newf("Under a crescent moon this school has only one manipulation besides Intensity.")
	}
	return nil
}
