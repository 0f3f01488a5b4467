package odds

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/forecast"
	"lawspeaker/rules/table/names"
)

const (
	// balanceAllowance leaves the rest of five seconds for waiting one's turn, and for Discord.
	balanceAllowance = 3 * time.Second
	balanceFights    = 1000
	// maxBalanced is the most creatures that Balance tries. The highest skill is two and a half times a master's.
	maxBalanced    = 60
	maxSkill       = 50
	maxPercentages = 250
	// nearEnough is how far from the chance that was asked for an answer may be, before it says so.
	nearEnough = 0.1

	byCount = "count"
	bySkill = "skill"
)

var (
	difficulties = []string{"easy", "even", "deadly"}
	percentages  = map[string]int{"easy": 90, "even": 50, "deadly": 25}
)

var (
	chanceOption = &commands.Option{
		Name: "chance", Description: "The party's chance to win: easy (90%), even (50%), deadly (25%) or a percentage", Max: 20,
		Suggest: commands.Among(func(*commands.Context) []string { return difficulties }), Takes: commands.AnyText,
	}
	byOption = &commands.Option{
		Name: "by", Description: "What to change: how many creatures there are, or their skill", Choices: []string{byCount, bySkill},
	}
)

var balanceCommand = &commands.Command{
	Name: arena.BalanceName, Description: "Find how many foes, or what skill, gives the party the chance that you ask for",
	Example: "/encounter balance encounter:Bridge chance:even",
	Options: []*commands.Option{arena.SavedOption, chanceOption, byOption, fightsOption},
	Access:  commands.GMs, Run: runBalance,
}

// A balancing is an encounter set up against the party, with the creatures that may change.
type balancing struct {
	*arena.Arena
	// name is the encounter's, and title tells of anyone missing from it too.
	name, title string
	by          string
	percent     int
	varied      []*table.Combatant
}

func runBalance(c *commands.Context) (commands.Reply, error) {
	percent, err := readChance(cmp.Or(c.Text(chanceOption), "even"))
	if err != nil {
		return commands.Reply{}, err
	}
	saved, err := arena.FindSaved(c, c.Text(arena.SavedOption))
	if err != nil {
		return commands.Reply{}, err
	}
	here, title, err := stageFight(c)
	if err != nil {
		return commands.Reply{}, err
	}
	b := &balancing{Arena: here, name: saved.Name, title: title, by: c.Text(byOption), percent: percent}
	search, err := b.plan()
	if err != nil {
		return commands.Reply{}, err
	}
	search.Fights = c.Number(fightsOption, balanceFights)
	return c.Defer(func() (commands.Reply, error) {
		ctx, cancel := context.WithTimeout(context.Background(), balanceAllowance)
		defer cancel()
		found, err := search.Run(ctx)
		if err != nil {
			return commands.Reply{}, err
		}
		if found.Best.Forecast == nil || found.Best.Fights < fightsOption.Min {
			return commands.Reply{}, refusal.Newf("Too few fights of this size fit in the time. Try it with fewer combatants.")
		}
		return b.show(found, search.Start), nil
	}), nil
}

func readChance(text string) (percent int, err error) {
	percent, err = strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(text, "%")))
	if word, unknown := names.Match("chance", text, difficulties); err != nil && unknown == nil {
		return percentages[word], nil
	}
	if err != nil || percent < 1 || percent > 99 {
		return 0, refusal.Newf("The chance is easy, even, deadly, or a whole percentage from 1 to 99.")
	}
	return percent, nil
}

// plan changes the number of the rank and file, if there are any, unless it is asked to change skill.
func (b *balancing) plan() (forecast.Search, error) {
	search := forecast.Search{Rules: b.Rules, Stage: b.stage, Least: 1, Most: maxBalanced, Chance: float64(b.percent) / 100}
	b.varied = arena.RankAndFile(b.Combatants)
	switch {
	case len(arena.Creatures(b.Combatants)) == 0:
		return search, refusal.Newf(
			"%s has no creatures to change, and an NPC's sheet is their own. Add some: /combat add creature:NAME encounter:%[1]s", b.name)
	case b.by == byCount && len(b.varied) == 0:
		return search, refusal.Newf("Each creature of %s is one of a kind. Use by:skill, or add some without a name.", b.name)
	case b.by != bySkill && len(b.varied) > 0:
		b.by, search.Start = byCount, len(b.varied)
		search.Most = min(maxBalanced, table.MaxCombatants-len(b.Combatants)+len(b.varied))
		return search, nil
	}
	b.by, b.varied = bySkill, arena.Creatures(b.Combatants)
	search.Start, search.Most = forecast.FightingSkill(b.Rules, b.varied), maxSkill
	if b.Rules.Features().Percentile {
		search.Most = maxPercentages
	}
	if search.Start == 0 {
		return search, refusal.Newf("The creatures of %s have no fighting skill to change. Give one with /encounter set field.", b.name)
	}
	return search, nil
}

