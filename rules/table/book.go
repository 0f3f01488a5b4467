package table

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// MustLoad decodes a game's embedded data. A mistake there is ours, and stops every test.
func MustLoad[T any](text string) T {
	var data T
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&data); err != nil {
		panic(fmt.Sprintf("embedded %T: %v", data, err))
	}
	return data
}

// MustLoadSheets decodes a game's ready-made characters.
func MustLoadSheets[S Sheet](text string) []Sheet {
	var sheets []Sheet
	for _, sheet := range MustLoad[struct{ Character []S }](text).Character {
		if err := Tidy(sheet); err != nil {
			panic(fmt.Sprintf("ready-made %s: %v", sheet.Core().Name, err))
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}
