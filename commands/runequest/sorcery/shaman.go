package sorcery

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/shamanism"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	askedOption     = &commands.Option{Name: "for", Description: "What", Required: true, Choices: []string{"spell", "assistant", "ability"}}
	traditionOption = shelved("name", "Which tradition", traditions.Shelf)
	teacherOption   = &commands.Option{Name: "tradition", Description: "Which tradition, if not the first", Suggest: traditionOption.Suggest}
	restoredOption  = flag("restored", "GM: restitution has been made")
	abilityOption   = shelved("name", "Which ability", traditions.Abilities)
	tierOption      = &commands.Option{Name: "tier", Description: "The best that has room, if not given", Choices: table.WordsOf(sheet.Tiers...)}
	levelOption     = number("level", "Its level, since the draft's table is missing")
	figureOption    = number("figure", "The bonus that the level gives, or what an affinity divides time by")
	offeredOption   = required(number("points", "The magic points to offer"))
	flockOption     = number("worshippers", "Others, who give a magic point each")
)

var shamanSeek = &commands.Command{
	Name: "shaman seek", Description: "Ask a shaman for a spell, a place as assistant, or an ability", Example: "/shaman seek for:assistant",
	Options: options(askedOption, attempt.ModifierOption), Mode: commands.Rolls,
	Run: acting(func(r *rite) error {
		if err := casting.Undisturbed(r.Who); err != nil {
			return err
		}
		ways := map[string]func(*sheet.Rite) error{"spell": shamanism.Petition, "assistant": shamanism.Apply, "ability": shamanism.Entreat}
		return ways[r.c.Text(askedOption)](r.Rite)
	}),
}

var traditionCommand = &commands.Command{
	Name: "shaman tradition", Description: "Follow a tradition, and its taboos", Example: "/shaman tradition name:Kolating",
	Options: options(traditionOption), Mode: commands.Plays,
	Run: acting(func(r *rite) error {
		tradition, err := traditions.Shelf.Match(r.Sheet.Homebrew, "tradition", r.c.Text(traditionOption))
		if err != nil {
			return err
		}
		return shamanism.Follow(r.Rite, tradition)
	}),
}

// tradition is the one of the actor's that is named, or empty.
func (r *rite) tradition() (string, error) {
	if !r.c.Has(teacherOption) {
		return "", nil
	}
	return names.Match("tradition of theirs", r.c.Text(teacherOption), r.Sheet.Traditions)
}

var tabooCommand = &commands.Command{
	Name: "shaman taboo", Description: "Lose a tradition's abilities to a broken taboo, or regain them", Example: "/shaman taboo",
	Options: options(teacherOption, restoredOption), Mode: commands.Plays,
	Run: acting(func(r *rite) error {
		if len(r.Sheet.Traditions) == 0 {
			return refusal.Newf("%s follows no tradition. /shaman tradition names one.", r.Who.Name)
		}
		tradition, err := r.tradition()
		if err = cmp.Or(err, r.c.Reserve(restoredOption)); err == nil {
			shamanism.Taboo(r.Rite, cmp.Or(tradition, r.Sheet.Traditions[0]), !r.c.Flag(restoredOption, false))
		}
		return err
	}),
}

var abilityCommand = &commands.Command{
	Name: "shaman ability", Description: "Give a shaman an ability, or change its level", Example: "/shaman ability name:Discorporation level:2",
	Options: options(abilityOption, tierOption, levelOption, figureOption, teacherOption, bonusOption, forgetOption), Access: commands.GMs, Mode: commands.Plays,
	Run: acting(func(r *rite) error {
		c := r.c
		ability, err := traditions.Abilities.Match(c.Homebrew, "shamanic ability", c.Text(abilityOption))
		tradition, unknown := r.tradition()
		if err = cmp.Or(err, unknown); err != nil {
			return err
		}
		if c.Flag(forgetOption, false) {
			return shamanism.Forget(r.Rite, ability.Name)
		}
		gift := sheet.Gift{Tier: sheet.Tier(c.Text(tierOption)), Level: c.Number(levelOption, 0), Figure: c.Number(figureOption, 0), Tradition: tradition}
		return shamanism.Teach(r.Rite, ability, gift, c.Number(bonusOption, 0))
	}),
}

var worshipCommand = &commands.Command{
	Name: "shaman worship", Description: "Worship a spirit alone, with Spirit Affinity and a point of Power", Example: "/shaman worship points:10",
	Options: options(offeredOption, flockOption), Mode: commands.Rolls,
	Run: acting(func(r *rite) error {
		return shamanism.Worship(r.Rite, r.c.Number(offeredOption, 1), r.c.Number(flockOption, 0))
	}),
}

var resurrectCommand = &commands.Command{
	Name: "shaman resurrect", Description: "Return from the dead with Self Resurrection, for a point of Power", Example: "/shaman resurrect",
	Options: options(), Mode: commands.Plays, Run: acting(func(r *rite) error { return shamanism.Resurrect(r.Rite) }),
}
