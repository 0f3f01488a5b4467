package invocation

import (
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
)

// Shaping are the options that make a casting what it is, besides its spell.
var Shaping = []*commands.Option{
	TargetOption, EffectOption, DurationOption, RangeOption, scene.ActorOption, attempt.ModifierOption, IntensityOption, AreaOption,
	SubtletyOption, EaseOption, CeremonyOption, PointsOption, PrayerOption, AgainstOption, PowerOption, WillingOption, NowOption,
	BackingOption, ExtensionOption, LocationOption, WithOption, KeepOption,
}

// PackedOption holds a whole casting in the little room that a control has. It starts with what the caster had to spend, if that
// matters. Each further field is a letter for an option's place in Shaping, and its value: "16_b3_cday".
var PackedOption = &commands.Option{Name: "q", Internal: true}

const fieldMark = "_"

// AnyPurse packs a casting that can be made whatever the caster has spent since.
const AnyPurse = -1

// Pack packs those of some args that are of Shaping. Of two with one name, the first counts.
func Pack(purse int, args []commands.Arg) commands.Arg {
	fields := []string{strconv.Itoa(purse)}
	for place, option := range Shaping {
		at := slices.IndexFunc(args, func(arg commands.Arg) bool { return arg.Name == option.Name })
		if at >= 0 && args[at].Value != "" {
			fields = append(fields, string(rune('a'+place))+strings.ReplaceAll(args[at].Value, fieldMark, " "))
		}
	}
	return PackedOption.Is(strings.Join(fields, fieldMark))
}

// Unpack gives the request the options that were packed, after its own.
func Unpack(c *commands.Context) (purse int, err error) {
	if !c.Has(PackedOption) {
		return AnyPurse, nil
	}
	spoiled := refusal.Newf("That button is out of date. Use /cast again.")
	fields := strings.Split(c.Text(PackedOption), fieldMark)
	purse, err = strconv.Atoi(fields[0])
	if err != nil {
		return 0, spoiled
	}
	for _, field := range fields[1:] {
		if field == "" || field[0] < 'a' || int(field[0]-'a') >= len(Shaping) {
			return 0, spoiled
		}
		option, value := Shaping[field[0]-'a'], field[1:]
		number, err := strconv.Atoi(value)
		if option.Type == commands.Number && (err != nil || number < option.Min || number > option.Max) {
			return 0, spoiled
		}
		c.Args = append(slices.Clip(c.Args), option.Is(value))
	}
	return purse, nil
}
