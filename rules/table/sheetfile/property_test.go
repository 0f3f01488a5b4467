package sheetfile_test

import (
	"encoding"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

// wordsFor has what the rules accept under a member's name, or in a type that words itself. Anywhere else a plain name will do.
var wordsFor = map[string][]string{
	"Species": {"Dark Troll", "Dwarf"}, "SizeClass": {"large"}, "Shape": {"Bird"},
	"Shield": {"small"}, "Armor": {"0", "3"}, "Station": {"Poor Peasant"},
	"Condition": {"dying", "walking wounded"}, "Recovery": {"fresh"}, "Relation": {"friend"}, "Aspect": {"skill"},
	"Spells": {"Prayer", "Healing (spent)"}, "Cults": {"Humakt (priest)"}, "Battle": {"Heal 2"}, "Divine": {"Shield 3 (1 spent)"},
	"Type": {"Healing Spirit"}, "Kind": {"poisoned", "drugged", "matrix", "crystal", "Gnome"},
	"Bond": {"fetch", "vested", "held"}, "Tier": {"primary"},
	"School": {"God Forgot"}, "Traditions": {"Kolating"}, "Broken": {"Kolating"}, "Saints": {"Talor"}, "Gifts": {"Magic Attack"},
	"Wounds": {"head"}, "Maimed": {"left arm", "left leg"}, "Bleeding": {"head"}, "Treated": {"head"}, "Staunched": {"head"},
	"Characteristics": {"pow", "str"}, "Lost": {"str"}, "Tapped": {"str"}, "Skills": {"Hide", "Juggling"},
	"FormerSchool": {"Black Arkat"}, "Sect": {"Arkati"}, "Caste": {"knight"},
	"Spell": {"Alarm"}, "Servitors": {"Gnome"}, "Unpoisoned": {"healthy"}, "Features": {"Bloated"},
}

// scatter fills a value at random, often with a zero or with nothing, which a format must not take for "not given".
func scatter(value reflect.Value, words []string, random *rand.Rand, depth int) {
	word := words[random.IntN(len(words))]
	if worded, is := reflect.TypeAssert[encoding.TextUnmarshaler](value.Addr()); is {
		_ = worded.UnmarshalText([]byte(word))
		return
	}
	switch value.Kind() {
	case reflect.Struct:
		for field, member := range value.Fields() {
			if field.IsExported() && field.Tag.Get("toml") != "-" && depth < 6 && (field.Anonymous || random.IntN(3) > 0) {
				scatter(member, wordsOf(field.Name, words), random, depth+1)
			}
		}
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		scatter(value.Elem(), words, random, depth+1)
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		scatter(value.Index(0), words, random, depth+1)
	case reflect.Map:
		key, entry := reflect.New(value.Type().Key()).Elem(), reflect.New(value.Type().Elem()).Elem()
		scatter(key, words, random, depth+1)
		scatter(entry, words, random, depth+1)
		value.Set(reflect.MakeMap(value.Type()))
		value.SetMapIndex(key, entry)
	case reflect.String:
		value.SetString(word)
	case reflect.Bool:
		value.SetBool(random.IntN(2) == 0)
	case reflect.Int, reflect.Int64:
		value.SetInt([]int64{0, 0, 1, 3}[random.IntN(4)])
	default:
	}
}

func wordsOf(member string, otherwise []string) []string {
	if words, listed := wordsFor[member]; listed {
		return words
	}
	return otherwise
}

// scatterMember returns a copy of a sheet with one member filled at random, if the rules accept any of several tries.
func scatterMember(t *testing.T, game table.Game, sheet table.Sheet, member reflect.StructField, random *rand.Rand) (table.Sheet, bool) {
	t.Helper()
	for range 100 {
		changed := game.NewSheet()
		if err := json.Unmarshal(encode(t, sheet), changed); err != nil {
			t.Fatal(err)
		}
		value := reflect.ValueOf(changed).Elem().FieldByIndex(member.Index)
		value.SetZero()
		scatter(value, wordsOf(member.Name, []string{"Raven"}), random, 0)
		if table.Tidy(changed) == nil {
			return changed, true
		}
	}
	return sheet, false
}

func encode(t *testing.T, sheet table.Sheet) []byte {
	t.Helper()
	encoded, err := json.Marshal(sheet)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

// stored is a sheet as the database has it. It does not use Differences, by which an export judges itself.
func stored(t *testing.T, sheet table.Sheet) (members map[string]json.RawMessage) {
	t.Helper()
	if err := json.Unmarshal(encode(t, sheet), &members); err != nil {
		t.Fatal(err)
	}
	maps.DeleteFunc(members, func(_ string, value json.RawMessage) bool {
		return slices.Contains([]string{"null", "[]"}, string(value))
	})
	return members
}

func TestEveryMemberSurvivesEveryFormat(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 1))
	for _, game := range games {
		members := slices.DeleteFunc(reflect.VisibleFields(reflect.TypeOf(game.NewSheet()).Elem()), func(member reflect.StructField) bool {
			return member.Anonymous || !member.IsExported() || member.Tag.Get("toml") == "-"
		})
		filled := map[string]bool{}
		// A death fits only a sheet that is already dying, which few are.
		for range 12 {
			sheet := game.ReadyMade()[0]
			for _, at := range random.Perm(len(members)) {
				var accepted bool
				sheet, accepted = scatterMember(t, game, sheet, members[at], random)
				filled[members[at].Name] = filled[members[at].Name] || accepted
			}
			requireSameAfterImport(t, game, sheet)
		}
		for _, member := range members {
			if !filled[member.Name] {
				t.Errorf("%s: nothing fitted %s. Add a word for it to wordsFor.", game.ID(), member.Name)
			}
		}
	}
}

func requireSameAfterImport(t *testing.T, game table.Game, sheet table.Sheet) {
	t.Helper()
	for _, format := range formats {
		file, err := sheetfile.Write(game, sheet, format)
		if err != nil {
			t.Fatalf("%s: %v\n%s", format, err, show(sheet))
		}
		back, _, err := sheetfile.Read(game, sheetfile.Source{File: "a." + string(format), Content: file})
		if err != nil {
			t.Fatalf("%s: %v\n%s", format, err, file)
		}
		want, got := stored(t, sheet), stored(t, back)
		for _, key := range slices.Concat(slices.Collect(maps.Keys(want)), slices.Collect(maps.Keys(got))) {
			if string(got[key]) != string(want[key]) {
				t.Errorf("%s, %s: %s came back as %s, not %s", game.ID(), format, key, got[key], want[key])
			}
		}
	}
}
