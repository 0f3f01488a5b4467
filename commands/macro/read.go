package macro

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// castingOptions are invocation.SavedOptions without their suggestions, which need a campaign.
var castingOptions = table.Map(invocation.SavedOptions, func(declared *commands.Option) *commands.Option {
	option := *declared
	option.Suggest = nil
	return &option
})

func suggestSpell(c *commands.Context, typed string) []string {
	if c.Campaign == nil {
		return nil
	}
	return invocation.SpellOption.Suggest(c, typed)
}

// read returns the macro that the options describe, if it could be used.
func read(c *commands.Context, name string) (attempt.Macro, error) {
	if _, err := invocation.Unpack(c); err != nil {
		return attempt.Macro{}, err
	}
	if c.Has(whatOption) == c.Has(spellOption) {
		return attempt.Macro{}, refusal.Newf("Give either what to roll or a spell to cast, as in /macro save name:%s what:1d10+2", name)
	}
	if err := attempt.CheckMacro(c, name); err != nil {
		return attempt.Macro{}, err
	}
	macro, options := attempt.Macro{Name: name}, append([]*commands.Option{whatOption}, attempt.SavedOptions...)
	if c.Has(spellOption) {
		spell, err := findSpell(c, name)
		if err != nil {
			return macro, err
		}
		macro.Args, options = []commands.Arg{spellOption.Is(spell)}, invocation.Shaping
	}
	for _, option := range options {
		if c.Has(option) {
			macro.Args = append(macro.Args, option.Is(c.Text(option)))
		}
	}
	for _, option := range slices.Concat(attempt.SavedOptions, castingOptions) {
		if c.Has(option) && !slices.ContainsFunc(options, func(used *commands.Option) bool { return used.Name == option.Name }) {
			return macro, refusal.Newf("That macro has no use for %s. Leave it out.", option.Name)
		}
	}
	return macro, nil
}

// findSpell returns the proper name of the spell to save. Whether it can be cast is for /cast to say, when it is used.
func findSpell(c *commands.Context, macro string) (string, error) {
	if c.Campaign == nil {
		return "", c.NoCampaign()
	}
	r, err := invocation.Open(c)
	if err != nil {
		return "", err
	}
	caster, err := r.Scene.Actor()
	if err != nil {
		caster = c.BlankCombatant()
	}
	if _, taken := names.Exact(macro, slices.Concat(r.Craft.Spells(caster))); taken {
		return "", refusal.Newf("\"%s\" is a spell, and /cast would cast that. Try \"my %[1]s\".", macro)
	}
	spell := r.Craft.Outline(caster, c.Text(spellOption)).Spell
	if spell == "" {
		return "", refusal.Newf("No spell is called \"%.30s\". /magic show lists yours.", c.Text(spellOption))
	}
	return spell, nil
}
