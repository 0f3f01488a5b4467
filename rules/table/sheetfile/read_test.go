package sheetfile_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"lawspeaker/rules/firesword"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

const clean = `name = "Zoë"
silver = 1500
weapons = ["Sword", "Javelin"]
[characteristics]
str = 12
[skills]
Hide = 17
"Cult Lore (Vijeta)" = 19
`

func read(file, text string) (table.Sheet, []string, error) {
	return sheetfile.Read(firesword.Game{}, sheetfile.Source{File: file, Content: []byte(text), Fallback: "Nobody"})
}

func mustRead(t testing.TB, file, text string) table.Sheet {
	t.Helper()
	sheet, _, err := read(file, text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return sheet
}

func show(sheet table.Sheet) string {
	encoded, err := json.Marshal(sheet)
	return fmt.Sprint(string(encoded), err)
}

const tall = "Name,Zoë\nSilver,1500\nWeapons,\"Sword, Javelin\"\nSTR,12\nHide,17\nCult Lore (Vijeta),19\n"

// sameSheet are ways to write the clean file. A note is text that the reader must mention.
var sameSheet = []struct{ name, file, text, note string }{
	{"curly TOML", "a.toml", strings.NewReplacer(`"Zoë"`, "“Zoë”", `"Sword"`, "‘Sword’", "17", `"17"`, "str ",
		"STR\u00a0").Replace(clean), ""},
	{"pasted TOML", "", "```toml\n" + clean + "```", ""},
	{"JSON", "a.txt", `// mine
{"Name": "Zoë", "silver": 1500.0, "weapons": ["sword", "Javelin",],
"characteristics": {"Strength": "12"}, "skills": {"hide": 17, "Cult Lore (Vijeta)": 19}}`, ""},
	{"two columns", "a.csv", tall, ""},
	{"two columns, pasted", "", tall, ""},
	{"title and header", "A.CSV", "My hero,,\nExported,2027\n,,\nField,Value,\n" + tall, "Line 2 (Exported, 2027)"},
	{"semicolons", "a.csv", "sep=;\r\nNAME;Zoë;;\r\n\r\nSILVER;1 500,00\r\nWEAPONS;Sword, Javelin\r\nSTR;12\r\nHIDE;17\r\n" +
		"CULT LORE (VIJETA);19", ""},
	{"tabs", "a.txt", "Name\tZoë\nSilver\t1,500\nWeapons\tSword\tJavelin\nStrength\t12\nHide\t17\tsneaky\nCult Lore (Vijeta)\t19",
		"sneaky"},
	{"curly cells", "a.csv", strings.Replace(tall, `"Sword, Javelin"`, "“Sword, Javelin”", 1), ""},
	{"section rows", "a.csv", "Name,Zoë\nSilver,1500\nWeapon,Sword\nWeapon,Javelin\nCharacteristics\nSTR,12\n\nSKILLS,\nSkill,Level\n" +
		"Hide,17\nSpot,\nCult Lore (Vijeta),19\nTotal,36", "Line 11 (Spot)"},
	{"section column", "a.csv", "section,name,value,notes\n,name,Zoë\ngear,silver,1500,owed\ngear,weapons,\"Sword,Javelin\"\n" +
		"stat,str,12\nskill,hide,17\nskill,cult lore (vijeta),19", `"notes"`},
	{"section column, no header", "a.csv", "name,Zoë\nsilver,1500\nweapons,Sword,Javelin\ncharacteristic,str,12\nskill,hide,17\n" +
		"skill,Cult Lore (Vijeta),19", ""},
	{"values first", "a.csv", "Value,Field\nZoë,Name\n1500,Silver\n\"Sword, Javelin\",Weapons\n12,STR\n17,Hide\n19,Cult Lore (Vijeta)", ""},
	{"side by side", "a.csv", ",Name,Zoë,,Weapons,Sword,Javelin\n,STR,12,,Hide,17\n,Silver,1500,,Cult Lore (Vijeta),19", ""},
	{"across", "a.csv", "Roster\nCharacter,Silver,Weapons,STR,Hide,Cult Lore (Vijeta),,\n" +
		"Zoë,1500,\"Sword, Javelin\",12,17,19,,", "Roster"},
	{"a point for thousands", "a.csv", "Name;Zoë\nSilver;1.500\nWeapons;Sword, Javelin\nSTR;12\nHide;17\nCult Lore (Vijeta);19", "as 1500"},
	{"a unit and a dash", "a.csv", strings.Replace(tall, "1500", "1500 sp\nRace,Human\nSpot,-", 1), "(Spot -) has no value"},
	{"a cell to a line", "", "Name\nZoë\n\nSTR\n12\nHide\n\n17\nCult Lore (Vijeta)\n19\n1500 sp\nWeapons\nSword\nJavelin", ""},
	{"wrapped", "", "Name: Zoë\nWeapons: Sword,\nJave-\nlin\nSTR 12, Silver 1500, Hide\n17, Cult\nLore\n(Vijeta) 19", ""},
	{"a name before the characteristics", "", "ZOË STR 12 STR 12\nWeapons: Sword, Javelin\n1500 sp, Hide 17, Cult Lore (Vijeta) 19", ""},
	{"across, then down", "a.csv", "Name,Silver,Weapons,STR\nZoë,1500,\"Sword, Javelin\",12\nSkills\nHide,17\nCult Lore (Vijeta),19", ""},
	{"Markdown", "", "| Field | Value |\n|---|---|\n| Name | Zoë |\n| Silver | 1500 |\n| Weapons | Sword, Javelin |\n| STR | 12 |\n" +
		"| Hide | 17 |\n| Cult Lore (Vijeta) | 19 |", ""},
	{"one line", "", "Name: Zoë, Weapons: Sword, Javelin, silver 1,500; Hide 17, Cult Lore (Vijeta): 19 and STR=12.", ""},
	{"only spaces", "", "name Zoë\nweapons Sword, Javelin\nSTR 12 Silver: 1500 Hide 17 Cult Lore (Vijeta) 19", ""},
	{"a post", "", "**Zoë**\n**STR** 12 · **Silver:** 1500\nWeapons: “Sword”, “Javelin”\n\nSkills:\n- Hdie – 17\n" +
		"- Cult Lore (Vijeta) ... 19", `I read "Hdie" as Hide`},
	{"no space after commas", "", "name:Zoë,weapons:Sword,Javelin,Hide 17,STR 12,Silver 1500\nSkills: Cult Lore (Vijeta) (19)", ""},
}

func TestEveryFormGivesTheCleanSheet(t *testing.T) {
	want := mustRead(t, "a.toml", clean)
	for _, c := range sameSheet {
		got, notes, err := read(c.file, c.text)
		switch {
		case err != nil:
			t.Errorf("%s: %v", c.name, err)
		case show(got) != show(want):
			t.Errorf("%s:\n got %s\nwant %s", c.name, show(got), show(want))
		case !strings.Contains(strings.Join(notes, "\n"), c.note) || (c.note == "" && len(notes) > 0):
			t.Errorf("%s: notes %q, want %q", c.name, notes, c.note)
		}
	}
}

var refused = []struct{ file, text, cause string }{
	{"", "Hide 17\nwhatever this is\nSpot 15", "Line 2 (whatever this is)"},
	{"", "Hide 17, Spot: lots", "Spot must be a whole number"},
	{"", "Hide 17, Spot", "(Spot)"},
	{"", "Spot, Hide 17", "(Spot)"},
	{"", "Hide 17 15", "Hide 17 15"},
	{"", "Hide 17,5", "17,5"},
	{"", "Hide 17\nhide 12", "Hide is already 17, on line 1"},
	{"", "Hide -3", "from 0 to 1000"},
	{"", " \n", "no character"},
	{"a.csv", "Name;Al\nHide;1.500", `not "1.500"`},
	{"a.csv", "Name,Zo\xeb", "send the workbook itself"},
	{"a.pdf", "%PDF-1.4\n1 0 obj", "That is a PDF, which I cannot read. Copy its text"},
	{"a.txt", "\x89PNG\r\n\x1a\n\x00\x00", "That is a picture"},
	{"a.json", `{"name": "Al", "system": {}, "items": []}`, "an actor from Foundry"},
	{"a.csv", "Name,Al\nHide,10,12", "Line 2 (Hide, 10, 12)"},
	{"a.csv", "Skill,Level\nHide,10,5", "Line 2 (Hide, 10, 5)"},
	{"a.csv", "Name,Al\nHide,#REF!", `not "#REF!"`},
	{"a.csv", "Name,STR,Hide\nAl,12,17\nBo,11,9", "a file holds one character"},
	{"a.csv", "Name,Hide\nAl,17\nBo,9", "a file holds one character"},
	{"a.csv", "Name,STR\nAl,12,17", "column 3 has no name"},
	{"a.csv", "Name,Al\neffects (JSON),[{", "not valid JSON"},
	{"a.csv", strings.Repeat("Hide,1\n", 3000), "too long"},
	{"a.txt", "Weapons: " + strings.Repeat("a,", 3000), "too long"},
	{"a.toml", strings.Repeat("a = 1\n", 3000), "too long"},
	{"a.csv", "Name,A\x1bl\nHide,1", "control character"},
	{"a.xlsx", "PK\x03\x04\x00", "a file of the kind .zip"},
	{"a.json", `{"name": "Al", "skills": {"Hide": 1, "Hide": 2}}`, "Hide is listed twice"},
	{"a.json", `{"name": "Al", "skills": {"Hide": null}}`, "Hide is null"},
	{"a.json", "{\"name\": \"Al\",\n\"skills\": {\"Hide\": 1.5}}", "Line 2"},
	{"a.json", `{"name": "Al", "wepons": []}`, `no "wepons"`},
	{"a.json", `[{"name": "Al"}]`, "not one character"},
	{"a.json", `{"name": "Al"} {"name": "Bo"}`, "after top-level value"},
	{"a.json", `{"effects": ` + strings.Repeat("[", 99), "nested"},
	{"a.toml", "name = 'Al'\nwepons = []\nboots = 'x'", `Line 3: a sheet has no "boots"`},
	{"a.toml", "name = \"Al “Red”\"\nwepons = []", `Line 2: a sheet has no "wepons"`},
	{"a.toml", "name = 'Al'\n[skills]\nHide = 1\nsilver = 50", "not a skill"},
	{"a.toml", "name = 'Al'\neffects = " + strings.Repeat("[", 99), "nested"},
	{"a.toml", "name = 'Al'\n" + strings.Repeat("[[effects]]\nname = 'x'\n", 101), "more than 100 effects"},
	{"a.toml", "name = 'Al'\neffects = [{name = 'x'}, {name = 'X'}]", "listed twice"},
	{"a.toml", "name = 'Al'\neffects = [{name = 'x', note = \"\\u0002bold\"}]", "control character"},
	{"a.toml", "name = 'Al'\neffects = [{name = 'x', modifiers = [{aspect = 'stand die'}]}]", "stand die must be from 1"},
	{"a.toml", "name = 'Al'\neffects = [{name = 'x', modifiers = [{aspect = 'actions', amount = 999}]}]", "from -10 to 10"},
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, c := range refused {
		if _, _, err := read(c.file, c.text); !refusal.Is(err) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.60q: got %v, want %q", c.text, err, c.cause)
		}
	}
}

