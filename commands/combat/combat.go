// Package combat is /combat and its tracker. The game supplies the steps of the round.
package combat

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var Family = &commands.Family{
	Name: "combat", Description: "Run a fight",
	Kinds: []storage.Stored{records.Fights, arena.SavedEncounters, arena.ChronicleKind, resolutions},
	Commands: []*commands.Command{
		startCommand, joinCommand, addCommand, declareCommand, readyCommand, attackCommand, nextCommand, statusCommand,
		effectCommand, setCommand, fixCommand, removeCommand, saveCommand, loadCommand, endCommand,
	},
	Jobs:    []*commands.Job{deadlineJob},
	Tracker: tracker,
	Pages:   playerPages, Parts: playerParts,
}

var errNoFight = refusal.Newf("There is no fight in this channel. The GM starts one with /combat start.")

// An encounter is the arena with the handlers of /combat.
type encounter struct {
	*arena.Arena
	c *commands.Context
}

// open returns the encounter, whether or not there is a fight.
func open(c *commands.Context) (*encounter, error) {
	here, err := arena.Open(c)
	return &encounter{Arena: here, c: c}, err
}

func suggestFrom(candidates func(*encounter) []string) func(*commands.Context, string) []string {
	return commands.AmongWith(open, candidates)
}

// load is open for a command that needs a fight.
func load(c *commands.Context) (*encounter, error) {
	e, err := open(c)
	if err == nil && !e.Fighting() {
		return nil, errNoFight
	}
	return e, err
}

// tell saves the scene and says some lines about some combatants, in private if they are all hidden.
// The actors attend the session.
func (e *encounter) tell(about, actors []*table.Combatant, lines ...string) commands.Reply {
	return e.tellAccount(nil, about, actors, lines...)
}

// tellAccount is tell with an account after the lines.
func (e *encounter) tellAccount(account table.Account, about, actors []*table.Combatant, lines ...string) commands.Reply {
	reply := e.Report(account, actors...)
	reply.Text, reply.Record = commands.Lines(commands.Lines(lines...), reply.Text), nil
	reply.Private = len(about) > 0 && len(table.InSight(about)) == 0
	return reply
}

// withCall is CallOn for a reply that may be private. The call is then posted as a message of its own.
func (e *encounter) withCall(reply commands.Reply, already []table.UserID) (commands.Reply, error) {
	if !reply.Private {
		e.CallOn(&reply, already)
		return reply, nil
	}
	var call commands.Reply
	e.CallOn(&call, already)
	if len(call.Ping) == 0 {
		return reply, nil
	}
	return reply, e.c.Post(e.c.Channel, call.Message)
}

var legendaryOption = &commands.Option{
	Name: "legendary", Description: "Fight on the legendary plane, where every roll is on d30", Type: commands.Flag,
}

var startCommand = &commands.Command{
	Name: "combat start", Description: "Start a fight in this channel", Example: "/combat start",
	Options: []*commands.Option{legendaryOption, partyOption}, Uses: arena.Uses,
	Access: commands.GMs, Mode: commands.Plays, Run: commands.With(open, (*encounter).runStart),
}

func (e *encounter) runStart() (commands.Reply, error) {
	if e.Fighting() {
		return commands.Reply{}, refusal.Newf("A fight is already going on here. See /combat status, or end it with /combat end.")
	}
	notice := e.begin(e.c.Flag(legendaryOption, false))
	party, err := e.bringParty()
	if err != nil {
		return commands.Reply{}, err
	}
	e.Save()
	advice := "GM: press Add foes on your panel, or type " + markup.Code("/combat add") + "."
	return commands.Say(opening(party), advice, notice).With(e.joinButton()), nil
}

// begin starts the fight. If that opens a session, it returns the notice of it.
func (e *encounter) begin(legendary bool) string {
	e.ID = e.c.Tx.NewID()
	e.Ascended = legendary && e.Difficulty == ""
	if e.Ascended {
		e.c.SetLegendary(true)
	}
	e.Rules.Begin(e.Fight)
	e.Stir()
	session := sitting.Load(e.c)
	session.Open()
	e.UpdateChronicle(0)
	return session.Notice
}
