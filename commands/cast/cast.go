// Package cast is /cast, and the parts of /magic that end a spell.
package cast

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const castName = invocation.CastName

type reading = invocation.Reading

var Families = []*commands.Family{
	{Name: castName, Description: castCommand.Description, Commands: []*commands.Command{castCommand}, Pages: pages, Parts: parts},
	{Name: "magic", Description: "Learn, regain, dispel and enchant", Commands: []*commands.Command{dispelCommand, endCommand}},
}

var castCommand = &commands.Command{
	Name: castName, Description: "Cast a spell; in a fight, declare it for the magic phase", Example: "/cast spell:shield",
	Options: slices.Concat([]*commands.Option{invocation.SpellOption}, invocation.Shaping,
		[]*commands.Option{castOption, invocation.SkillOption, invocation.FreeOption, invocation.PackedOption, arena.FightOption}),
	Uses:   arena.Uses,
	Access: commands.Players, Mode: commands.Plays, Run: commands.With(invocation.Open, runCast),
}

func runCast(r *reading) (commands.Reply, error) {
	if r.Has(arena.FightOption) && int64(r.Number(arena.FightOption, 0)) != r.Fight.ID {
		return commands.Reply{}, refusal.Newf("That button is out of date: its fight is over.")
	}
	// The price of a macro's spell, or of a control's, has been seen.
	seen := invocation.ExpandMacro(r.Context) || r.Has(invocation.PackedOption) || r.Flag(castOption, false)
	quoted, err := invocation.Unpack(r.Context)
	if err != nil {
		return commands.Reply{}, err
	}
	call, err := r.Read()
	if err != nil {
		return commands.Reply{}, err
	}
	preview, err := r.Craft.Preview(r.Fight, call)
	if err != nil {
		return commands.Reply{}, err
	}
	call.Spell = preview.Spell
	if quoted != invocation.AnyPurse && quoted != preview.Purse {
		return commands.Reply{}, refusal.Newf("That button is out of date: %s's magic has changed since. Use /cast again.",
			call.Caster.Name)
	}
	if preview.Priced && !seen {
		return quote(r, call.Caster, preview), nil
	}
	reply, err := carryOut(r, call, preview)
	reply.Again, reply.Spent = again(r, call.Caster, preview), quoted != invocation.AnyPurse
	return reply, err
}

// carryOut casts a spell at once, or declares it.
func carryOut(r *reading, call table.Invocation, preview table.Preview) (commands.Reply, error) {
	switch caster := call.Caster; {
	case preview.Swift:
		return swiftly(r, call)
	case caster.ID != 0:
		return inFight(r, call, preview)
	case !r.IsGM() && slices.ContainsFunc(preview.At, func(target *table.Combatant) bool { return target.ID != 0 }):
		return commands.Reply{}, refusal.Newf("%s is not in the fight. Use /combat join first.", caster.Name)
	default:
		return resolve(r, call)
	}
}

type castData struct {
	Spell    string `json:"spell"`
	Declared bool   `json:"declared"`
	Level    string `json:"level,omitempty"`
	Ranks    int    `json:"strike_ranks,omitempty"`
	// Value and Cost are left out for a foe.
	Value    *int     `json:"value,omitempty"`
	Cost     *int     `json:"cost,omitempty"`
	Affected []string `json:"affected"`
	Resisted []string `json:"resisted"`
}

func resolve(r *reading, call table.Invocation) (commands.Reply, error) {
	cast, err := r.Craft.Cast(r.Fight, call, r.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	r.Marks |= storage.Final
	var actors []*table.Combatant
	if !call.Free {
		actors = append(actors, call.Caster)
	}
	reply := report(r, cast.Account, call.Caster, actors...).With(ward.Verdicts(r.Context, r.Scene, cast.Affected...)...)
	data := castData{
		Spell: call.Spell, Level: cast.Roll.Level.String(),
		Affected: table.NamesOf(table.InSight(cast.Affected)), Resisted: table.NamesOf(table.InSight(cast.Resisted)),
	}
	if call.Caster.Side == table.Party {
		data.Value, data.Cost = &cast.Roll.Value, &cast.Cost
	}
	if cast.Account.HasSecretFigures() {
		data.Value = nil
	}
	if cast.Secret {
		data.Level, data.Value = "", nil
	}
	reply.Data = commands.DataOf(data)
	return reply, nil
}

// report adds what follows from any spell, and tells it all.
func report(r *reading, account table.Account, about *table.Combatant, actors ...*table.Combatant) commands.Reply {
	if settle := r.Game.Features().AfterSpells; settle != nil {
		account.Add(settle(r.Fight))
	}
	return r.Scene.Tell(about, scene.Open, account, actors...)
}

var castOption = invocation.Flag("cast", "Sorcery: cast it without seeing the price first")
