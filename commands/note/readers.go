package note

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

var forOption = &commands.Option{
	Name: "for", Description: "Who else may read it: the table, or some characters' players, with commas between",
	Max: 1000, Suggest: commands.AfterComma(readerChoices), Takes: commands.SeveralSuggested, Secrecy: commands.Secret,
}

// The words of forOption that name no one person. The first of each is the one that is offered.
var (
	tableWords = []string{"table", "the table", "party", "the party", "journal", "everyone", "all", "players"}
	ownWords   = []string{"me", "myself", table.None, "nobody"}
	gmWords    = []string{"GM", "the GM"}
)

// mention is how Discord writes a member into an option's text.
var mention = regexp.MustCompile(`<@!?(\d+)>`)

// Readers are those who may read a note, besides its author.
type Readers struct {
	Table bool           `json:"table,omitempty"`
	For   []table.UserID `json:"for,omitempty"`
}

func (r *Readers) admit(users ...table.UserID) {
	for _, user := range users {
		if !slices.Contains(r.For, user) {
			r.For = append(r.For, user)
		}
	}
}

func played(c *commands.Context) []storage.Heading {
	return roster.RosterOf(c, func(character *table.Character) bool { return character.IsPlayers(c.Campaign.GMs) })
}

func readerChoices(c *commands.Context) []string {
	choices := []string{tableWords[0], ownWords[0]}
	if !c.IsGM() {
		choices = append(choices, gmWords[0])
	}
	return append(choices, roster.Names(played(c))...)
}

// readersGiven reads forOption.
func readersGiven(c *commands.Context) (readers Readers, err error) {
	for _, name := range names.Split(mention.ReplaceAllString(c.Text(forOption), ",$0,")) {
		isOneOf := func(words []string) bool {
			return slices.ContainsFunc(words, func(word string) bool { return names.Same(word, name) })
		}
		switch {
		case isOneOf(tableWords):
			return Readers{Table: true}, nil
		case isOneOf(ownWords) || (isOneOf(gmWords) && c.IsGM()):
		case isOneOf(gmWords):
			readers.admit(c.Campaign.GMs...)
		default:
			user, err := readerCalled(c, name)
			if err != nil {
				return Readers{}, err
			}
			readers.admit(user)
		}
	}
	return readers, nil
}

// readerCalled finds a member by a mention, by their id if they have a character, or by their character's name.
func readerCalled(c *commands.Context, name string) (table.UserID, error) {
	if found := mention.FindStringSubmatch(name); found != nil {
		return table.UserID(found[1]), nil
	}
	id, isMarked := strings.CutPrefix(strings.ToLower(name), "@")
	// In the terminal, a user's name is their id.
	if isMarked && id != "" && strings.HasPrefix(c.Server, storage.TerminalPrefix) {
		return table.UserID(id), nil
	}
	characters := played(c)
	_, isCharacter := names.Exact(name, roster.Names(characters))
	if !isCharacter && slices.ContainsFunc(characters, func(heading storage.Heading) bool { return heading.Owner == id }) {
		return table.UserID(id), nil
	}
	heading, err := names.Pick("player's character", name, characters, roster.Names(characters))
	if err != nil {
		return "", refusal.Newf("%v For whom is it? Say table, a player's character, or mention a member with @.", err)
	}
	return table.UserID(heading.Owner), nil
}

// audience says who may read a note. Only its author learns who else it was passed to.
func (n *Note) audience(c *commands.Context) string {
	author := "the GM"
	if n.Author != "" {
		author = markup.User(n.Author)
	}
	switch {
	case n.isJournal():
		return "In the party's journal, by " + author
	case n.Table:
		return "For the table"
	case !n.isOwn(c):
		return "For you, from " + author
	case len(n.For) > 0:
		return "For " + markup.Users(n.For)
	case n.Author == "":
		return "For the GM alone"
	default:
		return "For you alone"
	}
}

// A passing tells a reader's panel of the last note that was meant for them, and not for the whole table.
type passing struct {
	Key string    `json:"key"`
	At  time.Time `json:"at"`
}

// passedNotes are keyed by user.
var passedNotes = storage.Kind[passing]{Name: "passed note"}

// share gives a note its readers.
func (n *Note) share(c *commands.Context, readers Readers) error {
	if len(readers.For) > maxReaders {
		return refusal.Newf("A note is for at most %d people, or else for the table.", maxReaders)
	}
	for _, user := range readers.For {
		if !slices.Contains(n.For, user) && user != c.User {
			c.Tx.Meet(user)
			passedNotes.Save(c.Tx, string(user), &passing{Key: n.key(), At: c.Now})
		}
	}
	if readers.Table && !n.Table && n.Author == "" {
		sitting.Highlight(c, table.Revealed, n.Title)
	}
	n.Readers = readers
	return nil
}
