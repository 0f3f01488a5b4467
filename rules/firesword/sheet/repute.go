package sheet

import (
	"cmp"
	"slices"

	"lawspeaker/rules/table"
)

// maxDeeds is how many of the latest deeds a sheet remembers.
const maxDeeds = 50

// Repute is what society has heard of a character, and what it owes them (pp. 107-111).
type Repute struct {
	Noble bool `json:"noble,omitempty" toml:"noble,omitempty"`
	// Fame was awarded in play, and QuestFame on legendary quests. That of titles and skills is worked out.
	Fame      int `json:"fame,omitempty" toml:"fame,omitempty"`
	QuestFame int `json:"quest_fame,omitempty" toml:"quest_fame,omitempty"`
	Infamy    int `json:"infamy,omitempty" toml:"infamy,omitempty"`
	Virtue    int `json:"virtue,omitempty" toml:"virtue,omitempty"`
	// Clients are those who are not among the Ties.
	Clients  int `json:"clients,omitempty" toml:"clients,omitempty"`
	Converts int `json:"converts,omitempty" toml:"converts,omitempty"`
	// Deeds say what the fame and infamy were for (p. 108).
	Deeds   []string `json:"deeds,omitempty" toml:"deeds,omitempty"`
	Ties    []Tie    `json:"ties,omitempty" toml:"ties,omitempty"`
	Tenures []Tenure `json:"tenures,omitempty" toml:"tenures,omitempty"`
	Lately  Lately   `json:"this_session,omitzero" toml:"this_session,omitempty"`
}

// A Tenure is what granting a title settled, beyond its name.
type Tenure struct {
	Title string `json:"title" toml:"title"`
	// Raise is the grades of FTE that it brought, and takes away with it.
	Raise int `json:"raise,omitempty" toml:"raise,omitempty"`
	// Backing is the patron's status, of which a companion or a vizier uses half.
	Backing int `json:"patron_status,omitempty" toml:"patron_status,omitempty"`
}

// Lately is what can be done once between one session's end and the next.
type Lately struct {
	// Lobbied and Prayed are the checks spent on influence and on divine favor.
	Lobbied bool `json:"influence_check,omitempty" toml:"influence_check,omitempty"`
	Prayed  bool `json:"divine_favor_check,omitempty" toml:"divine_favor_check,omitempty"`
	// Taught is a guru's free roll for influence with a follower, until it is used.
	Taught bool `json:"taught,omitempty" toml:"taught,omitempty"`
	// Copied is the silver's worth of scrolls that a patron's clerks have made.
	Copied int `json:"scrolls_copied,omitempty" toml:"scrolls_copied,omitempty"`
}

// AwardedFame leaves out the fame of titles and skills.
func (r *Repute) AwardedFame() int { return r.Fame + r.QuestFame }

// Remember notes a deed, and forgets the oldest if there are too many.
func (r *Repute) Remember(deed string) {
	r.Deeds = append(r.Deeds, deed)
	r.Deeds = r.Deeds[max(0, len(r.Deeds)-maxDeeds):]
}

// Tenure returns that of a title, as the sheet writes it. One that was set by hand has nothing in it.
func (r *Repute) Tenure(title string) Tenure {
	if at := slices.IndexFunc(r.Tenures, func(tenure Tenure) bool { return same(tenure.Title, title) }); at >= 0 {
		return r.Tenures[at]
	}
	return Tenure{Title: title}
}

func (r *Repute) reputeFields() []table.Field {
	return []table.Field{
		table.FlagField("Noble", &r.Noble, table.SetByGM),
		tally("Fame", &r.Fame), tally("Quest Fame", &r.QuestFame), tally("Infamy", &r.Infamy),
		tally("Virtue", &r.Virtue), tally("Clients", &r.Clients), tally("Converts", &r.Converts),
	}
}

// tally is the GM's to lower too: nobody can refuse infamy (p. 108).
func tally(name string, number *int) table.Field {
	field := rareNumber(name, number, table.MaxLevel)
	field.Guard = table.SetByGM
	return field
}

func (r *Repute) sections(*Sheet) []table.Section { return []table.Section{inOneLine("Ties", r.Ties)} }

func (r *Repute) check(*Sheet) error {
	err := cmp.Or(r.checkTies(), inRange("scrolls_copied", MaxSilver, r.Lately.Copied))
	for _, tenure := range r.Tenures {
		err = cmp.Or(err, inRange(tenure.Title, MaxFTE, tenure.Raise, tenure.Backing))
	}
	return err
}
