package sheet

import (
	"encoding"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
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
	if err != nil {
		return err
	}
	if err := spell.Whole(); err != nil {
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
		held.Cult, held.Spent = "", 0
		if h.Of(held.Name) != nil || (!spell.Variable && held.Points != spell.Least()) {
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

func (h Holding) String() string {
	notes := append([]string{h.Cult}, h.Marks...)
	if h.Spent > 0 {
		notes = append(notes, fmt.Sprint(h.Spent, " spent"))
	}
	return prose.Bracketed(h.Name+prose.Optional(" %d", h.Points), notes...)
}

func (h Holding) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. The sheet's check reads the names against the books.
func (h *Holding) UnmarshalText(text []byte) error {
	line, notes := cutNotes(string(text))
	*h = (Holding{})
	if slices.ContainsFunc(notes, func(note string) bool { return strings.ContainsAny(note, "()") }) {
		return refusal.Newf("Write a spell with one pair of brackets at most, as in \"Shield 3 (Humakt, 1 spent)\"; not \"%.40s\".", text)
	}
	h.Name, h.Points = spells.CutPoints(line)
	for _, note := range notes {
		if mark, isOne := names.Exact(note, []string{NoFocus, OneUse, Often, Seldom, FromShaman}); isOne {
			h.Marks = append(h.Marks, mark)
		} else if !strings.Contains(note, "spent") {
			h.Cult = note
		} else if _, err := fmt.Sscanf(note, "%d spent", &h.Spent); err != nil {
			h.Cult = note
		}
	}
	return nil
}

func cutNotes(text string) (line string, notes []string) {
	line, rest, _ := strings.Cut(text, "(")
	return strings.TrimSpace(line), names.Split(strings.TrimSuffix(strings.TrimSpace(rest), ")"))
}

// maxLikelyPoints tells a spell's size from the percentage of a sorcery spell of the same name, in typed text.
const maxLikelyPoints = 20

// field edits the list as text, and gives each spell its proper name and size.
func (h *Holdings) field(name string, own *table.Homebrew, book spells.Book) table.Field {
	isSpell := func(entry string) bool {
		line, _ := cutNotes(entry)
		spell, points := spells.CutPoints(line)
		_, listed := book.Named(own, spell)
		_, isSkill := core.Skills.Named(own, spell)
		return listed && !isSkill && points <= maxLikelyPoints
	}
	return table.Field{Name: name, Value: Listed(*h), Guard: table.SetByGM, List: true, Claims: isSpell, Set: func(value string) error {
		return h.Read(own, book, value)
	}}
}

// Read replaces the list with one that was typed.
func (h *Holdings) Read(own *table.Homebrew, book spells.Book, list string) error {
	*h = nil
	return eachEntry(list, func(held Holding) error { return h.admit(own, book, held) })
}
