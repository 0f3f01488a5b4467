package homebrew

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// Figures words all of an entry but its heading: in its own way if it has one, or else field by field.
func Figures(entry table.Shelved, own *table.Homebrew) []string {
	if figured, ok := entry.(table.Figured); ok {
		return prose.Given(figured.Figures(own)...)
	}
	heading := fieldsOf(reflect.TypeFor[table.Entry]())
	var short, long []string
	for _, member := range (part{Value: reflect.ValueOf(entry)}).members() {
		inHeading := slices.ContainsFunc(heading, func(field reflect.StructField) bool { return field.Name == member.slot.key })
		switch text := member.labelled(": "); {
		case text == "" || inHeading:
		case len(text) <= shortFigure:
			short = append(short, text)
		default:
			long = append(long, text)
		}
	}
	if len(short) == 0 {
		return long
	}
	return append([]string{strings.Join(short, " · ")}, long...)
}

// shortFigure is the length up to which fields share a line.
const shortFigure = 30

// Worded gives a part of an entry as Figures would, for an entry that words only the rest itself.
func Worded[T any](value T) string { return part{Value: reflect.ValueOf(value)}.worded() }

func (p part) labelled(separator string) string {
	label := strings.ReplaceAll(p.slot.key, "_", " ")
	switch {
	case p.IsZero() || p.worded() == "":
		return ""
	case reflect.Indirect(p.Value).Kind() == reflect.Bool:
		return label
	case label == "name":
		return p.worded()
	default:
		return label + separator + p.worded()
	}
}

func (p part) worded() string {
	p.Value = reflect.Indirect(p.Value)
	if !p.IsValid() {
		return ""
	}
	switch value := p.Interface().(type) {
	case table.Modifier:
		return wordModifier(value)
	case fmt.Stringer:
		return value.String()
	}
	var words []string
	members, separator := p.members(), ", "
	for at, member := range members {
		switch {
		case p.Kind() == reflect.Struct:
			words = append(words, member.labelled(" "))
		case p.Kind() == reflect.Map && at%2 == 1:
			words[len(words)-1] += " " + member.worded()
		case member.Kind() == reflect.Struct:
			words, separator = append(words, member.worded()), "; "
		default:
			words = append(words, member.worded())
		}
	}
	if !slices.Contains([]reflect.Kind{reflect.Struct, reflect.Slice, reflect.Array, reflect.Map}, p.Kind()) {
		return fmt.Sprint(p.Interface())
	}
	return prose.Join(separator, words...)
}

func wordModifier(m table.Modifier) string {
	text := string(m.Aspect)
	switch m.Aspect {
	case table.ExtraDie, table.StandDie, table.SecondStandDie:
		text += fmt.Sprintf(" d%d", m.Amount)
	case table.SkillCap, table.ValueCap, table.ValueFloor, table.StandSave, table.SureResistance, table.Shrug:
		text += fmt.Sprint(" ", m.Amount)
	default:
		text += prose.Optional(" %+d", m.Amount)
	}
	if m.Incoming {
		text = "foes' " + text
	}
	if len(m.On) > 0 {
		text += " (" + strings.Join(m.On, ", ") + ")"
	}
	if len(m.Except) > 0 {
		text += " (not " + strings.Join(m.Except, ", ") + ")"
	}
	return text
}
