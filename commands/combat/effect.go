package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// kindsOfRoll are what an effect can be limited to, besides a skill or a characteristic.
var kindsOfRoll = []string{"attack", "missile", "parry", "dodge", "melee", "cast", "resist", "move", "lore", "language", "communication"}

var (
	effectOption = &commands.Option{
		Name: "name", Description: "What it is called; a situation such as tired brings its own modifier", Max: names.MaxLength,
		Suggest: attempt.ModifierOption.Suggest, Takes: commands.AnyText,
	}
	durationOption = &commands.Option{Name: "duration", Description: "3 rounds, episode (the default), 2 days, sunrise or permanent"}
	onOption       = &commands.Option{
		Name: "on", Description: "Only these: attack, missile, parry, a skill or the like; commas between several",
		Suggest: commands.AfterComma(func(c *commands.Context) []string {
			return slices.Concat(kindsOfRoll, c.Game.NewSheet().StandardSkills())
		}),
	}
	changesOption = &commands.Option{
		Name: "changes", Description: "What the modifier changes, if not the skill",
		Choices: []string{
			string(table.OnSkill), string(table.OnDie), string(table.OnOvercome), string(table.OnValue), string(table.OnDamage),
			string(table.OnArmor), string(table.OnStand), string(table.OnActions), string(table.BestOfTwo), string(table.WorstOfTwo),
			string(table.Forbid),
		},
	}
	endEffectOption = &commands.Option{Name: "remove", Description: "End the effect of that name", Type: commands.Flag}
)

var effectCommand = &commands.Command{
	Name: "combat effect", Description: "Put an effect on someone for a while, in a fight or outside one",
	Example: "/combat effect who:Priscus name:Dazed modifier:-3 duration:2 rounds",
	Options: []*commands.Option{whoOption, effectOption, attempt.ModifierOption, durationOption, onOption, changesOption, endEffectOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.With(open, (*encounter).runEffect),
}

func (e *encounter) runEffect() (commands.Reply, error) {
	bearers, err := e.several(e.c.Text(whoOption))
	if err != nil {
		return commands.Reply{}, err
	}
	if e.c.Flag(endEffectOption, false) {
		return e.endEffect(bearers)
	}
	effect, err := e.readEffect(bearers[0].Sheet())
	if err != nil {
		return commands.Reply{}, err
	}
	for _, bearer := range bearers {
		borne := effect
		if bearer.ID == 0 && effect.LastsRounds() {
			borne.Until = table.Expiry{Episode: true}
		}
		if err := bearer.Effects().Add(borne); err != nil {
			return commands.Reply{}, err
		}
	}
	return e.tell(bearers, nil, prose.Dotted(markup.Bold(arena.Names(bearers)), describeEffect(effect), effect.Until.String())), nil
}

func (e *encounter) readEffect(sheet table.Sheet) (effect table.Effect, err error) {
	c := e.c
	given, err := attempt.Modifiers(c)
	if err != nil {
		return effect, err
	}
	effect.Name = c.Text(effectOption)
	for _, situation := range c.Game.Features().Situations {
		if len(given) == 0 && isCalled(situation, effect.Name) {
			given = table.Modifiers{situation}
		}
	}
	if len(given) > 0 {
		effect.Name = cmp.Or(effect.Name, given[0].Name)
	}
	if effect.Name, err = names.Tidy("new effect", effect.Name); err != nil {
		return effect, err
	}
	modifier := table.Modifier{Aspect: cmp.Or(table.Aspect(c.Text(changesOption)), table.OnSkill), Amount: given.Sum(table.OnSkill)}
	if len(given) == 1 && !c.Has(changesOption) {
		modifier = table.Modifier{Aspect: given[0].Aspect, Amount: given[0].Amount}
		if given[0].Incoming {
			modifier.Name, modifier.Incoming = given[0].Name, true
		}
		if modifier.Aspect != table.OnSkill || !c.Has(onOption) {
			modifier.On = slices.Clone(given[0].On)
		}
	}
	own, unlearned := table.AbilityNames(sheet)
	for _, query := range names.Split(c.Text(onOption)) {
		tag, err := names.Match("kind of roll", query, kindsOfRoll, own, unlearned)
		if err != nil {
			return effect, err
		}
		modifier.On = append(modifier.On, tag)
	}
	if modifier.Amount != 0 || c.Has(changesOption) {
		effect.Modifiers = table.Modifiers{modifier}
	}
	effect.Until, err = e.ParseDuration(c.Text(durationOption))
	return effect, err
}

// isCalled lets a target's own situation go without that word: fortified, for a fortified target.
func isCalled(situation table.Modifier, name string) bool {
	return names.Same(situation.Name, name) || (situation.Incoming && names.Same(situation.Name, name+" target"))
}

func describeEffect(effect table.Effect) string {
	var text strings.Builder
	text.WriteString(effect.Name)
	for _, modifier := range effect.Modifiers {
		text.WriteString(": " + prose.If(modifier.Amount != 0, prose.Signed(modifier.Amount)+" ") + string(modifier.Aspect))
		if on := names.Or(modifier.On); len(modifier.On) > 0 && on != string(modifier.Aspect) {
			text.WriteString(" on " + on + prose.If(modifier.Incoming, " against them"))
		}
	}
	return text.String()
}

func (e *encounter) endEffect(bearers []*table.Combatant) (commands.Reply, error) {
	var borne []string
	for _, bearer := range bearers {
		borne = append(borne, bearer.Effects().Names()...)
	}
	if len(borne) == 0 {
		return commands.Reply{}, refusal.Newf("There is no effect on %s.", arena.Names(bearers))
	}
	name, err := names.Match("effect", e.c.Text(effectOption), names.Distinct(borne))
	if err != nil {
		return commands.Reply{}, err
	}
	var freed []*table.Combatant
	for _, bearer := range bearers {
		ended := bearer.Effects().Remove(func(effect table.Effect) bool { return effect.Name == name })
		if len(ended) > 0 {
			freed = append(freed, bearer)
		}
	}
	return e.tell(freed, nil, fmt.Sprintf("%s ends for %s.", markup.Bold(name), arena.Names(freed))), nil
}
