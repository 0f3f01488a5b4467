package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	directedOption = &commands.Option{
		Name: "skill", Description: "The skill that they go into. Leave it out for the player to choose", Suggest: commands.Among(skills),
	}
	countOption = &commands.Option{
		Name: "count", Description: "How many checks: one, or 1d3 for a scroll, unless you say", Type: commands.Number, Min: 1,
		Max: banking.MaxAwarded,
	}
	kindOption = &commands.Option{
		Name: "kind", Description: "Where they come from, if that changes them",
		Choices: []string{"plain", "heroic", "scroll", "advanced scroll"},
	}
	bonusOption = &commands.Option{
		Name: "bonus", Description: "What is added to each check's die", Type: commands.Number, Min: -100, Max: 100,
	}
	capOption = &commands.Option{
		Name: "cap", Description: "A level that they cannot raise the skill beyond", Type: commands.Number, Min: 1, Max: table.MaxLevel,
	}
	partyOption = &commands.Option{Name: "party", Description: "Give them to the whole party", Type: commands.Flag}
)

var awardCommand = &commands.Command{
	Name: "checks award", Description: "Give checks: free, directed, heroic or from a scroll",
	Example: "/checks award skill:ride character:Dalan",
	Options: []*commands.Option{directedOption, roster.Option, countOption, kindOption, bonusOption, capOption, partyOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: runAward,
}

type awardData struct {
	// Checks is how many each character got.
	Checks map[string]int `json:"checks"`
}

func runAward(c *commands.Context) (commands.Reply, error) {
	takers, err := recipients(c)
	if err != nil {
		return commands.Reply{}, err
	}
	reply, data := commands.Reply{}, awardData{Checks: map[string]int{}}
	var reading table.GameTime
	for _, taker := range takers {
		holder := holderOf(c, taker)
		if holder.Barred != "" && c.Flag(partyOption, false) {
			reply.Text = commands.Lines(reply.Text, fmt.Sprintf("%s is %s, and gets none.", holder.Name(), holder.Barred))
			continue
		}
		given, err := holder.award()
		if err != nil {
			return commands.Reply{}, err
		}
		data.Checks[taker.Name()], reading = given.count, max(reading, given.reading)
		reply.Text, reply.Private = commands.Lines(reply.Text, given.line), taker.NPC
		reply = reply.With(banking.PanelButton(taker))
	}
	if reading > 0 {
		reply.Text = commands.Lines(reply.Text, "The reading takes "+reading.Span()+".")
		reply = reply.With(scene.Load(c).WaitButton(reading))
	}
	reply.Data = commands.DataOf(data)
	return reply, nil
}

// A grant is what one character was awarded, and how long they must read for it.
type grant struct {
	line    string
	count   int
	reading table.GameTime
}

func recipients(c *commands.Context) (all []*table.Character, err error) {
	if !c.Flag(partyOption, false) {
		if !c.Has(roster.Option) && roster.Active(c) == nil {
			return nil, refusal.Newf("Say who gets them: add character and a name, or party:true, as in /checks award count:2 party:true.")
		}
		one, err := roster.Chosen(c)
		return []*table.Character{one}, err
	}
	for _, heading := range roster.ByName(c) {
		all = append(all, roster.Load(c, heading.Key))
	}
	all = table.PartyOf(all, c.Campaign.GMs)
	switch {
	case c.Has(roster.Option):
		return nil, refusal.Newf("Give either a character or party:true, not both.")
	case len(all) == 0:
		return nil, refusal.Newf("No player has a character here yet.")
	}
	return all, nil
}

func (h holder) award() (grant, error) {
	if err := h.Able(); err != nil {
		return grant{}, err
	}
	c := h.c
	query, count := c.Text(directedOption), c.Number(countOption, 0)
	// As in "/checks award 3", a number in place of the skill is the count.
	if _, err := strconv.Atoi(query); err == nil && count == 0 {
		count, err = table.ParseNumber("count", query, banking.MaxAwarded)
		if err != nil || count == 0 {
			return grant{}, refusal.Newf("The count must be from 1 to %d.", banking.MaxAwarded)
		}
		query = ""
	}
	if query == "" {
		return h.awardFree(max(count, 1))
	}
	skill, err := h.Find(query)
	if err != nil {
		return grant{}, err
	}
	source, err := h.source(skill)
	if err != nil {
		return grant{}, err
	}
	if count == 0 && source.CountDie > 0 {
		count = c.Dice.Roll(source.CountDie)
	}
	stake := table.Stake{
		Skill: skill, Source: cmp.Or(source.Name, "granted"), Bonus: source.Bonus + c.Number(bonusOption, 0),
		Cap: c.Number(capOption, source.Cap),
	}
	count = max(count, 1)
	line, err := h.GrantNow(stake, count)
	return grant{line: line, count: count, reading: source.ReadingTime(h.Sheet, count)}, err
}

func (h holder) isPlain() bool { return !h.c.Has(kindOption) || h.c.Text(kindOption) == "plain" }

func (h holder) source(skill string) (table.CheckSource, error) {
	if h.isPlain() {
		return table.CheckSource{}, nil
	}
	rules, err := h.Schooling()
	if err != nil {
		return table.CheckSource{}, err
	}
	return rules.CheckSource(h.c.Text(kindOption), skill, h.Level(skill))
}

func (h holder) awardFree(count int) (grant, error) {
	if !h.isPlain() || h.c.Has(bonusOption) || h.c.Has(capOption) {
		return grant{}, refusal.Newf("Such a check needs its skill, as in /checks award skill:hide kind:heroic.")
	}
	h.Bank.AwardOf(banking.LatestSession(h.c)).Unspent += count
	h.Save()
	return grant{line: fmt.Sprintf("%s gets %s to spend.", h.Name(), prose.Count(count, "check")), count: count}, nil
}

var struckOption = &commands.Option{
	Name: "skill", Description: "The skill that earned it", Required: true, Suggest: commands.Among(roster.Abilities),
}

var strikeCommand = &commands.Command{
	Name: "checks strike", Description: "Disallow a check that a roll earned", Example: "/checks strike skill:hide character:Dalan",
	Options: []*commands.Option{struckOption, roster.Option}, Access: commands.GMs, Mode: commands.Edits,
	Run: commands.With(open, holder.runStrike),
}

func (h holder) runStrike() (commands.Reply, error) {
	ability, err := table.FindAbility(h.Sheet, h.c.Text(struckOption))
	if err != nil {
		return commands.Reply{}, err
	}
	struck, found := h.strike(ability.Name)
	if !found {
		return commands.Reply{}, refusal.Newf("%s has no earned check in %s.", h.Name(), ability.Name)
	}
	reply := commands.Sayf("%s's earned check in %s is struck.", h.Name(), ability.Name)
	reply.Private = struck.Known != table.Everyone
	return reply, nil
}

// strike removes the newest check earned in a skill: in the open session, or else in an earlier one.
func (h holder) strike(skill string) (struck table.Earned, found bool) {
	inSkill := func(earned table.Earned) bool { return earned.Skill == skill }
	attendance := records.Attendance.Get(h.c.Tx, h.Key())
	if at := slices.IndexFunc(attendance.Earned, inSkill); at >= 0 {
		struck = attendance.Earned[at]
		attendance.Earned = slices.Delete(attendance.Earned, at, at+1)
		records.Attendance.Save(h.c.Tx, h.Key(), attendance)
		return struck, true
	}
	for _, award := range slices.Backward(h.Bank.Awards) {
		if at := slices.IndexFunc(award.Earned, inSkill); at >= 0 {
			struck = award.Earned[at]
			award.Earned = slices.Delete(award.Earned, at, at+1)
			h.Save()
			return struck, true
		}
	}
	return struck, false
}
