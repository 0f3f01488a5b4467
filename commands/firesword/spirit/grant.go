package spirit

import (
	"cmp"
	"maps"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const usualFetch = "Animal Spirit"

var (
	bondOption   = option.OneOf("bond", "How it serves; in a fetish if not given", table.WordsOf(sheet.LastingBonds...)...)
	spellsOption = option.Suggested("spells", "The spells that it knows, with commas between",
		commands.AfterComma(func(c *commands.Context) []string { return spells.Shelf.Sorted(c.Homebrew) }))
	specialOption = option.Flag("special", "A cult spirit that flies or the like, and so costs more")
	freeOption    = option.Flag("free", "Waive its price")
	totemOption   = option.Suggested(kindOption.Name, "Its type, if not an animal spirit", kindOption.Suggest)
	owedOption    = option.Number("owed", "All the checks still owed to it", 0, table.MaxLevel)
	restoreOption = option.Flag("restore", "End any banishment or addling, and give its spells back")
)

var grantCommand = &commands.Command{
	Name: "spirit grant", Description: "Give a character a bound, cult or allied spirit",
	Example: "/spirit grant spirit:healing character:Priscus",
	Options: []*commands.Option{
		kindOption, scene.ActorOption, bondOption, nameOption, powerOption, sizeOption,
		spellsOption, skillsOption, formOption, specialOption, freeOption,
	},
	Access: commands.GMs, Mode: commands.Plays, Run: acting(scene.Personal, runGrant),
}

var fetchCommand = &commands.Command{
	Name: "spirit fetch", Description: "Awaken a fetch for a point of Power: as a shaman, or by the GM's leave",
	Example: "/spirit fetch name:Raven",
	Options: []*commands.Option{nameOption, totemOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(scene.Personal, runFetch),
}

var setCommand = &commands.Command{
	Name: "spirit set", Description: "Change a character's spirit by hand", Example: "/spirit set spirit:Raven skills:Spot 15",
	Options: []*commands.Option{
		ownOption, scene.ActorOption, powerOption, skillsOption, spellsOption, bondOption, pointsOption, owedOption, restoreOption,
		formOption,
	},
	Access: commands.GMs, Mode: commands.Plays, Run: acting(scene.Personal, runSet),
}

// chosenSpells reads spellsOption, and adds up the spells' points.
func chosenSpells(c *commands.Context) (known []string, points int, err error) {
	for _, query := range names.Split(c.Text(spellsOption)) {
		if strings.EqualFold(query, table.None) {
			continue
		}
		spell, err := spells.Find(c.Homebrew, query)
		if err != nil {
			return nil, 0, err
		}
		known = append(known, spell.Name)
		points += spell.Cost
	}
	return known, points, nil
}

func runGrant(a *act) (table.Account, error) {
	being, kind, err := describedBeing(a.Context)
	known, magic, unknown := chosenSpells(a.Context)
	if err := cmp.Or(err, unknown); err != nil {
		return nil, err
	}
	spirit := &sheet.Spirit{Being: being, Bond: sheet.Bond(a.Text(bondOption)), Size: a.Text(sizeOption), Spells: known}
	switch {
	case spirit.Bond == sheet.Fetch && spirit.Size == "":
		spirit.Power = cmp.Or(spirit.Power, spirits.FetchStart)
	case spirit.Bond == "" && kind.Has(kinds.Unbound):
		spirit.Bond = sheet.Pact
	}
	if err := spirits.Draw(&spirit.Being, kind, spirit.Size, a.Dice); err != nil {
		return nil, err
	}
	if spirit.Bond == "" || spirit.Bond == sheet.InFetish {
		spirit.Fetish = spirits.TakeFetish(a.Sheet, spirit, 0)
	}
	gift := spirits.Gift{Spirit: spirit, Magic: magic, Special: a.Flag(specialOption, false), Free: a.Flag(freeOption, false)}
	return spirits.Grant(a.Who, gift)
}

func runFetch(a *act) (table.Account, error) {
	if !a.IsGM() && !spirits.IsShaman(a.Sheet) {
		return nil, refusal.Newf(
			"A fetch comes with the title of Shaman, or from a vision quest (p. 40). After one, the GM uses /spirit fetch character:%s",
			a.Who.Name)
	}
	being := sheet.Being{
		Name: cmp.Or(a.Text(nameOption), "Fetch"), Type: cmp.Or(a.Text(totemOption), usualFetch), Power: spirits.FetchStart,
	}
	if err := being.Tidy(a.Homebrew); err != nil {
		return nil, err
	}
	if err := spirits.WouldAlly(a.Who, being.Kind(a.Homebrew)); err != nil {
		return nil, err
	}
	return spirits.Grant(a.Who, spirits.Gift{Spirit: &sheet.Spirit{Being: being, Bond: sheet.Fetch}})
}

func runSet(a *act) (table.Account, error) {
	spirit, err := spirits.Find(a.Who, a.Text(ownOption))
	skills, unread := parseSkills(a.Text(skillsOption))
	known, _, unknown := chosenSpells(a.Context)
	if err := cmp.Or(err, unread, unknown); err != nil {
		return nil, err
	}
	given := sheet.Being{Type: spirit.Type, Power: 1, Skills: skills}
	if err := given.Tidy(a.Homebrew); err != nil {
		return nil, err
	}
	all := map[string]int{}
	maps.Copy(all, spirit.Skills)
	maps.Copy(all, given.Skills)
	maps.DeleteFunc(all, func(_ string, level int) bool { return level == 0 })
	spirit.Skills = all
	spirit.Power, spirit.Fetish = a.Number(powerOption, spirit.Power), a.Number(pointsOption, spirit.Fetish)
	spirit.Bond = cmp.Or(sheet.Bond(a.Text(bondOption)), spirit.Bond)
	spirit.Form = cmp.Or(a.Text(formOption), spirit.Form)
	if a.Has(spellsOption) {
		spirit.Spells, spirit.Spent = known, nil
	}
	if a.Has(owedOption) {
		spirit.Owed, spirit.Instalments = a.Number(owedOption, 0), 0
	}
	if a.Flag(restoreOption, false) {
		spirit.Away, spirit.Addled, spirit.Spent, spirit.Drained = nil, false, nil, 0
	}
	if err := a.Sheet.TidySpirits(); err != nil {
		return nil, err
	}
	a.Say("%s has %s", a.Who.Name, spirit)
	return a.Account, nil
}
