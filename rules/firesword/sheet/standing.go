package sheet

import (
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// Standing is a character's place in society (chapter VIII).
type Standing struct {
	Titles []string `json:"titles" toml:"titles"`
}

func (t *Standing) fields(*Sheet) []table.Field {
	return []table.Field{table.ListField("Titles", &t.Titles, table.SetByGM, asWritten)}
}

func (t *Standing) influences(s *Sheet) (effects table.Effects) {
	for _, name := range t.Titles {
		if title, _ := titles.Shelf.Get(s.Homebrew, table.BaseSkill(name)); len(title.Modifiers) > 0 {
			effects = append(effects, table.Effect{Name: title.Name, Modifiers: title.Modifiers})
		}
	}
	return effects
}
