package skill

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/procedures"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const civilized = "civilized"

// foraged is the last game day on which a character looked for plants, keyed by their id.
var foraged = storage.Kind[int]{Name: "foraged"}

var (
	whereOption    = option.OneOf("where", "Wilderness unless you say; civilized land is at -10", "wilderness", civilized)
	grantedOption  = option.Flag("granted", "GM: there are plants, with no luck roll and whatever the day")
	upgradedOption = option.Flag("upgraded", "GM: the result is one step better")
)

var forageCommand = &commands.Command{
	Name: "skill forage", Description: "Look for useful plants with Herbalism, once a game day", Example: "/skill forage where:wilderness",
	Options: []*commands.Option{whereOption, attempt.ModifierOption, scene.ActorOption, grantedOption, upgradedOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: scene.Acting(runForage),
}

type forageData struct {
	Finds []findData `json:"finds"`
}

type findData struct {
	Name  string `json:"name"`
	Doses int    `json:"doses"`
}

func runForage(a *act) (commands.Reply, error) {
	forage := procedures.Forage{
		Civilized: a.Text(whereOption) == civilized, Granted: a.Flag(grantedOption, false), Upgraded: a.Flag(upgradedOption, false),
		Who: a.Who, Terms: table.Attempt{Difficulty: a.Difficulty},
	}
	if (forage.Granted || forage.Upgraded) && !a.IsGM() {
		return commands.Reply{}, refusal.Newf("Only the GM grants or upgrades a find. Use /skill forage alone.")
	}
	var err error
	forage.Terms.Modifiers, err = attempt.Modifiers(a.Context)
	if err != nil {
		return commands.Reply{}, err
	}
	if !forage.Granted {
		if err := spendDay(a.Context, a.Who, a.Fight.Now.DayNumber()); err != nil {
			return commands.Reply{}, err
		}
	}
	finds, account, err := forage.Search(a.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	data := forageData{Finds: []findData{}}
	for _, find := range finds {
		data.Finds = append(data.Finds, findData{Name: strings.ToLower(find.Shown().Name), Doses: find.Count})
	}
	a.Add(account)
	reply := a.Report(scene.Open)
	if len(finds) > 0 && a.Who.Character != nil {
		reply = reply.With(loot.Offer(a.Context, a.Who.Character, finds))
	}
	reply.Data = commands.DataOf(data)
	return reply, nil
}

// spendDay notes today's search. A creature lasts no longer than its fight, and needs no note.
func spendDay(c *commands.Context, who *table.Combatant, today int) error {
	if who.Character == nil {
		return nil
	}
	key := commands.Key(who.CharacterID)
	if *foraged.Get(c.Tx, key) == today {
		return refusal.Newf("%s has already looked for plants on day %d (p. 12). The GM moves the day on with /campaign time.",
			who.Name, today)
	}
	foraged.Save(c.Tx, key, &today)
	return nil
}
