package character

import (
	"fmt"
	"maps"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
)

// longestChecks bounds what a review says of a file's checks.
const longestChecks = 200

// bankedBy returns the checks of a character that the caller may know of, for a file.
func bankedBy(c *commands.Context, character *table.Character) *table.Banked {
	if !c.Controls(character.Owner) {
		return nil
	}
	key := commands.Key(character.ID)
	return records.Banks.Get(c.Tx, key).Pack(slices.DeleteFunc(records.Attendance.Get(c.Tx, key).Earned, func(earned table.Earned) bool {
		return !earned.Known.Includes(character.Owner == c.User, c.IsGM())
	}))
}

// deposit gives a new character the checks from their file. Anyone can edit a file, so the table hears of a player's.
func deposit(c *commands.Context, character *table.Character, banked *table.Banked) (news string, err error) {
	sessions := records.Sessions.Get(c.Tx, records.Only)
	last := sessions.Opened
	if sessions.Current != nil {
		last--
	}
	bank := new(table.Bank)
	learning.Learner{Rules: c.Game, Sheet: character.Sheet, Bank: bank}.Unpack(last, banked)
	records.Banks.Save(c.Tx, commands.Key(character.ID), bank)
	if !banked.HasChecks() {
		return markup.Bold(character.Name()) + " keeps the file's plan for checks.", nil
	}
	news = markup.Bold(character.Name()) + " brings from the file: " + describeBanked(banked) + "."
	if c.IsGM() {
		return news, nil
	}
	roster.Submit(c, character)
	character.Review.Checks = markup.Headline(describeBanked(banked), longestChecks)
	roster.Save(c, character)
	return news, c.Post(c.Channel, commands.Message{Text: fmt.Sprintf("%s's %s", markup.User(c.User), news)})
}

func describeBanked(banked *table.Banked) string {
	var granted, lessons, points []string
	for _, each := range banked.Granted {
		granted = append(granted, each.Skill+prose.Optional(" %+d", each.Bonus))
	}
	for _, lesson := range banked.Lessons {
		lessons = append(lessons, fmt.Sprintf("%s from a teacher of %d", lesson.Skill, lesson.Level))
	}
	for _, skill := range slices.Sorted(maps.Keys(banked.Points)) {
		points = append(points, fmt.Sprintf("%s %d", skill, banked.Points[skill]))
	}
	return markup.Clean(prose.Dotted(prose.Count(banked.Count(), "check"), prose.Labelled("Earned", banked.Earned),
		prose.Labelled("Granted", prose.Tallied(granted)), prose.Labelled("Trained", lessons), prose.Labelled("Experience points", points)))
}
