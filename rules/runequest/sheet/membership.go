package sheet

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Standing is how a member has fallen short. One in good standing has none.
type Standing string

// The standings. Neither learns or regains divine magic, nor is heard by the god.
const (
	Inactive     Standing = "inactive"
	Sacrilegious Standing = "sacrilegious"
)

// A Membership is a place in a cult. In a file it is a line: "Humakt (initiate)".
type Membership struct {
	Cult     string
	Rank     cults.Rank
	Standing Standing
	// subcults are joined by a plus, which keeps a membership comparable.
	subcults string
}

const subcultMark, subcultJoint = "subcult ", " + "

// Subcults names those that the member follows.
func (m Membership) Subcults() []string {
	return prose.Given(strings.Split(m.subcults, subcultJoint)...)
}

// WithSubcults returns the membership with just these.
func (m Membership) WithSubcults(subcults []string) Membership {
	m.subcults = strings.Join(subcults, subcultJoint)
	return m
}

// IsActive reports whether the member has a living link to the god.
func (m Membership) IsActive() bool { return m.Rank.Tier() > 0 && m.Standing == "" }

func (s *Sheet) honors() table.Honors {
	return table.Honors{Titles: prose.Each(table.Filter(s.Cults, Membership.IsActive), Membership.String)}
}

func (m Membership) String() string {
	return prose.Bracketed(m.Cult, string(m.Rank), string(m.Standing), prose.Optional(subcultMark+"%s", m.subcults))
}

func (m Membership) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. Someone with no rank given is an initiate.
func (m *Membership) UnmarshalText(text []byte) error {
	name, notes := cutNotes(string(text))
	*m = Membership{Cult: name, Rank: cults.Initiate}
	for _, note := range notes {
		if subcults, named := strings.CutPrefix(note, subcultMark); named {
			m.subcults = subcults
			continue
		}
		word, err := names.Match("rank", note, table.WordsOf(cults.Ranks...), table.WordsOf(Inactive, Sacrilegious))
		switch {
		case err != nil:
			return err
		case slices.Contains(cults.Ranks, cults.Rank(word)):
			m.Rank = cults.Rank(word)
		default:
			m.Standing = Standing(word)
		}
	}
	return nil
}

// Membership returns the character's place in a cult, or nil.
func (s *Sheet) Membership(cult string) *Membership {
	return table.First(s.Cults, func(m Membership) bool { return m.Cult == cult })
}

// CultOf names the cult that a divine spell came from. It is empty for someone who has none.
func (s *Sheet) CultOf(held Holding) string {
	if len(s.Cults) == 0 || held.Cult != "" {
		return held.Cult
	}
	// One that does not say is from the first cult that has it.
	spell, isDivine := spells.Divine.Get(s.Homebrew, held.Name)
	giver := table.First(s.Cults, func(member Membership) bool {
		_, offered := s.CultAs(member.Cult).Offers(s.Homebrew, spell)
		return isDivine && offered
	})
	return cmp.Or(giver, &s.Cults[0]).Cult
}

func (s *Sheet) Join(member Membership) error {
	if s.Membership(member.Cult) != nil || len(s.Cults) == table.MaxListed {
		return refusal.Newf("A sheet lists at most %d cults, and each only once: leave out %s.", table.MaxListed, member.Cult)
	}
	s.Cults = append(s.Cults, member)
	return nil
}

func (s *Sheet) cultsField() table.Field {
	return table.Field{Name: "Cults", Value: Listed(s.Cults), Guard: table.SetByGM, List: true, Set: func(value string) error {
		s.Cults = nil
		return eachEntry(value, func(member Membership) (err error) {
			member.Cult, err = names.Tidy("cult", cults.Named(s.Homebrew, member.Cult).Name)
			if err != nil {
				return err
			}
			return s.Join(member)
		})
	}}
}

// A Date is when something last happened.
type Date struct {
	Event string         `json:"event" toml:"event"`
	At    table.GameTime `json:"at" toml:"at"`
	// Round is that of a fight within the minute, from 1, where it is known.
	Round int `json:"round,omitempty" toml:"round,omitempty"`
}

// Since is how long ago an event was, if the sheet knows of it.
func (s *Sheet) Since(event string, now table.GameTime) (ago table.GameTime, known bool) {
	if date := table.First(s.Dates, func(date Date) bool { return date.Event == event }); date != nil {
		return now - date.At, true
	}
	return 0, false
}

// Note records when an event happened.
func (s *Sheet) Note(event string, at table.GameTime) {
	s.Forget(event)
	s.Dates = append(s.Dates, Date{Event: event, At: at})
}

// Forget drops the date of an event.
func (s *Sheet) Forget(event string) {
	s.Dates = slices.DeleteFunc(s.Dates, func(date Date) bool { return date.Event == event })
}
