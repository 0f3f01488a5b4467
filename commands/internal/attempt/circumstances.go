package attempt

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
)

// placed returns a character as they stand in the channel's fight, if they are in it.
func placed(c *commands.Context, who *table.Combatant) *table.Combatant {
	if who.InFight() || who.Character == nil {
		return who
	}
	return scene.Load(c).Of(who.Character)
}

// distractions are what a fight takes off a skill. Only a skill that it hinders costs a look at the fight.
func distractions(c *commands.Context, who *table.Combatant, skill table.Ability) table.Modifiers {
	hindrances := table.Filter(c.Game.Features().InFight, func(m table.Modifier) bool { return m.Bears([]string{skill.Name}) })
	if len(hindrances) == 0 || who == nil {
		return nil
	}
	if who = placed(c, who); !who.InFight() || who.Order.Action == table.Other {
		return nil
	}
	for at := range hindrances {
		hindrances[at].On = nil
	}
	return hindrances
}

// spare takes from a skill what its roller's stance in a fight is excepted from. Only an exception costs a look at the fight.
func spare(c *commands.Context, who *table.Combatant, skill *table.Ability) {
	stanceOf := c.Game.Features().Stance
	if stanceOf == nil || who == nil || !slices.ContainsFunc(skill.Modifiers, func(m table.Modifier) bool { return len(m.Except) > 0 }) {
		return
	}
	if who = placed(c, who); who.InFight() {
		stance := stanceOf(who)
		holds := func(m table.Modifier) bool { return table.Modifier{Except: m.Except}.Bears(stance) }
		skill.Modifiers = table.Filter(skill.Modifiers, holds)
	}
}

func distract(c *commands.Context, who *table.Combatant, attempts []table.Attempt) {
	for at := range attempts {
		spare(c, who, &attempts[at].Ability)
		attempts[at].Modifiers = append(slices.Clip(attempts[at].Modifiers), distractions(c, who, attempts[at].Ability)...)
		if inSaddle := c.Game.Features().InSaddle; inSaddle != nil && who != nil {
			limit := inSaddle(who.Sheet(), attempts[at].Ability.Name, func() *table.Combatant { return placed(c, who) })
			attempts[at].Modifiers = append(attempts[at].Modifiers, limit...)
		}
	}
}

// Face adds to someone's attempts what follows from who opposes them.
func Face(c *commands.Context, attempts []table.Attempt, own, other *table.Combatant) {
	for at := range attempts {
		face(c, &attempts[at].Ability, attempts[at].Modifiers, own, other)
	}
}

// face is Face for one ability. It leaves out what the user has given already.
func face(c *commands.Context, ability *table.Ability, given table.Modifiers, own, other *table.Combatant) {
	var found table.Modifiers
	if facing := own.Sheet().SheetFeatures().Facing; facing != nil {
		found = facing(own.Sheet(), other.Sheet(), *ability)
	}
	if looking := c.Game.Features().Looking; looking != nil {
		found = append(found, looking(own, other, *ability)...)
	}
	for _, modifier := range append(found, obscuring(other, *ability)...) {
		if !slices.ContainsFunc(given, func(m table.Modifier) bool { return m.Name == modifier.Name }) {
			ability.Modifiers = append(slices.Clip(ability.Modifiers), modifier)
		}
	}
}

// obscuring is what hides an opponent from a skill, unless the roller is under the same effect already.
func obscuring(opponent *table.Combatant, skill table.Ability) (hindrances table.Modifiers) {
	for _, veil := range opponent.Effects().Bearing(skill.Name).Of(table.Obscured) {
		if !slices.ContainsFunc(skill.Modifiers, func(own table.Modifier) bool { return own.Name == veil.Name }) {
			hindrances = hindrances.With(table.OnSkill, veil.Name, veil.Amount)
		}
	}
	return hindrances
}
