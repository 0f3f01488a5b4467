package session

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// An answer says whether someone comes to a session.
type answer string

const (
	unanswered answer = ""
	coming     answer = "coming"
	maybe      answer = "maybe"
	away       answer = "away"
)

var allAnswers = []answer{coming, maybe, away}

func (a answer) label() string {
	if a == unanswered {
		return "No answer yet"
	}
	return prose.Capital(string(a))
}

// A response is a user's latest answer. It counts only while a session has that start.
type response struct {
	User   table.UserID `json:"user"`
	Start  time.Time    `json:"start"`
	Answer answer       `json:"answer"`
}

// answers are keyed by user, so that each can undo their own.
var answers = storage.Kind[response]{Name: "session answer", Check: func(r *response) error {
	if !slices.Contains(allAnswers, r.Answer) || r.User == "" {
		return errors.New("is not someone's answer of coming, maybe or away")
	}
	return nil
}}

// note stores a user's answer, if there is a session to answer for.
func (i *invitation) note(user table.UserID, given answer) {
	switch {
	case !i.exists():
		return
	case given == unanswered:
		answers.Delete(i.c.Tx, string(user))
	default:
		answers.Save(i.c.Tx, string(user), &response{User: user, Start: i.Start, Answer: given})
		i.invite(user)
	}
	i.answers[user] = given
}

const answerName = "session answer"

var answerOption = &commands.Option{
	Name: "answer", Description: "Whether you come", Required: true, Choices: table.WordsOf(allAnswers...),
}

var answerCommand = &commands.Command{
	Name: answerName, Description: "Say whether you come to the next session", Example: "/session answer answer:coming",
	Options: []*commands.Option{answerOption, atOption}, Access: commands.Players, Mode: commands.Edits,
	Run: commands.With(openInvitation, (*invitation).runAnswer),
}

// openInvitation refuses when no session has a start, or a button was made for another.
func openInvitation(c *commands.Context) (*invitation, error) {
	i := loadInvitation(c)
	if err := checkMeant(c, i.Span); err != nil {
		return nil, err
	}
	if !i.exists() {
		return nil, refusal.Newf("No session has a start yet. The GM gives one with the starts option of /session schedule.")
	}
	return i, nil
}

func (i *invitation) runAnswer() (commands.Reply, error) {
	c := i.c
	was, given := i.answerOf(c.User), answer(c.Text(answerOption))
	i.note(c.User, given)
	var sessions table.Sessions
	records.Sessions.Peek(c.Tx, records.Only, &sessions)
	// A loan ends with the open session, so one for the next waits for its start.
	canLend := sessions.Current == nil || peekTimetable(c).EndOf(sessions.Current).Equal(i.End)
	loan := ""
	switch {
	case given == away && canLend:
		loan = prose.Optional("The GM plays %s until it ends. To choose another player, use "+markup.Code("/session away")+".",
			prose.And(lend(c, c.User, true)))
	case given == away:
		loan = "Once it starts, the GM plays your characters."
	case was == away && canLend:
		loan = prose.Optional("You have %s back.", prose.And(lend(c, c.User, false)))
	}
	news := fmt.Sprintf("%s for the session of %s.", markup.Bold(given.label()), markup.Time(i.Start))
	reply := commands.Whisper(news, loan)
	reply.Record = &commands.Record{Public: markup.User(c.User) + ": " + news}
	reply.Data = commands.DataOf(i.data())
	return reply, nil
}

// lend gives a player's characters to the GM, or takes them back. It names those that changed hands.
func lend(c *commands.Context, player table.UserID, lent bool) (changed []string) {
	for _, listed := range records.ListCharacters(c.Tx) {
		if listed.Owner == player && listed.IsPlayers(c.Campaign.GMs) && !listed.Retired && listed.Away != lent {
			person := roster.Load(c, commands.Key(listed.ID))
			person.Away, person.LentTo = lent, ""
			roster.Save(c, person)
			changed = append(changed, person.Name())
		}
	}
	return changed
}
