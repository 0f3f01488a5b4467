package all_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/table"
)

var mutants = flag.Int("mutants", 4, "how many altered entries of each shelf TestAcceptedHomebrewPlays tries")

var fightLines = []string{
	"/combat next round:true", "/combat next", "/combat next round:true", "/combat status", "/combat end", "/session episode",
}

// uses are the commands that put an entry of a list to work, with NAME for its name.
var uses = map[string][]string{
	"skills": {"/roll NAME", "/roll spot against:Dalan NAME", "/skill show NAME"},
	"weapons": {
		"/character set field:weapons value:NAME", "/combat add ork", "/combat attack ork", "/combat attack Priscus character:ork",
	},
	"creatures": {"/combat add NAME count:2", "/combat attack NAME 1", "/combat add NAME rolled:true", "/combat set Priscus mount:NAME"},
	"spells": {
		"/combat add ork", "/cast NAME skill:40 now:true target:ork cast:true", "/cast NAME free:true",
		"/cast NAME skill:90 target:Dalan cast:true", "/roll spot", "/combat attack ork",
	},
	"titles":     {"/character set field:titles value:NAME", "/standing show", "/checks award 5", "/checks show"},
	"cults":      {"/character new archetype:soldier cult:NAME name:New"},
	"archetypes": {"/combat add NAME", "/character new archetype:NAME name:New"},
	"spirits": {
		"/spirit grant NAME", "/spirit possess Dalan spirit:NAME", "/spirit summon NAME", "/spirit combat NAME", "/spirit show",
	},
	"diseases":         {"/heal disease character:Priscus disease:NAME", "/heal status"},
	"poisons":          {"/heal poison character:Priscus poison:NAME", "/heal status"},
	"disabilities":     {"/character set field:afflictions value:NAME", "/heal status", "/roll climb"},
	"features":         {"/combat add ork features:NAME", "/combat attack ork"},
	"herbs":            {"/character set field:herbalism value:15", "/skill forage granted:true"},
	"prices":           {"/purse buy NAME"},
	"stations":         {"/character set field:station value:NAME", "/purse show", "/standing show"},
	"items":            {"/item grant NAME", "/item use NAME", "/roll spot"},
	"scales":           {"/combat add human", "/combat attack human"},
	"anatomies":        {"/combat add human", "/combat attack human"},
	"chaotic_features": {"/combat add broo features:NAME", "/combat attack broo", "/combat attack Harsk character:broo"},
	"tables":           {"/table NAME times:3 character:Priscus"},
}

// The book's entries, with lines lost and numbers changed, are either refused or safe to play: a panic is logged, and fails the test.
func TestAcceptedHomebrewPlays(t *testing.T) {
	t.Parallel()
	for _, game := range commandtest.Catalog().Games {
		playMutants(t, game.ID(), game.Features().Shelves)
	}
}

func playMutants(t *testing.T, game string, shelves []table.Listing) {
	t.Helper()
	for _, listing := range shelves {
		t.Run(game+"/"+listing.Shelf.List(), func(t *testing.T) {
			t.Parallel()
			p, random, book := commandtest.NewPlayer(t), rand.New(rand.NewPCG(1, 2)), listing.Shelf.Entries(nil)
			for range min(*mutants, *mutants*len(book)) {
				entry, text := book[random.IntN(len(book))], ""
				// Some replace the book's entry. The others are new, and are removed while in use.
				heading, ending := entry.Heading(), fightLines
				if random.IntN(3) == 0 {
					heading, ending = table.Entry{Name: "Own"}, append([]string{"/campaign homebrew remove:all"}, fightLines...)
					entry = listing.Shelf.Retitled(entry, heading)
				}
				homebrew := &table.Homebrew{Save: func(_, saved string) { text = saved }}
				if err := listing.Shelf.Stock(homebrew, []table.Shelved{entry}); err != nil {
					t.Fatal(err)
				}
				text = mutate(text, random)
				file := commandtest.WriteFile(t, "own.toml", text)
				p.Must("/campaign sample " + game)
				if p.Try("/campaign homebrew " + file).OK {
					opening := []string{"/rule NAME", "/combat start", "/combat join"}
					closing := []string{"/campaign time 3 days", "/session end", "/character show"}
					for _, line := range slices.Concat(opening, uses[listing.Shelf.List()], ending, closing) {
						p.Try(strings.ReplaceAll(line, "NAME", heading.Name))
					}
				}
				if t.Failed() {
					t.Fatal(text)
				}
				p.Must("/campaign delete confirm:Campaign 1")
			}
		})
	}
}

var number = regexp.MustCompile(`-?\d+`)

func mutate(text string, random *rand.Rand) string {
	lines := strings.Split(text, "\n")
	for at, line := range lines {
		switch odds := random.IntN(len(lines)); {
		case at < 2 || !strings.Contains(line, " = ") || strings.HasPrefix(line, "summary"):
		case odds == 0:
			lines[at] = ""
		case odds <= 4:
			lines[at] = number.ReplaceAllStringFunc(line, func(string) string {
				return []string{"0", "1", "2", "-1", "10", "100", "-100", "1000", "-1000"}[random.IntN(9)]
			})
		}
	}
	return strings.Join(lines, "\n")
}
