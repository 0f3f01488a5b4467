package attempt

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// An Opponent is the other side of an opposed roll. A bare level is nobody's.
type Opponent struct {
	Who     *table.Combatant
	Ability table.Ability
}

// The winners of an opposed roll, as data spells them.
const (
	RollerWins   = "roller"
	OpponentWins = "opponent"
	NobodyWins   = "none"
)

var opponentSeparators = strings.NewReplacer("'s ", " ", "’s ", " ", ":", " ", ",", " ")

func Winner(roll, answer table.Roll) string {
	switch {
	case roll.Beats(answer):
		return RollerWins
	case answer.Beats(roll):
		return OpponentWins
	default:
		return NobodyWins
	}
}

// Attempt is the opponent's answer to an ability.
func (o *Opponent) Attempt(c *commands.Context, opposed table.Ability) table.Attempt {
	modifiers := table.SkillRulesOf(c.Game).Opposing(o.Ability, opposed)
	return table.Attempt{Ability: o.Ability, Modifiers: modifiers, Difficulty: Difficulty(c)}
}

// FindOpponent reads AgainstOption, and returns nil for a roll that is not opposed.
// If usual is not nil, they are the opponent when only a skill is named.
func FindOpponent(c *commands.Context, usual *table.Combatant) (*Opponent, error) {
	text := c.Text(AgainstOption)
	if text == "" {
		return nil, nil
	}
	if expression, err := dice.Parse(text, nil); err == nil && !expression.HasDice() {
		ability, err := bareLevel(expression)
		return &Opponent{Ability: ability}, err
	}
	reason := refusal.Newf("against takes a level such as 15, or a character and a skill such as \"Dalan spot\"; not \"%.60s\".", text)
	if c.Campaign == nil {
		return nil, reason
	}
	if usual != nil {
		rival, err := opposeWith(c, usual, text)
		if err == nil {
			return rival, nil
		}
		reason = err
	}
	// Either name may have several words, so try each place to part them, the longest character's name first.
	s, words := scene.Load(c), strings.Fields(opponentSeparators.Replace(text))
	for cut := min(len(words)-1, 8); cut > 0; cut-- {
		who, unknown := s.Find(strings.Join(words[:cut], " "))
		if unknown != nil {
			continue
		}
		rival, err := opposeWith(c, who, strings.Join(words[cut:], " "))
		if err == nil {
			return rival, nil
		}
		reason = err
	}
	return nil, reason
}

func opposeWith(c *commands.Context, who *table.Combatant, skill string) (*Opponent, error) {
	r := readerFor(c, who, nil)
	r.anySpeciality = true
	ability, err := r.ability(skill)
	own := c.IsGM() || (who.Character != nil && c.Plays(who.Character))
	switch {
	case err == nil && (own || slices.Contains(r.sheet.StandardSkills(), ability.Name) || !c.IsKeptSecret(ability.Name)):
		spare(c, who, &ability)
		ability.Modifiers = append(slices.Clip(ability.Modifiers), distractions(c, who, ability)...)
		return &Opponent{Who: AsShown(c, who), Ability: ability}, table.Usable(r.sheet, ability)
	case own:
		return nil, err
	default:
		// A list of candidates would be a list of someone else's skills.
		return nil, refusal.Newf("Give the whole name of the skill that %s opposes with.", who.Name)
	}
}

// AsShown returns the other side of a roll as a reply shows them: any character of the GM's keeps its figures.
func AsShown(c *commands.Context, who *table.Combatant) *table.Combatant {
	if who.Character == nil || !c.Campaign.IsGM(who.Character.Owner) {
		return who
	}
	foe := *who
	foe.Side = table.Foes
	return &foe
}

// suggestOpponent offers those in the scene, and then the game's skills: never what is on another's sheet.
func suggestOpponent(c *commands.Context, typed string) []string {
	if c.Campaign == nil {
		return nil
	}
	known := scene.Load(c).Known()
	at := slices.IndexFunc(known, func(name string) bool {
		return strings.HasPrefix(strings.ToLower(typed)+" ", strings.ToLower(name)+" ")
	})
	if at < 0 {
		return names.Suggest(typed, known, commands.MaxSuggestions)
	}
	var pairs []string
	for _, skill := range c.Game.NewSheet().StandardSkills() {
		pairs = append(pairs, known[at]+" "+skill)
	}
	return names.Suggest(typed, pairs, commands.MaxSuggestions)
}
