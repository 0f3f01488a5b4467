package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table/names"
)

const (
	// maxReferrals stops tables that refer to each other.
	maxReferrals = 10
	// maxTimes is the most by which they can multiply an amount.
	maxTimes = 10
)

// RandomTables can refer to each other. Of two with one name, the first counts.
type RandomTables []RandomTable

// A Pick is what one roll on a table came to.
type Pick struct {
	RandomRow
	// Tables has each one on the way, and Faces its die.
	Tables []string
	Faces  []int
	Count  int
	// Secret is set if any of those tables is.
	Secret bool
}

// Get returns the table that has this among its names.
func (all RandomTables) Get(name string) (RandomTable, bool) {
	at := slices.IndexFunc(all, func(t RandomTable) bool {
		_, named := names.Exact(name, t.allNames())
		return named
	})
	if at < 0 {
		return RandomTable{}, false
	}
	return all[at], true
}

// Names lists the first names, and then the others.
func (all RandomTables) Names() (first, others []string) {
	for _, t := range all {
		if _, listed := names.Exact(t.Name, first); !listed {
			first, others = append(first, t.Name), append(others, t.Also...)
		}
	}
	return first, others
}

func (all RandomTables) Match(query string) (RandomTable, error) {
	if t, found := all.Get(query); found {
		return t, nil
	}
	first, others := all.Names()
	name, err := names.Match("table", query, first, others)
	t, _ := all.Get(name)
	return t, err
}

// Pick rolls on a table, or reads it at a face that is not 0; then on any that it refers to; then for the count.
func (all RandomTables) Pick(name string, face int, source dice.Source) Pick {
	pick, carried := Pick{RandomRow: RandomRow{Then: name}, Count: 1}, RandomRow{Times: 1}
	for range maxReferrals {
		next, found := all.Get(pick.Then)
		if !found && pick.Then != "" && len(pick.Faces) > 0 {
			pick.Then = secretTable
		}
		if !found || pick.Then == "" {
			break
		}
		if face == 0 || len(pick.Faces) > 0 {
			face = source.Roll(next.Die())
		}
		pick.RandomRow, pick.Tables, pick.Faces = next.Row(face), append(pick.Tables, next.Name), append(pick.Faces, face)
		pick.Secret = pick.Secret || next.IsSecret()
		carried.Seems = cmp.Or(carried.Seems, pick.Seems)
		carried.Times = min(carried.Times*max(1, pick.Times), maxTimes)
		carried.Value, carried.Lasting = cmp.Or(carried.Value, pick.Value), carried.Lasting || pick.Lasting
	}
	pick.Name = cmp.Or(pick.Name, "roll on "+pick.Then)
	pick.Times, pick.Value, pick.Lasting, pick.Seems = carried.Times, carried.Value, carried.Lasting, carried.Seems
	if pick.CountDie > 1 {
		pick.Count = source.Roll(pick.CountDie)
	}
	return pick
}

// PickFrom is Pick among the tables of one shelf.
func PickFrom(shelf *Shelf[RandomTable], own *Homebrew, name string, source dice.Source) Pick {
	return RandomTables(shelf.All(own)).Pick(name, 0, source)
}

// Way words the faces: "Herbalism 20, then Rare Herbalism 3".
func (p Pick) Way() string {
	steps := make([]string, len(p.Faces))
	for at, face := range p.Faces {
		steps[at] = fmt.Sprint(p.Tables[at], " ", face)
	}
	return strings.Join(steps, ", then ")
}
