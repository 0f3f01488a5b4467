package casting

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/runes"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// cultBehind is the cult from which a caster draws a spell. It is empty for spirit magic and sorcery.
func cultBehind(s *sheet.Sheet, spell spells.Spell) string {
	if len(s.Cults) == 0 || (spell.Kind != spells.Divine.Kind && (spell.Kind != spells.Battle.Kind || s.IsShaman())) {
		return ""
	}
	held := *cmp.Or(s.Holdings(spell.Kind).Of(spell.Name), &sheet.Holding{Name: spell.Name})
	if spell.Kind == spells.Divine.Kind {
		return s.CultOf(held)
	}
	teacher := table.First(s.Cults, func(member sheet.Membership) bool {
		return s.CultAs(member.Cult).Limit(s.Homebrew, spell, member.Rank.Tier()) > 0
	})
	if held.Is(sheet.FromShaman) || (teacher == nil && cults.IsUnique(spell)) {
		return ""
	}
	return cmp.Or(teacher, &s.Cults[0]).Cult
}

// describe tells how a spell of someone's shows to a viewer.
func describe(viewer, caster *table.Combatant, spell spells.Spell) (account table.Account) {
	s := sheet.Of(caster)
	looks := prose.Each(runes.Of(s.Homebrew, cultBehind(s, spell)), func(each runes.Rune) string { return each.Looks })
	switch {
	case len(looks) > 0:
		account.Say("It shows as %s.", strings.Join(looks, "; or as "))
	case spell.Kind != spells.Battle.Kind && spell.Kind != spells.Divine.Kind:
		account.Say("It shows faintly, as sorcery does: a pale aura, or an odd gleam, sound or feel.")
	default:
		account.AskGM("Make up how it shows, or pick from /rule runes.")
	}
	switch {
	case HasMark(viewer, []string{"troll"}):
		account.Say("%s has that by Darksense.", viewer.Name)
	case HasMark(viewer, []string{"dwarf"}):
		account.Say("%s has that by Earthsense.", viewer.Name)
	case HasMark(viewer, []string{"elf"}):
		account.Say("%s also has that by Elfsense, of whatever they touch.", viewer.Name)
	}
	return account
}

// FollowMoon puts the moon's phase before the GM as a Lunar cult's magic is cast, since the draft's table of its effects is missing.
func FollowMoon(p *Plan) {
	own := p.Sheet.Homebrew
	phase := settings.MoonOver(own)
	if phase == settings.HalfMoon {
		return
	}
	if !slices.ContainsFunc(runes.Of(own, cultBehind(p.Sheet, p.Spell)), func(each runes.Rune) bool { return each.Name == runes.Moon }) {
		return
	}
	sway := "weakens"
	if phase == settings.FullMoon {
		sway = "strengthens"
	}
	clause := "The " + phase + " moon" + prose.If(settings.Glowline.IsOn(own), " within the Glowline") + " " + sway + " Lunar magic."
	// It may bear on the casting too, so it is told whatever comes of that.
	paid := p.Paid
	p.Paid = func(a *Act) {
		if paid != nil {
			paid(a)
		}
		a.AskGM("%s Say by how much.", clause)
	}
}

func isTwilight(now table.GameTime) bool { return now%table.Day == daylight }

// magicOn names the spells that someone bears, and their magic items.
func magicOn(who *table.Combatant) string {
	return prose.And(slices.Concat((Rules{}).Borne(who).Spells(), sheet.Of(who).RelicNames()))
}

// Twilight shows the spells that are up, and magic items, as the sun sets. In a stretch of more than a day, nobody is taken to be watching.
var Twilight = table.Hooks{
	TimePasses: func(fight *table.Fight, who *table.Combatant, since table.GameTime, _ dice.Source) (account table.Account) {
		dusk := since - since%table.Day + daylight
		if dusk <= since {
			dusk += table.Day
		}
		if dusk > fight.Now || fight.Now-since > table.Day {
			return nil
		}
		up := table.Filter(*who.Effects(), func(spell table.Effect) bool { return spell.Magic.Effect > 0 && !spell.Until.Passed(dusk) })
		if shown := slices.Concat(table.Effects(up).Spells(), sheet.Of(who).RelicNames()); len(shown) > 0 {
			account.Figured(who, "At twilight, the magic on "+who.Name+" shows for a moment.", prose.And(shown))
			account.KeepFiguresSecret()
		}
		return account
	},
}
