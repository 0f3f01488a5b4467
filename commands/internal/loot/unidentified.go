// Package loot hands out treasure, and keeps the truth about what is unidentified.
// A sheet or the stash holds only the look, so nothing that shows or exports one can give the truth away.
package loot

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

const maxTruths = 200

// Truths are the prizes that have been handed out unidentified. No two seem to have the same name.
type Truths []table.Prize

var Unidentified = storage.Kind[Truths]{Name: "unidentified", Check: (*Truths).Check}

// Check refuses truths from outside that play could not have left.
func (t *Truths) Check() error {
	isUnsound := func(p table.Prize) bool { return p.Seems == nil || p.Count > table.MaxLevel || p.Check() != nil }
	if len(*t) > maxTruths || slices.ContainsFunc(*t, isUnsound) {
		return errors.New("an unidentified treasure has no look, or a figure out of range")
	}
	return nil
}

// Names lists what they seem to be.
func (t Truths) Names() []string {
	return prose.Each(t, func(truth table.Prize) string { return truth.Seems.Name })
}

// Known lists the truths that the caller may know. It stands in the way of no undo.
func Known(c *commands.Context) (truths Truths) {
	if c.IsGM() {
		Unidentified.Peek(c.Tx, records.Only, &truths)
	}
	return truths
}

var (
	SeemsOption    = &commands.Option{Name: "seems", Description: "GM: hand it out unidentified, under this name", Max: 50}
	IdentifyOption = &commands.Option{
		Name: "identify", Description: "GM: turn something unidentified into what it truly is",
		Suggest: commands.Among(func(c *commands.Context) []string { return Known(c).Names() }),
	}
)

// Disguise gives a prize the look that SeemsOption names, if it is given.
func Disguise(c *commands.Context, prize *table.Prize) error {
	if !c.Has(SeemsOption) {
		return nil
	}
	name, err := names.Tidy("treasure", c.Text(SeemsOption))
	prize.Seems = &table.Look{Name: name}
	c.KeepArgsPrivate()
	return err
}

// Give hands a prize to someone. Of one that seems otherwise they get the look, and the truth is kept.
func Give(c *commands.Context, fight *table.Fight, who *table.Combatant, prize *table.Prize) (table.Account, error) {
	if prize.Seems != nil {
		if err := remember(c, prize); err != nil {
			return nil, err
		}
	}
	return table.RewardsOf(c.Game).Give(fight, who, *prize, c.Dice)
}

// remember keeps the truth. It numbers the look if that already stands for something else.
func remember(c *commands.Context, prize *table.Prize) error {
	truths, look := Unidentified.Get(c.Tx, records.Only), *prize.Seems
	defer Unidentified.Save(c.Tx, records.Only, truths)
	plain := look.Name
	prize.Seems = &look
	for number := 2; ; number++ {
		at := slices.IndexFunc(*truths, func(other table.Prize) bool { return names.Same(other.Seems.Name, look.Name) })
		if at < 0 {
			break
		}
		if isAlike((*truths)[at], *prize) {
			(*truths)[at].Count += prize.Count
			return nil
		}
		look.Name = fmt.Sprintf("%.50s no. %d", plain, number)
	}
	if len(*truths) >= maxTruths {
		return refusal.Newf("A campaign holds at most %d unidentified treasures. First use /table identify on one.", maxTruths)
	}
	*truths = append(*truths, *prize)
	return nil
}

func isAlike(a, b table.Prize) bool {
	fits := a.Count+b.Count <= table.MaxLevel
	a.Count, a.Dice = b.Count, b.Dice
	return fits && reflect.DeepEqual(a, b)
}

// Describe words the truth about a prize that has a look.
func Describe(truth table.Prize) string {
	heading := truth.Seems.Name + " is truly " + truth.Name
	if truth.Seems.Name == truth.Name {
		heading = truth.Name + ", in truth"
	}
	return prose.Dotted(heading, truth.Of, prose.Optional("worth %d", truth.Value), truth.Summary)
}

// Annotate adds the truths to a GM's private reply, with a menu that identifies them.
func (t Truths) Annotate(reply commands.Reply) commands.Reply {
	if len(t) == 0 {
		return reply
	}
	reply.Text = commands.Lines(reply.Text, markup.Bold("Unidentified"), markup.CleanLines(commands.Lines(prose.Each(t, Describe)...)))
	identify := commands.To(TableName, IdentifyOption.Is(""))
	reply.AddMenu(commands.Menu{Prompt: "Identify", Route: identify, Choices: commands.ChoicesOf(t.Names())})
	return reply
}

// Among keeps those that look like something of these names.
func (t Truths) Among(held []string) Truths {
	return slices.DeleteFunc(t, func(truth table.Prize) bool { return !slices.ContainsFunc(held, truth.Seems.IsCalled) })
}
