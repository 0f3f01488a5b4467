package magic

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const regainName = "magic regain"

var (
	spentOption = &commands.Option{
		Name: "spell", Description: "The spell that you want most", Suggest: suggesting(func(a *act) []string { return spellNames(a.sheet, true) }),
	}
	formOption = &commands.Option{
		Name: "form", Description: "A temple service is +10, with no Ceremony roll",
		Choices: []string{string(theism.ByCeremony), string(theism.InTemple), string(theism.ByMeditation)},
	}
	leaderOption  = personOption("leader", "Whose service you attend")
	groundOption  = &commands.Option{Name: "sanctify", Description: "The size of the Sanctify on the ground", Type: commands.Number, Min: 1, Max: 3}
	checkOption   = &commands.Option{Name: "check", Description: "On a critical, take a Power check, not every spell", Type: commands.Flag}
	presentOption = &commands.Option{Name: "present", Description: "How many worship, you included", Type: commands.Number, Min: 1, Max: 1000}
	prayedOption  = &commands.Option{Name: "spell", Description: "The spent spell", Required: true, Suggest: suggesting(func(a *act) []string { return prayable(a.sheet) })}
	forOption     = personOption("for", "Whose it is, if not yours")
)

var regainCommand = &commands.Command{
	Name: regainName, Description: "Try to regain divine spells, once a day for each deity", Example: "/magic regain spell:Black Blade of Death",
	Options: []*commands.Option{spentOption, formOption, leaderOption, groundOption, checkOption, deityOption, actorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting((*act).regain),
}

var serviceCommand = &commands.Command{
	Name: "magic service", Description: "Lead worship, as a devotee, guru or priest", Example: "/magic service present:4",
	Options: []*commands.Option{presentOption, deityOption, actorOption}, Access: commands.Players, Mode: commands.Rolls, Run: acting((*act).serve),
}

var prayCommand = &commands.Command{
	Name: "magic pray", Description: "Spend Prayer to regain a spell", Example: "/magic pray spell:Shield II",
	Options: []*commands.Option{prayedOption, forOption, actorOption}, Access: commands.Players, Mode: commands.Rolls, Run: acting((*act).pray),
}

func (a *act) regain() (commands.Reply, error) {
	devotion, err := a.devotion()
	if err != nil {
		return commands.Reply{}, err
	}
	regained, err := theism.Regain(a.rite, a.who, devotion)
	return a.report(outcome{Success: len(regained) > 0, Regained: regained}, err)
}

func (a *act) devotion() (d theism.Devotion, err error) {
	d = theism.Devotion{Form: theism.Form(a.c.Text(formOption)), Ground: a.c.Number(groundOption, 0), Check: a.c.Flag(checkOption, false)}
	if a.c.Has(deityOption) {
		if d.Deity, err = a.deity(deityOption); err != nil {
			return d, err
		}
	}
	if a.c.Has(spentOption) {
		spell, err := a.spell(spentOption, spellNames(a.sheet, true))
		if d.Spell = spell.Name; err != nil {
			return d, err
		}
	}
	if a.c.Has(leaderOption) {
		// A service is public, whoever leads it.
		d.Leader, err = a.scene.Find(a.c.Text(leaderOption))
	}
	return d, err
}

func (a *act) serve() (commands.Reply, error) {
	deity, err := a.deity(deityOption)
	if err != nil {
		return commands.Reply{}, err
	}
	present := a.c.Number(presentOption, a.fellows(deity))
	held, err := theism.Serve(a.rite, a.who, deity, present)
	if held {
		a.rite.Conclude("%s leads a service to %s for %d.", a.who.Name, deity, present)
		a.rite.Say("Today, each regains at +%d Power, with no Ceremony roll.", theism.ServiceBonus(present))
	} else {
		a.rite.Conclude("%s's service to %s falters. The others must make their own Ceremony.", a.who.Name, deity)
	}
	reply, err := a.tried(held, err)
	return reply.With(commands.Button{Label: "Regain", Route: commands.To(regainName, leaderOption.Is(scene.Ref(a.who))), Main: true}), err
}

// fellows counts the party's members of a cult, and the actor.
func (a *act) fellows(deity string) int {
	count := 1
	for _, other := range table.CharactersAmong(a.scene.Everyone()) {
		if other != a.who && other.Side == table.Party && !other.Character.Retired && sheet.Of(other).Membership(deity).Rank != "" {
			count++
		}
	}
	return count
}

// prayable lists the spent spells of a character and of their cult spirits.
func prayable(s *sheet.Sheet) []string {
	all := spellNames(s, true)
	for _, spirit := range s.Spirits {
		if spirit.Bond.Cult() {
			all = append(all, spirit.Spent...)
		}
	}
	return names.Distinct(all)
}

func (a *act) pray() (commands.Reply, error) {
	beneficiary, err := a.other(forOption)
	if err != nil {
		return commands.Reply{}, err
	}
	spell, err := a.spell(prayedOption, prayable(sheet.Of(beneficiary)))
	if err != nil {
		return commands.Reply{}, err
	}
	return a.report(outcome{Success: true, Regained: []string{spell.Name}}, theism.Pray(a.rite, a.who, beneficiary, spell.Name))
}
