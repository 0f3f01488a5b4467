package table

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"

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

// tidiedSheets holds each text that MustLoadSheets has read as JSON, from which fresh copies come far quicker.
var tidiedSheets sync.Map

func MustLoadSheets[S Sheet](text string) []Sheet {
	stored, known := tidiedSheets.Load(text)
	if !known {
		stored = mustTidy[S](text)
		tidiedSheets.Store(text, stored)
	}
	var copies []S
	if err := json.Unmarshal(stored.([]byte), &copies); err != nil {
		panic(fmt.Sprintf("ready-made characters: %v", err))
	}
	sheets := make([]Sheet, len(copies))
	for at, sheet := range copies {
		sheets[at] = sheet
	}
	return sheets
}

func mustTidy[S Sheet](text string) []byte {
	sheets := MustLoad[struct{ Character []S }](text).Character
	for _, sheet := range sheets {
		if err := Tidy(sheet); err != nil {
			panic(fmt.Sprintf("ready-made %s: %v", sheet.Core().Name, err))
		}
	}
	stored, err := json.Marshal(sheets)
	if err != nil {
		panic(fmt.Sprintf("ready-made characters: %v", err))
	}
	return stored
}
