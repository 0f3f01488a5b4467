package rewards

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// maxAmount keeps what a campaign's own item multiplies within what a sheet holds.
const maxAmount = 100

// Settle draws what a pick leaves open: its item's subject, then its amount, then its value.
func Settle(own *table.Homebrew, pick table.Pick, source dice.Source) table.Prize {
	prize := pick.Prize()
	if names.Same(pick.Name, sheet.Coin.Many) && prize.Value == 0 {
		prize.Item, prize.Amount, prize.Count = sheet.Coin.Many, prize.Count, 1
		prize.Name = sheet.Coin.Words(prize.Amount)
		return prize
	}
	item, listed := Items.Get(own, cmp.Or(pick.Item, pick.Name))
	if !listed || inflictionOf(own, prize.Table) != nil {
		return prize
	}
	prize.Item, prize.Subject = item.Name, cmp.Or(prize.Subject, item.Subject)
	prize.Seems, prize.Secret = cmp.Or(prize.Seems, item.Seems.Of(prize.Name)), prize.Secret || item.IsSecret()
	if item.Of != "" && prize.Subject == "" {
		subject := AllTables(own).Pick(item.Of, 0, source)
		prize.Subject = subject.Name
		if len(subject.Faces) > 0 {
			prize.Drew(item.Of, subject.Faces[0])
		}
	}
	if (pick.Subject == "" && item.Of != "") || (pick.Subject != "" && pick.Item == "") {
		prize.Name = nameWith(prize.Name, prize.Subject)
	}
	if prize.Amount == 0 {
		item.drawAmount(own, &prize, source)
	}
	prize.Amount = min(max(0, prize.Amount)*max(1, pick.Times), maxAmount)
	prize.Value = cmp.Or(prize.Value, item.Value)
	if item.ValueDie > 1 {
		face := source.Roll(item.ValueDie)
		prize.Value *= face
		prize.Drew(fmt.Sprint("value d", item.ValueDie), face)
	}
	if item.isScroll() {
		prize.Amount = max(1, prize.Amount)
		prize.Value *= prize.Amount
	}
	prize.Summary = item.summarize(prize)
	return prize
}

func (i Item) drawAmount(own *table.Homebrew, prize *table.Prize, source dice.Source) {
	switch {
	case i.AmountOf != "":
		row := AllTables(own).Pick(i.AmountOf, 0, source)
		prize.Amount = row.Prize().Amount
		if len(row.Faces) > 0 {
			prize.Drew(row.Name+", on a", row.Faces[0])
		}
	case i.Amount != "":
		// Vet has made sure that it can be read.
		prize.Amount, _ = table.Sum(i.Amount, source)
		if strings.ContainsAny(i.Amount, "dD") {
			prize.Drew(i.Amount, prize.Amount)
		}
	}
}

func (i Item) summarize(prize table.Prize) string {
	summary := cmp.Or(prize.Summary, i.Summary)
	if prize.Lasting && i.isScroll() {
		summary = "It never wears out, and each reader learns from it once."
	}
	return prose.Optional("%s. ", i.measure(prize)) + summary
}

// measure words what was rolled for one of the item, if anything.
func (i Item) measure(prize table.Prize) string {
	switch amount := prize.Amount; {
	case i.isScroll() && prize.Lasting:
		return prose.Count(amount, "check") + ", preserved"
	case i.isScroll():
		return prose.Count(amount, "check")
	case amount == 0 || i.Amount == "" || (len(i.Bears) > 0 && i.Effect == 0) || (i.Use != nil && i.Use.Stores && amount == 1):
		return ""
	case i.Use != nil && i.Use.Stores:
		return fmt.Sprint(amount, " points")
	case len(i.Each) > 0:
		return fmt.Sprintf("%+d", amount)
	default:
		return fmt.Sprint("Power ", amount)
	}
}

// nameWith cuts the subject, and then the name, only as far as the length of a name demands.
func nameWith(name, subject string) string {
	const brackets, subjectsShare = len(" ()"), 26
	subject = fmt.Sprintf("%.*s", max(subjectsShare, names.MaxLength-brackets-len(name)), subject)
	return fmt.Sprintf("%.*s (%s)", names.MaxLength-brackets-utf8.RuneCountInString(subject), name, subject)
}
