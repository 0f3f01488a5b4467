package magic

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const enchantName = "magic enchant"

var (
	enchantmentOption = option.OneOf("effect", "What it does; leave it out to go on with an item", sorcery.Enchantments...)
	amountOption      = option.Number("amount", "The bonus or effect to stop at", 1, 100)
	powerOption       = option.Number("power", "Or the Power to put in", 1, 100)
	subjectOption     = option.Suggested("spell", "Which spell or school", scene.Suggesting(subjects))
	workOption        = option.Suggested("item", "Its name, such as Ring",
		scene.Suggesting(func(a *act) []string { return a.Sheet.ItemNames() }))
	metalOption   = option.Flag("metal", "It is of magic metal")
	pressedOption = commands.Carried("at")
)

var enchantCommand = &commands.Command{
	Name: enchantName, Description: "Sacrifice Power and 6 checks to enchant a masterpiece",
	Example: "/magic enchant effect:resistance amount:3 item:Ring",
	Options: []*commands.Option{
		enchantmentOption, amountOption, powerOption, subjectOption, workOption, metalOption, actorOption, pressedOption,
	},
	Access: commands.Players, Mode: commands.Rolls, Run: commands.Once(pressedOption, trying(runEnchant)),
}

func subjects(a *act) []string {
	return slices.Concat(a.Sheet.KnownSorcery(), schools.Shelf.Names(a.Homebrew))
}

func runEnchant(a *act) (bool, error) {
	if a.Has(amountOption) && a.Has(powerOption) {
		return false, refusal.Newf("Give amount or power, not both.")
	}
	design, work := sorcery.Design{Amount: a.Number(amountOption, 0), Power: a.Number(powerOption, 0)}, improve
	if a.Has(enchantmentOption) || a.Has(subjectOption) {
		work = create
	}
	item, err := work(a, design)
	if item != nil && sorcery.CanImprove(a.Sheet, *item) {
		a.Offer("Put in 1 more Power", enchantName, pressedOption.IsNumber(int64(item.Work.Power)), workOption.Is(item.Name))
	}
	return item != nil, err
}

func create(a *act, design sorcery.Design) (item *sheet.Item, err error) {
	// The item's name is the player's own.
	a.WithholdSecrets()
	design.Kind, design.Metal = cmp.Or(a.Text(enchantmentOption), sorcery.PermanentSpell), a.Flag(metalOption, false)
	design.Item, err = names.Tidy("magic item", cmp.Or(a.Text(workOption), "Talisman"))
	if err != nil {
		return nil, err
	}
	design.Subject, err = readSubject(a, design.Kind)
	if err != nil {
		return nil, err
	}
	if design.Power == 0 {
		design.Amount = max(design.Amount, 1)
	}
	item, err = sorcery.Enchant(a.Rite, a.Who, design)
	if item != nil {
		charge(a, sorcery.EnchantingChecks, "the weeks of work")
	}
	return item, err
}

func readSubject(a *act, kind string) (string, error) {
	switch needed := kind != sorcery.Resistance && kind != sorcery.Regeneration; {
	case !needed && a.Has(subjectOption):
		return "", refusal.Newf("An enchantment of %s takes no spell.", kind)
	case !needed:
		return "", nil
	case !a.Has(subjectOption):
		return "", refusal.Newf("Say which spell or school, as in /magic enchant effect:spell spell:Damage Resistance amount:2.")
	case kind == sorcery.SchoolLore:
		school, err := schools.Shelf.Match(a.Homebrew, "school", a.Text(subjectOption))
		return schools.LoreOf(school.Name), err
	}
	spell, err := findSpell(a, subjectOption, a.Sheet.KnownSorcery())
	if err == nil && spell.Kind != spells.Sorcery {
		err = refusal.Newf("%s is a divine spell, and only sorcery is enchanted.", spell.Name)
	}
	return spell.Name, err
}

func improve(a *act, design sorcery.Design) (*sheet.Item, error) {
	if !a.Has(workOption) {
		return nil, refusal.Newf("Say what the item is to do, with effect, or name an item to go on with.")
	}
	name, err := names.Match("item of "+a.Who.Name+"'s", a.Text(workOption), a.Sheet.ItemNames())
	if err != nil {
		return nil, refusal.Newf("%v A new item needs an effect.", err)
	}
	at := slices.Index(a.Sheet.ItemNames(), name)
	if work := a.Sheet.Items[at].Work; work != nil && work.Power != a.Number(pressedOption, work.Power) {
		return nil, refusal.Newf("That button is out of date: %s has had more %s since.", name, table.Power.Name())
	}
	design.Power = max(design.Power, 1)
	return sorcery.Improve(a.Rite, a.Who, at, design)
}

var (
	prayersOption   = option.Number("points", "How much Prayer it holds", 1, 3)
	intensityOption = option.Number("intensity", "Of the Aid: 3 magic points each", 1, 100)
)

var stickCommand = &commands.Command{
	Name: "magic stick", Description: "Make a prayer stick: 10 silver, Enchant, Bless, Prayer", Example: "/magic stick points:2",
	Options: []*commands.Option{prayersOption, deityOption, actorOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: trying(runStick),
}

var potionCommand = &commands.Command{
	Name: "magic potion", Description: "Brew a potion of magic points: 10 silver, Enchant, Aid", Example: "/magic potion intensity:4",
	Options: []*commands.Option{intensityOption, actorOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: trying(func(a *act) (bool, error) { return sorcery.Brew(a.Rite, a.Who, a.Number(intensityOption, 1)) }),
}

func runStick(a *act) (bool, error) {
	deity, err := findDeity(a, deityOption)
	if err != nil {
		return false, err
	}
	return theism.MakeStick(a.Rite, a.Who, deity, a.Number(prayersOption, 1))
}
