// Package creation builds a whole adventurer from a few choices. It draws no dice, so starting over gains nothing.
package creation

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/selection"
)

// Choices are what a player has decided, as they typed or picked it. Each that is empty has a default.
type Choices struct {
	Name            string `json:"name,omitempty"`
	Species         string `json:"species,omitempty"`
	Culture         string `json:"culture,omitempty"`
	Occupation      string `json:"occupation,omitempty"`
	Cult            string `json:"cult,omitempty"`
	School          string `json:"school,omitempty"`
	Tradition       string `json:"tradition,omitempty"`
	Characteristics string `json:"characteristics,omitempty"`
	Weapon          string `json:"weapon,omitempty"`
	Shield          string `json:"shield,omitempty"`
	Missile         string `json:"missile,omitempty"`
	Armor           string `json:"armor,omitempty"`
	Skills          string `json:"skills,omitempty"`
	Battle          string `json:"battle_magic,omitempty"`
	Divine          string `json:"divine_magic,omitempty"`
	Sorcery         string `json:"sorcery,omitempty"`
}

// Terms are what the campaign decides about a character.
type Terms struct {
	// ByGM opens the occupations of masters, and any arms.
	ByGM bool
	// NPC gives the arms that all of a species have.
	NPC bool
	// Penniless is for a player's later characters, who would otherwise be a mint.
	Penniless bool
	// Skill, if set, is the level of the best skill. The other learned ones move as far.
	Skill int
}

// A Draft is an adventurer, with what could be chosen otherwise.
type Draft struct {
	Sheet      *sheet.Sheet
	Species    creatures.Creature
	Culture    Culture
	Occupation Occupation
	// Cult, School and Tradition are empty where the character has none.
	Cult      cults.Cult
	School    schools.School
	Tradition traditions.Tradition
	// Points are the sum of the characteristics.
	Points int
	// Allowance is the most that the arms may cost, and Cost what they do.
	Allowance, Cost int

	Skills, Battle, Divine, Sorcery selection.Selection

	own     *table.Homebrew
	choices Choices
	terms   Terms
}

