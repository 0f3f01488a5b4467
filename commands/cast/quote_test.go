package cast

import (
	"testing"

	"lawspeaker/commands"
)

// A button's id can be forged, so what it carries must keep to the limits of typed options.
func FuzzUnpack(f *testing.F) {
	for _, seed := range []string{"40_#2.~3_3_month__#1", "1__-5", "1__101", "x", "1_______________________"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, packed string) {
		c := &commands.Context{}
		c.Args = []commands.Arg{quotedOption.Is(packed)}
		if _, err := unpack(c); err != nil {
			return
		}
		for _, option := range shaping {
			if option.Type != commands.Number {
				continue
			}
			if number := c.Number(option, option.Min); number < option.Min || number > option.Max {
				t.Errorf("%q gives %s %d", packed, option.Name, number)
			}
		}
	})
}
