package standing

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	titleName  = "standing title"
	conferName = "standing confer"
)

var (
	soughtOption       = option.Suggested("title", "A title or an office; leave it out to see them all", commands.AmongShelf(titles.Shelf))
	grantedOption      = option.Required(option.Suggested("title", "A title or an office", soughtOption.Suggest))
	ofOption           = partyOption("of", "The deity, the patron or the authority whose it is")
	patronStatusOption = option.Number("patron_status", "A companion or a vizier adds half of it to clout, up to 6", 0, sheet.MaxFTE)
	patronGradeOption  = option.Number("patron_fte", "A companion or a vizier stays a grade below it", 1, sheet.MaxFTE)
	mountedOption      = option.Flag("mounted", "A mounted mercenary or missionary has FTE 5")
	equippedOption     = option.Flag("equipped", "A mercenary who brings no equipment has a grade less")
)

var titleCommand = &commands.Command{
	Name: titleName, Description: "See what a title gives, and what a character still lacks for it",
	Example: "/standing title title:knight",
	Options: forCharacter(soughtOption, ofOption), Access: commands.Players, Run: dealing.OfPlayed(runTitle),
}

var conferCommand = &commands.Command{
	Name: conferName, Description: "Grant a title or an office, with its pay, gifts and duties",
	Example: "/standing confer title:knight character:Priscus",
	Options: forCharacter(grantedOption, ofOption, patronStatusOption, patronGradeOption, mountedOption, equippedOption,
		commands.NewOption),
	Access: commands.GMs, Mode: commands.Edits, Run: dealing.OfOwned(runConfer),
}

type titleData struct {
	Title string `json:"title"`
	Held  bool   `json:"held"`
	politics.Review
}

func findTitle(a *act) (politics.Holding, error) {
	title, err := politics.FindTitle(a.Sheet, a.Text(grantedOption), a.Text(ofOption))
	if err != nil || title.Of == "" {
		return title, err
	}
	known := business.Acquaintances(a.Context, a.Sheet)
	if title.IsRank() {
		known = names.Distinct(slices.Concat(known, cults.Shelf.Names(a.Homebrew)))
	}
	of, err := business.Party(a, title.Of, known)
	if err != nil {
		return title, err
	}
	return politics.FindTitle(a.Sheet, a.Text(grantedOption), of)
}

func runTitle(a *act) (commands.Reply, error) {
	if !a.IsGM() {
		a.Homebrew.DropSecrets()
	}
	if !a.Has(soughtOption) {
		return listTitles(a), nil
	}
	title, err := findTitle(a)
	if err != nil {
		return commands.Reply{}, err
	}
	data := titleData{Title: title.Name, Held: title.HeldBy(a.Sheet), Review: title.Review(a.Sheet)}
	reply := commands.Whisper(
		prose.Dotted(markup.Bold(title.Written), a.Who.Name, data.verdict()), title.Summary,
		commands.Lines(title.Figures(a.Homebrew)...),
		commands.Block("Lacks", data.Lacks), commands.Block("Has", data.Met),
		commands.Block("For the GM to judge", slices.Concat(data.Judged, data.Bearing)), prose.Optional("Once held: %s", title.Judge),
	)
	if a.IsGM() && !data.Held {
		confer := dealing.Button(a, "Confer", conferName, grantedOption.Is(title.Written))
		if !a.Allows(confer.Route) {
			confer.Route = confer.Route.Asking(ofOption.Name)
		}
		reply = reply.With(confer)
	}
	reply.Data = commands.DataOf(data)
	return reply, nil
}

func (t titleData) verdict() string {
	switch {
	case t.Held:
		return "holds it"
	case len(t.Lacks) == 0:
		return "lacks nothing that a sheet shows"
	default:
		return "lacks " + prose.Count(len(t.Lacks), "thing")
	}
}

func listTitles(a *act) commands.Reply {
	var all struct {
		Titles []titleData `json:"titles"`
	}
	menu := commands.Menu{Prompt: "Look at a title", Route: dealing.Button(a, "", titleName, soughtOption.Is("")).Route}
	lines := []string{prose.Dotted(markup.Bold(a.Who.Name), "titles and offices")}
	for _, name := range titles.Shelf.Names(a.Homebrew) {
		// The name is the shelf's own, and so is found.
		title, _ := politics.FindTitle(a.Sheet, name, "")
		data := titleData{Title: name, Held: title.HeldBy(a.Sheet), Review: title.Review(a.Sheet)}
		all.Titles = append(all.Titles, data)
		lines = append(lines, fmt.Sprintf("%s · %s", name, data.verdict()))
		menu.Choices = append(menu.Choices, commands.Choice{Label: name, Value: name})
	}
	reply := commands.Whisper(lines...)
	reply.AddMenu(menu)
	reply.Data = commands.DataOf(all)
	return reply
}

