package spirit

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	combatName  = "spirit combat"
	possessName = "spirit possess"
	atOnce      = "at once"
)

var (
	strangerOption = option.Label("spirit", "GM: the name of a spirit that has no sheet")
	nowOption      = option.Flag("now", "GM: fight it out at once")
	withdrawOption = option.OneOf("withdraw", "Break off", atOnce)
	covertOption   = option.Flag("covert", "RuneQuest: it hides in the body").Kept(commands.Secret)
)

var combatCommand = &commands.Command{
	Name: combatName, Description: "Attack in spirit combat", Example: "/spirit combat target:Harsk spirit:Ghost power:14",
	Options: option.WithActor(option.Target, strangerOption, powerOption, nowOption, withdrawOption), Access: commands.Players,
	Mode: commands.Rolls, Run: commands.With(beginAsSpirit, fight),
}

var possessCommand = &commands.Command{
	Name: possessName, Description: "Take over a beaten foe; as the GM, put a spirit into anyone",
	Example: "/spirit possess target:Harsk spirit:Ghost power:14",
	Options: option.WithActor(option.Target, strangerOption, powerOption, covertOption), Access: commands.Players, Mode: commands.Plays,
	Run: commands.With(beginAsSpirit, against(possess)),
}

var expelCommand = &commands.Command{
	Name: "spirit expel", Description: "End a possession", Example: "/spirit expel target:Harsk",
	Options: []*commands.Option{option.Target, strangerOption}, Access: commands.GMs, Mode: commands.Plays, Run: expel,
}

func possess(a *act, host *table.Combatant) error {
	if a.Sheet.IsShaman() || !a.ByGM {
		return spirits.TakeOver(a.Rite, host)
	}
	if !a.Sheet.IsSpirit() {
		return refusal.Newf("%s is no spirit. Name one, as in spirit:Ghost power:14", a.Who.Name)
	}
	// One with no sheet is known only by its name.
	namesake, _ := creatures.Shelf.Named(a.Homebrew, a.Who.Name)
	account, err := spirits.Enter(a.Who, host, a.Flag(covertOption, a.Sheet.Kind().Covert || namesake.Covert), a.Source)
	a.Add(account)
	if a.Who.ID != 0 && a.Who.Character == nil {
		a.Scene.Dismiss(a.Who)
	}
	return err
}

// beginAsSpirit begins an act whose actor can be a spirit that the GM describes.
func beginAsSpirit(c *commands.Context) (*act, error) {
	a := scene.NewAct[*sheet.Sheet](c)
	who, err := actorOrSpirit(a)
	if err != nil {
		return nil, err
	}
	if err := a.Choose(who); err != nil {
		return nil, err
	}
	return a, magician.Prepare(a)
}

func actorOrSpirit(a *act) (*table.Combatant, error) {
	if !a.Has(strangerOption) && !a.Has(powerOption) {
		if servant := a.Scene.Servant(); servant != nil && a.Command == combatName {
			return servant, nil
		}
		return a.Scene.Actor()
	}
	if !a.ByGM || !a.Has(powerOption) {
		return nil, refusal.Newf("Only the GM can bring in a spirit, and gives its power, as in spirit:Ghost power:14")
	}
	name, err := option.Name(a.Context, strangerOption, "Spirit")
	spirit := spirits.NewSpirit(a.Homebrew, name, a.Number(powerOption, 0))
	spirit.State, spirit.Named = a.BlankState(), true
	return spirit, err
}

// against does something to the target, in the open.
func against(run func(*act, *table.Combatant) error) func(*act) (commands.Reply, error) {
	return func(a *act) (commands.Reply, error) {
		target, err := a.Scene.Find(a.Text(option.Target))
		if err := cmp.Or(err, a.Reserve(nowOption, covertOption)); err != nil {
			return commands.Reply{}, err
		}
		return magician.Report(a, scene.Open, run(a, target))
	}
}

// fight looks for its target first in the spirit that the actor has summoned, which has no sheet.
func fight(a *act) (commands.Reply, error) {
	if spirit := spirits.Summoned(a.Sheet); spirit != nil && names.Same(spirit.Name, a.Text(option.Target)) {
		return magician.Report(a, scene.Personal, spirits.Subdue(a.Rite, spirit))
	}
	return against(engage)(a)
}

func engage(a *act, target *table.Combatant) error {
	now, stranger := a.Flag(nowOption, false), a.Has(powerOption)
	switch {
	case a.Has(withdrawOption):
		return spirits.Withdraw(a.Rite)
	case !a.ByGM && (a.Who.ID == 0) != (target.ID == 0):
		return refusal.Newf("Both must be in the fight, or neither. Use /combat join.")
	case stranger && target.ID != 0 && !now:
		// A spirit in plain sight would betray whom it has come for.
		a.Who.Hidden = target.Hidden
		if err := a.Join(a.Who, false); err != nil {
			return err
		}
	}
	if err := spirits.Engage(a.Rite, target, now); err != nil {
		return err
	}
	if a.Failed || sheet.Of(target).MagicPoints() > 0 || sheet.Of(target).IsSpirit() {
		return nil
	}
	host := option.Target.Is(scene.Ref(target))
	route := commands.To(possessName, host, strangerOption.Is(a.Who.Name), powerOption.Is(a.Text(powerOption)))
	if stranger && route.Fits() {
		a.Buttons = append(a.Buttons, commands.Button{Label: "GM: it possesses", Route: route})
	} else if !stranger && a.Sheet.IsSpirit() {
		a.Offer("Possess", possessName, host)
	}
	return nil
}

func expel(c *commands.Context) (commands.Reply, error) {
	a := scene.NewAct[*sheet.Sheet](c)
	host, err := a.Scene.Find(c.Text(option.Target))
	if err == nil {
		err = a.Choose(host)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	a.Add(sorcery.Settle(a.Fight, host))
	var inside []string
	for _, possessor := range slices.Backward(a.Sheet.Possessors) {
		inside = append(inside, possessor.Name)
	}
	if len(inside) == 0 {
		return commands.Reply{}, refusal.Newf("Nothing possesses %s.", host.Name)
	}
	name, err := names.Match("possessor", cmp.Or(c.Text(strangerOption), inside[0]), inside)
	if err != nil {
		return commands.Reply{}, err
	}
	a.Add(spirits.Expel(a.Fight, host, name))
	return magician.Report(a, scene.Open, nil)
}
