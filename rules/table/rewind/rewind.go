// Package rewind puts a fight back as it was, so that the rules can be run on it again and again.
package rewind

import (
	"maps"
	"reflect"
	"slices"

	"lawspeaker/rules/table"
)

// A Mark is the state of a fight at one moment. Rewinding works in place, so pointers to its combatants stay good.
type Mark struct {
	// steps each restore one thing. Those of the bystanders, who are most of a large fight, are kept apart.
	steps, bystanders []func()
	principals        []*table.Combatant
	seen              map[address]bool
}

type address struct {
	of reflect.Type
	at uintptr
}

// At marks all that the exported fields of a fight, and of some principals who need not be in it, lead to. It gives them
// slices and maps of their own, since some of those may be the book's.
func At(fight *table.Fight, principals ...*table.Combatant) *Mark {
	m := &Mark{seen: map[address]bool{}, principals: principals}
	for _, principal := range principals {
		m.visit(reflect.ValueOf(principal))
	}
	own := len(m.steps)
	for _, bystander := range fight.Combatants {
		m.visit(reflect.ValueOf(bystander))
	}
	m.steps, m.bystanders = slices.Clip(m.steps[:own]), m.steps[own:]
	m.visit(reflect.ValueOf(fight))
	return m
}

func (m *Mark) Rewind() {
	run(m.steps)
	run(m.bystanders)
}

// Undo is Rewind after one deed. It takes the bystanders to be as they were, unless the account tells of one of them.
func (m *Mark) Undo(account table.Account) {
	isBystander := func(who *table.Combatant) bool { return who != nil && !slices.Contains(m.principals, who) }
	tellsOfBystander := func(step table.Step) bool {
		return isBystander(step.Who) || (step.Blow != nil && (isBystander(step.Blow.Attacker) || isBystander(step.Blow.Defender)))
	}
	run(m.steps)
	if slices.ContainsFunc(account, tellsOfBystander) {
		run(m.bystanders)
	}
}

func run(steps []func()) {
	for _, step := range steps {
		step()
	}
}

func (m *Mark) visit(value reflect.Value) {
	switch value.Kind() {
	case reflect.Interface:
		m.visit(value.Elem())
	case reflect.Pointer:
		m.keepPointed(value)
	case reflect.Struct:
		for field, inner := range value.Fields() {
			if field.IsExported() || field.Anonymous {
				m.visit(inner)
			}
		}
	case reflect.Slice:
		m.keepSlice(value)
	case reflect.Map:
		m.keepMap(value)
	default:
	}
}

func (m *Mark) keepPointed(pointer reflect.Value) {
	where := address{pointer.Type(), pointer.Pointer()}
	if pointer.IsNil() || m.seen[where] || where.of == reflect.TypeFor[*table.Homebrew]() {
		return
	}
	m.seen[where] = true
	live, was := pointer.Elem(), reflect.New(where.of.Elem()).Elem()
	m.visit(live)
	was.Set(live)
	m.steps = append(m.steps, func() { live.Set(was) })
}

func (m *Mark) keepSlice(field reflect.Value) {
	if field.IsNil() {
		return
	}
	live, was := cloneSlice(field), cloneSlice(field)
	field.Set(live)
	if live.Len() == 0 {
		return
	}
	for at := range live.Len() {
		m.visit(live.Index(at))
	}
	reflect.Copy(was, live)
	m.steps = append(m.steps, func() { reflect.Copy(live, was) })
}

func cloneSlice(slice reflect.Value) reflect.Value {
	clone := reflect.MakeSlice(slice.Type(), slice.Len(), slice.Len())
	reflect.Copy(clone, slice)
	return clone
}

func (m *Mark) keepMap(field reflect.Value) {
	if field.IsNil() {
		return
	}
	live, was := reflect.MakeMap(field.Type()), reflect.MakeMap(field.Type())
	for key, value := range field.Seq2() {
		entry := reflect.New(value.Type()).Elem()
		entry.Set(value)
		m.visit(entry)
		live.SetMapIndex(key, entry)
		was.SetMapIndex(key, entry)
	}
	field.Set(live)
	// Every sheet has these, and reflection would make them most of the cost.
	if keepLevels[string](m, live) || keepLevels[table.Characteristic](m, live) {
		return
	}
	m.steps = append(m.steps, func() {
		live.Clear()
		for key, value := range was.Seq2() {
			live.SetMapIndex(key, value)
		}
	})
}

func keepLevels[K comparable](m *Mark, value reflect.Value) bool {
	live, is := reflect.TypeAssert[map[K]int](value)
	if !is {
		return false
	}
	was := maps.Clone(live)
	m.steps = append(m.steps, func() {
		if !maps.Equal(live, was) {
			clear(live)
			maps.Copy(live, was)
		}
	})
	return true
}
