// Package cast is /cast, and the parts of /magic that end a spell.
package cast

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const castName = "cast"

// Families are the package's commands.
var Families = []*commands.Family{
	commands.Single(&commands.Command{
		Name: castName, Description: "Cast a spell; in a fight, declare it for the magic phase", Example: "/cast spell:shield",
		Options: slices.Concat([]*commands.Option{invocation.SpellOption}, shaping, []*commands.Option{castOption, invocation.SkillOption, invocation.FreeOption, quotedOption}),
		Access:  commands.Players, Mode: commands.Plays, Run: commands.With(open, (*rite).runCast),
	}),
	{Name: "magic", Description: "Learn, regain, dispel and enchant", Commands: []*commands.Command{dispelCommand, endCommand}},
}

func (r *rite) runCast() (commands.Reply, error) {
	quoted, err := r.unpack()
	if err != nil {
		return commands.Reply{}, err
	}
	call, err := r.Read()
	if err != nil {
		return commands.Reply{}, err
	}
	preview, err := r.Craft.Preview(r.Fight, call)
	call.Spell = preview.Spell
	switch caster := call.Caster; {
	case err != nil:
		return commands.Reply{}, err
	case r.c.Has(quotedOption) && quoted != preview.Purse:
		return commands.Reply{}, refusal.Newf("That button is out of date: %s's magic has changed since. Use /cast again.", caster.Name)
	case preview.Priced && !r.c.Has(quotedOption) && !r.c.Flag(castOption, false):
		return r.quote(caster, preview), nil
	case preview.Swift:
		return r.swiftly(call)
	case caster.ID != 0:
		return r.inFight(call, preview)
	case !r.c.IsGM() && slices.ContainsFunc(preview.At, func(target *table.Combatant) bool { return target.ID != 0 }):
		return commands.Reply{}, refusal.Newf("%s is not in the fight. Use /combat join first.", caster.Name)
	default:
		return r.resolve(call)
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

func (r *rite) resolve(call table.Invocation) (commands.Reply, error) {
	cast, err := r.Craft.Cast(r.Fight, call, r.c.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	r.c.Marks |= storage.Final
	var actors []*table.Combatant
	if !call.Free {
		actors = append(actors, call.Caster)
	}
	reply := r.report(cast.Account, call.Caster, actors...).With(ward.Verdicts(r.c, r.Scene, cast.Affected...)...)
	data := castData{Spell: call.Spell, Level: cast.Roll.Level.String(), Affected: table.NamesOf(table.InSight(cast.Affected)), Resisted: table.NamesOf(table.InSight(cast.Resisted))}
	if call.Caster.Side == table.Party {
		data.Value, data.Cost = &cast.Roll.Value, &cast.Cost
	}
	if cast.Account.IsVeiled() {
		data.Value = nil
	}
	if cast.Secret {
		data.Level, data.Value = "", nil
	}
	reply.Data = commands.DataOf(data)
	return reply, nil
}

// report tells the GM alone of what someone hidden does.
func (r *rite) report(account table.Account, about *table.Combatant, actors ...*table.Combatant) commands.Reply {
	if settle := r.c.Game.Features().AfterSpells; settle != nil {
		account.Add(settle(r.Fight))
	}
	reply := r.Report(account, actors...)
	if about.Hidden && reply.Record.Public == "" {
		return reply.InFullForGM("")
	}
	return reply
}

// A rite is one use of a game's magic in a scene.
type rite struct {
	*invocation.Reading
	c *commands.Context
}

func open(c *commands.Context) (*rite, error) {
	reading, err := invocation.Open(c)
	return &rite{Reading: reading, c: c}, err
}

func suggest(candidates func(*rite) []string) func(*commands.Context, string) []string {
	return commands.AmongWith(open, candidates)
}
