package spirit

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	askedOption     = option.Required(option.OneOf("for", "What", "spell", "assistant", "ability", "friendship"))
	outsiderOption  = option.Label("stranger", "The shaman's name, if not of your tribe or cult")
	wantedOption    = option.Suggested("spell", "The spell, such as Heal 2, which sets the present", spellOption.Suggest)
	presentOption   = option.Number("gift", "The present in lunars, if more than the least", 1, 1_000_000)
	traditionOption = option.Shelved("name", "Which tradition", traditions.Shelf)
	teacherOption   = option.Suggested("tradition", "Which tradition, if not the first", traditionOption.Suggest)
	restoredOption  = option.Flag("restored", "GM: restitution has been made")
	abilityOption   = option.Shelved("name", "Which ability", traditions.Abilities)
	tierOption      = option.OneOf("tier", "The best that has room, if not given", table.WordsOf(sheet.Tiers...)...)
	forgetOption    = option.Flag("forget", "Take it away")
	levelOption     = option.Points("level", "Its level, since the draft's table is missing")
	figureOption    = option.Points("figure", "The bonus that the level gives, or what an affinity divides time by")
	offeredOption   = option.Required(option.Points("points", "The magic points to offer"))
	flockOption     = option.Points("worshippers", "Others, who give a magic point each")
)

var seekCommand = &commands.Command{
	Name: "shaman seek", Description: "Ask a shaman for a spell, a place as assistant, an ability, or friendship",
	Example: "/shaman seek for:assistant",
	Options: option.WithActor(askedOption, outsiderOption, wantedOption, presentOption, attempt.ModifierOption),
	Access:  commands.Players, Mode: commands.Rolls, Run: magician.Performing(seek),
}

var requests = map[string]func(*sheet.Rite, spirits.Request) error{
	"spell": spirits.Petition, "assistant": spirits.Apply, "ability": spirits.Entreat, "friendship": spirits.Befriend,
}

func seek(a *act) (err error) {
	if err := casting.Undisturbed(a.Who); err != nil {
		return err
	}
	request := spirits.Request{Gift: a.Number(presentOption, 0)}
	if a.Has(outsiderOption) {
		request.Stranger, err = option.Name(a.Context, outsiderOption, "")
	}
	if err == nil && a.Has(wantedOption) {
		request.Spell, request.Points, err = battleSpell(a, a.Text(wantedOption))
	}
	if err != nil {
		return err
	}
	return requests[a.Text(askedOption)](a.Rite, request)
}

var traditionCommand = &commands.Command{
	Name: "shaman tradition", Description: "Follow a tradition, and its taboos", Example: "/shaman tradition name:Kolating",
	Options: option.WithActor(traditionOption), Access: commands.Players, Mode: commands.Plays,
	Run: magician.Performing(func(a *act) error {
		tradition, err := traditions.Shelf.Match(a.Sheet.Homebrew, "tradition", a.Text(traditionOption))
		if err != nil {
			return err
		}
		return spirits.Follow(a.Rite, tradition)
	}),
}

// chosenTradition is the one of the actor's that is named, or empty.
func chosenTradition(a *act) (string, error) {
	if !a.Has(teacherOption) {
		return "", nil
	}
	return names.Match("tradition of theirs", a.Text(teacherOption), a.Sheet.Traditions)
}

var tabooCommand = &commands.Command{
	Name: "shaman taboo", Description: "Lose a tradition's abilities to a broken taboo, or regain them", Example: "/shaman taboo",
	Options: option.WithActor(teacherOption, restoredOption), Access: commands.Players, Mode: commands.Plays,
	Run: magician.Performing(func(a *act) error {
		if len(a.Sheet.Traditions) == 0 {
			return refusal.Newf("%s follows no tradition. /shaman tradition names one.", a.Who.Name)
		}
		tradition, err := chosenTradition(a)
		if err := cmp.Or(err, a.Reserve(restoredOption)); err != nil {
			return err
		}
		spirits.Taboo(a.Rite, cmp.Or(tradition, a.Sheet.Traditions[0]), !a.Flag(restoredOption, false))
		return nil
	}),
}

var abilityCommand = &commands.Command{
	Name: "shaman ability", Description: "Give a shaman an ability, or change its level",
	Example: "/shaman ability name:Discorporation level:2",
	Options: option.WithActor(abilityOption, tierOption, levelOption, figureOption, teacherOption, option.Bonus, forgetOption),
	Access:  commands.GMs, Mode: commands.Plays,
	Run: magician.Performing(func(a *act) error {
		ability, err := traditions.Abilities.Match(a.Homebrew, "shamanic ability", a.Text(abilityOption))
		tradition, unknown := chosenTradition(a)
		if err := cmp.Or(err, unknown); err != nil {
			return err
		}
		if a.Flag(forgetOption, false) {
			return spirits.Forget(a.Rite, ability.Name)
		}
		gift := sheet.Gift{
			Tier: sheet.Tier(a.Text(tierOption)), Level: a.Number(levelOption, 0), Figure: a.Number(figureOption, 0),
			Tradition: tradition,
		}
		return spirits.Teach(a.Rite, ability, gift, a.Number(option.Bonus, a.Sheet.CategoryModifier(core.MagicSkills)))
	}),
}

var worshipCommand = &commands.Command{
	Name: "shaman worship", Description: "Worship a spirit alone, with Spirit Affinity and a point of Power",
	Example: "/shaman worship points:10",
	Options: option.WithActor(offeredOption, flockOption), Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error {
		return spirits.Worship(a.Rite, a.Number(offeredOption, 1), a.Number(flockOption, 0))
	}),
}

var resurrectCommand = &commands.Command{
	Name: "shaman resurrect", Description: "Return from the dead with Self Resurrection, for a point of Power",
	Example: "/shaman resurrect",
	Options: option.WithActor(), Access: commands.Players, Mode: commands.Plays,
	Run: magician.Performing(func(a *act) error { return spirits.Resurrect(a.Rite) }),
}
