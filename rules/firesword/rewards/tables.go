package rewards

import (
	_ "embed"
	"slices"

	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/procedures"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

const (
	featuresName = "Demonic Features"
	madnessName  = "Madness"
)

//go:embed tables.toml
var tablesTOML string

// Tables are those of chapter XI.
var Tables = table.NewShelf[table.RandomTable]("tables", tablesTOML)

// AllTables adds those that other chapters keep in forms of their own.
func AllTables(own *table.Homebrew) table.RandomTables {
	disabilities, limbs := health.DisabilityTables(own)
	return slices.Concat(Tables.All(own), procedures.Herbs.All(own), []table.RandomTable{
		featureTable(own), health.InjuryTable(), disabilities, limbs,
		combat.FumbleTable(), madnessTable(), spirits.EffectsTable(), deityTable(own),
	})
}

// featureTable keeps the book's faces, whatever a campaign makes of each feature.
func featureTable(own *table.Homebrew) table.RandomTable {
	var t table.RandomTable
	t.Entry = table.Entry{Name: featuresName, Also: []string{"Features", "Demonic"}, Page: 133, Summary: "The marks of a demon."}
	for _, feature := range creatures.Features.All(nil) {
		played, _ := creatures.Features.Get(own, feature.Name)
		if feature.UpTo > 0 {
			t.Rows = append(t.Rows, table.RandomRow{To: feature.UpTo, Name: feature.Name, Summary: played.Summary})
		}
	}
	return t
}

func madnessTable() table.RandomTable {
	spell, _ := spells.Shelf.Get(nil, madnessName)
	t := table.RandomTable{Entry: table.Entry{Name: madnessName, Page: spell.Page, Summary: "The form that the spell's madness takes."}}
	for _, rider := range spell.Riders {
		if len(rider.Faces) == 0 {
			continue
		}
		row := table.RandomRow{To: slices.Max(rider.Faces), Name: rider.Name, Summary: "Does nothing at all, until the dark moon."}
		if !rider.Modifiers[0].Bears([]string{"parry"}) {
			row.Summary = "Can only defend, until the dark moon."
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// deityTable has a face for each deity, and none for a temple.
func deityTable(own *table.Homebrew) table.RandomTable {
	t := table.RandomTable{Entry: table.Entry{Name: "Deities", Page: 154, Summary: "Whose blessing a ring holds."}}
	for _, cult := range cults.Shelf.All(own) {
		if cult.Deity == "" {
			t.Rows = append(t.Rows, table.RandomRow{To: len(t.Rows) + 1, Name: cult.Name})
		}
	}
	return t
}
