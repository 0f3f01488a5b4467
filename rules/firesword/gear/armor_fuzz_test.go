package gear_test

import (
	"testing"

	"lawspeaker/rules/firesword/gear"
)

func FuzzArmorReadsBackAsWritten(f *testing.F) {
	for _, seed := range []string{"Iron Medium armour", "+3 points", "iron", "iron none", "-0", "101"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		armor, err := gear.ParseArmor(text)
		if err != nil {
			return
		}
		if again, err := gear.ParseArmor(armor.String()); err != nil || again.String() != armor.String() || armor.Points(false) < 0 ||
			armor.Points(false) > 100 {
			t.Errorf("%q is %q of %d points, which reads back as %q (%v)", text, armor, armor.Points(false), again, err)
		}
	})
}
