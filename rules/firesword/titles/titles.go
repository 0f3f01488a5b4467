// Package titles is the titles and offices of Fire and Sword (pp. 112-125).
package titles

import (
	_ "embed"

	"lawspeaker/rules/table"
)

// A Title is a rank or an office, with what it gives and what it costs.
type Title struct {
	table.Entry
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
}

//go:embed titles.toml
var titlesTOML string

// Shelf holds the titles.
var Shelf = table.NewShelf[Title]("titles", titlesTOML)
