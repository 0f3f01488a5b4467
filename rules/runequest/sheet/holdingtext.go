package sheet

import (
	"cmp"
	"encoding"
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (h *Holdings) admit(own *table.Homebrew, book spells.Book, held Holding) error {
	spell, err := spells.Match(own, held.Name, spells.Repertoire{Book: book})
	if err == nil && spell.Qualifier != "" && spell.Subject == "" && held.Cult != "" {
		// "Detect (Gold)" names its subject, and no cult.
		spell, err = spells.Match(own, spell.Name+" "+held.Cult, spells.Repertoire{Book: book})
		held.Cult = ""
	}
	if err := cmp.Or(err, spell.Whole()); err != nil {
		return err
	}
	held.Name, held.Points = spell.Name, max(held.Points, spell.Least())
	if held.Cult != "" {
		held.Cult = cults.Named(own, held.Cult).Name
	}
	if spell.OneUse && !held.Is(OneUse) {
		held.Marks = append(held.Marks, OneUse)
	}
	if held.Spent < 0 || held.Spent > held.Points {
		return refusal.Newf("%s cannot have %d of its %d points spent.", held.Name, held.Spent, held.Points)
	}
	if book.Kind == spells.Battle.Kind {
		if held.Cult, held.Spent = "", 0; h.Of(held.Name) != nil || (!spell.Variable && held.Points != spell.Least()) {
			return refusal.Newf("List %s once, and at its own size if it is not variable.", spell.Name)
		}
	}
	return h.Add(held)
}

// Listed joins the lines of a list.
func Listed[T fmt.Stringer](entries []T) string { return strings.Join(prose.Strings(entries), ", ") }

// eachEntry reads what Listed wrote.
func eachEntry[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](list string, admit func(T) error) error {
	if strings.EqualFold(list, table.None) {
		return nil
	}
	for _, line := range names.Split(list) {
		var entry T
		if err := P(&entry).UnmarshalText([]byte(line)); err != nil {
			return err
		}
		if err := admit(entry); err != nil {
			return err
		}
	}
	return nil
}
