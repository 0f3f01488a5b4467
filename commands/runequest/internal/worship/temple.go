package worship

import (
	"cmp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// Temples are keyed by their folded names.
var Temples = storage.Kind[theism.Temple]{
	Name: "runequest temple", Heading: func(temple *theism.Temple) (string, string) { return temple.Name, "" },
}

// TempleNames lists the campaign's temples.
func TempleNames(c *commands.Context) []string {
	return prose.Each(Temples.Headings(c.Tx), func(heading storage.Heading) string { return heading.Name })
}

// Temple is the one of that name, or one of that size. Without either, it is a major one.
func Temple(c *commands.Context, query string) (temple theism.Temple, err error) {
	query = strings.TrimSuffix(strings.ToLower(cmp.Or(query, string(cults.Major))), " temple")
	name, err := names.Match("temple", query, table.WordsOf(cults.Sizes...), TempleNames(c))
	if !Temples.Peek(c.Tx, names.Fold(name), &temple) {
		temple.Size = cults.Size(name)
	}
	return temple, err
}
