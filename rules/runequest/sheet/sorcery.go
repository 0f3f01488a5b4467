package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Sorcerous is the tag of a sorcery spell or manipulation that its user knows.
const Sorcerous = "sorcerous"

// Sorcery is a character's sorcery. Spells and manipulations are among the skills.
type Sorcery struct {
	School string `json:"school,omitempty" toml:"school,omitempty"`
	// FormerSchool is the one that first trained them, if they have changed. Sect is for someone whose school does not give it.
	FormerSchool string `json:"former_school,omitempty" toml:"former_school,omitempty"`
	Sect         string `json:"sect,omitempty" toml:"sect,omitempty"`
	Caste        string `json:"caste,omitempty" toml:"caste,omitempty"`
	// Master is who bonded them as an apprentice. An Adept has finished that.
	Master string `json:"master,omitempty" toml:"master,omitempty"`
	Adept  bool   `json:"adept,omitempty" toml:"adept,omitempty"`
	// Saints have the Power that has been sacrificed to each.
	Saints   map[string]int `json:"saints,omitempty" toml:"saints,omitempty"`
	Familiar *Familiar      `json:"familiar,omitempty" toml:"familiar,omitempty"`
	// Released are former familiars, which still fade if the sorcerer dies.
	Released []Familiar `json:"released,omitempty" toml:"released,omitempty"`
	Kept     []Kept     `json:"maintained,omitempty" toml:"maintained,omitempty"`
	Held     []Held     `json:"held,omitempty" toml:"held,omitempty"`
	Vesting
}

// A Familiar is a creature or a thing in a sorcerer's service.
type Familiar struct {
	Name         string `json:"name" toml:"name"`
	Intelligence int    `json:"int" toml:"int"`
	Power        int    `json:"pow" toml:"pow"`
	// Spent is how many magic points it lacks.
	Spent int `json:"spent,omitempty" toml:"spent,omitempty"`
	// Away is beyond the link's 10 kilometres.
	Away bool `json:"away,omitempty" toml:"away,omitempty"`
	// OwnPower was not the ritual's gift, and outlasts the sorcerer. Bereft is how much of a week it has been without them.
	OwnPower bool           `json:"own_pow,omitempty" toml:"own_pow,omitempty"`
	Bereft   table.GameTime `json:"bereft,omitempty" toml:"bereft,omitempty"`
}

func (f Familiar) String() string {
	return fmt.Sprintf("%s: INT %d, POW %d, %d magic points%s",
		f.Name, f.Intelligence, f.Power, f.Power-f.Spent, prose.If(f.Away, ", away"))
}

// Familiars are the present one and those that were released.
func (s *Sheet) Familiars() (all []*Familiar) {
	if s.Familiar != nil {
		all = append(all, s.Familiar)
	}
	for at := range s.Released {
		all = append(all, &s.Released[at])
	}
	return all
}

// IsSorcerer reports whether the character has entered or completed an apprenticeship.
func (s *Sheet) IsSorcerer() bool { return s.Master != "" || s.Adept || s.VestedPower > 0 }

// College is the entry of the character's school. An unaligned sorcerer's is empty.
func (s *Sheet) College() schools.School {
	school, _ := schools.Shelf.Get(s.Homebrew, s.School)
	return school
}

// Faith is the entry of the character's sect, which is empty if they have none.
func (s *Sheet) Faith() schools.Sect {
	sect, _ := schools.Sects.Get(s.Homebrew, cmp.Or(s.Sect, s.College().Sect))
	return sect
}

// CheckOtherFaith refuses a cult or shamanism to someone whose sect has only the Invisible God.
func (s *Sheet) CheckOtherFaith() error {
	if sect := s.Faith(); sect.OneGod {
		return refusal.Newf("%s is of the %s, who worship no other god and have no shamans. The GM can change the sheet's sect.",
			s.Name, sect.Name)
	}
	return nil
}

