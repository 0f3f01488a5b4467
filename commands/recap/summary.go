package recap

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// maxLines is how many of each kind fit a reply. The log has them all.
const maxLines = 8

// A summary is also the reply's data. Its lines are plain text.
type summary struct {
	Session   int      `json:"session"`
	Open      bool     `json:"open"`
	Story     string   `json:"story"`
	Quests    []string `json:"quests"`
	Deaths    []string `json:"deaths"`
	Titles    []string `json:"titles"`
	Fame      []string `json:"fame"`
	Loot      []string `json:"loot"`
	Notes     []string `json:"notes"`
	Attendees []string `json:"attendees"`
	Notable   []string `json:"notable"`
	Fights    []string `json:"fights"`
	Wounds    []string `json:"wounds"`
	Checks    []string `json:"checks"`
	Gains     []string `json:"gains"`
}

type section struct {
	title string
	lines []string
}

func (r recap) headline() string {
	title := markup.Boldf("Session %d", r.session.Number) + " began " + markup.Time(r.session.OpenedAt)
	switch {
	case r.session.EndedAt.IsZero():
		return title + ", and is still open."
	case r.session.Skipped:
		return title + ", and was skipped."
	default:
		return title + ", and ended " + markup.Time(r.session.EndedAt) + "."
	}
}

func (r recap) summarize() summary {
	s := summary{
		Session: r.session.Number, Open: r.session.EndedAt.IsZero(), Fights: prose.Each(r.fights, describeFight),
		Attendees: []string{}, Notable: []string{}, Wounds: []string{}, Checks: []string{}, Gains: []string{}, Deaths: []string{},
		Story: r.foreword, Quests: r.told(table.QuestTold), Titles: r.told(table.TitleWon), Fame: r.told(table.FameWon),
		Loot: r.told(table.LootWon), Notes: r.told(table.Revealed),
	}
	for _, part := range r.parts {
		add := func(lines *[]string, entries []string) {
			if len(entries) > 0 {
				*lines = append(*lines, prose.Labelled(part.Name, entries))
			}
		}
		add(&s.Notable, part.NotableRolls())
		add(&s.Wounds, part.Wounds)
		add(&s.Gains, prose.Strings(part.Gains))
		if part.Present {
			s.Attendees = append(s.Attendees, part.Name)
		}
		if part.Died() {
			s.Deaths = append(s.Deaths, part.Name)
		}
		if part.Checks > 0 {
			s.Checks = append(s.Checks, fmt.Sprintf("%s %d", part.Name, part.Checks))
		}
	}
	return s
}

// told lists the highlights of one matter.
func (r recap) told(matter table.Matter) []string {
	some := table.Filter(r.highlights, func(each table.Highlight) bool { return each.Matter == matter })
	return append([]string{}, prose.Each(some, func(each table.Highlight) string { return each.Text })...)
}

// sections puts what mattered first, and leaves out those with nothing to tell.
func (s summary) sections() []section {
	inOneLine := func(entries []string) []string { return []string{strings.Join(entries, ", ")} }
	all := []section{
		{"Quests", s.Quests}, {"Fights", s.Fights}, {"Deaths", inOneLine(s.Deaths)}, {"Titles", s.Titles}, {"Fame", inOneLine(s.Fame)},
		{"Loot", s.Loot}, {"Revealed", inOneLine(s.Notes)},
		{"Attendance", []string{cmp.Or(strings.Join(s.Attendees, ", "), "Nobody")}},
		{"Notable rolls", s.Notable}, {"Wounds", s.Wounds}, {"Checks", inOneLine(s.Checks)}, {"Gains", s.Gains},
	}
	return slices.DeleteFunc(all, func(each section) bool { return len(each.lines) == 0 || each.lines[0] == "" })
}

func (s summary) card(headline string) commands.Card {
	var card commands.Card
	card.Add(commands.Section{Text: commands.Lines(headline, markup.CleanLines(s.Story))})
	var blocks []string
	for _, each := range s.sections() {
		shown := each.lines
		if more := len(shown) - maxLines; more > 0 {
			shown = append(shown[:maxLines:maxLines], fmt.Sprintf("… and %d more in the log", more))
		}
		blocks = append(blocks, commands.Block(each.title, prose.Each(shown, markup.Clean)))
	}
	card.Add(commands.Section{Text: commands.Lines(blocks...)})
	return card
}

var verdicts = map[table.Side]string{table.Party: "The party won.", table.Foes: "The party was beaten."}

// describeFight says whom it was against, and how it ended.
func describeFight(fight *arena.Chronicle) string {
	foes := prose.Each(fight.Foes, func(foe arena.Foe) string { return foe.Name })
	against := prose.If(len(foes) > 0, "Against "+markup.Clean(strings.Join(foes, ", "))+".")
	ending := prose.If(fight.EndedIn > 0, fmt.Sprintf("The fight ended in round %d.", fight.EndedIn))
	return cmp.Or(prose.Join(" ", against, ending, verdicts[fight.Winner]), "A fight began.")
}
