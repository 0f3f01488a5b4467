// Package clauses_test plays the books' clauses, which lie as cases beside their entries in rules/GAME/…/cases/*.txt.
//
// A case is a heading and a transcript, which begins in a fresh sample campaign of its game with the GM at the keyboard:
//
//	== spell Slow Horse | p. 71 | It does nothing to someone on foot.
//	@duel
//	/cast Slow Horse target:Ork skill:18
//	#no on foot
//
// The heading names a sort of entry and one or more entries with semicolons between, then the place in the book, and the clause.
// A rule that is on no shelf has the sort "section", and any name. A heading "== @duel" starts lines that the file's cases share.
package clauses_test

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const (
	headingMark = "== "
	sharedMark  = "@"
	// sectionNoun is the sort of a rule that is on no shelf.
	sectionNoun = "section"
)

// folders hold each game's rules.
var folders = map[string]string{"fire-and-sword": "firesword", "runequest": "runequest"}

type clause struct {
	// where is the file and line of its heading.
	where          string
	subject, place string
	words          string
	script         []string
}

func caseFiles(t *testing.T, game table.Game) (files []string) {
	t.Helper()
	err := filepath.WalkDir(commandtest.Root()+"rules/"+folders[game.ID()], func(path string, _ fs.DirEntry, err error) error {
		if filepath.Base(filepath.Dir(path)) == "cases" {
			files = append(files, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func readCases(t *testing.T, file string) (cases []*clause) {
	t.Helper()
	shared, current := map[string]*clause{}, &clause{}
	for at, line := range strings.Split(commandtest.ReadFile(t, file), "\n") {
		where := fmt.Sprintf("%s:%d", filepath.Base(file), at+1)
		heading, isHeading := strings.CutPrefix(line, headingMark)
		parts := strings.Split(heading, " | ")
		switch {
		case isHeading && strings.HasPrefix(heading, sharedMark):
			current = &clause{}
			shared[heading] = current
		case isHeading && len(parts) == 3:
			current = &clause{where: where, subject: parts[0], place: parts[1], words: parts[2]}
			cases = append(cases, current)
		case isHeading:
			t.Fatalf("%s: a heading is: sort and entries | place | clause", where)
		case !strings.HasPrefix(line, sharedMark):
			current.script = append(current.script, line)
		case shared[line] == nil:
			t.Fatalf("%s: no lines are called %s", where, line)
		default:
			current.script = append(current.script, shared[line].script...)
		}
	}
	return cases
}

// expects reports whether a case says what must come of it.
func (c *clause) expects() bool {
	return slices.ContainsFunc(c.script, func(line string) bool { return strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "# ") })
}

// entries reads the heading's subject. Of two sorts that fit, such as "spirit" and "spirit spell", the longer is meant.
func (c *clause) entries(shelves []table.Listing) (noun string, entries []string) {
	nouns := append(prose.Each(shelves, func(listing table.Listing) string { return listing.Noun }), sectionNoun)
	for _, each := range nouns {
		if strings.HasPrefix(c.subject, each+" ") && len(each) > len(noun) {
			noun = each
		}
	}
	return noun, strings.Split(strings.TrimPrefix(c.subject, noun+" "), "; ")
}
