package casting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const indefinite = "indefinite"

var oneRound = []string{"1", "1 round", "one round"}

func (p *plan) buyDuration() (cost int, lasts string, err error) {
	spell, text := p.Spell, strings.ToLower(p.wish.Duration)
	switch endless := text == indefinite || text == "permanent"; {
	case spell.Gift != nil && spell.Gift.Lent:
	case spell.Takes > 0 && text == "episode":
		return 0, "Duration: episode", nil
	case spell.Lasts == spells.Instant && slices.Contains(oneRound, text):
		return 0, "Duration: 1 round", nil
	case spell.Lasts != "" && text != "" && !strings.HasSuffix(spell.Lasts, strings.Replace(text, indefinite, "permanent", 1)):
		return 0, "", refusal.Newf("The duration of %s is always %s. Leave it out.", spell.Name, spell.Lasts)
	case spell.Lasts != "":
		return spell.DurationCost, "Duration: " + spell.Lasts, nil
	case spell.RoundCost > 0:
		return p.buyRounds(cmp.Or(text, "1"))
	case endless && (spell.IndefiniteCost > 0 || p.gratis):
		p.Until = &table.Expiry{}
		return spell.IndefiniteCost, "Duration: until dispelled", nil
	}
	duration, err := sorcery.CheapestDuration(text, p.fight.Now+table.GameTime(p.wish.Ceremony)*table.Hour)
	if spell.Backward {
		duration, err = sorcery.ParseDuration(text)
	}
	p.Until = new(duration.After(p.wish.Ceremony, p.fight.Now))
	if spell.Backward {
		p.lookback = duration.Name
		return duration.Cost, "Looks back: " + duration.Name, err
	}
	return duration.Cost, "Duration: " + duration.Name, err
}

func (p *plan) buyRounds(text string) (cost int, lasts string, err error) {
	// From the start of a first round, the last round is their number.
	until, err := (&table.Fight{Round: 1, Phase: table.DeclarePhase}).ParseDuration(text)
	p.Rounds = until.Round
	if err != nil || p.Rounds == 0 || p.Rounds > spells.MaxEffect {
		return 0, "", refusal.Newf("%s lasts up to %d rounds, at %d each: duration:3 rounds.",
			p.Spell.Name, spells.MaxEffect, p.Spell.RoundCost)
	}
	return p.Rounds * p.Spell.RoundCost, fmt.Sprintf("Duration in rounds: %d", p.Rounds), nil
}
