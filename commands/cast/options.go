package cast

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/scene"
)

var castOption = invocation.Flag("cast", "Sorcery: cast it without seeing the price first")

// shaping are the options that make a casting what it is, besides its spell. A Cast button packs them in this order.
var shaping = []*commands.Option{
	invocation.TargetOption, invocation.EffectOption, invocation.DurationOption, invocation.RangeOption, scene.ActorOption,
	attempt.ModifierOption, invocation.IntensityOption, invocation.AreaOption, invocation.SubtletyOption, invocation.EaseOption,
	invocation.CeremonyOption, invocation.PointsOption, invocation.PrayerOption, invocation.AgainstOption, invocation.PowerOption,
	invocation.WillingOption, invocation.NowOption, invocation.BackingOption, invocation.ExtensionOption, invocation.LocationOption,
	invocation.WithOption,
}
