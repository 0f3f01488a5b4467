package cast

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/roll"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/table"
)

const mostPoints = table.MaxLevel

func number(name, description string, least int) *commands.Option {
	return &commands.Option{Name: name, Description: description, Type: commands.Number, Min: least, Max: mostPoints}
}

func flag(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Type: commands.Flag}
}

var (
	spellOption = &commands.Option{
		Name: "spell", Description: "The spell; yours are offered first", Required: true,
		Suggest: suggest(func(r *rite) []string {
			// With nobody to cast them, all the spells are offered alike.
			caster, _ := r.Actor()
			return slices.Concat(r.craft.Spells(caster))
		}),
	}
	targetOption = &commands.Option{
		Name: "target", Description: "On whom, if not the caster; commas between several", Max: 600,
		Suggest: commands.AfterComma(func(c *commands.Context) []string { return scene.Load(c).Known() }),
	}
	effectOption   = number("effect", "Sorcery: how much of its effect you want, such as 3 for +3", 1)
	durationOption = &commands.Option{
		Name: "duration", Description: "Sorcery: how long, such as day, month or 3 rounds",
		Suggest: suggest(func(r *rite) []string { durations, _ := r.craft.Choices(); return durations }),
	}
	rangeOption = &commands.Option{
		Name: "range", Description: "How far, if beyond a short bow; a divine spell pays in Prayer",
		Suggest: suggest(func(r *rite) []string { _, ranges := r.craft.Choices(); return ranges }),
	}
	intensityOption = number("intensity", "Sorcery: the points to put into its effect, in place of effect", 1)
	areaOption      = number("area", "Sorcery: points of Area; RuneQuest: the points of a Warding that go to its size", 0)
	subtletyOption  = number("subtlety", "Sorcery: points of Subtlety, each of which hides two others", 0)
	easeOption      = number("ease", "Sorcery: points of Ease, if not the best number", 0)
	ceremonyOption  = number("ceremony", "Sorcery: hours of ceremony, for +1 skill each; RuneQuest: the percentiles that it adds", 0)
	castOption      = flag("cast", "Sorcery: cast it without seeing the price first")
	pointsOption    = number("points", "Points to put into it", 1)
	prayerOption    = number("prayer", "Divine: points of Prayer to add against dispelling", 0)
	againstOption   = &commands.Option{
		Name: "against", Description: "The spell or ailment to end", Suggest: suggest((*rite).knownSpells),
	}
	powerOption   = number("power", "The Power of a target who has no sheet", 1).Kept(commands.SecretFromGM)
	willingOption = flag("willing", "The target does not resist; for your own characters, or as the GM")
	skillOption   = number("skill", "GM: cast it at this level, whatever the sheet says, at no cost", 1).Kept(commands.SecretFromGM)
	freeOption    = flag("free", "GM: put the spell on the target with no roll and no cost")
	nowOption     = flag("now", "GM: resolve it at once, and not in the magic phase")

	backingOption   = number("backing", "RuneQuest: magic points added to get through defensive magic", 0)
	extensionOption = number("extension", "RuneQuest: points of Extension, each doubling a divine spell", 0)
	locationOption  = &commands.Option{Name: "location", Description: "RuneQuest: the hit location to heal, if not the worst"}
	withOption      = &commands.Option{Name: "with", Description: "RuneQuest: the weapon or item, or manipulations such as speed, hold; or the language to lend"}
)

// shaping are the options that make a casting what it is, besides its spell.
var shaping = []*commands.Option{
	targetOption, effectOption, durationOption, rangeOption, scene.ActorOption, roll.ModifierOption,
	intensityOption, areaOption, subtletyOption, easeOption, ceremonyOption,
	pointsOption, prayerOption, againstOption, powerOption, willingOption, nowOption,
	backingOption, extensionOption, locationOption, withOption,
}

// suggest completes from a game's magic, and offers nothing in a game without any.
func suggest(candidates func(*rite) []string) func(*commands.Context, string) []string {
	return commands.AmongWith(open, candidates)
}

// knownSpells lists the spells that are up on those whose magic the caller may know, and then all the rest.
func (r *rite) knownSpells() []string {
	_, rest := r.craft.Spells(nil)
	return append(r.SpellsInSight(), rest...)
}
