package spirit

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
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

var wayOption = &commands.Option{
	Name: "by", Description: "Checks buy a lasting pact, and are the default; the rest win one episode's service",
	Choices: []string{string(spirits.ByChecks), string(spirits.ByDuel), string(spirits.ByLore), string(spirits.ByRhetoric), string(spirits.ByCharm)},
}

var summonCommand = &commands.Command{
	Name: summonName, Description: "Summon a new spirit, or call back one of your own", Example: "/spirit summon spirit:healing",
	Options: []*commands.Option{anyOption, sizeOption, powerOption, nameOption, formOption, attempt.ModifierOption, whoOption, buttonOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(runSummon),
}

var bargainCommand = &commands.Command{
	Name: bargainName, Description: "Win a summoned spirit's service, or duel one of yours for mastery", Example: "/spirit bargain spirit:healing",
	Options: []*commands.Option{ownOption, wayOption, whoOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: withSpirit(runBargain),
}

// named returns the actor's spirit that anyOption means, or nil if it means a type.
func (r *rite) named() *sheet.Spirit {
	query := r.c.Text(anyOption)
	spirit, _ := spirits.Find(r.actor, query)
	kind, unknown := chosenKind(r.c)
	if _, exact := names.Exact(query, spirits.Names(r.sheet())); spirit != nil && (exact || unknown != nil || spirit.Name == kind.Name) {
		return spirit
	}
	return nil
}

func runSummon(r *rite) (commands.Reply, error) {
	describesNew := r.c.Has(nameOption) || r.c.Has(sizeOption) || r.c.Has(powerOption) || r.c.Has(formOption)
	if spirit := r.named(); spirit != nil && !describesNew {
		return r.reportAside(spirits.Recall(r.Fight, r.actor, spirit, r.hostOf(spirit), r.modifiers, r.c.Dice))
	}
	if r.c.Has(buttonOption) {
		return commands.Reply{}, errGone
	}
	being, kind, err := describedBeing(r.c)
	if err != nil {
		return commands.Reply{}, err
	}
	spirit := &sheet.Spirit{Being: being, Size: r.c.Text(sizeOption)}
	reply, err := r.reportAside(spirits.Summon(r.Fight, r.actor, kind, spirit, r.modifiers, r.c.Dice))
	if spirit.Bond == sheet.Resentful {
		return reply.With(r.button("GM: it attacks", combatName, victimOption.Is(scene.Ref(r.actor)), ownOption.Is(spirit.Name), buttonOption.IsSet())), err
	}
	return r.offers(reply, spirit), err
}

// hostOf finds whom a spirit was sent into, even if they have been renamed since.
func (r *rite) hostOf(spirit *sheet.Spirit) *table.Combatant {
	if spirit.Away == nil || spirit.Away.Host == "" {
		return nil
	}
	for _, host := range r.Around() {
		if slices.ContainsFunc(sheet.Of(host).Possessions, spirits.SentBy(r.actor, spirit)) {
			return host
		}
	}
	return nil
}

// offers adds the next steps with a spirit.
func (r *rite) offers(reply commands.Reply, spirit *sheet.Spirit) commands.Reply {
	which, kind := ownOption.Is(spirit.Name), spirit.Kind(r.c.Homebrew)
	if spirit.Bond == sheet.Pact && !kind.Has(kinds.Unbound) {
		return reply.With(r.button("Bind into a fetish", fetishName, which, buttonOption.IsSet()))
	}
	if spirit.Bond != sheet.Summoned {
		return reply
	}
	for _, way := range spirits.Ways(r.actor, spirit) {
		label := way.Title()
		if way == spirits.ByChecks {
			label = "Pact for " + prose.Count(spirits.Price(r.sheet(), spirit), "check")
		}
		reply = reply.With(r.button(label, bargainName, which, wayOption.Is(string(way))))
	}
	return reply
}

func runBargain(r *rite, spirit *sheet.Spirit) (commands.Reply, error) {
	way := spirits.Way(cmp.Or(r.c.Text(wayOption), string(spirits.ByChecks)))
	if way == spirits.ByChecks && r.actor.Character == nil {
		return commands.Reply{}, refusal.Newf("%s has no checks to pay with.", r.actor.Name)
	}
	reply, err := r.reportAside(spirits.Bargain(r.Fight, r.actor, spirit, way, r.c.Dice))
	return r.offers(reply, spirit), err
}
