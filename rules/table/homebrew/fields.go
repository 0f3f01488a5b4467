package homebrew

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// knownFields keeps what fieldsOf has found, by type.
var knownFields sync.Map

// fieldsOf lists a struct's fields as a file has them, each under its key and with those of embedded structs in place.
func fieldsOf(t reflect.Type) (fields []reflect.StructField) {
	if known, found := knownFields.Load(t); found {
		return known.([]reflect.StructField)
	}
	for _, field := range reflect.VisibleFields(t) {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if field.IsExported() && key != "-" && (!field.Anonymous || key != "") {
			field.Name = cmp.Or(key, strings.ToLower(field.Name))
			fields = append(fields, field)
		}
	}
	knownFields.Store(t, fields)
	return fields
}

// isText reports whether a struct is written as one value.
func isText(t reflect.Type) bool { return t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) }

// A part is one value inside an entry.
type part struct {
	reflect.Value
	// path is as table.Fault spells it.
	path string
	slot slot
}

// A slot is the field of a struct that a value, or the list that holds it, belongs to.
type slot struct {
	owner reflect.Type
	key   string
}

func join(path, key string) string { return strings.Trim(path+"."+key, ".") }

// members lists what a value holds. A map gives each key, and then its value.
func (p part) members() (members []part) {
	switch p.Kind() {
	case reflect.Struct:
		for _, field := range fieldsOf(p.Type()) {
			if value, err := p.FieldByIndexErr(field.Index); err == nil && !isText(p.Type()) {
				members = append(members, part{value, join(p.path, field.Name), slot{p.Type(), field.Name}})
			}
		}
	case reflect.Slice, reflect.Array:
		for at := range p.Len() {
			members = append(members, part{p.Index(at), join(p.path, strconv.Itoa(at)), p.slot})
		}
	case reflect.Map:
		keys := p.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		for _, key := range keys {
			path := join(p.path, fmt.Sprint(key))
			members = append(members, part{key, path, p.slot}, part{p.MapIndex(key), path, p.slot})
		}
	default:
	}
	return members
}

// walk visits a value and all that it holds.
func (p part) walk(visit func(part)) {
	p.Value = reflect.Indirect(p.Value)
	if !p.IsValid() {
		return
	}
	visit(p)
	for _, member := range p.members() {
		member.walk(visit)
	}
}
