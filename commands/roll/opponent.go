package roll

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// An opponent is the other side of an opposed roll. A bare level has no character.
type opponent struct {
	character *table.Character
	ability   table.Ability
}

var opponentSeparators = strings.NewReplacer("'s ", " ", "’s ", " ", ":", " ", ",", " ")

// findOpponent returns nil for a roll that is not opposed.
func findOpponent(c *commands.Context) (*opponent, error) {
	text := c.Text(againstOption)
	if text == "" {
		return nil, nil
	}
	if expression, err := dice.Parse(text, nil); err == nil && !expression.HasDice() {
		ability, err := bareLevel(expression)
		return &opponent{ability: ability}, err
	}
	// Either name may have several words, so try each place to part them, the longest character's name first.
	words := strings.Fields(opponentSeparators.Replace(text))
	reason := refusal.Newf("against takes a level such as 15, or a character and a skill such as \"Dalan spot\"; not \"%.60s\".", text)
	for cut := min(len(words)-1, 8); cut > 0; cut-- {
		rival, err := character.Find(c, strings.Join(words[:cut], " "))
		if err != nil {
			continue
		}
		ability, err := table.FindAbility(rival.Sheet, strings.Join(words[cut:], " "))
		if err == nil {
			return &opponent{rival, ability}, table.Usable(rival.Sheet, ability)
		}
		if c.Controls(rival.Owner) {
			reason = err
		} else {
			// A list of candidates would be a list of someone else's skills.
			reason = refusal.Newf("Give the whole name of the skill that %s opposes with.", rival.Name())
		}
	}
	return nil, reason
}

// suggestOpponent offers characters, and then the game's skills: never what is on another's sheet.
func suggestOpponent(c *commands.Context, typed string) []string {
	characters := character.Names(character.Roster(c))
	at := slices.IndexFunc(characters, func(name string) bool { return strings.HasPrefix(strings.ToLower(typed), strings.ToLower(name)) })
	if at < 0 {
		return names.Suggest(typed, characters, commands.MaxSuggestions)
	}
	var pairs []string
	for _, skill := range c.Game.NewSheet().StandardSkills() {
		pairs = append(pairs, characters[at]+" "+skill)
	}
	return names.Suggest(typed, pairs, commands.MaxSuggestions)
}
