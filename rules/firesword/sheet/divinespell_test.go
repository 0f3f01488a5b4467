package sheet_test

import (
	"testing"

	"lawspeaker/rules/firesword/sheet"
)

func FuzzDivineSpellReadsBackAsWritten(f *testing.F) {
	for _, seed := range []string{
		"Bless III", "Healing (Sorana, spent)", "Blind (Galdan, traded for Shield II)", "Lock (borrowed through Mind Link, spent)",
		"Prayer (given",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var first, second sheet.DivineSpell
		if first.UnmarshalText([]byte(text)) != nil {
			return
		}
		if err := second.UnmarshalText([]byte(first.String())); err != nil || first != second {
			t.Errorf("%q reads as %#v, and that as %#v (%v)", text, first, second, err)
		}
	})
}
