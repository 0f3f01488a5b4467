package roll

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var audiences = map[string]table.Audience{"me": table.OnlyOwner, "gm": table.OwnerAndGM, "blind": table.OnlyGM}

func audienceOf(c *commands.Context, actor *table.Combatant) (table.Audience, error) {
	known := audiences[c.Text(attempt.SecretOption)]
	if c.Campaign == nil && (known == table.OwnerAndGM || known == table.OnlyGM) {
		return 0, refusal.Newf("This channel has no campaign, and so no GM to show a roll to. Use secret:me.")
	}
	if known == table.Everyone && actor != nil && actor.Hidden {
		// Even a public notice would give them away.
		return table.OnlyOwner, nil
	}
	return known, nil
}

// reply shows a result to its audience, and to others only that it happened.
func (t *throw) reply(outcome result) commands.Reply {
	c, notice := t.c, ""
	if outcome.fullData == nil {
		outcome.fullData = outcome.data
	}
	if c.IsGM() && t.audience == table.OnlyOwner {
		outcome.lines, outcome.data = outcome.full, outcome.fullData
	}
	text := t.text(outcome.lines)
	if t.sitting != nil {
		notice = t.sitting.Notice
	}
	record := &commands.Record{Secret: text, SecretData: outcome.fullData, Audience: t.audience}
	if !slices.Equal(outcome.full, outcome.lines) && t.audience != table.OnlyOwner {
		record.ForGM = t.text(outcome.full)
	}

	var reply commands.Reply
	switch t.audience {
	case table.Everyone:
		reply = commands.Say(text, notice).With(outcome.next...)
		reply.Data = outcome.data
		record.Public, record.Secret = text, ""
		if record.ForGM == "" {
			record.SecretData = nil
		} else {
			reply = reply.With(logbook.Button(c, "Details"))
		}
	case table.OnlyOwner:
		reply = commands.Whisper(text, notice)
		reply.Data, record.Public = outcome.data, t.roller()+" rolled in private."
	case table.OwnerAndGM:
		record.Public = t.roller() + " rolled in secret, for themself and the GM."
		reply = commands.Say(record.Public, notice).With(logbook.Button(c, "Show"))
	case table.OnlyGM:
		record.Public = t.roller() + " rolled blind, for the GM alone."
		reply = commands.Say(record.Public, notice).With(logbook.Button(c, "Show"))
	}
	reply.Record, reply.Again = record, t.again()
	return reply
}

func (t *throw) roller() string { return markup.Bold(cmp.Or(t.c.UserName, "Someone")) }

// knownToOwner restates the roll's audience from the side of a character's owner, who need not be the caller.
func (t *throw) knownToOwner(character *table.Character) table.Audience {
	if t.audience == table.OwnerAndGM && character.Owner != t.c.User {
		return table.OnlyGM
	}
	return t.audience
}
