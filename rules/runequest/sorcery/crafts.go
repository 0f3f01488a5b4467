package sorcery

import (
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A trade pairs some tools and substances with the crafts that use them.
type trade struct{ means, crafts *regexp.Regexp }

func newTrade(means, crafts string) trade {
	return trade{means: regexp.MustCompile(`(?i)\b(` + means + `)s?$`), crafts: regexp.MustCompile(`(?i)` + crafts)}
}

var (
	// trades are ours, since the draft lists no crafts.
	trades = []trade{
		newTrade("plow|plough|hoe", "farm|plow|plough|agricult|garden"),
		newTrade("scythe|sickle", "farm|reap|harvest|agricult|garden"),
		newTrade("vat|oven", "brew|bak|cook"),
		newTrade("hammer|anvil|tongs|whetstone|metal|aluminum|bronze|copper|gold|iron|lead|quicksilver|silver|steel|tin",
			"smith|armor|metal|weapon|jewel|bronze|iron"),
		newTrade("hammer|saw|chisel|adze|axe|hatchet|knife|wood", "wood|carpent|join|bowyer|boat|ship"),
		newTrade("hammer|chisel|stone", "stone|mason|sculpt"),
		newTrade("loom|needle|spindle|cloth|wool", "weav|cloth|tailor|sew"),
		newTrade("awl|needle|knife|leather", "leather|tann|cobbl|armor"),
		newTrade("wheel|kiln|clay", "pott|clay"),
		newTrade("cleaver|knife|whetstone", "butcher|cook"),
		pens,
	}
	pens = newTrade("quill|pen", "callig|scrib|writ")
	// usualCrafts stand for those that the crafter has never learned, and can still try.
	usualCrafts = []string{
		"Farming", "Gardening", "Brewing", "Baking", "Cooking", "Smithing", "Blacksmithing", "Armoring", "Jewelry", "Carpentry",
		"Woodworking", "Masonry", "Weaving", "Tailoring", "Leatherworking", "Tanning", "Pottery", "Butchery", "Calligraphy",
	}
)

// forCraft aims a modifier at the work that a spell's tool or substance is for: the skill that With names, the craft of that very
// name, or else every craft but those that are known to be of another trade.
func forCraft(p *casting.Plan, help table.Modifier) table.Modifier {
	var skills []string
	for _, crafter := range p.Targets() {
		skills = append(skills, sheet.Of(crafter).SkillNames()...)
	}
	skills = append(skills, table.Filter(prose.Each(p.Unread(), prose.Capital), isCraft)...)
	subject := p.Spell.Subject
	isPen := pens.means.MatchString(subject)
	isNamed := func(skill string) bool { return (isCraft(skill) || (isPen && isWriting(skill))) && p.Take(skill) }
	if at := slices.IndexFunc(skills, isNamed); at >= 0 {
		help.On = []string{skills[at]}
		return help
	}
	if own, learned := names.Exact("Craft "+subject, skills); learned {
		help.On = []string{own}
		return help
	}
	help.On = []string{"craft"}
	if isPen {
		help.On = slices.Concat(help.On, []string{"read/write", "write"}, table.Filter(names.Distinct(skills), isWriting))
	}
	for _, craft := range usualCrafts {
		skills = append(skills, "Craft ("+craft+")")
	}
	own := tradesOf(subject)
	help.Except = table.Filter(names.Distinct(skills), func(skill string) bool {
		isOf := func(t trade) bool { return t.crafts.MatchString(skill) }
		return isCraft(skill) && len(own) > 0 && slices.ContainsFunc(trades, isOf) && !slices.ContainsFunc(own, isOf)
	})
	return help
}

func tradesOf(means string) []trade {
	return table.Filter(trades, func(t trade) bool { return t.means.MatchString(means) })
}

func isCraft(skill string) bool { return strings.HasPrefix(skill, "Craft") }

func isWriting(skill string) bool {
	return strings.HasPrefix(skill, "Read/Write") || strings.HasPrefix(skill, "Write")
}

// planCraft lasts an hour for each magic point, and a minute more in which to roll for the finished work.
func planCraft(p *casting.Plan) error {
	p.Lasts, p.Sacrifice = table.GameTime(p.Cost)*table.Hour+table.Minute, min(p.Sacrifice, 1)
	help, note := core.Deft, "a fumble in the crafting is only a failure"
	if p.Sacrifice > 0 {
		help, note = core.Inspired, "the crafting succeeds, and a success is one level better"
	}
	p.Spell.Modifiers, p.Spell.Note = table.Modifiers{forCraft(p, table.Modifier{Aspect: help})}, note
	return nil
}
