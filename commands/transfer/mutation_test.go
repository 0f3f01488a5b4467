package transfer_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/transfer"
	"lawspeaker/storage"
)

var mutationCount = flag.Int("mutations", 20, "how many mutations of each game's export to import")

// A mutation changes one value in one of an export's documents.
type mutation struct {
	document int
	// name is the same for the like change in another document, or in another member of a list.
	name string
	body any
}

// strangeValues are of a value's type, so that they get past the decoder.
func strangeValues(value any) []any {
	switch value.(type) {
	case float64:
		return []any{0, -1, 999999}
	case string:
		return []any{"", "nonsense"}
	case []any:
		return []any{nil, []any{nil}, []any{map[string]any{}}}
	case map[string]any:
		return []any{nil, map[string]any{}}
	default:
		return nil
	}
}

// mutate calls found with each value that differs from a JSON value in one place.
func mutate(path string, value any, found func(name string, mutant any)) {
	for _, strange := range strangeValues(value) {
		found(fmt.Sprintf("%s=%v", path, strange), strange)
	}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			mutate(path+"."+key, value[key], func(name string, mutant any) {
				changed := maps.Clone(value)
				changed[key] = mutant
				found(name, changed)
			})
		}
	case []any:
		for at, member := range value {
			mutate(path+"[]", member, func(name string, mutant any) { found(name, slices.Replace(slices.Clone(value), at, at+1, mutant)) })
		}
	}
}

var levelName = regexp.MustCompile(`\.(skills|characteristics)\.[^=]+`)

// mutationsOf lists one of each name, in an order that is random but always the same.
func mutationsOf(t *testing.T, documents []storage.Document) (all []mutation) {
	t.Helper()
	seen := map[string]bool{}
	for at, d := range documents {
		var body any
		recode(t, d.Body, &body)
		mutate(d.Kind, body, func(name string, mutant any) {
			name = levelName.ReplaceAllString(name, ".$1.any")
			if !seen[name] {
				seen[name] = true
				all = append(all, mutation{document: at, name: name, body: mutant})
			}
		})
	}
	rand.New(rand.NewPCG(1, 4)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// afterImport reads each kind of document. The clock's lines run the jobs, and every line draws the tracker if it is stale.
var afterImport = []string{
	"/combat status", "/character list", "/session status", "/checks show", "/call finish", "/combat fix", "/combat load bridge",
	"/combat next", "/combat next", ":time 2021-03-30T19:00:00Z", "/session recap", "/combat end", "/campaign export",
	":channel road", "/campaign use Campaign 1", "/campaign import", "/quest status",
}

// The world fails the test on any internal error.
func TestAMutatedExportIsRefusedWithItsFaultOrPlaysOn(t *testing.T) {
	t.Parallel()
	for _, game := range releasedGames {
		file, documents := releasedExport(t, game)
		mutations := mutationsOf(t, documents)
		for _, m := range mutations[:min(*mutationCount, len(mutations))] {
			t.Run(game+"/"+m.name, func(t *testing.T) {
				p, mutated := commandtest.NewPlayer(t), slices.Clone(documents)
				body, err := json.Marshal(m.body)
				p.Check(err)
				mutated[m.document].Body = body
				forged, err := transfer.Forge(file, mutated)
				p.Check(err)
				p.Must(":time 2021-03-12T19:05:00Z")
				got := p.Try("/campaign import " + commandtest.WriteFile(t, "forged.gz", string(forged)))
				if !got.OK {
					if !strings.Contains(got.Text, "nothing was imported: its ") {
						t.Errorf("the refusal names no fault: %s", got.Text)
					}
					return
				}
				if d := mutated[m.document]; d.Kind == "character" {
					p.Must("/character show character:#" + d.Key)
				}
				for _, line := range afterImport {
					if !t.Failed() {
						p.Outcome(line)
					}
				}
			})
		}
	}
}

func TestAReleasedExportLeavesNoSigns(t *testing.T) {
	t.Parallel()
	for _, game := range releasedGames {
		file, _ := releasedExport(t, game)
		p := commandtest.NewPlayer(t)
		p.Must("/campaign import " + commandtest.WriteFile(t, "released.gz", string(file)))
		documents, err := transfer.DocumentsIn(p.Outcome("/campaign export").Files[0].Content)
		p.Check(err)
		for _, d := range documents {
			if strings.Contains(string(d.Body), `"signs"`) {
				t.Errorf("%s: %s %s has them, and would seem to change when it is next saved", game, d.Kind, d.Key)
			}
		}
	}
}
