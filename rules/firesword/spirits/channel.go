package spirits

import (
	"maps"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Channel tries, once a day, to let a spirit possess someone until the episode ends (p. 10).
func Channel(f *table.Fight, who *table.Combatant, spirit *sheet.Spirit, modifiers table.Modifiers,
	source dice.Source) (table.Account, error) {
	skill, err := trained(who, "Channeling")
	if err != nil {
		return nil, err
	}
	b, own := &bout{fight: f, source: source}, sheet.Of(who)
	if own.ChanneledOn == f.Now.DayNumber() {
		return nil, refusal.Newf("%s has tried Channeling today, and can again at sunrise (p. 10).", who.Name)
	}
	if !b.release(who, spirit) {
		return b.account, nil
	}
	own.ChanneledOn = f.Now.DayNumber()
	roll := b.roll(who, table.Attempt{Ability: skill, Modifiers: modifiers})
	needed := levelToChannel(own, spirit)
	b.account.AskGM("%s", channelingLimits[roll.Level])
	switch {
	case roll.Level == table.Fumble:
		b.bear(who, table.Effect{Name: "Insane", Until: b.after(table.Week), Note: "The GM says how it shows."})
		return b.conclude("%s seems insane for a week", who.Name), nil
	case !roll.Succeeded():
		return b.conclude("%s fails to channel %s", who.Name, spirit.Name), nil
	case roll.Level < needed:
		return b.conclude("%s cannot hold %s, whose Power needs a %s", who.Name, spirit.Name, needed), nil
	}
	stopChanneling(own, "")
	p := &sheet.Possession{Being: spirit.Being, Manner: kinds.Voluntary, Since: f.Now}
	p.Skills = maps.Clone(p.Skills)
	own.Possessions = append(own.Possessions, p)
	b.account.Say("The spirit has the body until the episode ends, or until it is sent away.")
	b.refer(spirit.Kind(own.Homebrew), false)
	return b.conclude("%s channels %s", who.Name, spirit.Name), nil
}

// channelingLimits are what each level allows besides Power, which no spirit's sheet tells (p. 10).
var channelingLimits = map[table.Level]string{
	table.Fumble:    "If the spirit is a hero or a god, disaster may follow.",
	table.Failure:   "If the spirit is a hero or a god, disaster may follow.",
	table.Success:   "A success holds a spirit of no more than human intelligence.",
	table.Special:   "A special holds a spirit of up to twice human intelligence, but no hero.",
	table.Critical:  "A critical holds a hero, but no demigod.",
	table.Cinematic: "A cinematic success holds even a demigod.",
}

func levelToChannel(own *sheet.Sheet, spirit *sheet.Spirit) table.Level {
	switch channeler := own.Characteristics[table.Power]; {
	case spirit.Power <= 2*channeler:
		return table.Success
	case spirit.Power <= 4*channeler:
		return table.Special
	default:
		return table.Critical
	}
}

func channeled(name string) func(*sheet.Possession) bool {
	return func(p *sheet.Possession) bool { return p.Manner == kinds.Voluntary && (name == "" || p.Name == name) }
}

func Channels(own *sheet.Sheet, spirit *sheet.Spirit) bool {
	return slices.ContainsFunc(own.Possessions, channeled(spirit.Name))
}

// stopChanneling ends the channeling of the spirit of this name or, with none, of any.
func stopChanneling(own *sheet.Sheet, name string) bool {
	had := len(own.Possessions)
	own.Possessions = slices.DeleteFunc(own.Possessions, channeled(name))
	return len(own.Possessions) < had
}
