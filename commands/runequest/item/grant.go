package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

var (
	stockOption  = option.Shelved("item", "Which sort", relics.Shelf)
	ofOption     = &commands.Option{Name: "of", Description: "Its spells, its god, or the weapon that it is"}
	amountOption = option.Number("amount", "Its POW or strength, instead of rolling", 1, spells.MaxPoints)
)

var grantCommand = &commands.Command{
	Name: "item grant", Description: "Give a character an item", Example: "/item grant item:Matrix character:Harsk of:Bladesharp 2",
	Options: []*commands.Option{stockOption, scene.ActorOption, ofOption, amountOption, loot.SeemsOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: worship.Performing(grant),
}

func grant(a *act) error {
	stock, err := relics.Shelf.Match(a.Homebrew, "item", a.Text(stockOption))
	if err != nil {
		return err
	}
	if stock.Seems != nil || a.Has(loot.SeemsOption) {
		return grantUnidentified(a, stock)
	}
	relic, err := makeFor(a, stock)
	if err == nil {
		a.Conclude("%s gets %s.", a.Who.Name, relic)
		a.Say("%s", stock.Summary)
		a.Refer(stock.Entry)
	}
	return err
}

func makeFor(a *act, stock relics.Stock) (*sheet.Relic, error) {
	of, amount := a.Text(ofOption), a.Number(amountOption, 0)
	if stock.Kind == sheet.Matrix && stock.Spell == "" && of != "" {
		books := []spells.Repertoire{{Book: spells.Divine}, {Book: spells.Battle}, {Book: sorcery.Book}}
		if spell, err := spells.MatchWhole(a.Homebrew, of, books...); err == nil && spell.Kind == sorcery.Book.Kind {
			return a.Sheet.Keep(sorcery.FoundMatrix(stock.Name, spell, amount, a.Source))
		}
	}
	return stock.Give(a.Sheet, of, amount, a.Source)
}

func grantUnidentified(a *act, stock relics.Stock) error {
	// Making one on a copy of the sheet draws its strength, and refuses now what could not be identified later.
	of, trial := a.Text(ofOption), *a.Sheet
	trial.Relics = nil
	made, err := stock.Give(&trial, of, a.Number(amountOption, 0), a.Source)
	if err != nil {
		return err
	}
	prize := table.Prize{
		Name: made.Name, Summary: stock.Summary, Count: 1, Item: stock.Name, Of: of, Amount: made.Power,
		Seems: stock.Seems.Of(stock.Name), Secret: stock.IsSecret(),
	}
	if err := loot.Disguise(a.Context, &prize); err != nil {
		return err
	}
	given, err := loot.Give(a.Context, a.Fight, a.Who, &prize)
	a.Add(given)
	a.KeepArgsPrivate()
	return err
}
