package cast

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	bearerOption = &commands.Option{Name: invocation.TargetOption.Name, Description: "Who bears the spell", Suggest: scene.SuggestAnyone}
	quarryOption = &commands.Option{Name: "spell", Description: "Which spell, if not any", Suggest: invocation.AgainstOption.Suggest}
	endingOption = &commands.Option{Name: "spell", Description: "Which spell", Required: true, Suggest: invocation.AgainstOption.Suggest}
	briefOption  = &commands.Option{
		Name: invocation.DurationOption.Name, Description: "episode, to end it only for now", Suggest: invocation.DurationOption.Suggest,
	}
)

var dispelCommand = &commands.Command{
	Name: "magic dispel", Description: "Cast Dismiss or Neutralize Magic at a spell", Example: "/magic dispel target:Ork 1 spell:shield",
	Options: []*commands.Option{bearerOption, quarryOption, invocation.PointsOption, briefOption, scene.ActorOption, castOption},
	Access:  commands.Players, Mode: commands.Plays, Run: commands.With(invocation.Open, runDispel),
}

// runDispel is /cast with whichever such spell the caster has.
func runDispel(r *reading) (commands.Reply, error) {
	caster, err := r.Scene.Actor()
	if err != nil {
		return commands.Reply{}, err
	}
	// Of two args with one name, the first counts.
	spell, against := invocation.SpellOption.Is(r.Craft.Dispeller(caster)), invocation.AgainstOption.Is(r.Text(quarryOption))
	r.Args = append([]commands.Arg{spell, against}, r.Args...)
	return runCast(r)
}

var endCommand = &commands.Command{
	Name: "magic end", Description: "End your own spell, or as the GM any, with no roll", Example: "/magic end spell:shield",
	Options: []*commands.Option{endingOption, bearerOption},
	Access:  commands.Players, Mode: commands.Plays, Run: commands.With(invocation.Open, runEnd),
}

// runEnd takes a spell off the target or, with none named, off the caller's character, or else off its only bearer.
func runEnd(r *reading) (commands.Reply, error) {
	bearers := r.Scene.Everyone()
	if r.Has(bearerOption) {
		target, err := r.Scene.Find(r.Text(bearerOption))
		if err != nil {
			return commands.Reply{}, err
		}
		bearers = []*table.Combatant{target}
	}
	var all table.Effects
	for _, who := range bearers {
		all = append(all, endable(r.Context, r.Scene, who)...)
	}
	if len(all) == 0 {
		return commands.Reply{}, refusal.Newf("There is no spell there that you can end. /magic dispel goes against another's.")
	}
	wanted, err := all.Spell(r.Text(endingOption))
	if err != nil {
		return commands.Reply{}, err
	}
	bearers = slices.DeleteFunc(bearers, func(who *table.Combatant) bool {
		return !slices.Contains(endable(r.Context, r.Scene, who).Spells(), wanted.Magic.Spell)
	})
	if own, err := r.Scene.Actor(); err == nil && !r.IsGM() && slices.Contains(bearers, own) {
		bearers = []*table.Combatant{own}
	}
	if len(bearers) > 1 {
		return commands.Reply{}, refusal.Newf("%s is up%s. Name one with target.", wanted.Magic.Spell, table.AimedAt(nil, bearers))
	}
	wanted, err = endable(r.Context, r.Scene, bearers[0]).Spell(r.Text(endingOption))
	if err != nil {
		return commands.Reply{}, err
	}
	return end(r, bearers[0], wanted)
}

func end(r *reading, bearer *table.Combatant, spell table.Effect) (_ commands.Reply, err error) {
	var terms table.Account
	if check := r.Game.Features().BeforeEnding; check != nil {
		terms, err = check(r.Fight, bearer, spell)
	}
	if err != nil && !r.IsGM() {
		return commands.Reply{}, err
	}
	return report(r, append(r.Craft.End(bearer, spell), terms...), bearer), nil
}

// endable lists the spells on someone that the caller cast, or that help a character of theirs. The GM can end any.
func endable(c *commands.Context, s *scene.Scene, who *table.Combatant) table.Effects {
	craft := table.SpellcraftOf(c.Game)
	return slices.DeleteFunc(craft.Borne(who), func(spell table.Effect) bool {
		if c.IsGM() {
			return false
		}
		if craft.IsHostile(who, spell) && spell.Magic.Caster == who.Name {
			// It was reflected, or put there by the GM.
			return true
		}
		caster, err := s.Find(spell.Magic.Caster)
		cast := err == nil && caster.Name == spell.Magic.Caster && s.Controls(caster) && !who.Hidden
		return !cast && (!s.Controls(who) || craft.IsHostile(who, spell))
	})
}
