package commands

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// ErrReplayed means that a request has been applied before, and needs no second answer.
var ErrReplayed = storage.ErrReplayed

// A Dispatcher runs requests and due jobs against a store. It is safe for concurrent use.
type Dispatcher struct {
	Catalog *Catalog
	Store   *storage.Store
	Clock   func() time.Time
	// Dice is only ever used by the one writer. If it has an Err method, an error there refuses the command.
	Dice dice.Source
	Log  *slog.Logger

	// carried has the nonces of the notices that are on their way with a reply.
	carried sync.Map
}

// Handle runs a request, and returns once its changes are on disk. If ctx ends
// before the work starts, it is refused. The only error is ErrReplayed.
func (d *Dispatcher) Handle(ctx context.Context, request Request) (Reply, error) {
	reply, err := d.answer(ctx, request)
	if err == nil && request.Back != "" {
		reply = d.leadBack(ctx, request, reply)
	}
	return reply, err
}

func (d *Dispatcher) answer(ctx context.Context, request Request) (Reply, error) {
	command := d.Catalog.Command(request.Command)
	if command == nil {
		return Refuse("I do not know that command. See /help."), nil
	}
	if request.Invite != "" && !command.Portable {
		return Refuse(mustBeAdded(request.Invite)), nil
	}
	source := request.Route
	command = cmp.Or(command.question(&request), command)
	var err error
	request.Args, err = command.readArgs(request.Args)
	if err != nil {
		reply := Refuse(err.Error())
		reply.Text += "\nFor example: " + markup.Code(command.Example)
		return reply, nil
	}
	request.UserName = markup.Clean(request.UserName)

	if command.Prepare != nil {
		command, err = d.prepare(ctx, request, *command)
		if err != nil {
			return d.explain(request.Command, err), nil
		}
		// The work has started, however long that took.
		ctx = context.WithoutCancel(ctx)
	}
	transact := d.Store.WriteFor
	if command.Mode == Reads {
		transact = d.Store.ReadFor
	}
	var reply Reply
	var parked []storage.Post
	var toGM bool
	err = transact(ctx, request.Caller(), func(tx *storage.Tx) (err error) {
		c := d.newContext(tx, request, command.Mode)
		c.enterChannel()
		if c.IsGM() {
			parked = tx.ParkedPosts(maxNotices)
		}
		reply, err = d.run(c, command)
		toGM = c.IsGM()
		if err != nil && request.ID != "" && tx.Recorded(request.ID) {
			return ErrReplayed
		}
		return err
	})
	if err == nil && reply.Later != nil {
		reply, err = later(ctx, request.Caller(), reply.Later)
	}
	switch {
	case errors.Is(err, ErrReplayed):
		return Reply{}, ErrReplayed
	case err != nil:
		return d.explain(command.Name, err), nil
	case reply.Form == nil:
		if command.Mode == Reads && !slices.ContainsFunc(request.Args, Arg.isFile) {
			reply.Source = new(source)
		}
		reply.Notices, reply.ToGM = d.claim(parked), toGM
	}
	return reply, nil
}

func mustBeAdded(invite string) string {
	return "Here I can only roll dice, give odds and look things up. For the rest, a server's manager must add me to it: " + invite
}

// NoCampaign refuses what needs a campaign in a channel that has none.
func (c *Context) NoCampaign() error {
	if c.Invite != "" {
		return refusal.Newf("%s", mustBeAdded(c.Invite))
	}
	refused := refusal.Newf("This channel has no campaign. Start one with /campaign new, or try /campaign sample.")
	if !c.Manager {
		return refused
	}
	starts := []Button{{Label: "New campaign", Route: To("campaign new").Asking(), Main: true}}
	for _, game := range c.Catalog.Games {
		starts = append(starts, Button{Label: "Try " + game.Title(), Route: To("campaign sample", Arg{Name: "game", Value: game.ID()})})
	}
	return Offering(refused, starts...)
}

