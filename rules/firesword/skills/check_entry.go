package skills

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Words implements table.Worded.
func (Kind) Words() []string { return table.WordsOf(Kinds...) }

// IsPlainName reports whether /roll would take a name for a skill's, and not for dice, a characteristic or a speciality.
func IsPlainName(name string) bool {
	_, isCharacteristic := table.CharacteristicNamed(name)
	_, notDice := dice.Parse(name, nil)
	return !isCharacteristic && notDice != nil && !strings.ContainsAny(name, "()#,;+*/")
}

// Vet implements table.Vetted.
func (s Skill) Vet(v *table.Vetting) {
	if !IsPlainName(s.Name) {
		v.Failf("name", "would be read as dice, a characteristic or a speciality. Use plain words, such as Falconry")
	}
	table.OneOf(v, "category", s.Category, append(slices.Clone(Categories), "")...)
	isKind := func(name string) bool { return slices.Contains(Kinds, Kind(name)) }
	v.OnShelf("stand_ins", v.Shelf, slices.DeleteFunc(slices.Clone(s.StandIns), isKind)...)
}

// Figures implements table.Figured.
func (s Skill) Figures(*table.Homebrew) []string {
	talents := prose.Each(s.Talents, table.Characteristic.Name)
	if s.Kind == Hiding {
		talents = []string{"a die above Size"}
	}
	return []string{
		prose.Dotted("Talent: "+cmp.Or(names.Or(talents), "none"), prose.If(s.Heroic, "heroic: its checks are at -5")),
		prose.Optional("A separate skill for each %s", s.Speciality),
		prose.Optional("Can be stood in for, at -10, by %s", names.Or(s.StandIns)),
	}
}
