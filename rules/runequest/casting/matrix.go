package casting

import (
	"cmp"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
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
	case relic.Weapon != "" && p.Spell.Weapon != "" && !p.IsOnCaster():
		return refusal.Newf("The %s in %s goes only on that weapon. Leave out target.", p.Spell.Name, relic.Name)
	}
	if relic.Weapon != "" && p.Spell.Weapon != "" {
		// A blade's own spell goes on that blade.
		p.With = sheet.WeaponIn(p.Sheet.Homebrew, *relic).Name + ", " + p.With
	}
	return p.checkLink()
}

// linked is the crystal or the spirit that the spell's relic draws on, if whoever has the relic has that too.
func (p *Plan) linked() *sheet.Relic {
	owner := p.Sheet
	if p.Relic.Radius > 0 {
		has := func(who *table.Combatant) bool { return sheet.Of(who).Relic(p.Relic.Name) == p.Relic }
		owner = sheet.Of(cmp.Or(table.FirstAmong(p.Fight.Around(), has), p.Caster))
	}
	if source := owner.Relic(p.Relic.Link); source != nil && source.HoldsPoints() {
		return source
	}
	return nil
}

func (p *Plan) checkLink() error {
	relic := p.Relic
	if relic.Link == "" || names.Same(relic.Link, sheet.HolderLink) || p.Cost == 0 || p.Skill > 0 {
		return nil
	}
	switch source := p.linked(); {
	case source == nil:
		return refusal.Newf("%s draws only on %s, which is no longer with it. /item give brings them together.", relic.Name, relic.Link)
	case source.Points < p.Cost:
		return refusal.Newf("%s draws only on %s, which has %d of the %d magic points.", relic.Name, source.Name, source.Points, p.Cost)
	default:
		return nil
	}
}
