package sheetfile_test

import (
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"lawspeaker/rules/refusal"
)

// A cell is text or, with a number, that.
type cell struct {
	tab, at, text string
	number        int64
}

func workbook(t *testing.T, hidden string, cells ...cell) string {
	t.Helper()
	book := excelize.NewFile()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, each := range cells {
		_, err := book.NewSheet(each.tab)
		must(err)
		if each.text == "" {
			must(book.SetCellInt(each.tab, each.at, each.number))
		} else {
			must(book.SetCellStr(each.tab, each.at, each.text))
		}
	}
	if hidden != "" {
		must(book.SetSheetVisible(hidden, false))
	}
	file, err := book.WriteToBuffer()
	must(err)
	return file.String()
}

func TestAWorkbookGivesTheCleanSheet(t *testing.T) {
	file := workbook(t, "Old",
		cell{"Read me", "A1", "Fill in the yellow cells", 0},
		cell{"Main", "B2", "Name", 0}, cell{"Main", "C2", "Zoë", 0},
		cell{"Main", "B3", "Silver", 0}, cell{"Main", "C3", "", 1500},
		cell{"Main", "B5", "Weapons", 0}, cell{"Main", "C5", "Sword, Javelin", 0},
		cell{"Main", "E2", "STR", 0}, cell{"Main", "F2", "", 12},
		cell{"Skills", "A1", "Hide", 0}, cell{"Skills", "B1", "", 17},
		cell{"Skills", "A2", "Cult Lore (Vijeta)", 0}, cell{"Skills", "B2", "", 19},
		cell{"Old", "A1", "Hide", 0}, cell{"Old", "B1", "", 3})
	if got, want := show(mustRead(t, "renamed.csv", file)), show(mustRead(t, "a.toml", clean)); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestWorkbooksThatAreRefused(t *testing.T) {
	sound := workbook(t, "", cell{"A", "A1", "Name", 0}, cell{"A", "B1", "Al", 0})
	for cause, file := range map[string]string{
		"The tabs A, B each have a name": workbook(t, "", cell{"A", "A1", "Name", 0}, cell{"B", "A1", "Name", 0}),
		"too large":                      workbook(t, "", cell{"A", "A1048576", "Hide", 0}),
		"no character":                   workbook(t, "", cell{"A", "A1", "Groceries", 0}),
		"cannot read":                    sound[:len(sound)-30],
	} {
		if _, _, err := read("a.xlsx", file); !refusal.Is(err) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
