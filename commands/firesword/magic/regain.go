package magic

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const regainName = "magic regain"

var (
	spentOption = option.Suggested("spell", "The spell that you want most",
		scene.Suggesting(func(a *act) []string { return prayable(a.Sheet) }))
	formOption = option.OneOf("form", "A temple service is +10, with no Ceremony roll",
		string(theism.ByCeremony), string(theism.InTemple), string(theism.ByMeditation))
	leaderOption  = option.Person("leader", "Whose service you attend")
	groundOption  = option.Number("sanctify", "The size of the Sanctify on the ground", 1, 3)
	checkOption   = option.Flag("check", "On a critical, take a Power check, not every spell")
	presentOption = option.Number("present", "How many worship, you included", 1, 1000)
	prayedOption  = option.Required(option.Suggested("spell", "The spent spell",
		scene.Suggesting(func(a *act) []string { return prayable(a.Sheet) })))
	forOption = option.Person("for", "Whose it is, if not yours")
)

var regainCommand = &commands.Command{
	Name: regainName, Description: "Try to regain divine spells, once a day for each deity",
	Example: "/magic regain spell:Black Blade of Death",
	Options: []*commands.Option{spentOption, formOption, leaderOption, groundOption, checkOption, deityOption, actorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: scene.Acting(runRegain),
}

var serviceCommand = &commands.Command{
	Name: "magic service", Description: "Lead worship, as a devotee, guru or priest", Example: "/magic service present:4",
	Options: []*commands.Option{presentOption, deityOption, actorOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: trying(runService),
}

var prayCommand = &commands.Command{
	Name: "magic pray", Description: "Spend Prayer to regain a spell", Example: "/magic pray spell:Shield II",
	Options: []*commands.Option{prayedOption, forOption, actorOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: scene.Acting(runPray),
}

func runRegain(a *act) (commands.Reply, error) {
	devotion, err := readDevotion(a)
	if err != nil {
		return commands.Reply{}, err
	}
	if devotion.Check && !sitting.Load(a.Context).CanEarn(a.Who.Character) {
		devotion.Check = false
		a.Say("Only a player's character in a session earns a check, so a critical regains all spells instead.")
	}
	regained, err := theism.Regain(a.Rite, a.Who, devotion)
	if err != nil {
		return commands.Reply{}, err
	}
	return report(a, outcome{Success: len(regained) > 0, Regained: regained}), nil
}

func readDevotion(a *act) (d theism.Devotion, err error) {
	d = theism.Devotion{Form: theism.Form(a.Text(formOption)), Ground: a.Number(groundOption, 0), Check: a.Flag(checkOption, false)}
	if a.Has(deityOption) {
		d.Deity, err = findDeity(a, deityOption)
		if err != nil {
			return d, err
		}
	}
	if a.Has(spentOption) {
		spell, err := findSpell(a, spentOption, prayable(a.Sheet))
		if err != nil {
			return d, err
		}
		d.Spell = spell.Name
	}
	// A service is public, whoever leads it.
	d.Leader, err = a.FindOr(leaderOption, nil)
	return d, err
}

func runService(a *act) (bool, error) {
	deity, err := findDeity(a, deityOption)
	if err != nil {
		return false, err
	}
	present := a.Number(presentOption, fellows(a, deity))
	held, err := theism.Serve(a.Rite, a.Who, deity, present)
	if held {
		a.Conclude("%s leads a service to %s for %d.", a.Who.Name, deity, present)
		a.Say("Today, each regains at +%d Power, with no Ceremony roll.", theism.ServiceBonus(present))
	} else {
		a.Conclude("%s's service to %s falters. The others must make their own Ceremony.", a.Who.Name, deity)
	}
	a.Buttons = []commands.Button{{Label: "Regain", Route: commands.To(regainName, leaderOption.Is(scene.Ref(a.Who))), Main: true}}
	return held, err
}

// fellows counts the party's members of a cult, and the actor.
func fellows(a *act, deity string) int {
	count := 1
	for _, other := range table.CharactersAmong(a.Scene.Everyone()) {
		if other != a.Who && other.Side == table.Party && !other.Character.Retired && sheet.Of(other).Membership(deity).Rank != "" {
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

func runPray(a *act) (commands.Reply, error) {
	beneficiary, err := findOther(a, forOption)
	if err != nil {
		return commands.Reply{}, err
	}
	spell, err := findSpell(a, prayedOption, prayable(sheet.Of(beneficiary)))
	if err != nil {
		return commands.Reply{}, err
	}
	if err := theism.Pray(a.Rite, a.Who, beneficiary, spell.Name); err != nil {
		return commands.Reply{}, err
	}
	return report(a, outcome{Success: true, Regained: []string{spell.Name}}), nil
}
