package sheetfile_test

import (
	"bytes"
	"encoding/csv"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"lawspeaker/rules/firesword"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

var (
	games   = []table.Game{firesword.Game{}, runequest.Game{}}
	formats = []sheetfile.Format{sheetfile.TOML, sheetfile.JSON, sheetfile.CSV}
	// awkward words mean something to one of the formats, or to a spreadsheet.
	awkward = []string{
		"=SUM(A1)", "+1", "-2", "@cmd", "'quoted", "O'Neil", `say "hi"`, "“curly”", "a,b", "a;b", "a|b", `back\slash`, "#3", "[x]", "{y}",
		"007", "17.0", "Zoë", "剣", "Total", "Value", "Skills", "Hide", "true", "a.b", "k: v", "(open", "50%",
	}
	values = []string{"light", "iron heavy", "small", "dying", "yes", "Sword, Javelin", "Initiate", "Prayer", "huge"}
)

func randomSheet(game table.Game, random *rand.Rand) table.Sheet {
	pick := func(words []string) string { return words[random.IntN(len(words))] }
	phrase := func() string { return strings.TrimSpace(pick(awkward) + " " + pick(append(awkward[:9:9], "", "", ""))) }
	sheet := game.NewSheet()
	basics := sheet.Core()
	basics.Name, basics.Down = phrase(), random.IntN(4) == 0
	basics.Characteristics, basics.Skills = map[table.Characteristic]int{}, map[string]int{}
	for _, key := range table.Characteristics[random.IntN(3):] {
		basics.Characteristics[key] = random.IntN(22)
	}
	for range random.IntN(30) {
		name := phrase()
		if standard := sheet.StandardSkills(); len(standard) > 0 && random.IntN(4) > 0 {
			name = pick(standard)
		}
		if field, err := table.FieldNamed(sheet, name); err == nil {
			basics.Skills[field.Name] = random.IntN(table.MaxLevel + 1)
		}
	}
	for at := range sheet.Details() {
		// Whatever the field accepts will do, so that new fields are covered as they come.
		field := sheet.Details()[at]
		if field.Set(pick([]string{pick(values), pick(values), phrase(), strconv.Itoa(random.IntN(50))})) != nil &&
			field.Set(field.Value) != nil {
			return randomSheet(game, random)
		}
	}
	for at := range random.IntN(3) {
		basics.Effects = append(basics.Effects, table.Effect{
			Name: phrase() + strconv.Itoa(at), Note: phrase(), Uses: random.IntN(3), Magic: table.Magic{Points: random.IntN(2)},
			Until:     table.Expiry{Episode: random.IntN(2) == 0, Time: table.GameTime(random.IntN(2) * 5000)},
			Modifiers: table.Modifiers{{Aspect: table.OnSkill, Amount: random.IntN(21) - 10, On: []string{phrase()}}},
		})
	}
	if table.Tidy(sheet) != nil {
		return randomSheet(game, random)
	}
	return sheet
}

// roundTrip returns the refusal of a format that says that it cannot hold the sheet.
func roundTrip(t *testing.T, game table.Game, sheet table.Sheet, format sheetfile.Format) error {
	t.Helper()
	file, err := sheetfile.Write(game, sheet, format)
	if err != nil {
		return err
	}
	back, _, err := sheetfile.Read(game, sheetfile.Source{File: "a." + string(format), Content: file})
	if err != nil {
		t.Fatalf("%v\n%s", err, file)
	}
	if lost := sheetfile.Differences(sheet, back); len(lost) > 0 {
		t.Fatalf("%s changed %v\n got %s\nwant %s", format, lost, show(back), show(sheet))
	}
	if format == sheetfile.CSV {
		requireNoFormula(t, file)
	}
	return nil
}

func requireNoFormula(t *testing.T, file []byte) {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		for _, cell := range row {
			if strings.IndexAny(cell, "=+-@\t\r") == 0 {
				t.Fatalf("a spreadsheet would run %q", cell)
			}
		}
	}
}

func TestExportsImportToTheSameSheet(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, game := range games {
		sheets := game.ReadyMade()
		for range 60 {
			sheets = append(sheets, randomSheet(game, random))
		}
		for _, sheet := range sheets {
			for _, format := range formats {
				if err := roundTrip(t, game, sheet, format); err != nil {
					t.Errorf("%v\n%s", err, show(sheet))
				}
			}
		}
	}
}

func TestNestedPartsSurviveEveryFormat(t *testing.T) {
	sheet := mustRead(t, "a.toml", `condition = "walking wounded"
spells = ["Bless III", "Healing (spent)"]
magic_points = 4
items = [{ name = "Potion", magic_points = 3 }]
spirits = [{ name = "Wolf", type = "disease", power = 12, bond = "fetch" }]
possessed_by = [{ type = "disease", power = 9 }]
`+clean)
	for _, format := range formats {
		if err := roundTrip(t, firesword.Game{}, sheet, format); err != nil {
			t.Error(err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range sameSheet {
		f.Add(c.file, c.text)
	}
	for _, c := range refused {
		f.Add(c.file, c.text[:min(len(c.text), 200)])
	}
	f.Fuzz(func(t *testing.T, file, text string) {
		sheet, _, err := read(file, text)
		if err != nil {
			if !refusal.Is(err) {
				t.Fatalf("an internal error: %v", err)
			}
			return
		}
		for _, format := range formats {
			if err := roundTrip(t, firesword.Game{}, sheet, format); err != nil && (format != sheetfile.CSV || !refusal.Is(err)) {
				t.Fatal(err)
			}
		}
	})
}
