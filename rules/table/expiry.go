package table

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// An Expiry is when an effect ends. The zero value never comes.
type Expiry struct {
	// Round is the last one in which it holds, in the bearer's fight. It also ends with that fight.
	Round   int      `json:"round,omitempty" toml:"round,omitempty"`
	Episode bool     `json:"episode,omitempty" toml:"episode,omitempty"`
	Time    GameTime `json:"time,omitempty" toml:"time,omitempty"`
	// OddRounds is how many rounds after Time it ends, or before, if a fight is going on then. The clock has only minutes.
	OddRounds int `json:"odd_rounds,omitempty" toml:"odd_rounds,omitempty"`
	// Begins is when the work of casting an Episode's effect is done. The time that passes up to then does not end it.
	Begins GameTime `json:"begins,omitempty" toml:"begins,omitzero"`
	// Sessions is how many have yet to end. With a Time too, it lasts until both are over.
	Sessions int `json:"sessions,omitempty" toml:"sessions,omitempty"`
}

func (e Expiry) String() string {
	switch {
	case e.Sessions > 0:
		return "for " + prose.Count(e.Sessions, "session") + prose.If(e.Time > 0, ", and at least until "+e.Time.String())
	case e.Round > 0:
		return fmt.Sprintf("through round %d", e.Round)
	case e.Episode:
		return "this episode"
	case e.Time > 0:
		return "until " + e.Time.String()
	default:
		return "until removed"
	}
}

// AfterRounds is the end of so many whole rounds: from this one if it is still to be fought, else from the next.
// Outside a fight, it is the end of the episode.
func (f *Fight) AfterRounds(rounds int) Expiry {
	switch {
	case f.Round == 0:
		return Expiry{Episode: true}
	case f.Phase == DeclarePhase:
		return Expiry{Round: f.Round + rounds - 1}
	default:
		return Expiry{Round: f.Round + rounds}
	}
}

var roundsSpan = regexp.MustCompile(`^(\d{0,4})\s*(r|rounds?)?$`)

// ParseDuration reads "3 rounds", "episode", "sunrise", "permanent" or a length of game time.
func (f *Fight) ParseDuration(text string) (Expiry, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	switch text {
	case "", "episode", "the episode", "this episode":
		return Expiry{Episode: true}, nil
	case "sunrise", "until sunrise":
		return Expiry{Time: f.Now.NextSunrise()}, nil
	case "permanent", "until removed":
		return Expiry{}, nil
	}
	if found := roundsSpan.FindStringSubmatch(text); found != nil {
		// The pattern admits only numbers that fit.
		rounds, _ := strconv.Atoi(cmp.Or(found[1], "1"))
		if rounds == 0 {
			return Expiry{}, refusal.Newf("A duration is at least 1 round.")
		}
		return f.AfterRounds(rounds), nil
	}
	span, err := ParseSpan(text)
	if err != nil {
		return Expiry{}, refusal.Newf("%v A duration can also be 3 rounds, episode, sunrise or permanent.", err)
	}
	return Expiry{Time: f.Now + span}, nil
}

// Passed reports whether the expiry is a moment of game time that has come.
func (e Expiry) Passed(now GameTime) bool { return e.Time > 0 && e.Time <= now && e.Sessions == 0 }

// EndsWithEpisode reports whether the episode that is now closing brings an end.
func (f *Fight) EndsWithEpisode(end Expiry) bool {
	return end.Episode && (f.PassingTo == 0 || f.PassingTo > end.Begins)
}
