package cast

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// spellPage is where one spell is shaped and aimed.
const spellPage = "spell"

var spellPageOptions = slices.Concat(
	[]*commands.Option{invocation.SpellOption, invocation.PackedOption},
	table.Filter(invocation.Shaping, func(option *commands.Option) bool { return option != scene.ActorOption }),
)

func drawSpell(k *caster) error {
	invocation.ExpandMacro(k.C)
	if _, err := invocation.Unpack(k.C); err != nil {
		return err
	}
	shape := table.Filter(k.C.Args, func(arg commands.Arg) bool { return arg.Name != scene.ActorOption.Name })
	w := k.wishFor(k.C.Text(invocation.SpellOption)).with(shape...)
	chosen, err := w.chosenAim()
	if err != nil {
		return err
	}
	w.spell = chosen.Spell
	w.describe(chosen)
	for _, dial := range w.dials(chosen) {
		w.addDial(dial, chosen)
	}
	if len(chosen.at) > 0 {
		w.addTargets(chosen)
	}
	w.addOptions(chosen)
	return nil
}

// chosenAim is at the targets that have been picked, if they can still be aimed at.
func (w wish) chosenAim() (aim, error) {
	var at []*table.Combatant
	for _, name := range names.Split(w.options().Text(invocation.TargetOption)) {
		if target, err := w.Scene.Find(name); err == nil && slices.Contains(w.candidates(), target) {
			at = append(at, target)
		}
	}
	if preview, err := w.preview(at...); err == nil && len(at) > 0 {
		return aim{Preview: preview, at: at}, nil
	}
	return w.likeliest()
}

// stands reports whether the spell is to be the standing order. Unless the player says otherwise, one that harms is.
func (w wish) stands(chosen aim) bool {
	return w.Who.InFight() && !chosen.Swift && w.options().Flag(invocation.KeepOption, w.Purpose == table.Harming)
}

// casting is the route that casts the wish. A target that is added to it takes the place of any other.
func (w wish) casting(chosen aim, more ...commands.Arg) commands.Route {
	final := w.with(invocation.TargetOption.Is(refsOf(chosen.at)), invocation.KeepOption.Is(prose.If(w.stands(chosen), "true")))
	args := []commands.Arg{invocation.SpellOption.Is(w.spell), invocation.Pack(chosen.Purse, final.args)}
	if w.Who.InFight() {
		args = append(args, arena.FightOption.IsNumber(w.Scene.ID))
	}
	return w.Route(castName, append(args, more...)...)
}

// reshaping is the route back to this page.
func (w wish) reshaping(more ...commands.Arg) commands.Route {
	args := []commands.Arg{invocation.SpellOption.Is(w.spell), invocation.Pack(invocation.AnyPurse, w.args)}
	return w.PageRoute(spellPage, append(args, more...)...)
}

func (w wish) describe(chosen aim) {
	w.Card.Heading = prose.Dotted(markup.Clean(w.Who.Name), markup.Clean(w.spell))
	lines := markup.CleanLines(commands.Lines(chosen.Lines...))
	w.Say(commands.Lines(prose.If(!strings.Contains(lines, w.Summary), markup.Clean(w.Summary)), lines))
	if chosen.needsPower {
		ask := commands.Button{Label: "Give their Power", Route: w.reshaping().Asking(invocation.PowerOption.Name), Main: true}
		w.Say("Nobody here is a likely target. For someone who has no sheet, ask the GM for their Power.", ask)
		return
	}
	whom := prose.Optional("someone of Power %s", w.options().Text(invocation.PowerOption))
	whom = cmp.Or(whom, prose.And(table.NamesOf(chosen.At)), "a place")
	cast := commands.Button{Label: "Cast", Route: w.casting(chosen), Main: true}
	w.Say(prose.Dotted(markup.Bold("On "+whom), terms(chosen.Preview)), cast)
	if !cast.Route.Fits() {
		w.Say("That is more than a button can carry. Type it with " + markup.Code("/cast") + ", or shape it less.")
	}
	if w.Purpose == table.Harming && chosen.Roll != nil {
		w.Card.SmallPrint = "The chance is that of your own roll, before any resistance."
	}
	if w.Who.InFight() && !chosen.Swift {
		when := "It goes off " + cmp.Or(chosen.When, "in the magic phase")
		when += prose.If(w.stands(chosen), ", and again each round while you can pay, until you change your order") + "."
		w.Card.SmallPrint = prose.Join(" ", w.Card.SmallPrint, when)
	}
}