// stage puts copies in the place of the varied creatures, as /encounter set would.
func (b *balancing) stage(level int) (*table.Fight, error) {
	count := len(b.varied)
	if b.by == byCount {
		count = level
	}
	copies, err := b.Copies(b.varied, count)
	if err != nil {
		return nil, err
	}
	if b.by == bySkill {
		forecast.SetFightingSkill(b.Rules, copies, level)
	}
	fight := new(*b.Fight)
	fight.Combatants = table.Filter(b.Combatants, func(who *table.Combatant) bool { return !slices.Contains(b.varied, who) })
	for _, creature := range copies {
		if err := fight.Join(creature, false); err != nil {
			return nil, err
		}
	}
	return fight, nil
}

type balanceData struct {
	By    string `json:"by"`
	Level int    `json:"level"`
	forecastData
}

func (b *balancing) show(found forecast.Balance, now int) commands.Reply {
	best, data := found.Best, dataOfForecast(found.Best.Forecast)
	card := commands.Card{Heading: markup.Clean(fmt.Sprintf("%s, balanced for %d%%", b.title, b.percent)), Accent: commands.Good}
	outcome := fmt.Sprintf("With %s, the party wins %s of the time, in some %.0f rounds.",
		markup.Bold(b.describe(best.Level)), markup.Bold(roughly(best.Share(best.Won))), data.Rounds.Value)
	if math.Abs(100*best.Wins()-float64(b.percent)) > 100*nearEnough {
		card.Accent, outcome = commands.Waiting, outcome+" No "+b.by+" that was tried comes nearer."
	}
	card.Add(b.offer(outcome, best.Level, now, "Apply"))
	if other := found.Other; other.Forecast != nil && b.by == byCount {
		nearby := fmt.Sprintf("With %s, %s.", markup.Clean(b.describe(other.Level)), roughly(other.Share(other.Won)))
		card.Add(b.offer(nearby, other.Level, now, fmt.Sprint("Make it ", other.Level)))
	}
	card.Add(commands.Section{Heading: "Likeliest to drop", Text: describeDrops(data.Characters)})
	card.SmallPrint = markup.Clean(fmt.Sprintf("It now has %s. From %d fights. %s", b.describe(now), best.Fights, assumptions))
	reply := commands.Show(card).With(b.otherQuestions()...)
	reply.Private, reply.Data = true, commands.DataOf(balanceData{By: b.by, Level: best.Level, forecastData: data})
	return reply
}

// describe words a level: "4 × Ork and Troll", or "skill 15".
func (b *balancing) describe(level int) string {
	if b.by == bySkill {
		return fmt.Sprint("a best fighting skill of ", level, prose.If(b.Rules.Features().Percentile, "%"))
	}
	kinds := prose.Each(arena.InProportion(b.varied, level), arena.KindOf)
	return prose.And(prose.Each(names.Distinct(kinds), func(kind string) string {
		return fmt.Sprint(len(table.Filter(kinds, func(other string) bool { return other == kind })), " × ", kind)
	}))
}

// offer gives some lines the button that sets a level, unless that is the present one.
func (b *balancing) offer(text string, level, now int, label string) commands.Section {
	section := commands.Section{Text: text}
	if level != now {
		route := commands.To(arena.SetSavedName, b.ref(), commands.Arg{Name: b.by, Value: strconv.Itoa(level)})
		section.Buttons = []commands.Button{{Label: label, Route: route}}
	}
	return section
}

func (b *balancing) ref() commands.Arg { return arena.SavedOption.Is(arena.SavedRef(b.name)) }

func (b *balancing) otherQuestions() (buttons []commands.Button) {
	ask := func(label, chance, by string) {
		route := commands.To(arena.BalanceName, b.ref(), chanceOption.Is(chance), byOption.Is(by))
		buttons = append(buttons, commands.Button{Label: label, Route: route})
	}
	for _, word := range difficulties {
		if percentages[word] != b.percent {
			ask(prose.Capital(word), word, b.by)
		}
	}
	if b.by == byCount {
		ask("By skill", strconv.Itoa(b.percent), bySkill)
	} else if len(arena.RankAndFile(b.varied)) > 0 {
		ask("By count", strconv.Itoa(b.percent), byCount)
	}
	return buttons
}

func describeDrops(fates []fateData) string {
	fates = slices.SortedStableFunc(slices.Values(fates), func(a, b fateData) int { return cmp.Compare(b.Drops.Value, a.Drops.Value) })
	lines := prose.Each(fates[:min(len(fates), maxFates)], func(fate fateData) string {
		return prose.Dotted(markup.Bold(fate.Name), "drops "+roughly(fate.Drops), prose.If(fate.Dies.Value > 0, "dead "+roughly(fate.Dies)))
	})
	return commands.Lines(lines...)
}
