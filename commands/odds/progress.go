package odds

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/chart"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	maxLines    = 6
	maxSessions = 60
)

var skillsOption = &commands.Option{
	Name: "skills", Description: "Which skills, with commas between, if not those that have risen most",
	Suggest: commands.AfterComma(roster.Abilities),
}

var progressCommand = &commands.Command{
	Name: "character progress", Description: "See a chart of how a character's skills have risen, session by session",
	Example: "/character progress", Options: []*commands.Option{roster.Option, skillsOption}, Access: commands.Players, Run: runProgress,
}

// A progress is each skill's level at some points: the start, the end of each session, and now if that differs.
type progress struct {
	Points []string             `json:"points"`
	Levels map[string][]float64 `json:"skills"`
}

func runProgress(c *commands.Context) (commands.Reply, error) {
	person, err := roster.Chosen(c)
	if err != nil {
		return commands.Reply{}, err
	}
	p := progressOf(c, person)
	shown := slices.SortedFunc(maps.Keys(p.Levels), func(a, b string) int {
		return cmp.Or(cmp.Compare(p.rise(b), p.rise(a)), cmp.Compare(a, b))
	})
	if c.Has(skillsOption) {
		if shown, err = p.choose(person.Sheet, names.Split(c.Text(skillsOption))); err != nil {
			return commands.Reply{}, err
		}
	}
	p.addNow(person.Sheet)
	if len(shown) == 0 {
		reply := commands.Whisper("No check has raised a skill of " + markup.Bold(person.Name()) +
			"'s yet. The chart begins with the first that does.")
		reply.Data = commands.DataOf(p)
		return reply, nil
	}
	drawn := chart.Chart{Form: chart.Lines, Title: person.Name() + "'s skills", Axis: "After session", Labels: p.Points}
	var rises []string
	for _, skill := range shown {
		levels := p.Levels[skill]
		rises = append(rises, table.Gain{Skill: skill, From: int(levels[0]), To: int(levels[len(levels)-1])}.String())
		if len(drawn.Series) < maxLines {
			drawn.Series = append(drawn.Series, chart.Series{Name: skill, Values: levels})
		}
	}
	lines := []string{fmt.Sprintf("%s, session by session", markup.Bold(person.Name())), prose.Dotted(rises...)}
	if records.Sessions.Get(c.Tx, records.Only).Opened > maxSessions {
		lines[0] += fmt.Sprintf(", over the last %d", maxSessions)
	}
	if len(shown) > maxLines {
		lines = append(lines, fmt.Sprintf("The chart has the first %d. Name others with the option skills.", maxLines))
	}
	return later(c, func() (answer, error) { return answer{lines: lines, chart: drawn, data: commands.DataOf(p)}, nil })
}

func progressOf(c *commands.Context, person *table.Character) *progress {
	p := &progress{Points: []string{"start"}, Levels: map[string][]float64{}}
	last := records.Sessions.Get(c.Tx, records.Only).Opened
	for session := max(1, last-maxSessions+1); session <= last; session++ {
		var part table.Part
		attended := banking.Parts.Peek(c.Tx, banking.PartKey(session, commands.Key(person.ID)), &part)
		// The sessions before the character's first are no part of their story.
		if !attended && len(p.Points) == 1 {
			continue
		}
		p.addPoint(strconv.Itoa(session))
		for _, gain := range part.Gains {
			p.follow(gain.Skill, gain.From)
			p.Levels[gain.Skill][len(p.Points)-1] = float64(gain.To)
		}
	}
	return p
}

func (p *progress) addPoint(label string) {
	p.Points = append(p.Points, label)
	for skill, levels := range p.Levels {
		p.Levels[skill] = append(levels, levels[len(levels)-1])
	}
}

// follow starts a line for a skill that has none, flat at the given level.
func (p *progress) follow(skill string, level int) {
	if p.Levels[skill] == nil {
		p.Levels[skill] = slices.Repeat([]float64{float64(level)}, len(p.Points))
	}
}

func (p *progress) rise(skill string) float64 {
	return p.Levels[skill][len(p.Points)-1] - p.Levels[skill][0]
}

// addNow shows what has changed by other means than checks.
func (p *progress) addNow(sheet table.Sheet) {
	added := false
	for skill := range p.Levels {
		now := table.Rating(sheet, skill)
		if now.Unlearned || float64(now.Level) == p.Levels[skill][len(p.Points)-1] {
			continue
		}
		if !added {
			p.addPoint("now")
			added = true
		}
		p.Levels[skill][len(p.Points)-1] = float64(now.Level)
	}
	if len(p.Points) == 1 {
		p.addPoint("now")
	}
}

func (p *progress) choose(sheet table.Sheet, queries []string) (skills []string, err error) {
	if len(queries) > maxLines {
		return nil, refusal.Newf("A chart has room for %d skills.", maxLines)
	}
	for _, query := range queries {
		ability, err := table.FindAbility(sheet, query)
		if err != nil {
			return nil, err
		}
		p.follow(ability.Name, ability.Level)
		if !slices.Contains(skills, ability.Name) {
			skills = append(skills, ability.Name)
		}
	}
	return skills, nil
}
