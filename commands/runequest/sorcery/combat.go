package sorcery

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/shamanism"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const possessName = "spirit possess"

var (
	strangerOption = label("spirit", "GM: the name of a spirit that has no sheet")
	nowOption      = flag("now", "GM: fight it out at once")
	withdrawOption = &commands.Option{Name: "withdraw", Description: "Break off", Choices: []string{"at once"}}
	covertOption   = flag("covert", "RuneQuest: it hides in the body").Kept(commands.Secret)
)

var combatCommand = &commands.Command{
	Name: "spirit combat", Description: "Attack in spirit combat", Example: "/spirit combat target:Harsk spirit:Ghost power:14",
	Options: options(targetOption, strangerOption, powerOption, nowOption, withdrawOption), Mode: commands.Rolls, Run: runCombat,
}

// runCombat looks for its target first in the spirit that the actor has summoned, which has no sheet.
func runCombat(c *commands.Context) (commands.Reply, error) {
	if r, err := begin(c, (*scene.Scene).Actor); err == nil && !c.Has(powerOption) {
		if spirit := shamanism.Summoned(r.Sheet); spirit != nil && names.Same(spirit.Name, c.Text(targetOption)) {
			return r.aside(shamanism.Subdue(r.Rite, spirit))
		}
	}
	return against((*rite).engage)(c)
}

var possessCommand = &commands.Command{
	Name: possessName, Description: "Take over a beaten foe; as the GM, put a spirit into anyone", Example: "/spirit possess target:Harsk spirit:Ghost power:14",
	Options: options(targetOption, strangerOption, powerOption, covertOption), Mode: commands.Plays, Run: against((*rite).possess),
}

var expelCommand = &commands.Command{
	Name: "spirit expel", Description: "End a possession", Example: "/spirit expel target:Harsk",
	Options: []*commands.Option{targetOption, strangerOption}, Access: commands.GMs, Mode: commands.Plays, Run: runExpel,
}

// against makes a handler of a rite in the open, whose actor can be a spirit that the GM describes.
func against(run func(r *rite, target *table.Combatant) error) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		r, err := begin(c, func(s *scene.Scene) (*table.Combatant, error) {
			if !c.Has(strangerOption) && !c.Has(powerOption) {
				return s.Actor()
			}
			name, err := names.Tidy("spirit", cmp.Or(c.Text(strangerOption), "Spirit"))
			if !c.IsGM() || !c.Has(powerOption) {
				return nil, refusal.Newf("Only the GM can bring in a spirit, and gives its power, as in spirit:Ghost power:14")
			}
			spirit := shamanism.NewSpirit(c.Homebrew, name, c.Number(powerOption, 0))
			spirit.State, spirit.Named = s.Blank().State, true
			return spirit, err
		})
		if err != nil {
			return commands.Reply{}, err
		}
		target, err := r.scene.Find(c.Text(targetOption))
		if err = cmp.Or(err, r.c.Reserve(nowOption, covertOption)); err != nil {
			return commands.Reply{}, err
		}
		return r.report(run(r, target))
	}
}

func (r *rite) engage(target *table.Combatant) error {
	now, stranger := r.c.Flag(nowOption, false), r.c.Has(powerOption)
	switch {
	case r.c.Has(withdrawOption):
		return shamanism.Withdraw(r.Rite)
	case !r.ByGM && (r.Who.ID == 0) != (target.ID == 0):
		return refusal.Newf("Both must be in the fight, or neither. Use /combat join.")
	case stranger && target.ID != 0 && !now:
		// A spirit in plain sight would betray whom it has come for.
		r.Who.Hidden = target.Hidden
		if err := r.Fight.Join(r.Who, false); err != nil {
			return err
		}
	}
	if err := shamanism.Engage(r.Rite, target, now); err != nil || r.Failed || sheet.Of(target).MagicPoints() > 0 || sheet.Of(target).IsSpirit() {
		return err
	}
	host := targetOption.Is(scene.Ref(target))
	if route := commands.To(possessName, host, strangerOption.Is(r.Who.Name), powerOption.Is(r.c.Text(powerOption))); stranger && route.Fits() {
		r.buttons = append(r.buttons, commands.Button{Label: "GM: it possesses", Route: route})
	} else if !stranger && r.Sheet.IsSpirit() {
		r.offer("Possess", possessName, host)
	}
	return nil
}

func (r *rite) possess(host *table.Combatant) error {
	if r.Sheet.IsShaman() || !r.ByGM {
		return shamanism.TakeOver(r.Rite, host)
	}
	if !r.Sheet.IsSpirit() {
		return refusal.Newf("%s is no spirit. Name one, as in spirit:Ghost power:14", r.Who.Name)
	}
	account, err := shamanism.Possess(host, sheet.Possessor{Name: r.Who.Name, Power: r.Sheet.RestedPoints(), Covert: r.c.Flag(covertOption, false)})
	if r.Add(account); r.Who.ID != 0 && r.Who.Character == nil {
		r.scene.Dismiss(r.Who)
	}
	return err
}

func runExpel(c *commands.Context) (commands.Reply, error) {
	r, err := begin(c, func(s *scene.Scene) (*table.Combatant, error) { return s.Find(c.Text(targetOption)) })
	if err != nil {
		return commands.Reply{}, err
	}
	var inside []string
	for _, possessor := range slices.Backward(r.Sheet.Possessors) {
		inside = append(inside, possessor.Name)
	}
	if len(inside) == 0 {
		return commands.Reply{}, refusal.Newf("Nothing possesses %s.", r.Who.Name)
	}
	name, err := names.Match("possessor", cmp.Or(c.Text(strangerOption), inside[0]), inside)
	r.Add(shamanism.Expel(r.Fight, r.Who, name))
	return r.report(err)
}
