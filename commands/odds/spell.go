package odds

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
	"lawspeaker/rules/table/names"
)

var spellOption = &commands.Option{
	Name: "spell", Description: "A spell, for the chance to cast it and to overcome its target",
	Suggest: inCampaign(invocation.SpellOption.Suggest),
}

type spellData struct {
	Spell   string             `json:"spell"`
	Levels  map[string]float64 `json:"levels"`
	Success float64            `json:"success"`
	// Chance is that of taking hold on the first target, or with none, of success.
	Chance  float64            `json:"chance"`
	Targets map[string]float64 `json:"targets"`
}

// namesSpell reports whether whatOption holds the whole name of a spell.
func namesSpell(c *commands.Context) bool {
	craft := table.SpellcraftOf(c.Game)
	if craft == nil || c.Campaign == nil {
		return false
	}
	_, named := names.Exact(c.Text(whatOption), slices.Concat(craft.Spells(nil)))
	return named
}

func ofSpell(c *commands.Context) (commands.Reply, error) {
	if c.Campaign == nil {
		return commands.Reply{}, c.NoCampaign()
	}
	c.Args = append([]commands.Arg{spellOption.Is(cmp.Or(c.Text(spellOption), c.Text(whatOption)))}, c.Args...)
	r, err := invocation.Open(c)
	if err != nil {
		return commands.Reply{}, err
	}
	cast, err := r.Read()
	if err != nil {
		return commands.Reply{}, err
	}
	if err := refuseAny(c, aRoll, atLeastOption, attempt.BonusOption, attempt.ResistanceOption); err != nil {
		return commands.Reply{}, err
	}
	if err := refuseAny(c, "an attack", weaponOption); err != nil {
		return commands.Reply{}, err
	}
	if err := admit(c, append([]*table.Combatant{cast.Caster}, cast.At...)...); err != nil {
		return commands.Reply{}, err
	}
	setScene(c, r.Fight)
	// The rules may pick targets of their own.
	preview, err := r.Craft.Preview(r.Fight, cast)
	if err == nil {
		err = admit(c, table.Filter(preview.At, func(who *table.Combatant) bool { return who.ID != 0 || who.Character != nil })...)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	return later(c, func() (answer, error) {
		odds, err := exact.Cast(r.Craft, r.Fight, cast)
		if err != nil {
			return answer{}, err
		}
		if odds.SecretFigures && !c.IsGM() {
			return answer{}, refusal.Newf("Those odds would tell the size of a foe's spell, which is the GM's.")
		}
		return answerOfSpell(fmt.Sprintf("%s's %s%s", cast.Caster.Name, odds.Spell, circumstances(c)), odds), nil
	})
}

func answerOfSpell(subject string, odds exact.Spell) (found answer) {
	success := dice.Settled(odds.Levels.Success())
	data := spellData{
		Spell: odds.Spell, Levels: dataOfLevels(odds.Levels), Success: success, Chance: success, Targets: map[string]float64{},
	}
	var sentence strings.Builder
	fmt.Fprintf(&sentence, "%s succeeds %s of the time", subject, percent(success))
	labels, chances := []string{"succeeds"}, []float64{success}
	for at, target := range odds.At {
		holds, verb := dice.Settled(odds.Holds[at]), "affects"
		data.Targets[target.Name] = holds
		if at == 0 {
			data.Chance = holds
		}
		if odds.Resistible {
			verb = "overcomes"
		} else if holds == success {
			continue
		}
		fmt.Fprintf(&sentence, ", and %s %s %s", verb, target.Name, percent(holds))
		labels, chances = append(labels, "on "+target.Name), append(chances, holds)
	}
	found.lines = []string{sentence.String() + ".", prose.Dotted(fmt.Sprint("skill ", odds.Skill), describeLevels(odds.Levels))}
	found.data = commands.DataOf(data)
	found.chart = chartOfLevels(subject, odds.Levels)
	if len(labels) > 1 {
		found.chart = chartOfChances(subject, labels, chances...)
	}
	return found
}
