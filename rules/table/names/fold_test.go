package names

import "testing"

func FuzzTheShortCutFoldsAsTheWholeRuleDoes(f *testing.F) {
	ascii := make([]byte, 128)
	for i := range ascii {
		ascii[i] = byte(i)
	}
	f.Add(string(ascii))
	f.Add("Cult Lore (Vîjeta) 2")
	f.Fuzz(func(t *testing.T, name string) {
		if got, want := Fold(name), foldUnicode(name); got != want {
			t.Errorf("%q folds to %q, want %q", name, got, want)
		}
	})
}
