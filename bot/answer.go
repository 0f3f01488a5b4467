package bot

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
)

// Discord wants a first response within three seconds.
const (
	// startWithin is when work that has not started is refused.
	startWithin = 2 * time.Second
	// deferAfter is when work that is still going gets a deferral.
	deferAfter = 2100 * time.Millisecond
)

type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data"`
}

func respond[T any](b *bot, i *interaction, kind discordgo.InteractionResponseType, data T) error {
	unlimited := discordgo.NewRatelimiter().LockBucket("")
	_, err := call(b.api, unlimited, http.MethodPost, "interactions/"+i.ID+"/"+i.Token+"/callback", &callback[T]{kind, data})
	return err
}

// deferAnswer is private, since the answer may turn out to be a refusal or a secret.
// For a control it shows nothing, and leaves that control's message open to an edit.
func (b *bot) deferAnswer(i *interaction) error {
	if i.hasSource() {
		return respond(b, i, discordgo.InteractionResponseDeferredMessageUpdate, struct{}{})
	}
	type loading struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	return respond(b, i, discordgo.InteractionResponseDeferredChannelMessageWithSource, loading{discordgo.MessageFlagsEphemeral})
}

func (b *bot) answer(raw []byte, received time.Time) {
	defer b.survive("answering")
	var i interaction
	err := json.Unmarshal(raw, &i)
	switch {
	case err != nil:
	case i.Type == discordgo.InteractionApplicationCommandAutocomplete:
		err = b.suggest(&i, received)
	default:
		err = b.run(&i, received)
	}
	if err != nil {
		b.Log.Warn("an interaction was not answered", "interaction", i.ID, "error", err)
	}
}

func (b *bot) suggest(i *interaction, received time.Time) error {
	ctx, cancel := context.WithDeadline(context.Background(), received.Add(startWithin))
	defer cancel()
	// discordgo's own type would drop an empty list, which Discord needs.
	type suggestions struct {
		Choices []choice `json:"choices"`
	}
	var found []string
	if request := i.request(b.Dispatcher.Catalog); b.tally.count(request.Caller(), received) == 0 {
		found = b.Dispatcher.Suggest(ctx, request, i.focused())
	}
	return respond(b, i, discordgo.InteractionApplicationCommandAutocompleteResult, suggestions{choicesOf(found)})
}

func (b *bot) run(i *interaction, received time.Time) error {
	lag := b.Clock.discordAt(received).Sub(timeOf(i.ID))
	age := b.ages.of(lag)
	if age > doubtfulAge {
		return b.runIfStillWanted(i, lag)
	}
	sent := received.Add(-age)
	deferral := make(chan error, 1)
	timer := time.AfterFunc(deferAfter-time.Since(sent), func() { deferral <- b.deferAnswer(i) })
	request := i.request(b.Dispatcher.Catalog)
	reply, err := b.handle(i, &request, sent)
	out := b.responseTo(i, request, !timer.Stop())
	if errors.Is(err, commands.ErrReplayed) {
		return nil
	}
	if out.begun {
		out.err = <-deferral
	}
	return out.send(reply)
}

// runIfStillWanted is for a command that seems old, as after a resume. Its user has probably seen it fail, and tried again.
// Only Discord knows for sure, whatever any clock says, and it takes a deferral only while it still waits.
func (b *bot) runIfStillWanted(i *interaction, lag time.Duration) error {
	if err := b.deferAnswer(i); err != nil {
		return fmt.Errorf("it came too late, and was not applied: %w", err)
	}
	b.ages.wasFresh(lag)
	request := i.request(b.Dispatcher.Catalog)
	reply, err := b.handle(i, &request, time.Now())
	if errors.Is(err, commands.ErrReplayed) {
		return nil
	}
	return b.responseTo(i, request, true).send(reply)
}

func (b *bot) handle(i *interaction, request *commands.Request, received time.Time) (commands.Reply, error) {
	if wait := b.tally.count(request.Caller(), received); wait > 0 {
		return commands.Refuse("That is more than I take from one person in a minute, so nothing was changed. Try again in " +
			prose.Count(int(math.Ceil(wait.Seconds())), "second") + "."), nil
	}
	if len(i.Data.Resolved.Attachments) > 0 {
		return b.handleWithFiles(i, request)
	}
	return b.dispatch(*request, received)
}

func (b *bot) dispatch(request commands.Request, ready time.Time) (commands.Reply, error) {
	ctx, cancel := context.WithDeadline(context.Background(), ready.Add(startWithin))
	defer cancel()
	reply, err := b.Dispatcher.Handle(ctx, request)
	// A server can have added the commands without the bot, and is then heard of only by its use of them.
	if reply.CampaignsChanged || (reply.ToGM && !b.roster.has(request.Server)) {
		b.registrar.hurry(ctx, request.Server)
	}
	return reply, err
}