func TestSkipNamesWhatItLeavesOut(t *testing.T) {
	source := sheetfile.Source{Content: []byte("Hide 17\nwho knows\narmor cardboard"), Name: "Al", Skip: true}
	sheet, notes, err := sheetfile.Read(firesword.Game{}, source)
	if err != nil || show(sheet) != show(mustRead(t, "", "Name: Al, Hide 17")) {
		t.Fatalf("got %s, %v", show(sheet), err)
	}
	if len(notes) != 2 || !strings.Contains(notes[0], "Line 2 (who knows)") || !strings.Contains(notes[1], "Line 3 (armor cardboard)") {
		t.Errorf("notes %q", notes)
	}
}

func TestMergeGrantsNothing(t *testing.T) {
	present := mustRead(t, "a.toml", "down = true\nfall = {lethality = 3}\n"+
		"effects = [{name = 'Curse', modifiers = [{aspect = 'skill', amount = -5}]}]\n"+clean)
	imported := mustRead(t, "a.toml", "fte = 9\nhit_points = 9\n"+
		"effects = [{name = 'Curse', modifiers = [{aspect = 'skill', amount = 5}]}]\n"+
		strings.NewReplacer("17", "18", "silver = 1500", "").Replace(clean))
	merged, err := sheetfile.Merge(firesword.Game{}, present, imported)
	if present.Core().Skills["Hide"] = 18; err != nil || show(merged) != show(present) {
		t.Errorf("%v\n got %s\nwant %s", err, show(merged), show(present))
	}
}
