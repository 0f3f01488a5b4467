package magic

import (
	"cmp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	relicOption  = &commands.Option{Name: "item", Description: "Which item", Required: true, Suggest: suggesting(func(r *rite) []string { return r.Sheet.RelicNames() })}
	targetOption = &commands.Option{Name: "target", Description: "Whom it is used on", Suggest: scene.SuggestAnyone}
	storedOption = number("points", "RuneQuest: the magic points to put into a crystal", 1, spells.MostPoints)
	takerOption  = &commands.Option{Name: "to", Description: "Who gets it", Required: true, Suggest: targetOption.Suggest}
	stockOption  = &commands.Option{
		Name: "item", Description: "Which sort", Required: true,
		Suggest: commands.AmongShelf(relics.Shelf),
	}
	ofOption     = &commands.Option{Name: "of", Description: "Its spells, its god, or the weapon that it is"}
	amountOption = number("amount", "Its POW or strength, instead of rolling", 1, spells.MostPoints)

	sortOption     = &commands.Option{Name: "effect", Description: "Which enchantment", Required: true, Choices: table.WordsOf(relics.Sorts...)}
	workOption     = &commands.Option{Name: "item", Description: "Its name", Required: true}
	powerOption    = number("power", "The POW to put in, before conditions", 1, spells.MostPoints)
	subjectOption  = &commands.Option{Name: "spell", Description: "A matrix's spell, or the metal", Suggest: knownOption.Suggest}
	termsOption    = &commands.Option{Name: "conditions", Description: "Such as users Humakt"}
	ceremonyOption = number("ceremony", "Its bonus", 0, spells.MostPoints)
)

var useCommand = &commands.Command{
	Name: "item use", Description: "Drink, fill, attune or throw an item", Example: "/item use item:Dead Crystal points:3",
	Options: []*commands.Option{relicOption, targetOption, scene.ActorOption, storedOption}, Access: commands.Players, Mode: commands.Rolls, Run: performing((*rite).use),
}

var giveCommand = &commands.Command{
	Name: "item give", Description: "Hand an item to someone", Example: "/item give item:Dead Crystal to:Ysolde",
	Options: []*commands.Option{relicOption, takerOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Plays, Run: performing((*rite).hand),
}

var dropCommand = &commands.Command{
	Name: "item drop", Description: "Throw an item away", Example: "/item drop item:Dead Crystal",
	Options: []*commands.Option{relicOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Plays, Run: performing((*rite).hand),
}

var itemGrantCommand = &commands.Command{
	Name: "item grant", Description: "Give a character an item", Example: "/item grant item:Matrix character:Harsk of:Bladesharp 2",
	Options: []*commands.Option{stockOption, scene.ActorOption, ofOption, amountOption, loot.SeemsOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: performing((*rite).bestow),
}

var enchantCommand = &commands.Command{
	Name: "magic enchant", Description: "Put POW into an item", Example: "/magic enchant effect:armoring item:Broadsword power:1",
	Options: []*commands.Option{sortOption, workOption, powerOption, subjectOption, scene.ActorOption, termsOption, ceremonyOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: performing((*rite).enchant),
}

func (r *rite) relic() (*sheet.Relic, error) {
	name, err := names.Match("item of "+r.Who.Name+"'s", r.c.Text(relicOption), r.Sheet.RelicNames())
	return r.Sheet.Relic(name), err
}

func (r *rite) use() (err error) {
	relic, err := r.relic()
	target := r.Who
	if err == nil && r.c.Has(targetOption) {
		target, err = r.scene.Find(r.c.Text(targetOption))
	}
	if err != nil {
		return err
	}
	// Even a refusal could tell a player what a foe's sheet holds.
	if target.Side != table.Party && !r.ByGM && relic.Kind != sheet.Thunderstone {
		return refusal.Newf("Only the GM can use that on %s.", target.Name)
	}
	if err := scene.MayServe(r.c, r.Who, target); err != nil {
		return err
	}
	return relics.Use(r.Rite, relic, target, r.c.Number(storedOption, 0))
}

func (r *rite) hand() (err error) {
	relic, err := r.relic()
	var taker *table.Combatant
	if err == nil && r.c.Has(takerOption) {
		taker, err = r.scene.Find(r.c.Text(takerOption))
	}
	if err != nil {
		return err
	}
	if err := roster.MayPart(r.c, r.Who.Character); err != nil {
		return err
	}
	return relics.Hand(r.Rite, *relic, taker)
}

func (r *rite) bestow() error {
	stock, err := relics.Shelf.Match(r.c.Homebrew, "item", r.c.Text(stockOption))
	if err != nil {
		return err
	}
	if stock.Seems != nil || r.c.Has(loot.SeemsOption) {
		return r.bestowUnidentified(stock)
	}
	relic, err := stock.Give(r.Sheet, r.c.Text(ofOption), r.c.Number(amountOption, 0), r.Source)
	if err == nil {
		r.Conclude("%s gets %s.", r.Who.Name, relic)
		r.Say("%s", stock.Summary)
	}
	return err
}

func (r *rite) bestowUnidentified(stock relics.Stock) error {
	// Making one on a copy of the sheet draws its strength, and refuses now what could not be identified later.
	of, trial := r.c.Text(ofOption), *r.Sheet
	trial.Relics = nil
	made, err := stock.Give(&trial, of, r.c.Number(amountOption, 0), r.Source)
	if err != nil {
		return err
	}
	prize := table.Prize{
		Name: made.Name, Summary: stock.Summary, Count: 1, Item: stock.Name, Of: of, Amount: made.Power,
		Seems: stock.Seems.Of(stock.Name), Secret: stock.IsSecret(),
	}
	if err := loot.Disguise(r.c, &prize); err != nil {
		return err
	}
	given, err := loot.Give(r.c, r.Fight, r.Who, &prize)
	r.Add(given)
	r.c.KeepArgsPrivate()
	return err
}

func (r *rite) enchant() (err error) {
	work := relics.Work{Sort: relics.Sort(r.c.Text(sortOption)), Item: r.c.Text(workOption), Power: r.c.Number(powerOption, 0)}
	if work.Terms, err = relics.ParseTerms(r.c.Text(termsOption)); err != nil {
		return err
	}
	needsSubject := work.Sort == relics.Matrix || work.Sort == relics.Metal
	switch {
	case needsSubject != r.c.Has(subjectOption):
		return refusal.Newf("Give spell for a matrix or a metal, and only then: spell:Bladesharp 2, or spell:iron")
	case work.Sort == relics.Matrix:
		var points int
		work.Spell, points, err = r.spell(subjectOption)
		work.Power = cmp.Or(work.Power, points, work.Spell.Least())
	case work.Sort == relics.Metal:
		ritual, _ := spells.Divine.Get(r.c.Homebrew, "Enchant")
		work.Subject, err = names.Match("metal", strings.TrimPrefix(names.Fold(r.c.Text(subjectOption)), "enchant"), ritual.Subjects)
	}
	if work.Power = cmp.Or(work.Power, 1); err != nil {
		return err
	}
	return relics.Enchant(r.Rite, work, r.c.Number(ceremonyOption, 0))
}
