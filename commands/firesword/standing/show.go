package standing

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// deedsShown keeps the reply to a phone's screen. An export has them all.
const deedsShown = 5

var facingOption = partyOption("with", "Work out status and clout in dealing with them")

var showCommand = &commands.Command{
	Name: "standing show", Description: "See status term by term, with fame, titles and ties, in private", Example: "/standing show",
	Options: []*commands.Option{roster.Option, facingOption, amongOption}, Access: commands.Players, Run: dealing.OfPlayed(runShow),
}

type termData struct {
	Name   string `json:"name"`
	Amount int    `json:"amount"`
}

type standingData struct {
	Character string     `json:"character"`
	Status    int        `json:"status"`
	Terms     []termData `json:"terms"`
	// Fame is all of it, and AwardedFame only what the GM gave.
	Fame        int         `json:"fame"`
	AwardedFame int         `json:"awarded_fame"`
	Infamy      int         `json:"infamy"`
	Virtue      int         `json:"virtue"`
	DivineFavor int         `json:"divine_favor"`
	FTE         int         `json:"fte"`
	Titles      []string    `json:"titles"`
	Ties        []sheet.Tie `json:"ties"`
	Clout       *int        `json:"clout,omitempty"`
}

func standingOf(s *sheet.Sheet, d politics.Dealing) standingData {
	status := politics.Status(s, d)
	data := standingData{
		Character: s.Name, Status: status.Sum(politics.OnStatus), Terms: []termData{}, Fame: politics.Fame(s).Sum(politics.OnStatus),
		AwardedFame: s.AwardedFame(), Infamy: s.Infamy, Virtue: s.Virtue, DivineFavor: s.DivineFavor, FTE: s.FTE,
		Titles: s.Titles, Ties: append([]sheet.Tie{}, s.Ties...),
	}
	for _, term := range status {
		data.Terms = append(data.Terms, termData{Name: strings.ToLower(term.Name), Amount: term.Amount})
	}
	return data
}

func runShow(a *act) (commands.Reply, error) {
	with, err := business.With(a, facingOption)
	if err != nil {
		return commands.Reply{}, err
	}
	s, facing := a.Sheet, politics.Dealing{With: with, Among: politics.Circle(a.Text(amongOption)), Cults: cultsOf(a, with)}
	data := standingOf(s, facing)
	lines := []string{prose.Dotted(markup.Bold(s.Name), markup.Boldf("Status %d", data.Status))}
	for _, term := range politics.Status(s, facing) {
		lines = append(lines, prose.Signed(term.Amount)+" "+term.Name)
	}
	clout := politics.Clout(a.Who, politics.Pool{With: with, Cults: facing.Cults, StatusOf: statusFinder(a)}, facing.Among)
	data.Clout = new(clout.Sum(politics.OnClout))
	lines = append(lines, describeClout(clout, with), fmt.Sprintf("Fame %d · infamy %d · virtue %d", data.Fame, s.Infamy, s.Virtue))
	if s.DivineFavor > 0 {
		lines = append(lines, fmt.Sprintf("Divine favor %d", s.DivineFavor))
	}
	ties := prose.Strings(s.Ties)
	reply := commands.Whisper(append(lines,
		commands.Block("Titles", s.Titles), describeRisk(s), describeOwed(s.Owed), commands.Block("Ties", ties), describeDeeds(s.Deeds),
	)...).With(dealing.Button(a, "Titles", titleName))
	if a.IsGM() {
		reply = reply.With(giftButtons(a)...).With(riskButtons(a)...)
	}
	if s.Virtue >= politics.TradeAt {
		reply = reply.With(virtueButton(a))
	}
	reply.Data = commands.DataOf(data)
	return reply, nil
}

func describeClout(terms table.Modifiers, with string) string {
	line := fmt.Sprintf("Clout %d", terms.Sum(politics.OnClout)) + prose.Optional(" with %s", with)
	if !isStatusAlone(terms) {
		line += " = " + strings.TrimPrefix(strings.TrimSpace(explain.Terms(terms, politics.OnClout)), "+ ")
	}
	return line
}

func isStatusAlone(clout table.Modifiers) bool {
	return len(clout) == 0 || (len(clout) == 1 && clout[0].Name == string(politics.OnStatus))
}

func describeDeeds(deeds []string) string {
	if len(deeds) <= deedsShown {
		return commands.Block("Deeds", deeds)
	}
	return commands.Block(fmt.Sprintf("The latest %d deeds of %d", deedsShown, len(deeds)), deeds[len(deeds)-deedsShown:])
}
