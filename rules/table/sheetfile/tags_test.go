package sheetfile_test

import (
	"encoding"
	"reflect"
	"testing"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

// fill gives a value to everything that a file holds. A type that words itself keeps its zero value.
func fill(value reflect.Value, depth int) {
	if _, worded := reflect.TypeAssert[encoding.TextUnmarshaler](value.Addr()); worded || depth > 2*table.MaxNesting {
		return
	}
	switch value.Kind() {
	case reflect.Struct:
		for field, member := range value.Fields() {
			if field.IsExported() && field.Tag.Get("toml") != "-" {
				fill(member, depth+1)
			}
		}
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		fill(value.Elem(), depth+1)
	case reflect.Slice:
		entry := reflect.New(value.Type().Elem()).Elem()
		if fill(entry, depth+1); !entry.IsZero() {
			value.Set(reflect.Append(value, entry))
		}
	case reflect.Map:
		key, entry := reflect.New(value.Type().Key()).Elem(), reflect.New(value.Type().Elem()).Elem()
		fill(key, depth+1)
		fill(entry, depth+1)
		value.Set(reflect.MakeMap(value.Type()))
		value.SetMapIndex(key, entry)
	case reflect.String:
		value.SetString("word")
	case reflect.Bool:
		value.SetBool(true)
	case reflect.Int, reflect.Int64:
		value.SetInt(7)
	default:
	}
}

func TestStructTagsCarryEveryPart(t *testing.T) {
	for _, game := range games {
		for _, format := range []sheetfile.Format{sheetfile.TOML, sheetfile.JSON} {
			full := game.NewSheet()
			fill(reflect.ValueOf(full).Elem(), 0)
			file, err := sheetfile.Write(game, full, format)
			if err != nil {
				t.Fatal(err)
			}
			back, err := sheetfile.Decode(game, file, format)
			if err != nil {
				t.Fatalf("%v\n%s", err, file)
			}
			if lost := sheetfile.Differences(full, back); len(lost) > 0 {
				t.Errorf("%s loses %v of\n%s", format, lost, file)
			}
		}
	}
}
