package sheet

import "lawspeaker/rules/table"

// A Retreat says when someone breaks off spirit combat (p. 36).
type Retreat string

// The retreats. One is pressed once they have had to roll against defeat.
const (
	Never     Retreat = "never"
	IfPressed Retreat = "if pressed"
	AtOnce    Retreat = "at once"
)

// Tactics are a character's standing choices for spirit combat, which is fought out in one go.
type Tactics struct {
	Withdraw Retreat `json:"withdraw,omitempty" toml:"withdraw,omitempty"`
	// Champion is the spirit that meets an attacker first.
	Champion string `json:"champion,omitempty" toml:"champion,omitempty"`
}

func (t *Tactics) tidy() error {
	if t.Withdraw == "" {
		return nil
	}
	return table.ChoiceField("Withdraw", &t.Withdraw, table.Open, Never, IfPressed, AtOnce).Set(string(t.Withdraw))
}

// An Engagement is a spirit combat as it was asked for.
type Engagement struct {
	// Stranger is a spirit of the GM's that attacks the sheet's owner. Without one, the owner attacks, or sends By.
	Stranger *Possession `json:"stranger,omitempty" toml:"stranger,omitempty"`
	By       string      `json:"by,omitempty" toml:"by,omitempty"`
	Withdraw Retreat     `json:"withdraw,omitempty" toml:"withdraw,omitempty"`
	// Message is for a possession that comes of it.
	Message string `json:"message,omitempty" toml:"message,omitempty"`
	// Secret keeps all of it for the GM.
	Secret bool `json:"secret,omitempty" toml:"secret,omitempty"`

	// Fight, Round and Target say when it is due, and against which combatant.
	Fight  int64 `json:"fight,omitempty" toml:"fight,omitempty"`
	Round  int   `json:"round,omitempty" toml:"round,omitempty"`
	Target int   `json:"target,omitempty" toml:"target,omitempty"`
}

func (s *Sheet) tidyEngagements() error {
	for _, engagement := range s.Engagements {
		if engagement.Stranger == nil {
			continue
		}
		if err := engagement.Stranger.Tidy(s.Homebrew); err != nil {
			return err
		}
	}
	return s.Tactics.tidy()
}