// prepare returns a copy of a command whose Run is ready for one request.
func (d *Dispatcher) prepare(ctx context.Context, request Request, command Command) (*Command, error) {
	err := d.Store.ReadFor(ctx, request.Caller(), func(tx *storage.Tx) error {
		c := d.newContext(tx, request, Reads)
		c.enterChannel()
		command.Run = command.Prepare(c)
		return nil
	})
	return &command, err
}

func (d *Dispatcher) newContext(tx *storage.Tx, request Request, mode Mode) *Context {
	c := &Context{Request: request, Catalog: d.Catalog, Now: d.now(), Tx: tx, Game: d.Catalog.Games[0]}
	if mode != Reads {
		c.drawn.source = d.Dice
		c.Dice = &c.drawn
	}
	return c
}

// now is as fine as the database keeps time.
func (d *Dispatcher) now() time.Time { return d.Clock().UTC().Truncate(time.Millisecond) }

func (d *Dispatcher) run(c *Context, command *Command) (Reply, error) {
	if err := c.allow(command); err != nil {
		return Reply{}, err
	}
	wasGM := c.IsGM()
	reply, err := command.Run(c)
	err = c.asQuestion(err)
	if command.Mode == Reads {
		return c.screenReading(reply), err
	}
	if err == nil && !wasGM {
		err = c.guard(&reply)
	}
	if err == nil {
		reply, err = c.screenReply(reply)
	}
	for _, option := range command.Options {
		if option.Type == User {
			c.Tx.Meet(table.UserID(c.Text(option)))
		}
	}
	c.Marks |= command.Mode.marks()
	if wasGM {
		c.Marks |= storage.Final
	}
	err = d.finish(c, reply, err, command.Mode == Rolls)
	reply.Mail, reply.CampaignsChanged = c.mail, c.campaignsChanged
	return reply, err
}

func (c *Context) allow(command *Command) error {
	switch {
	case command.Access != Anyone && c.Campaign == nil:
		return c.NoCampaign()
	case command.Access == GMs && !c.IsGM():
		return refusal.Newf("Only a GM of %s can use /%s.", c.Campaign.Name, command.Name)
	}
	return nil
}

// explain words an error for the user, who never sees an internal one.
func (d *Dispatcher) explain(command string, err error) Reply {
	switch {
	case refusal.Is(err):
		return refuse(err)
	case errors.Is(err, storage.ErrBusy):
		d.Log.Warn("too busy for a command", "command", command, "cause", err)
		return Refuse("I could not get to that in time, so nothing was changed. Please try again.")
	case errors.Is(err, storage.ErrDisk):
		d.Log.Error("a command could not be stored", "command", command, "error", err)
		return Refuse("My host's disk is full or failing, so nothing was changed. Please tell whoever runs me.")
	default:
		d.Log.Error("a command failed", "command", command, "error", err)
		return Refuse("Something went wrong on my side, so nothing was changed. The details are in my host's log.")
	}
}

// Suggest completes the value of the focused option. It offers nothing to someone who may not use the command.
func (d *Dispatcher) Suggest(ctx context.Context, request Request, focused Arg) []string {
	command := d.Catalog.Command(request.Command)
	if command == nil {
		return nil
	}
	option := command.Option(focused.Name)
	if option == nil || option.Suggest == nil || len(focused.Value) > usualLength {
		return nil
	}
	// While one option is being typed, others may be missing or wrong.
	request.Args, _ = command.readArgs(request.Args)
	var suggestions []string
	err := d.Store.ReadFor(ctx, request.Caller(), func(tx *storage.Tx) error {
		c := d.newContext(tx, request, Reads)
		c.enterChannel()
		if c.allow(command) == nil {
			c.dropSecretsOfPlayer()
			suggestions = option.Suggest(c, markup.Clean(focused.Value))
		}
		return nil
	})
	if err != nil {
		d.Log.Error("autocomplete failed", "command", command.Name, "error", err)
		return nil
	}
	return suggestions[:min(len(suggestions), MaxSuggestions)]
}
