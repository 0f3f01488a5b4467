package session

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/schedule"
)

// maxMentions keeps a list of players to what fits a card.
const maxMentions = 30

// An invitation is a session that has a start, with the players' answers.
type invitation struct {
	schedule.Span
	c *commands.Context
	// invited are the players and anyone else who has answered, in the order of their characters.
	invited []table.UserID
	answers map[table.UserID]answer
}

// loadInvitation is that to the upcoming session, which may not exist.
func loadInvitation(c *commands.Context) *invitation {
	return invitationTo(c, peekTimetable(c).Upcoming(nil, c.Now))
}

func invitationTo(c *commands.Context, session schedule.Span) *invitation {
	i := &invitation{Span: session, c: c, answers: map[table.UserID]answer{}}
	if !i.exists() {
		return i
	}
	for _, person := range records.ListCharacters(c.Tx) {
		if person.IsPlayers(c.Campaign.GMs) && !person.Retired {
			i.invite(person.Owner)
		}
	}
	for _, each := range answers.PeekAll(c.Tx, "", func() *response { return &response{} }) {
		if each.Start.Equal(session.Start) {
			i.invite(each.User)
			i.answers[each.User] = each.Answer
		}
	}
	return i
}

func (i *invitation) exists() bool { return !i.Start.IsZero() }

func (i *invitation) invite(user table.UserID) {
	if !slices.Contains(i.invited, user) {
		i.invited = append(i.invited, user)
	}
}

func (i *invitation) answerOf(user table.UserID) answer { return i.answers[user] }

func (i *invitation) with(wanted answer) []table.UserID {
	return append([]table.UserID{}, table.Filter(i.invited, func(user table.UserID) bool { return i.answers[user] == wanted })...)
}

type answersData struct {
	Coming     []table.UserID `json:"coming"`
	Maybe      []table.UserID `json:"maybe"`
	Away       []table.UserID `json:"away"`
	Unanswered []table.UserID `json:"unanswered"`
}

func (i *invitation) data() answersData {
	return answersData{Coming: i.with(coming), Maybe: i.with(maybe), Away: i.with(away), Unanswered: i.with(unanswered)}
}

func mentions(users []table.UserID) string {
	shown := users[:min(len(users), maxMentions)]
	return markup.Users(shown) + prose.Optional(" and %d more", len(users)-len(shown))
}

func (i *invitation) describeStart() string {
	if !i.exists() {
		return ""
	}
	return "The next session starts " + markup.Time(i.Start) + "."
}

func (i *invitation) describe() string {
	return commands.Lines(i.describeStart(), commands.Section{Fields: i.tally()}.AllText())
}

func (i *invitation) tally() (fields []commands.Field) {
	for _, each := range append(slices.Clone(allAnswers), unanswered) {
		if users := i.with(each); len(users) > 0 {
			fields = append(fields, commands.Field{Name: each.label(), Value: mentions(users)})
		}
	}
	return fields
}

func (i *invitation) answerButtons() (buttons []commands.Button) {
	for _, each := range allAnswers {
		route := commands.To(answerName, answerOption.Is(string(each)), refTo(i.Span))
		buttons = append(buttons, commands.Button{Label: each.label(), Route: route, Main: each == coming})
	}
	return buttons
}

func (i *invitation) buttons() []commands.Button {
	return append(i.answerButtons(), commands.Button{Label: "Calendar file", Route: commands.To(calendarName)})
}

func (i *invitation) card() commands.Card {
	card := commands.Card{
		Heading: prose.Dotted(markup.Clean(i.c.Campaign.Name), "next session"), Accent: commands.Good,
		SmallPrint: "Away lends your character to the GM until that session ends.",
	}
	if len(i.with(unanswered)) > 0 {
		card.Accent = commands.Waiting
	}
	card.Add(commands.Section{Text: commands.Lines("Starts "+markup.Time(i.Start), "Ends "+markup.Time(i.End))})
	card.Add(commands.Section{Fields: i.tally()})
	return card
}

// invitationTracker is the one card that follows the answers, from three days before a session until it starts.
var invitationTracker = &commands.Tracker{
	Name: "invitation", Channel: announcingChannel, Shows: []string{records.Timetable.Name, answers.Name}, Draw: drawInvitation,
}

func announcingChannel(c *commands.Context) string {
	if timetable := peekTimetable(c); !timetable.Upcoming(nil, c.Now).Start.IsZero() {
		return timetable.Channel
	}
	return ""
}

func drawInvitation(c *commands.Context) commands.Drawing {
	timetable, next := peekTimetable(c), loadInvitation(c)
	closed := commands.Message{Card: &commands.Card{}}
	closed.Card.Add(commands.Section{Text: commands.Lines("This invitation is closed.", next.describeStart())})
	if !next.exists() || timetable.Channel != c.Channel || timetable.InvitationTime(next.Span).After(c.Now) {
		return commands.Drawing{Message: closed}
	}
	message := commands.Message{Card: new(next.card()), Buttons: next.buttons(), Ping: next.with(unanswered)}
	return commands.Drawing{Message: message, Live: true, Edition: minuteOf(next.Span), Former: &closed}
}

// remind posts nothing if all have answered.
func (i *invitation) remind(channel string) error {
	silent := i.with(unanswered)
	if len(silent) == 0 {
		return nil
	}
	text := commands.Lines(markup.Bold("A reminder.")+" "+i.describeStart(), "Are you coming? "+mentions(silent))
	return i.c.Post(channel, commands.Message{Text: text, Buttons: i.answerButtons(), Ping: silent})
}
