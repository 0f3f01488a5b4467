package skill

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/loot"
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
	whereOption = &commands.Option{
		Name: "where", Description: "Wilderness unless you say; civilized land is at -10", Choices: []string{"wilderness", civilized},
	}
	grantedOption = &commands.Option{
		Name: "granted", Description: "GM: there are plants, with no luck roll and whatever the day", Type: commands.Flag,
	}
	upgradedOption = &commands.Option{Name: "upgraded", Description: "GM: the result is one step better", Type: commands.Flag}
)

var forageCommand = &commands.Command{
	Name: "skill forage", Description: "Look for useful plants with Herbalism, once a game day", Example: "/skill forage where:wilderness",
	Options: []*commands.Option{whereOption, attempt.ModifierOption, scene.ActorOption, grantedOption, upgradedOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: runForage,
}

type forageData struct {
	Finds []findData `json:"finds"`
}

type findData struct {
	Name  string `json:"name"`
	Doses int    `json:"doses"`
}

func runForage(c *commands.Context) (commands.Reply, error) {
	s := scene.Load(c)
	forage := procedures.Forage{
		Civilized: c.Text(whereOption) == civilized, Granted: c.Flag(grantedOption, false), Upgraded: c.Flag(upgradedOption, false),
		Terms: table.Attempt{Difficulty: s.Difficulty},
	}
	if (forage.Granted || forage.Upgraded) && !c.IsGM() {
		return commands.Reply{}, refusal.Newf("Only the GM grants or upgrades a find. Use /skill forage alone.")
	}
	var err error
	if forage.Who, err = s.Actor(); err != nil {
		return commands.Reply{}, err
	}
	if forage.Terms.Modifiers, err = attempt.Modifiers(c); err != nil {
		return commands.Reply{}, err
	}
	if !forage.Granted {
		if err := spendDay(c, forage.Who, s.Now.DayNumber()); err != nil {
			return commands.Reply{}, err
		}
	}
	finds, account, err := forage.Search(c.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	data := forageData{Finds: []findData{}}
	for _, find := range finds {
		data.Finds = append(data.Finds, findData{Name: strings.ToLower(find.Shown().Name), Doses: find.Count})
	}
	reply := s.Report(account, forage.Who)
	if len(finds) > 0 && forage.Who.Character != nil {
		reply = reply.With(loot.Offer(c, forage.Who.Character, finds))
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
