package casting

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
)

// checkMatrix refuses a spell that its relic will not give to this caster, or not now.
func (p *Plan) checkMatrix() error {
	relic := p.Relic
	switch {
	case relic == nil:
		return nil
	case !p.Sheet.MayCast(*relic, p.Spell.Name):
		return refusal.Newf("The %s in %s does not answer to %s.", p.Spell.Name, relic.Name, p.Caster.Name)
	case relic.Lunar && settings.MoonOver(p.Sheet.Homebrew) == settings.DarkMoon:
		return refusal.Newf("%s gives no %s under the dark moon. The GM sets its phase, with the setting moon.", relic.Name, p.Spell.Name)
	}
	if source := p.Sheet.Relic(relic.Link); source != nil && source == p.store && source.Points < p.Cost && p.Skill == 0 {
		return refusal.Newf("%s draws only on %s, which has %d of the %d magic points.", relic.Name, source.Name, source.Points, p.Cost)
	}
	if relic.Weapon != "" && p.Spell.Weapon != "" {
		// A blade's own spell goes on that blade.
		p.With = sheet.WeaponIn(p.Sheet.Homebrew, *relic).Name + ", " + p.With
	}
	return nil
}