// dials has the game's own, and for a dispelling the spells that are known to be up.
func (w wish) dials(chosen aim) []table.Dial {
	if w.Purpose != table.Dispelling || len(chosen.at) != 1 || !w.Scene.KnowsMagicOn(chosen.at[0]) {
		return w.Dials
	}
	up := names.Distinct(w.craft.Borne(chosen.at[0]).Spells())
	return append(slices.Clip(w.Dials), table.Dial{Option: invocation.AgainstOption.Name, Title: "Against", Settings: up})
}

// addDial offers the settings that the caster can manage, each at its price, if that leaves a choice.
func (w wish) addDial(dial table.Dial, chosen aim) {
	option := *table.First(invocation.Shaping, func(option *commands.Option) bool { return option.Name == dial.Option })
	menu := commands.Menu{Prompt: dial.Title, Route: w.reshaping(option.Is(""))}
	present := w.options().Text(option)
	if chosen.needsPower {
		w = w.with(anyPower)
	}
	for _, setting := range dial.Settings {
		preview, err := w.with(option.Is(setting)).preview(chosen.at...)
		if err == nil {
			menu.Choices = append(menu.Choices, commands.Choice{
				Label: dial.Title + ": " + setting, Value: setting, Note: terms(preview), Chosen: setting == present,
			})
		} else if option.Type == commands.Number && len(menu.Choices) > 0 {
			// More would only cost more.
			break
		}
	}
	if len(menu.Choices) > 1 && menu.Route.Fits() {
		w.AddMenu(menu)
	}
}

// addTargets adds the menu that casts the spell at someone else, and the one that aims it at several.
func (w wish) addTargets(chosen aim) {
	var choices []commands.Choice
	var together []*table.Combatant
	for _, target := range w.candidates() {
		preview, err := w.preview(target)
		if err != nil {
			continue
		}
		condition := prose.If(w.Purpose == table.Healing, w.State(target))
		choices = append(choices, commands.Choice{
			Label: target.Name, Value: lastingRef(target), Note: prose.Dotted(terms(preview), markup.Plain(condition)),
		})
		if len(together) == len(choices)-1 {
			if _, err := w.preview(append(slices.Clip(together), target)...); err == nil {
				together = append(together, target)
			}
		}
	}
	onlySelf := len(choices) == 1 && chosen.at[0] == w.Who
	if route := w.casting(chosen, invocation.TargetOption.Is("")); !onlySelf && route.Fits() {
		w.SpreadMenu(commands.Menu{Prompt: "Cast it on", Route: route, Choices: choices})
	}
	if route := w.reshaping(invocation.TargetOption.Is("")); len(together) > 1 && route.Fits() {
		several := table.Map(choices[:min(len(choices), commands.MaxChoices)], func(choice commands.Choice) commands.Choice {
			return commands.Choice{Label: choice.Label, Value: choice.Value}
		})
		w.AddMenu(commands.Menu{Prompt: "Or price it for several", Route: route, Choices: several, Most: len(together)})
	}
}

func (w wish) addOptions(chosen aim) {
	further := slices.DeleteFunc(slices.Clone(w.Further), func(option string) bool {
		return option == invocation.CeremonyOption.Name && w.Who.InFight()
	})
	further = append(further, attempt.ModifierOption.Name)
	if w.Purpose == table.Harming && !w.Who.InFight() && !chosen.needsPower {
		further = append(further, invocation.PowerOption.Name)
	}
	buttons := []commands.Button{{Label: "Options", Route: w.reshaping().Asking(further...)}}
	if w.Who.InFight() && !chosen.Swift {
		stands, label := w.stands(chosen), "Make it my order"
		if stands {
			label = "This round only"
		}
		buttons = append(buttons, commands.Button{Label: label, Route: w.reshaping(invocation.KeepOption.Is(strconv.FormatBool(!stands)))})
	}
	saved := invocation.Pack(invocation.AnyPurse, w.with(invocation.TargetOption.Is("")).args)
	route := commands.To(attempt.SaveMacroName, invocation.SpellOption.Is(w.spell), saved).Asking(attempt.MacroNameOption)
	buttons = append(buttons, commands.Button{Label: "Save as a macro", Route: route})
	w.Offer(table.Filter(buttons, func(button commands.Button) bool { return button.Route.Fits() })...)
}
