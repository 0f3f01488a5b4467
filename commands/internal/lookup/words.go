package lookup

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/kljensen/snowball/english"

	"lawspeaker/rules/table"
)

// maxTerms is how many words of a question count.
const maxTerms = 12

//go:embed words.toml
var wordsTOML string

// A vocabulary turns what people ask into the words of the books and the commands.
type vocabulary struct {
	// Idle words are those of a question that say nothing of its subject.
	Idle     []string  `toml:"idle"`
	Synonyms []synonym `toml:"synonyms"`
}

type synonym struct {
	Said  []string `toml:"said"`
	Means string   `toml:"means"`
}

var words = sync.OnceValue(func() vocabulary { return table.MustLoad[vocabulary](wordsTOML) })

// meanings has, for the stems of what is said, the stems of what it means.
var meanings = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for _, each := range words().Synonyms {
		for _, said := range each.Said {
			all[strings.Join(stems(said), " ")] = stems(each.Means)
		}
	}
	return all
})

// A term is one word of a question, with the other words that it may mean.
type term struct {
	stem    string
	meaning []string
}

// stems reduces a text to its telling words, so that "parried" finds "parries".
func stems(text string) (found []string) {
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) > 1 && !english.IsStopWord(word) {
			found = append(found, english.Stem(word, false))
		}
	}
	return found
}

// termsOf reads a question. Two words that are one idea, such as "saving throw", make one term.
func termsOf(question string) (terms []term) {
	for said := stems(question); len(said) > 0 && len(terms) < maxTerms; {
		taken := 1
		if len(said) > 1 && meanings()[said[0]+" "+said[1]] != nil {
			taken = 2
		}
		phrase := strings.Join(said[:taken], " ")
		terms, said = append(terms, term{stem: phrase, meaning: meanings()[phrase]}), said[taken:]
	}
	idle := stems(strings.Join(words().Idle, " "))
	if telling := table.Filter(terms, func(each term) bool { return !slices.Contains(idle, each.stem) }); len(telling) > 0 {
		return telling
	}
	return terms
}
