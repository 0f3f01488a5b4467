package core

import (
	_ "embed"

	"lawspeaker/rules/table"
)

//go:embed topics.toml
var topicsTOML string

// Topics are the core rules, for look-up.
var Topics = table.NewShelf[table.Topic]("rules", topicsTOML)