func runConfer(a *act) (commands.Reply, error) {
	title, err := findTitle(a)
	if err != nil {
		return commands.Reply{}, err
	}
	appointment := politics.Appointment{Holding: title, Mounted: a.Flag(mountedOption, false), Unequipped: !a.Flag(equippedOption, true)}
	if status := statusOf(a, title.Of); status != nil && title.Backed {
		appointment.PatronStatus = min(max(0, *status), sheet.MaxFTE)
	}
	if patron := sheetOf(a, title.Of); patron != nil {
		appointment.PatronGrade = sheet.Of(patron).Entitlement()
	}
	appointment.Follows = title.Backed && !a.Has(patronStatusOption)
	appointment.PatronStatus = a.Number(patronStatusOption, appointment.PatronStatus)
	appointment.PatronGrade = a.Number(patronGradeOption, appointment.PatronGrade)
	err = appointment.Make(a.Rite, a.Who)
	if title.Checks > 0 {
		a.Say("%s", banking.Charge(a.Context, a.Who.Character, title.Checks, "the title"))
	}
	a.Say("%s", commands.Lines(describeOwed(a.Sheet.Owed), title.Summary))
	reply, err := conclude(a, err)
	return reply.With(giftButtons(a)...).With(spiritButtons(a, title.Gifts)...), err
}

const (
	revokeName = "standing revoke"
	// maxAtRisk is how many titles get a button.
	maxAtRisk = 5
)

var heldTitle = option.Required(option.Suggested("title", "One of the character's titles",
	dealing.FromSheet(func(s *sheet.Sheet) []string { return s.Titles })))

const castle = "castle"

var partOption = option.OneOf("part", "GM: take only this from a champion, or none to restore it; or an absent Argban's castle falls",
	append(table.WordsOf(politics.Toughness, politics.FirmMind, politics.Blessing, politics.Shielding, politics.CultClout),
		castle, table.None)...)

var revokeCommand = &commands.Command{
	Name: revokeName, Description: "Take a title away or give one up, with its pay and followers",
	Example: "/standing revoke title:captain",
	Options: forCharacter(heldTitle, partOption), Access: commands.Players, Mode: commands.Edits, Run: dealing.OfOwned(runRevoke),
}

func runRevoke(a *act) (commands.Reply, error) {
	if err := a.Reserve(partOption); err != nil {
		return commands.Reply{}, err
	}
	if a.Text(partOption) == castle {
		return conclude(a, politics.LoseCastle(a.Rite, a.Who))
	}
	if a.Has(partOption) {
		return conclude(a, politics.Forfeit(a.Rite, a.Who, politics.Privilege(a.TextOrNone(partOption))))
	}
	held, query := politics.Holdings(a.Sheet), a.Text(heldTitle)
	written, err := names.Match("title", query, a.Sheet.Titles)
	at := slices.Index(a.Sheet.Titles, written)
	if listed, known := titles.Read(a.Homebrew, query); known && at < 0 && listed.Of == "" {
		// Knight means the Azadan on the sheet, unless there are several.
		same := slices.DeleteFunc(slices.Clone(held), func(title politics.Holding) bool { return title.Name != listed.Name })
		if len(same) == 1 {
			return conclude(a, politics.Retire(a.Rite, a.Who, same[0]))
		}
	}
	if err == nil {
		err = politics.Retire(a.Rite, a.Who, held[at])
	}
	return conclude(a, err)
}

func describeRisk(s *sheet.Sheet) string {
	atRisk := prose.Each(politics.AtRisk(s), func(title politics.Holding) string { return title.Written })
	return prose.Optional("So much infamy, with too little fame to offset it, lets the GM revoke: %s.", strings.Join(atRisk, ", "))
}

// riskButtons leave it to the GM, since only infamy for conduct unbecoming the title counts (pp. 113-125).
func riskButtons(a *act) (buttons []commands.Button) {
	for _, title := range politics.AtRisk(a.Sheet) {
		button := dealing.Button(a, "Revoke "+title.Name, revokeName, heldTitle.Is(title.Written))
		if a.IsGM() && len(buttons) < maxAtRisk && button.Route.Fits() {
			buttons = append(buttons, button)
		}
	}
	return buttons
}
