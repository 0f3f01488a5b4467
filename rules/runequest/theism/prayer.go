package theism

import (
	"cmp"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// prayable are the spells for which an initiate can pray, without knowing them.
var prayable = map[string]string{"Bless": "a blessing", "Curse": "a curse"}

// prayer lends an initiate a Bless or a Curse that they do not know, from their god.
func prayer(p *casting.Plan) {
	boon := prayable[p.Spell.Name]
	member := table.First(p.Sheet.Cults, sheet.Membership.IsActive)
	if boon == "" || p.Spell.Kind != spells.Battle.Kind || member == nil || p.Holder().Ready(p.Spell.Name) > 0 {
		return
	}
	p.Relic = &sheet.Relic{Name: member.Cult, Battle: sheet.Holdings{{Name: p.Spell.Name, Points: spells.MaxPoints}}}
	p.Points = cmp.Or(p.Points, p.Effect, p.Spell.Least())
	p.Spell.Judge = "Say what comes of it: more points and more time do more. A god acts only within their domain, " +
		"and some answer only blessings, or only curses."
	p.Paid = func(a *casting.Act) { a.Say("%s prays to %s for %s.", a.Caster.Name, member.Cult, boon) }
}
