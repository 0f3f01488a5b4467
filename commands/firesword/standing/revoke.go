package standing

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table/names"
)

const (
	revokeName = "standing revoke"
	// maxAtRisk is how many titles get a button.
	maxAtRisk = 5
)

var heldTitle = &commands.Option{
	Name: "title", Description: "One of the character's titles", Required: true,
	Suggest: business.FromSheet(func(s *sheet.Sheet) []string { return s.Titles }),
}

var revokeCommand = &commands.Command{
	Name: revokeName, Description: "Take a title away or give one up, with its pay and followers",
	Example: "/standing revoke title:captain",
	Options: forCharacter(heldTitle), Access: commands.Players, Mode: commands.Edits, Run: business.OfOwned(runRevoke),
}

func runRevoke(a *act) (commands.Reply, error) {
	held, query := politics.Holdings(a.Sheet), a.Text(heldTitle)
	written, err := names.Match("title", query, a.Sheet.Titles)
	at := slices.Index(a.Sheet.Titles, written)
	if listed, known := titles.Read(a.Homebrew, query); known && at < 0 && listed.Of == "" {
		// Knight means the Azadan on the sheet, unless there are several.
		same := slices.DeleteFunc(slices.Clone(held), func(title politics.Holding) bool { return title.Name != listed.Name })
		if len(same) == 1 {
			return conclude(a, politics.Revoke(a.Rite, a.Who, same[0]))
		}
	}
	if err == nil {
		err = politics.Revoke(a.Rite, a.Who, held[at])
	}
	return conclude(a, err)
}

func describeRisk(s *sheet.Sheet) string {
	var atRisk []string
	for _, title := range politics.AtRisk(s) {
		atRisk = append(atRisk, title.Written)
	}
	if len(atRisk) == 0 {
		return ""
	}
	return "So much infamy, with too little fame to offset it, lets the GM revoke: " + strings.Join(atRisk, ", ") + "."
}

// riskButtons leave it to the GM, since only infamy for conduct unbecoming the title counts (pp. 113-125).
func riskButtons(a *act) (buttons []commands.Button) {
	for _, title := range politics.AtRisk(a.Sheet) {
		button := business.Button(a, "Revoke "+title.Name, revokeName, heldTitle.Is(title.Written))
		if a.IsGM() && len(buttons) < maxAtRisk && button.Route.Fits() {
			buttons = append(buttons, button)
		}
	}
	return buttons
}