func (s *Sheet) sorceryFields() []table.Field {
	school := func(query string) (string, error) {
		entry, err := schools.Shelf.Match(s.Homebrew, "school", query)
		return entry.Name, err
	}
	sect := func(query string) (string, error) {
		entry, err := schools.Sects.Match(s.Homebrew, "sect", query)
		return entry.Name, err
	}
	caste := func(query string) (string, error) { return names.Match("caste", query, schools.Castes) }
	return append([]table.Field{
		chosenField("School", &s.School, school), chosenField("Former School", &s.FormerSchool, school),
		chosenField("Sect", &s.Sect, sect), chosenField("Caste", &s.Caste, caste),
		nameField("Master", &s.Master), table.FlagField("Adept", &s.Adept, table.SetByGM),
	}, s.vesselFields()...)
}

// chosenField is a name from a list, of the GM's to set.
func chosenField(field string, name *string, match func(query string) (string, error)) table.Field {
	return table.Field{Name: field, Value: *name, Guard: table.SetByGM, Set: func(value string) (err error) {
		*name = ""
		if !table.IsBlank(value) {
			*name, err = match(value)
		}
		return err
	}}
}

func (s *Sheet) sorceryInfluences() table.Effects {
	effects := s.vesselInfluences()
	// What independent spells draw beyond Power is drained apart, since it has a floor. The upkeep of similar spells adds up.
	cost := min(s.IndependentCost(), s.Characteristics[table.Power])
	for _, effect := range s.Effects {
		cost += effect.Modifiers.Sum(OnUpkeep)
	}
	if cost > 0 {
		effects = append(effects, table.Effect{Name: "upkeep", Modifiers: table.Modifiers{{Aspect: spells.OnDailyPoints, Amount: -cost}}})
	}
	if f := s.Familiar; f != nil && !f.Away {
		effects = append(effects, table.Effect{Name: f.Name, Modifiers: table.Modifiers{
			{Aspect: table.OnSkill, Amount: f.Power, On: []string{Sorcerous}},
			{Aspect: table.OnSkill, Amount: f.Intelligence, On: []string{core.Concentration}},
		}})
	}
	return effects
}

// SorcerySections show what the sheet's fields do not.
func (s *Sheet) SorcerySections() []table.Section {
	var saints, familiar []string
	for _, name := range slices.Sorted(maps.Keys(s.Saints)) {
		saint, _ := schools.Saints.Get(s.Homebrew, name)
		saints = append(saints, fmt.Sprintf("%s (%d of %d Power)", name, s.Saints[name], saint.Power))
	}
	if s.Familiar != nil {
		familiar = []string{s.Familiar.String()}
	}
	for _, former := range s.Released {
		familiar = append(familiar, former.String()+", released")
	}
	return filled(
		table.Section{Title: "Saints", Lines: saints}, table.Section{Title: "Familiar", Lines: familiar}, s.vesselSection(),
		table.Section{Title: "Maintained", Lines: prose.Strings(s.Kept)},
		table.Section{Title: "Held Ready", Lines: prose.Strings(s.Ready())},
	)
}

func (s *Sheet) checkSorcery() error {
	faults := []error{s.checkKept(), s.checkVessel()}
	for name, power := range s.Saints {
		if saint, _ := schools.Saints.Get(s.Homebrew, name); saint.Name != name || power < 1 || power > saint.Power {
			return refusal.Newf("saints lists each by name with the Power sacrificed, up to the price, as in Talor = 6; not %.40s = %d.",
				name, power)
		}
	}
	if len(s.Released) > table.MaxListed {
		return refusal.Newf("released lists at most %d familiars.", table.MaxListed)
	}
	for _, f := range s.Familiars() {
		f.Bereft = min(max(f.Bereft, 0), table.Week)
		faults = append(faults, checkNamed("familiar", f.Name, f.Intelligence, f.Power, f.Spent, f.Power-f.Spent))
	}
	return cmp.Or(faults...)
}
