package roll

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// detailRoom is what one message has left for dice, after 25 totals, a comment and a note.
const detailRoom = 1100

// labelRoom is shared by the labels of a line's rolls.
const labelRoom = 500

type diceData struct {
	Total int64 `json:"total"`
}

type repeatedData[T any] struct {
	Rolls []T `json:"rolls"`
}

// dataOf is one roll's facts, or with times or several rolls, a list of them.
func dataOf[T any](c *commands.Context, rolls []T) commands.Data {
	if c.Has(attempt.TimesOption) || len(rolls) > 1 {
		return commands.DataOf(repeatedData[T]{Rolls: rolls})
	}
	return commands.DataOf(rolls[0])
}

// rolls lists each roll to make, in order.
func (t *throw) rolls() (rolls []attempt.Part, err error) {
	parts := t.Parts
	if parts == nil {
		parts = []attempt.Part{{Dice: t.Dice, Times: 1}}
	}
	for range t.c.Number(attempt.TimesOption, 1) {
		for _, part := range parts {
			rolls = append(rolls, slices.Repeat([]attempt.Part{part}, part.Times)...)
		}
	}
	switch {
	case len(rolls) > dice.MaxRepeats:
		return nil, refusal.Newf("A line can make from 1 to %d rolls.", dice.MaxRepeats)
	case t.Around != nil && len(rolls) > len(parts):
		return nil, refusal.Newf("A sentence is rolled once. Leave out times.")
	}
	return rolls, nil
}

func (t *throw) rollDice() (outcome result, err error) {
	rolls, err := t.rolls()
	if err != nil {
		return outcome, err
	}
	totals, name := make([]diceData, len(rolls)), attempt.NameOr(t.Actor, "")
	for i, roll := range rolls {
		label := ""
		if i == 0 || roll.Dice != rolls[i-1].Dice {
			label = markup.Headline(markup.Clean(roll.Label), labelRoom/len(rolls))
		}
		total, detail, err := t.totalOf(roll.Dice, len(rolls))
		if err != nil {
			return result{}, err
		}
		totals[i].Total = total
		head := prose.Dotted(name, boldNumber(total))
		line, full := prose.Dotted(head, label), prose.Dotted(head, detail, label)
		if !t.FromSheet || !isFoe(t.Actor) {
			line = full
		}
		outcome.add(line, full)
		name = ""
	}
	if t.entered.Err() == nil && len(t.entered.Left()) > 0 {
		return result{}, refusal.Newf("rolled lists %s more than that roll has dice.", prose.Count(len(t.entered.Left()), "face"))
	}
	if t.Around != nil {
		told := []string{sentence(t.Around, totals)}
		outcome.lines, outcome.full = slices.Concat(told, outcome.lines), slices.Concat(told, outcome.full)
	}
	outcome.data = dataOf(t.c, totals)
	return outcome, nil
}

// totalOf leaves room in the message for the other rolls of so many.
func (t *throw) totalOf(expression *dice.Expression, among int) (total int64, detail string, err error) {
	modifiers, err := attempt.DiceModifiers(t.c, expression)
	if err != nil {
		return 0, "", err
	}
	rolled, luck, err := t.rollWithLuck(expression)
	if err != nil {
		return 0, "", err
	}
	modifier, terms := int64(modifiers.Sum(table.OnSkill)), explain.Terms(modifiers, table.OnSkill)+luck
	total = rolled.Total + modifier
	if (total > rolled.Total) != (modifier > 0) {
		return 0, "", refusal.Newf("That total does not fit in 64 bits.")
	}
	// The remarks and terms count double, since each of their characters might need escaping.
	room := max(8, (detailRoom-2*len(t.remarks()))/among-2*len(terms))
	return total, markup.Code(rolled.Detail(room)) + terms, nil
}

// rollWithLuck keeps the higher total for a character who has the best of two. It tells the other, in case low is better.
func (t *throw) rollWithLuck(expression *dice.Expression) (kept dice.Result, remark string, err error) {
	kept, err = expression.Roll(t.source())
	if err != nil || t.Actor == nil || !expression.HasDice() || t.c.Has(attempt.RolledOption) {
		return kept, "", err
	}
	luck, isLucky := t.Actor.Effects().BearingOn(table.BestOfTwo).Find(table.BestOfTwo)
	if !isLucky {
		return kept, "", nil
	}
	other, err := expression.Roll(t.source())
	if err != nil {
		return kept, "", err
	}
	if other.Total > kept.Total {
		kept, other = other, kept
	}
	return kept, fmt.Sprintf(" · best of two (%s), the other %d", markup.Headline(markup.Clean(luck.Name), 20), other.Total), nil
}

func boldNumber(total int64) string { return markup.Bold(strconv.FormatInt(total, 10)) }

// sentence puts each total in the place of its dice.
func sentence(around []string, totals []diceData) string {
	parts := []string{markup.Clean(around[0])}
	for i, each := range totals {
		parts = append(parts, boldNumber(each.Total), markup.Clean(around[i+1]))
	}
	return strings.Join(parts, "")
}
