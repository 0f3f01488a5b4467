package session

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A share is what one character takes away from a session.
type share struct {
	*table.Character
	present, pinged bool
	checks          int
	// reasons say why checks is not the party's number, and what companions get.
	reasons []string
	// barred is why they get and roll nothing, if so.
	barred string
	// earned leaves out the checks of secret rolls.
	earned []string
	// account is what the game's chapters did, and rolled what came of a plan.
	account table.Account
	rolled  string
}

// receive banks the checks, and notes where some of them went.
func (s *share) receive(holder banking.Holder, award *table.Award) {
	if repaid := holder.Receive(award, s.checks); repaid > 0 {
		s.reasons = append(s.reasons, fmt.Sprintf("less %d owed", repaid))
	}
	for _, companion := range table.CompanionsOf(s.Sheet) {
		if count := award.Shares[companion.Name]; count > 0 {
			s.reasons = append(s.reasons, fmt.Sprintf("%s gets %d", companion.Name, count))
		}
	}
}

// addTo gives a player's character their section of the card, and their button if they may have checks to roll.
func (s share) addTo(message *commands.Message) {
	if s.NPC || (!s.present && s.checks+len(s.earned)+len(s.reasons) == 0) {
		return
	}
	parts := []string{s.Name()}
	if s.Owner != "" {
		parts[0] += " (" + markup.User(s.Owner) + ")"
		if s.pinged && !slices.Contains(message.Ping, s.Owner) {
			message.Ping = append(message.Ping, s.Owner)
		}
	}
	if s.barred != "" {
		message.Card.Add(commands.Section{Text: prose.Dotted(parts[0], s.barred, "checks wait in case they come back")})
		return
	}
	if s.checks+len(s.reasons) > 0 {
		parts = append(parts, prose.Count(s.checks, "check"), strings.Join(s.reasons, ", "))
	}
	if len(s.earned) > 0 {
		parts = append(parts, "earned "+strings.Join(s.earned, ", "))
	}
	if len(parts) == 1 {
		parts = append(parts, "no checks")
	}
	section := commands.Section{Text: prose.Dotted(parts...)}
	if s.checks+len(s.reasons) > 0 || (len(s.earned) > 0 && s.rolled == "") {
		section.Buttons = []commands.Button{banking.PanelButton(s.Character)}
	}
	message.Card.Add(section)
}

// tell words what else befell the character. All that concerns an NPC is for the GM.
func (s share) tell(forGM bool) string {
	if s.NPC && !forGM {
		return ""
	}
	awarded := prose.If(s.NPC && s.checks > 0, prose.Dotted(s.Name(), prose.Count(s.checks, "check"), strings.Join(s.reasons, ", ")))
	return commands.Lines(awarded, explain.Teller{ForGM: forGM}.Account(s.account), s.rolled)
}
