package sheet

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// Standing is a character's place in society (chapter VIII).
type Standing struct {
	Titles []string `json:"titles" toml:"titles"`
	// Geases are the skills that a gift or a geas lets take two checks a session (p. 5).
	Geases []string `json:"geases,omitempty" toml:"geases,omitempty"`
	Repute
}

func (s *Sheet) honors() table.Honors { return table.Honors{Titles: s.Titles, Fame: s.AwardedFame()} }

// HeldTitles leaves out the titles that have no rules.
func (s *Sheet) HeldTitles() []titles.Held {
	all := make([]titles.Held, 0, len(s.Titles))
	for _, written := range s.Titles {
		if held, listed := titles.Read(s.Homebrew, written); listed {
			all = append(all, held)
		}
	}
	return all
}

func (s *Sheet) standingFields() []table.Field {
	held, before := table.ListField("Titles", &s.Titles, table.SetByGM, func(name string) string { return name }), s.Titles
	held.Follow = func() { s.retitle(before) }
	return append([]table.Field{
		held,
		table.ListField("Geases", &s.Geases, table.SetByGM, func(name string) string {
			if ability, err := table.FindAbility(s, name); err == nil {
				return ability.Name
			}
			return name
		}),
	}, s.reputeFields()...)
}

func (s *Sheet) standingInfluences(held []titles.Held) (effects table.Effects) {
	for _, title := range held {
		if len(s.Forfeited) > 0 && title.Name == Champion {
			title.Modifiers = table.Filter(title.Modifiers, func(m table.Modifier) bool { return !slices.Contains(s.Forfeited, m.Aspect) })
		}
		// The companion of two patrons has the bonus once.
		if len(title.Modifiers) > 0 && !slices.Contains(effects.Names(), title.Name) {
			effects = append(effects, table.Effect{Name: title.Name, Modifiers: title.Modifiers})
		}
	}
	if len(s.Geases) > 0 {
		effects = append(effects, table.Effect{Name: "Geas", Modifiers: table.Modifiers{{Aspect: skills.SecondCheck, On: s.Geases}}})
	}
	return effects
}

const (
	// maxDeeds is how many of the latest deeds a sheet remembers.
	maxDeeds = 50
	// MaxOwed is the most rolls for gifts that can wait.
	MaxOwed = 30
)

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
	// Owed are the tables on which titles have given rolls that are yet to be made.
	Owed []string `json:"rolls_owed,omitempty" toml:"rolls_owed,omitempty"`
	// Forfeited are the aspects of a champion's title that their conduct has cost them (p. 117).
	Forfeited []table.Aspect `json:"forfeited,omitempty" toml:"forfeited,omitempty"`
	// FormerChampion has lost the title, and with it the right to more of its spells (p. 117).
	FormerChampion bool   `json:"former_champion,omitempty" toml:"former_champion,omitempty"`
	Lately         Lately `json:"this_session,omitzero" toml:"this_session,omitempty"`
}

// Lately records the use of what is allowed once a session.
type Lately struct {
	// Lobbied and Prayed are the checks spent on influence and on divine favor.
	Lobbied bool `json:"influence_check,omitempty" toml:"influence_check,omitempty"`
	Prayed  bool `json:"divine_favor_check,omitempty" toml:"divine_favor_check,omitempty"`
	// Served is a priest's further check for influence with the cult.
	Served bool `json:"cult_check,omitempty" toml:"cult_check,omitempty"`
	// Taught is a guru's free roll for influence with a follower, until it is used.
	Taught bool `json:"taught,omitempty" toml:"taught,omitempty"`
	// Lessons are more such rolls, one for each check spent on training a follower.
	Lessons int `json:"lessons,omitempty" toml:"lessons,omitzero"`
	// Copied is the silver's worth of scrolls that a patron's clerks have made.
	Copied int `json:"scrolls_copied,omitempty" toml:"scrolls_copied,omitempty"`
}

// AwardedFame leaves out the fame of skills, and of all titles but those that earn theirs (p. 117).
func (s *Sheet) AwardedFame() int {
	earned := 0
	for _, title := range s.HeldTitles() {
		if title.FameEarned {
			earned = max(earned, title.Fame)
		}
	}
	return s.Fame + s.QuestFame + earned
}

// Remember notes a deed. If there are then too many, it returns the oldest, which it forgets.
func (r *Repute) Remember(deed string) (forgotten []string) {
	r.Deeds = append(r.Deeds, deed)
	over := max(0, len(r.Deeds)-maxDeeds)
	forgotten, r.Deeds = r.Deeds[:over], r.Deeds[over:]
	return forgotten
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
	return table.RareNumberField(name, number, table.MaxLevel, table.SetByGM)
}

func (s *Sheet) standingSections() []table.Section { return []table.Section{inOneLine("Ties", s.Ties)} }

func (s *Sheet) checkStanding() error {
	if err := s.checkTies(); err != nil {
		return err
	}
	problems := []error{inRange("scrolls_copied", MaxSilver, s.Lately.Copied), inRange("rolls_owed", MaxOwed, len(s.Owed))}
	problems = append(problems, inRange("forfeited", table.MaxListed, len(s.Forfeited)))
	for _, tenure := range s.Tenures {
		problems = append(problems, inRange(tenure.Title, MaxFTE, tenure.Raise, tenure.Backing, tenure.Least, tenure.Most))
	}
	return cmp.Or(problems...)
}