// Build makes the adventurer, or says which choice does not fit.
func Build(own *table.Homebrew, choices Choices, terms Terms) (*Draft, error) {
	d := &Draft{Sheet: sheet.New(own), own: own, choices: choices, terms: terms}
	d.Sheet.Name, d.Sheet.Skills = choices.Name, map[string]int{}
	steps := []func() error{
		d.chooseBackground, d.shareCharacteristics, d.chooseCalling, d.chooseCult, d.equip, d.learnSkills, d.learnMagic, d.settleSkills,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	d.Sheet.Name = cmp.Or(d.Sheet.Name, d.Occupation.Name)
	return d, table.Tidy(d.Sheet)
}

// Calling is the kind of magic that the character follows.
func (d *Draft) Calling() Calling { return d.Occupation.calling() }

// Concept says in a few words who the character is.
func (d *Draft) Concept() string {
	return prose.Dotted(prose.Join(" ", cmp.Or(d.Sheet.Species, d.Culture.Name), d.Occupation.Name),
		d.School.Name, d.Tradition.Name, sheet.Listed(d.Sheet.Cults))
}

// Species lists those that have a culture, humans first.
func Species(own *table.Homebrew) (playable []creatures.Creature) {
	listed := []string{creatures.Human}
	for _, culture := range Cultures.All(own) {
		listed = selection.Union(listed, culture.Species)
	}
	return entriesOf(own, creatures.Shelf, listed)
}

func IsPlayable(own *table.Homebrew, kind creatures.Creature) bool {
	return slices.ContainsFunc(Cultures.All(own), func(culture Culture) bool { return culture.Includes(kind.Name) })
}

// entriesOf returns those of some names that a player can see on a shelf.
func entriesOf[T table.Shelved](own *table.Homebrew, shelf *table.Shelf[T], listed []string) (entries []T) {
	for _, name := range listed {
		if entry := shelf.Listed(own, name); entry != nil {
			entries = append(entries, *entry)
		}
	}
	return entries
}

// CulturesOf lists those of a species. A variant, or another of the same race, has those of its kin. Any other lives among humans.
func CulturesOf(own *table.Homebrew, species string) []Culture {
	all := Cultures.All(own)
	kind, _ := creatures.Shelf.Get(own, species)
	for _, name := range []string{species, kind.Species, kinOf(own, kind), creatures.Human} {
		if native := table.Filter(all, func(culture Culture) bool { return culture.Includes(name) }); len(native) > 0 {
			return native
		}
	}
	return nil
}

// kinOf names a playable species of the same race, as the scout is for any dragonewt.
func kinOf(own *table.Homebrew, kind creatures.Creature) string {
	for _, other := range Species(own) {
		if len(other.Traits) > 0 && len(kind.Traits) > 0 && other.Traits[0] == kind.Traits[0] {
			return other.Name
		}
	}
	return ""
}

// Occupations lists those that the character's species and culture can follow.
func (d *Draft) Occupations() []Occupation {
	return table.Filter(Occupations.All(d.own), func(occupation Occupation) bool {
		other := Draft{Sheet: sheet.New(d.own), own: d.own, terms: d.terms}
		other.choices = Choices{Species: d.Species.Name, Culture: d.Culture.Name, Occupation: occupation.Name}
		return other.chooseBackground() == nil && other.shareCharacteristics() == nil && other.chooseCalling() == nil
	})
}

func (d *Draft) chooseBackground() (err error) {
	if err := d.choosePeople(); err != nil {
		return err
	}
	d.Occupation, err = Occupations.Match(d.own, "occupation", cmp.Or(d.choices.Occupation, d.usualOccupation()))
	switch {
	case err != nil:
		return err
	case d.Occupation.Master && !d.terms.ByGM:
		return refusal.Newf("Only the GM makes a %s. An adventurer rises to that in play.", strings.ToLower(d.Occupation.Name))
	case slices.Contains(d.Culture.Lacks, d.Calling()):
		return refusal.Newf("The %s know no %s. Choose another occupation or people.", d.Culture.Name, d.Calling())
	}
	// A variant starts from the base chances of the species that it varies.
	kind := d.Species.Whole(d.own)
	if kind.Name != creatures.Human {
		d.Sheet.Species = kind.Name
	}
	d.Sheet.Sex = kind.Sex
	d.Sheet.Culture, d.Sheet.Occupation = d.Culture.Name, d.Occupation.Name
	return nil
}

// usualOccupation is the first that has the calling which the other choices imply.
func (d *Draft) usualOccupation() string {
	implied := Theism
	if !table.IsBlank(d.choices.School) {
		implied = Sorcery
	} else if !table.IsBlank(d.choices.Tradition) {
		implied = Shamanism
	}
	usual := table.First(Occupations.All(nil), func(occupation Occupation) bool { return occupation.calling() == implied })
	return usual.Name
}

// choosePeople lets either of species and culture imply the other.
func (d *Draft) choosePeople() (err error) {
	species := cmp.Or(d.choices.Species, creatures.Human)
	if d.choices.Culture != "" {
		d.Culture, err = Cultures.Match(d.own, "culture", d.choices.Culture)
		if err != nil {
			return err
		}
		if d.choices.Species == "" && len(d.Culture.Species) > 0 {
			species = d.Culture.Species[0]
		}
	}
	d.Species, err = creatures.Shelf.Match(d.own, "species", species)
	if err != nil {
		return err
	}
	if d.Species.FixedIntelligence || (!IsPlayable(d.own, d.Species) && !d.terms.ByGM) {
		return refusal.Newf("No culture has a place for a %s. Choose another species, or ask the GM.", d.Species.Name)
	}
	open := CulturesOf(d.own, d.Species.Name)
	if d.choices.Culture == "" {
		d.Culture = likeliest(open, d.choices)
	}
	if !slices.ContainsFunc(open, func(culture Culture) bool { return culture.Name == d.Culture.Name }) {
		return refusal.Newf("A %s is not raised among the %s.", d.Species.Name, d.Culture.Name)
	}
	return nil
}

// likeliest is the first culture that has the chosen cult, school or tradition, or else the first.
func likeliest(open []Culture, choices Choices) Culture {
	wanted := cmp.Or(choices.School, choices.Tradition, choices.Cult)
	at := slices.IndexFunc(open, func(culture Culture) bool {
		_, has := names.Exact(wanted, slices.Concat(culture.Cults, culture.Schools, culture.Traditions))
		return has
	})
	return open[max(0, at)]
}
