package politics

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Circle is a sort of people with whom some titles count for more, or for less.
type Circle string

// The circles. A house, a clan or a league counts as House.
const (
	House    Circle = "house"
	Warriors Circle = "warriors"
	Agents   Circle = "agents"
	Foreign  Circle = "foreign"
	OwnCult  Circle = "own cult"
	// Archives hold the scrolls that a mission calls for.
	Archives Circle = "archives"
)

func (Circle) Words() []string {
	return table.WordsOf(House, Warriors, Agents, Foreign, OwnCult, Archives)
}

// An Institution is a house, temple, guild or the like, which deals with outsiders as one (p. 106).
type Institution struct {
	table.Entry
	Circle Circle `toml:"circle,omitempty"`
	// Deity is whose temple it is.
	Deity     string `toml:"deity,omitempty"`
	Status    int    `toml:"status,omitempty"`
	Heraldry  string `toml:"heraldry,omitempty"`
	Aims      string `toml:"aims,omitempty"`
	Ideology  string `toml:"ideology,omitempty"`
	Contacts  string `toml:"contacts,omitempty"`
	Resources string `toml:"resources,omitempty"`
}

//go:embed institutions.toml
var institutionsTOML string

// Institutions holds the book's example, and a campaign's own.
var Institutions = table.NewShelf[Institution]("institutions", institutionsTOML)

// A Dealing is whom a character is dealing with. The zero value is society at large.
type Dealing struct {
	With string
	// Among adds to what is known of them as an institution.
	Among Circle
	// Cults are those to which they are known to belong.
	Cults []sheet.Membership
}

// tags are those that the modifiers of one title look for, or with no title, those of anything else.
func (d Dealing) tags(s *sheet.Sheet, title titles.Held) []string {
	institution, _ := Institutions.Get(s.Homebrew, d.With)
	tags := []string{string(d.Among), string(institution.Circle)}
	deity := deityOf(s, title)
	isFellow := func(member sheet.Membership) bool { return names.Same(member.Deity, deity) }
	if d.involves(s, deity) || slices.ContainsFunc(d.Cults, isFellow) {
		tags = append(tags, string(OwnCult))
	}
	isWarrior := func(member sheet.Membership) bool { return isWarlike(cults.Of(s.Homebrew, member.Deity)) }
	if slices.ContainsFunc(d.Cults, isWarrior) || (d.With != "" && isWarlike(cults.Of(s.Homebrew, cmp.Or(institution.Deity, d.With)))) {
		tags = append(tags, string(Warriors))
	}
	return tags
}

// isWarlike reports whether a cult teaches a weapon's attack.
func isWarlike(cult cults.Cult) bool {
	return slices.ContainsFunc(cult.Skills, func(skill string) bool { return strings.HasSuffix(skill, " Attack") })
}

// involves reports whether the dealing is with someone, with a temple of theirs, or with a body named after them.
func (d Dealing) involves(s *sheet.Sheet, name string) bool {
	institution, _ := Institutions.Get(s.Homebrew, d.With)
	known := append(strings.Fields(d.With), d.With, institution.Deity, cults.Of(s.Homebrew, d.With).Worships())
	_, involved := names.Exact(name, known)
	return name != "" && involved
}

// deityOf is the deity that a title names or, if it names none, that of the main cult.
func deityOf(s *sheet.Sheet, title titles.Held) string {
	return s.Membership(cults.Of(s.Homebrew, title.Of).Worships()).Deity
}
