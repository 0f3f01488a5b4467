package settings

import "lawspeaker/rules/table"

// Glowline is where the party is, for the moon's sake.
var Glowline = table.Switch("glowline", "Play is within the Glowline, where the Red Moon is always full")

// MoonOver is the phase that magic feels.
func MoonOver(own *table.Homebrew) string {
	if Glowline.IsOn(own) {
		return FullMoon
	}
	return Moon.In(own)
}
