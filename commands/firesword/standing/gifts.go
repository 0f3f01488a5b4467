package standing

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

const giftsName = "standing gifts"

var itemKindOption = option.OneOf("item", "Roll a magic item of your choice instead, on this table", "sorcery", "divine", "shamanic")

var giftsCommand = &commands.Command{
	Name: giftsName, Description: "Roll and give the loot and items that come with a title", Example: "/standing gifts character:Priscus",
	Options: forCharacter(itemKindOption), Access: commands.GMs, Mode: commands.Rolls, Run: dealing.OfOwned(runGifts),
}

func isOpenChoice(owed string) bool { return owed == titles.AnyItem }

// settled lists the rolls whose table the title names.
func settled(owed []string) []string { return slices.DeleteFunc(slices.Clone(owed), isOpenChoice) }

func runGifts(a *act) (commands.Reply, error) {
	due, err := takeOwed(a)
	all := rewards.AllTables(a.Homebrew)
	for _, name := range due {
		if _, known := all.Get(name); !known {
			a.Say("There is no table called %s, so that roll is the GM's to make up.", name)
			continue
		}
		prize := rewards.Settle(a.Homebrew, all.Pick(name, 0, a.Dice), a.Dice)
		given, err := loot.Give(a.Context, a.Fight, a.Who, &prize)
		if err != nil {
			return commands.Reply{}, refusal.Newf("%v Nothing was given, so roll again.", err)
		}
		a.Add(given)
		shown := prize.Shown()
		a.Say("%s", prose.Dotted(markup.Clean(shown.Summary), prose.If(!prize.Secret, shown.Dice)))
	}
	reply, err := conclude(a, err)
	return reply.With(giftButtons(a)...), err
}

// takeOwed returns the tables to roll on now, and leaves the rest on the sheet.
func takeOwed(a *act) ([]string, error) {
	s := a.Sheet
	switch due, open := settled(s.Owed), slices.IndexFunc(s.Owed, isOpenChoice); {
	case a.Has(itemKindOption) && open >= 0:
		s.Owed = slices.Delete(s.Owed, open, open+1)
		return []string{a.Text(itemKindOption) + " items"}, nil
	case !a.Has(itemKindOption) && len(due) > 0:
		s.Owed = slices.DeleteFunc(s.Owed, func(owed string) bool { return !isOpenChoice(owed) })
		return due, nil
	case open >= 0:
		return nil, refusal.Newf("Only a magic item of your choice is still owed to %s. Say which kind, as in /standing gifts item:divine.",
			s.Name)
	default:
		return nil, refusal.Newf("No title owes %s such a roll. For any other, use /table.", s.Name)
	}
}

func describeOwed(owed []string) string {
	return prose.Optional("Gifts to roll: %s.", strings.Join(owed, ", "))
}

// spiritButtons offer the fetch or the familiar that a title brings, whose type is the GM's choice (pp. 112, 123).
func spiritButtons(a *act, gifts titles.Gifts) []commands.Button {
	isSuch := func(spirit *sheet.Spirit) bool { return string(spirit.Bond) == gifts.Spirit }
	if gifts.Spirit == "" || slices.ContainsFunc(a.Sheet.Spirits, isSuch) {
		return nil
	}
	bond, free := commands.Arg{Name: "bond", Value: gifts.Spirit}, commands.Arg{Name: "free", Value: "true"}
	button := dealing.Button(a, "GM: the spirit", "spirit grant", bond, free)
	button.Route = button.Route.Asking("spirit", "name", "spells")
	return []commands.Button{button}
}

func giftButtons(a *act) (buttons []commands.Button) {
	if len(settled(a.Sheet.Owed)) > 0 {
		buttons = append(buttons, dealing.Button(a, "GM: roll the gifts", giftsName))
	}
	if slices.ContainsFunc(a.Sheet.Owed, isOpenChoice) {
		for _, kind := range itemKindOption.Choices {
			buttons = append(buttons, dealing.Button(a, "GM: a "+kind+" item", giftsName, itemKindOption.Is(kind)))
		}
	}
	return buttons
}
