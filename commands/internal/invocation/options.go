package invocation

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
)

// CastName is the command that casts.
const CastName = "cast"

func number(name, description string, least int) *commands.Option {
	return &commands.Option{Name: name, Description: description, Type: commands.Number, Min: least, Max: table.MaxLevel}
}

func Flag(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Type: commands.Flag}
}

// The options of a casting.
var (
	SpellOption = &commands.Option{
		Name: "spell", Description: "The spell; yours are offered first", Required: true,
		Suggest: commands.AmongWith(Open, func(r *Reading) []string {
			// With nobody to cast them, all the spells are offered alike.
			caster, _ := r.Scene.Actor()
			own, others := r.Craft.Spells(caster)
			return slices.Concat(OwnMacros(r.Context).Names(), own, others)
		}),
	}
	TargetOption = &commands.Option{
		Name: "target", Description: "On whom, if not the caster; commas between several", Max: 600,
		Suggest: commands.AfterComma(func(c *commands.Context) []string { return scene.Load(c).Known() }),
	}
	EffectOption   = number("effect", "Sorcery: how much of its effect you want, such as 3 for +3", 1)
	DurationOption = &commands.Option{
		Name: "duration", Description: "Sorcery: how long, such as day, month or 3 rounds",
		Suggest: commands.AmongWith(Open, func(r *Reading) []string { durations, _ := r.Craft.Choices(); return durations }),
	}
	RangeOption = &commands.Option{
		Name: "range", Description: "How far, if beyond a short bow; a divine spell pays in Prayer",
		Suggest: commands.AmongWith(Open, func(r *Reading) []string { _, ranges := r.Craft.Choices(); return ranges }),
	}
	IntensityOption = number("intensity", "Sorcery: the points to put into its effect, in place of effect", 1)
	AreaOption      = number("area", "Sorcery: points of Area; RuneQuest: the points of a Warding that go to its size", 0)
	SubtletyOption  = number("subtlety", "Sorcery: points of Subtlety, each of which hides two others", 0)
	EaseOption      = number("ease", "Sorcery: points of Ease, if not the best number", 0)
	CeremonyOption  = number("ceremony", "Sorcery: hours of ceremony, for +1 skill each; RuneQuest: the percentiles that it adds", 0)
	PointsOption    = number("points", "Points to put into it", 1)
	PrayerOption    = number("prayer", "Divine: points of Prayer to add against dispelling", 0)
	AgainstOption   = &commands.Option{
		Name: "against", Description: "The spell or ailment to end", Suggest: commands.AmongWith(Open, (*Reading).knownSpells),
	}
	PowerOption     = number("power", "The Power of a target who has no sheet", 1).Kept(commands.SecretFromGM)
	WillingOption   = Flag("willing", "The target does not resist; for your own characters, or as the GM")
	SkillOption     = number("skill", "GM: cast it at this level, whatever the sheet says, at no cost", 1).Kept(commands.SecretFromGM)
	FreeOption      = Flag("free", "GM: put the spell on the target with no roll and no cost")
	NowOption       = Flag("now", "GM: resolve it at once, and not in the magic phase")
	BackingOption   = number("backing", "RuneQuest: magic points added to get through defensive magic", 0)
	ExtensionOption = number("extension", "RuneQuest: points of Extension, each doubling a divine spell", 0)
	LocationOption  = &commands.Option{Name: "location", Description: "RuneQuest: the hit location to heal, if not the worst"}
	WithOption      = &commands.Option{
		Name: "with", Description: "RuneQuest: the weapon or item, or manipulations such as speed, hold; or the language to lend",
	}
	// KeepOption makes a declared spell the standing order. Discord has no room for it among those of /cast, so only controls give it.
	KeepOption = &commands.Option{Name: "keep", Type: commands.Flag, Internal: true}
)

// knownSpells lists the spells that are up on those whose magic the caller may know, and then all the rest.
func (r *Reading) knownSpells() []string {
	_, rest := r.Craft.Spells(nil)
	return append(r.Scene.SpellsInSight(), rest...)
}

// RehearsalOptions are those of /cast that most often bear on a spell's odds, less the ones that other deeds have too.
var RehearsalOptions = []*commands.Option{
	PowerOption, WillingOption, EffectOption, DurationOption, IntensityOption, EaseOption, CeremonyOption,
	PointsOption, BackingOption, WithOption, SkillOption,
}
