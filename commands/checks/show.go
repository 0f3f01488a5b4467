package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/chart"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
)

var pageOption = &commands.Option{Name: "page", Description: "Which page of a long list of skills", Type: commands.Number, Min: 1, Max: 100}

var showCommand = &commands.Command{
	Name: banking.ShowName, Description: "See a character's checks, and choose where they go", Example: "/checks show",
	Options: []*commands.Option{roster.Option, pageOption}, Access: commands.Players,
	Run: commands.With(open, func(h holder) (commands.Reply, error) { return h.panel(""), nil }),
}

type showData struct {
	Unspent int      `json:"unspent"`
	Chosen  []string `json:"chosen"`
	Earned  []string `json:"earned"`
	// Granted can be rolled now, and Queued in later sessions.
	Granted []string `json:"granted"`
	Queued  []string `json:"queued"`
	// Chances are those of gaining: for each legal choice, and for what is Ready to roll.
	Chances   map[string]float64 `json:"chances"`
	Ready     map[string]float64 `json:"ready"`
	Used      []string           `json:"used"`
	Suggested []string           `json:"suggested"`
	// Why has the reasons for each skill that is Suggested.
	Why        map[string]string `json:"why"`
	Companions map[string]int    `json:"companions"`
	Points     map[string]int    `json:"points"`
	Owed       int               `json:"owed"`
}

// An overview is a character's checks as the caller may see them.
type overview struct {
	holder
	data        showData
	choices     []learning.Prospect
	suggestions []learning.Suggestion
}

// panel shows the checks under a headline, with the controls that spend and roll them.
func (h holder) panel(headline string) commands.Reply {
	p := &overview{holder: h, choices: h.Choices(), suggestions: h.Suggestions(), data: showData{
		Unspent: h.Bank.Unspent(), Chosen: skillsOf(h.Bank.Choices()), Queued: skillsOf(h.Bank.Queued), Owed: h.Bank.Owed,
		// The data has empty lists and maps, never null.
		Suggested: []string{}, Why: map[string]string{}, Earned: []string{}, Granted: []string{}, Used: []string{},
		Chances: map[string]float64{}, Ready: map[string]float64{}, Companions: map[string]int{}, Points: map[string]int{},
	}}
	for _, each := range p.suggestions {
		p.data.Suggested, p.data.Why[each.Skill] = append(p.data.Suggested, each.Skill), each.Why
	}
	maps.Copy(p.data.Points, h.Bank.Points)
	for _, choice := range p.choices {
		p.data.Chances[choice.Skill] = choice.Chance
		if choice.Used {
			p.data.Used = append(p.data.Used, choice.Skill)
		}
	}
	held := commands.Lines(append(p.ready(), p.later())...)
	if held == "" && p.data.Unspent == 0 {
		held = "A good roll in a session can earn one, which is rolled once that session ends."
	}
	var reply commands.Reply
	if barred := h.Able(); barred != nil {
		reply = commands.Whisper(barred.Error(), p.balance(), held)
	} else {
		reply = commands.Whisper(headline, p.balance(), held, p.chances(), p.suggestion())
		p.addControls(&reply.Message)
	}
	reply.Data = commands.DataOf(p.data)
	return reply
}

func skillsOf(stakes []table.Stake) []string {
	return prose.Each(stakes, func(stake table.Stake) string { return stake.Skill })
}

func (p *overview) balance() string {
	lines := []string{fmt.Sprintf("%s has %s to spend.", markup.Bold(p.Name()), prose.Count(p.data.Unspent, "check"))}
	for _, quota := range p.Quotas() {
		owing := 0
		for _, award := range p.Bank.Awards {
			owing += min(learning.Owing(award, quota), award.Unspent)
		}
		if line := fmt.Sprintf("%d of them must go into %s.", owing, quota.Called); owing > 0 && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	for _, companion := range table.CompanionsOf(p.Sheet) {
		if share := p.Bank.Share(companion.Name); share > 0 {
			p.data.Companions[companion.Name] = share
			lines = append(lines, fmt.Sprintf("%s has %s of its own.", companion.Name, prose.Count(share, "check")))
		}
	}
	return commands.Lines(lines...)
}

// ready gives a line to each skill that is waiting to be rolled.
func (p *overview) ready() (lines []string) {
	tries := map[string]string{}
	for _, award := range p.Bank.Awards {
		for _, earned := range award.Earned {
			p.data.Earned = append(p.data.Earned, earned.Skill)
			tries[earned.Skill] = p.tries(earned)
		}
	}
	for _, each := range p.Waiting() {
		var sources []string
		for _, stake := range each.Stakes {
			sources = append(sources, cmp.Or(banking.DescribeTerms(stake), "chosen"))
			if !stake.Chosen() {
				p.data.Granted = append(p.data.Granted, stake.Skill)
			}
		}
		if each.Earned {
			sources = append(sources, "earned"+tries[each.Skill])
		}
		p.data.Ready[each.Skill] = each.Chance
		skill := fmt.Sprintf("%s %d", each.Skill, each.Level)
		lines = append(lines, prose.Dotted(skill, chart.Percent(each.Chance)+" to gain", strings.Join(sources, " and ")))
	}
	return lines
}

// tries tells the GM how many rolls it took to earn a check.
func (p *overview) tries(earned table.Earned) string {
	return prose.If(p.c.IsGM(), fmt.Sprintf(" (on try %d)", earned.Tries))
}

// later lists what the bank holds that cannot be rolled yet.
func (p *overview) later() string {
	var earning, lessons, points []string
	for _, earned := range records.Attendance.Get(p.c.Tx, p.Key()).Earned {
		if earned.Known.Includes(p.Character.Owner == p.c.User, p.c.IsGM()) {
			p.data.Earned = append(p.data.Earned, earned.Skill)
			earning = append(earning, earned.Skill+p.tries(earned))
		}
	}
	for _, lesson := range p.Bank.Lessons {
		lessons = append(lessons, fmt.Sprintf("%s %+d", lesson.Skill, p.LessonBonus(lesson)))
	}
	if rules, err := p.Schooling(); err == nil {
		for _, skill := range slices.Sorted(maps.Keys(p.Bank.Points)) {
			points = append(points, fmt.Sprintf("%s %d of %d", skill, p.Bank.Points[skill], rules.PointsToRise(p.Level(skill))))
		}
	}
	return commands.Lines(
		prose.Labelled("Earned, to roll once this session ends", earning),
		prose.Labelled("Waiting for later sessions", prose.Tallied(p.data.Queued)),
		prose.Labelled("Trained", lessons), prose.Labelled("Experience points", points),
		prose.If(p.Bank.Owed > 0, "Owed from the next awards: "+prose.Count(p.Bank.Owed, "check")+"."))
}

func (p *overview) suggestion() string {
	if len(p.data.Suggested) == 0 && p.Spendable() > 0 {
		return "No skill on the sheet can take what is left, which stays banked."
	}
	return describeSuggestions("Suggested", p.suggestions)
}

// describeSuggestions gives a line to each reason, with the skills that have it.
func describeSuggestions(title string, suggestions []learning.Suggestion) string {
	var reasons []string
	skills := map[string][]string{}
	for _, each := range suggestions {
		if skills[each.Why] == nil {
			reasons = append(reasons, each.Why)
		}
		skills[each.Why] = append(skills[each.Why], each.Skill)
	}
	return commands.Block(title, prose.Each(reasons, func(why string) string {
		return prose.Dotted(strings.Join(prose.Tallied(skills[why]), ", "), why)
	}))
}
