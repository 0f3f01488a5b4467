package spirit

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	summonName  = "spirit summon"
	bargainName = "spirit bargain"
)

var wayOption = option.OneOf("by", "Checks buy a lasting pact, and are the default; the rest win one episode's service",
	table.WordsOf(spirits.ByChecks, spirits.ByDuel, spirits.ByLore, spirits.ByRhetoric, spirits.ByCharm)...)

// anotherOption means a new spirit, though one that is named after its type serves already.
var anotherOption = &commands.Option{Name: "another", Type: commands.Flag, Internal: true}

var summonCommand = &commands.Command{
	Name: summonName, Description: "Summon a new spirit, or call back one of your own", Example: "/spirit summon spirit:healing",
	Options: []*commands.Option{
		anyOption, sizeOption, powerOption, nameOption, formOption, attempt.ModifierOption, scene.ActorOption, buttonOption, anotherOption,
	},
	Access: commands.Players, Mode: commands.Rolls, Run: acting(scene.Personal, runSummon),
}

var bargainCommand = &commands.Command{
	Name: bargainName, Description: "Win a summoned spirit's service, or duel one of yours for mastery",
	Example: "/spirit bargain spirit:healing",
	Options: []*commands.Option{ownOption, wayOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(scene.Personal, withSpirit(runBargain)),
}

// namedSpirit returns the actor's spirit that anyOption means, or nil if it means a type.
func namedSpirit(a *act) *sheet.Spirit {
	query := a.Text(anyOption)
	spirit, _ := spirits.Find(a.Who, query)
	kind, unknown := chosenKind(a.Context)
	_, exact := names.Exact(query, spirits.Names(a.Sheet))
	if spirit != nil && (exact || unknown != nil || spirit.Name == kind.Name) {
		return spirit
	}
	return nil
}

func runSummon(a *act) (table.Account, error) {
	describesNew := a.Has(anotherOption) || a.Has(nameOption) || a.Has(sizeOption) || a.Has(powerOption) || a.Has(formOption)
	if spirit := namedSpirit(a); spirit != nil && !describesNew {
		return spirits.Recall(a.Fight, a.Who, spirit, hostOf(a, spirit), a.Modifiers, a.Dice)
	}
	if a.Has(buttonOption) {
		return nil, errGone
	}
	being, kind, err := describedBeing(a.Context)
	if err != nil {
		return nil, err
	}
	spirit := &sheet.Spirit{Being: being, Size: a.Text(sizeOption)}
	account, err := spirits.Summon(a.Fight, a.Who, kind, spirit, a.Modifiers, a.Dice)
	if spirit.Bond == sheet.Resentful {
		a.Offer("GM: it attacks", combatName, victimOption.Is(scene.Ref(a.Who)), ownOption.Is(spirit.Name), buttonOption.IsSet())
	}
	offerNext(a, spirit)
	return account, err
}

// hostOf finds whom a spirit was sent into, even if they have been renamed since.
func hostOf(a *act, spirit *sheet.Spirit) *table.Combatant {
	if spirit.Away == nil || spirit.Away.Host == "" {
		return nil
	}
	for _, host := range a.Around() {
		if slices.ContainsFunc(sheet.Of(host).Possessions, spirits.SentBy(a.Who, spirit)) {
			return host
		}
	}
	return nil
}

// offerNext adds the next steps with a spirit.
func offerNext(a *act, spirit *sheet.Spirit) {
	which := ownOption.Is(spirit.Name)
	switch {
	case spirit.Bond == sheet.Pact && !spirit.Kind(a.Homebrew).Has(kinds.Unbound):
		a.Offer("Bind into a fetish", fetishName, which, buttonOption.IsSet())
	case spirit.Bond == sheet.Summoned:
		for _, way := range spirits.Ways(a.Who, spirit) {
			a.Offer(wayLabel(a.Sheet, spirit, way), bargainName, which, wayOption.Is(string(way)))
		}
	}
}

func wayLabel(own *sheet.Sheet, spirit *sheet.Spirit, way spirits.Way) string {
	if way == spirits.ByChecks {
		return "Pact for " + prose.Count(spirits.Price(own, spirit), "check")
	}
	return way.Title()
}

func runBargain(a *act, spirit *sheet.Spirit) (table.Account, error) {
	way := spirits.Way(cmp.Or(a.Text(wayOption), string(spirits.ByChecks)))
	if way == spirits.ByChecks && a.Who.Character == nil {
		return nil, refusal.Newf("%s has no checks to pay with.", a.Who.Name)
	}
	account, err := spirits.Bargain(a.Fight, a.Who, spirit, way, a.Dice)
	offerNext(a, spirit)
	return account, err
}
