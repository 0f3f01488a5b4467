package spells_test

import (
	"strings"
	"testing"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

func TestEveryNameFindsItsOwnSpell(t *testing.T) {
	for _, spell := range spells.Shelf.All(nil) {
		for _, name := range append([]string{spell.Name}, spell.Also...) {
			if found, err := spells.Find(nil, name); err != nil || found.Name != spell.Name {
				t.Errorf("%s finds %q (%v), want %s", name, found.Name, err, spell.Name)
			}
		}
	}
}

func TestTheBooksSpellsAreSoundAndComplete(t *testing.T) {
	pages := map[spells.Kind][2]int{spells.Divine: {54, 84}, spells.Sorcery: {88, 99}}
	for _, spell := range spells.Shelf.All(nil) {
		if err := spell.Check(); err != nil {
			t.Error(err)
		}
		if chapter := pages[spell.Kind]; spell.Page < chapter[0] || spell.Page > chapter[1] || spell.Summary == "" {
			t.Errorf("%s has page %d and the summary %q", spell.Name, spell.Page, spell.Summary)
		}
	}
}

func TestADeitysSpellIsFoundUnderAnyDeity(t *testing.T) {
	if spell, err := spells.Find(nil, "soldier of Orli"); err != nil || spell.Name != "Soldier of the Deity" {
		t.Errorf("found %q, %v", spell.Name, err)
	}
}

// p. 85.
func TestScales(t *testing.T) {
	for scale, costs := range map[spells.Scale][]int{
		"": {1, 2, 3, 4, 5}, spells.Cumulative: {1, 3, 6, 10, 15}, spells.Exponential: {2, 4, 8, 16, 32},
	} {
		price := spells.Price{Scale: scale}
		for at, cost := range costs {
			if effect := at + 1; price.Intensity(effect) != cost || price.EffectFor(cost) != effect || price.EffectFor(cost-1) != at {
				t.Errorf("on the %q scale, effect %d should take just %d", scale, effect, cost)
			}
		}
	}
}

func TestCheckNamesTheFault(t *testing.T) {
	for text, fault := range map[string]string{
		`kind = "rune"`:                                          "divine or sorcery",
		`kind = "divine"`:                                        "cost",
		"kind = 'sorcery'\nlasts = 'a while'":                    "must last",
		"kind = 'sorcery'\nsteps = [3, 2]":                       "steps",
		"kind = 'sorcery'\ndamage = { dice = [0] }":              "sides",
		"kind = 'sorcery'\ntrial = { against = 'luck' }":         "characteristic",
		"kind = 'sorcery'\neach = [{ amount = 1 }]":              "aspect",
		"kind = 'sorcery'\nriders = [{ name = 'x', when = '' }]": "when",
	} {
		spell := table.MustLoad[spells.Spell]("name = 'Mine'\n" + text)
		if err := spell.Check(); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s gives %v, want %q", text, err, fault)
		}
	}
}
