// Package attempt reads what a command asks to roll: dice, skills and macros, with their modifiers and opponents.
package attempt

import (
	"reflect"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Attempts reads a skill, or several that complement each other, as someone would roll it with the command's
// SkillOptions. Of several specialities it takes their best.
func Attempts(c *commands.Context, who *table.Combatant, what string) ([]table.Attempt, error) {
	r := readerFor(c, who, nil)
	r.anySpeciality = true
	found, err := r.read(what)
	if err != nil {
		return nil, err
	}
	if found.Dice != nil {
		return nil, refusal.Newf("/%s takes a skill or a characteristic, such as spot, and not dice.", c.Command)
	}
	attempts, err := withOptions(c, r.sheet, found.attempts)
	distract(c, who, attempts)
	return attempts, err
}

// Of completes an attempt at one ability from the command's options.
func Of(c *commands.Context, sheet table.Sheet, ability table.Ability) (table.Attempt, error) {
	attempts, err := withOptions(c, sheet, []table.Attempt{{Ability: ability}})
	if err != nil {
		return table.Attempt{}, err
	}
	return attempts[0], nil
}

// withOptions completes attempts from the command's options. Sheet is nil for levels that are nobody's.
func withOptions(c *commands.Context, sheet table.Sheet, attempts []table.Attempt) ([]table.Attempt, error) {
	modifiers, err := skillModifiers(c)
	if err != nil {
		return nil, err
	}
	bonus, err := parseBonus(c.Text(BonusOption))
	if err != nil {
		return nil, err
	}
	for i, attempt := range attempts {
		attempt.Modifiers, attempt.Difficulty = slices.Concat(attempt.Modifiers, modifiers, bonus), Difficulty(c)
		if c.Has(ResistanceOption) {
			attempt.Resistance = new(c.Number(ResistanceOption, 0))
		}
		if sheet != nil {
			attempt, err = table.SkillRulesOf(c.Game).Fit(sheet, attempt)
			if unusable := table.Usable(sheet, attempt.Ability); unusable != nil {
				return nil, unusable
			}
			if err != nil {
				return nil, err
			}
		}
		attempts[i] = attempt
	}
	return attempts, nil
}

// Difficulty is the one that the command names, or else that of the plane on which the channel plays.
func Difficulty(c *commands.Context) table.Difficulty {
	if c.Campaign != nil && !c.Has(DifficultyOption) {
		return c.Campaign.DifficultyIn(c.Channel)
	}
	return table.Difficulty(c.Text(DifficultyOption))
}

// Each rolls attempts in order. Rival is nil if nobody opposes them.
func Each(game table.Game, attempts []table.Attempt, rival *Opponent, source dice.Source) (rolls []table.Roll, err error) {
	rolls = make([]table.Roll, len(attempts))
	for i, attempt := range attempts {
		if rival != nil {
			attempt.Modifiers = slices.Concat(attempt.Modifiers, table.SkillRulesOf(game).Opposing(attempt.Ability, rival.Ability))
		}
		if rolls[i], err = game.Roll(attempt, source); err != nil {
			return nil, err
		}
	}
	return rolls, nil
}

// Conceal takes what only the GM may know off a sheet, if this is a player's command that draws no dice and so saves nothing.
func Conceal(c *commands.Context, who *table.Combatant) {
	if takeSecrets := who.Sheet().SheetFeatures().TakeSecrets; takeSecrets != nil && c.Dice == nil && !c.IsGM() {
		takeSecrets(who.Sheet())
	}
}

// IsAmong reports whether some text plainly names what is asked of someone, or one of several such. One with a sum of its own does not.
func IsAmong(c *commands.Context, who *table.Combatant, typed, asked string) bool {
	r := readerFor(c, who, nil)
	r.anySpeciality = true
	named, unread := r.read(typed)
	wanted, unknown := r.read(asked)
	if unread != nil || unknown != nil || len(named.attempts) == 0 {
		return false
	}
	return !slices.ContainsFunc(named.attempts, func(one table.Attempt) bool {
		return !slices.ContainsFunc(wanted.attempts, func(other table.Attempt) bool {
			isSame := one.Ability.Name == other.Ability.Name && one.Ability.Level == other.Ability.Level
			return isSame && (len(one.Modifiers) == 0 || reflect.DeepEqual(one.Modifiers, other.Modifiers))
		})
	})
}
