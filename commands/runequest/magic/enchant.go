package magic

import (
	"cmp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	sortOption     = option.Required(option.OneOf("effect", "Which enchantment", table.WordsOf(relics.Sorts...)...))
	workOption     = &commands.Option{Name: "item", Description: "Its name, or Harsk's chest", Required: true}
	powerOption    = option.Number("power", "The POW to put in, before conditions", 1, spells.MaxPoints)
	subjectOption  = option.Suggested("spell", "A matrix's spell, or the metal", worship.KnownOption.Suggest)
	termsOption    = &commands.Option{Name: "conditions", Description: "Such as users Humakt"}
	ceremonyOption = option.Number("ceremony", "Its bonus", 0, spells.MaxPoints)
)

var enchantCommand = &commands.Command{
	Name: "magic enchant", Description: "Put POW into an item", Example: "/magic enchant effect:armoring item:Broadsword power:1",
	Options: []*commands.Option{sortOption, workOption, powerOption, subjectOption, scene.ActorOption, termsOption, ceremonyOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: worship.Performing(enchant),
}

func enchant(a *act) (err error) {
	work := relics.Work{Sort: relics.Sort(a.Text(sortOption)), Item: a.Text(workOption), Power: a.Number(powerOption, 0)}
	work.Terms, err = relics.ParseTerms(a.Text(termsOption))
	if err != nil {
		return err
	}
	needsSubject := work.Sort == relics.Matrix || work.Sort == relics.Metal
	switch {
	case needsSubject != a.Has(subjectOption):
		return refusal.Newf("Give spell for a matrix or a metal, and only then: spell:Bladesharp 2, or spell:iron")
	case work.Sort == relics.Matrix:
		var points int
		work.Spell, points, err = worship.Spell(a, subjectOption)
		work.Power = cmp.Or(work.Power, points, work.Spell.Least())
	case work.Sort == relics.Metal:
		ritual, _ := spells.Divine.Get(a.Homebrew, "Enchant")
		work.Subject, err = names.Match("metal", strings.TrimPrefix(names.Fold(a.Text(subjectOption)), "enchant"), ritual.Subjects)
	}
	if err != nil {
		return err
	}
	if work.Sort == relics.Armoring {
		work.Owner, work.Item = ownerOf(a, work.Item)
	}
	switch {
	case work.Sort == relics.Restriction:
		work.Power = 0
	case !work.Refines(a.Sheet):
		work.Power = cmp.Or(work.Power, 1)
	}
	return relics.Enchant(a.Rite, work, a.Number(ceremonyOption, 0))
}

// ownerOf reads "Harsk's chest". The owner is nil for an item that is not someone's weapon, armor or hit location.
func ownerOf(a *act, item string) (owner *table.Combatant, object string) {
	name, object, isOwned := strings.Cut(strings.ReplaceAll(item, "’", "'"), "'s ")
	if !isOwned {
		return nil, item
	}
	owner, err := a.Scene.Find(name)
	if err != nil || !relics.TakesArmoring(sheet.Of(owner), object) {
		return nil, item
	}
	return owner, object
}
