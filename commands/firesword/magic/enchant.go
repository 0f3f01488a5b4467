package magic

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const enchantName = "magic enchant"

var (
	enchantmentOption = &commands.Option{Name: "effect", Description: "What it does; leave it out to go on with an item", Choices: sorcery.Enchantments}
	amountOption      = &commands.Option{Name: "amount", Description: "The bonus or effect to stop at", Type: commands.Number, Min: 1, Max: 100}
	powerOption       = &commands.Option{Name: "power", Description: "Or the Power to put in", Type: commands.Number, Min: 1, Max: 100}
	subjectOption     = &commands.Option{Name: "spell", Description: "Which spell or school", Suggest: suggesting((*act).subjects)}
	workOption        = &commands.Option{Name: "item", Description: "Its name, such as Ring", Suggest: suggesting(func(a *act) []string { return a.sheet.ItemNames() })}
	metalOption       = &commands.Option{Name: "metal", Description: "It is of magic metal", Type: commands.Flag}
	pressedOption     = commands.Carried("at")
)

var enchantCommand = &commands.Command{
	Name: enchantName, Description: "Sacrifice Power and 6 checks to enchant a masterpiece", Example: "/magic enchant effect:resistance amount:3 item:Ring",
	Options: []*commands.Option{enchantmentOption, amountOption, powerOption, subjectOption, workOption, metalOption, actorOption, pressedOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting((*act).enchant),
}

func (a *act) subjects() []string {
	return slices.Concat(a.sheet.KnownSorcery(), schools.Shelf.Names(a.c.Homebrew))
}

func (a *act) enchant() (commands.Reply, error) {
	if a.c.Has(amountOption) && a.c.Has(powerOption) {
		return commands.Reply{}, refusal.Newf("Give amount or power, not both.")
	}
	design, work := sorcery.Design{Amount: a.c.Number(amountOption, 0), Power: a.c.Number(powerOption, 0)}, a.improve
	if a.c.Has(enchantmentOption) || a.c.Has(subjectOption) {
		work = a.create
	}
	item, err := work(design)
	reply, err := a.tried(item != nil, err)
	if item != nil && sorcery.CanImprove(a.sheet, *item) {
		reply = reply.With(a.button("Put in 1 more Power", enchantName, pressedOption.IsNumber(int64(item.Work.Power)), workOption.Is(item.Name)))
	}
	return reply, err
}

func (a *act) create(design sorcery.Design) (item *sheet.Item, err error) {
	design.Kind, design.Metal = cmp.Or(a.c.Text(enchantmentOption), sorcery.PermanentSpell), a.c.Flag(metalOption, false)
	if design.Item, err = names.Tidy("magic item", cmp.Or(a.c.Text(workOption), "Talisman")); err != nil {
		return nil, err
	}
	if design.Subject, err = a.subject(design.Kind); err != nil {
		return nil, err
	}
	if design.Power == 0 {
		design.Amount = max(design.Amount, 1)
	}
	if item, err = sorcery.Enchant(a.rite, a.who, design); item != nil {
		a.charge(sorcery.EnchantingChecks, "the weeks of work")
	}
	return item, err
}

func (a *act) subject(kind string) (string, error) {
	switch needed := kind != sorcery.Resistance && kind != sorcery.Regeneration; {
	case !needed && a.c.Has(subjectOption):
		return "", refusal.Newf("An enchantment of %s takes no spell.", kind)
	case !needed:
		return "", nil
	case !a.c.Has(subjectOption):
		return "", refusal.Newf("Say which spell or school, as in /magic enchant effect:spell spell:Damage Resistance amount:2.")
	case kind == sorcery.SchoolLore:
		school, err := schools.Shelf.Match(a.c.Homebrew, "school", a.c.Text(subjectOption))
		return schools.LoreOf(school.Name), err
	}
	spell, err := a.spell(subjectOption, a.sheet.KnownSorcery())
	if err == nil && spell.Kind != spells.Sorcery {
		err = refusal.Newf("%s is a divine spell, and only sorcery is enchanted.", spell.Name)
	}
	return spell.Name, err
}

func (a *act) improve(design sorcery.Design) (*sheet.Item, error) {
	if !a.c.Has(workOption) {
		return nil, refusal.Newf("Say what the item is to do, with effect, or name an item to go on with.")
	}
	name, err := names.Match("item of "+a.who.Name+"'s", a.c.Text(workOption), a.sheet.ItemNames())
	if err != nil {
		return nil, refusal.Newf("%v A new item needs an effect.", err)
	}
	at := slices.Index(a.sheet.ItemNames(), name)
	if work := a.sheet.Items[at].Work; work != nil && work.Power != a.c.Number(pressedOption, work.Power) {
		return nil, refusal.Newf("That button is out of date: %s has had more %s since.", name, table.Power.Name())
	}
	design.Power = max(design.Power, 1)
	return sorcery.Improve(a.rite, a.who, at, design)
}
