package creation

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// progress is a user's way to their next character.
type progress struct {
	// Serial tells this draft's controls from an earlier one's. It is 0 while there is no draft.
	Serial  int64               `json:"serial"`
	Level   creation.PowerLevel `json:"level,omitempty"`
	Choices creation.Choices    `json:"choices"`
	// Luck outlasts an abandoned draft, so that starting over brings no new roll.
	Luck creation.Luck `json:"luck"`
	// Last is set from finishing one draft to beginning the next.
	Last *finished `json:"last,omitempty"`
}

type finished struct {
	ID      int64  `json:"id"`
	Species string `json:"species,omitempty"`
}

// drafts are keyed by user.
var drafts = storage.Kind[progress]{Name: "draft"}

// begin opens a draft. The last character's dice serve again if that one was retired without ever playing.
func (p *progress) begin(c *commands.Context) {
	if p.Last != nil {
		last := table.Character{Sheet: c.Game.NewSheet()}
		records.Characters.Peek(c.Tx, commands.Key(p.Last.ID), &last)
		if last.Played || !last.Retired {
			p.Luck.Spend(p.Last.Species)
		}
	}
	p.Serial, p.Last = c.Tx.NewID(), nil
}

// revise takes in the command's options.
func (p *progress) revise(c *commands.Context) (draft *creation.Draft, note string, err error) {
	if wanted := creation.PowerLevel(c.Text(levelOption)); wanted != "" {
		p.Level = wanted
		if allowedLevel(c, wanted) != wanted {
			return nil, "", refusal.Newf("Characters start at the %s power level here. A GM can raise it with /campaign level.",
				campaignLevel(c))
		}
	}
	p.Choices.Skill = allowedLevel(c, p.Level).Skill()
	if err := readChoices(c, &p.Choices); err != nil {
		return nil, "", err
	}
	return settle(c, &p.Choices, p.Luck)
}

// roll draws any dice that the draft still needs. It comes last, so that no other refusal can depend on them.
func (p *progress) roll(c *commands.Context, draft *creation.Draft) (*creation.Draft, error) {
	drew, err := p.Luck.Draw(c.Homebrew, draft.Sheet.Species, c.Dice)
	if err != nil || !drew {
		return draft, err
	}
	return creation.Build(c.Homebrew, p.Choices, p.Luck)
}

// keepRoll turns down characteristics that fresh dice do not pay for. Rolling back would let a player ask until they did.
func (p *progress) keepRoll(c *commands.Context, reason error) (commands.Reply, error) {
	p.Choices.Characteristics = ""
	draft, err := creation.Build(c.Homebrew, p.Choices, p.Luck)
	if err != nil {
		return commands.Reply{}, err
	}
	drafts.Save(c.Tx, string(c.User), p)
	note := markup.Clean(reason.Error()) + " The roll stands, and your other choices are kept in this draft."
	reply := p.card(c, draft).show(note)
	reply.Refused = true
	return reply, nil
}

func (p *progress) finish(c *commands.Context, draft *creation.Draft, note string) (commands.Reply, error) {
	if p.Choices.Name == "" {
		draft.Sheet.Name = drafting.FreeName(c, c.UserName)
	}
	add, rest := roster.Add, "Ask the GM for silver and ties. A new campaign gives a favor from the family, and no magic items (p. 27)."
	if p.Choices.Benchmark != nil {
		add, rest = roster.AddBenchmarked, "Ask the GM for silver, ties and, if all the others have some, modest magic items (p. 27)."
	}
	made, err := add(c, draft.Sheet, c.User)
	if err != nil {
		return commands.Reply{}, err
	}
	drafts.Save(c.Tx, string(c.User), &progress{Luck: p.Luck, Last: &finished{ID: made.ID, Species: draft.Sheet.Species}})
	return drafting.Finished(c, made, p.card(c, draft).basis(), commands.Lines(note, rest))
}
