package cast

import (
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/invocation"
)

// A button's id can be forged, so what it carries must keep to the limits of typed options.
func FuzzUnpack(f *testing.F) {
	for _, seed := range []string{"40_a#2,~3_b3_cmonth_e#1", "1_b-5", "1_b101", "x", "1__", "1_z"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, packed string) {
		c := &commands.Context{}
		c.Args = []commands.Arg{invocation.PackedOption.Is(packed)}
		if _, err := invocation.Unpack(c); err != nil {
			return
		}
		for _, option := range invocation.Shaping {
			if option.Type != commands.Number {
				continue
			}
			if number := c.Number(option, option.Min); number < option.Min || number > option.Max {
				t.Errorf("%q gives %s %d", packed, option.Name, number)
			}
		}
	})
}
