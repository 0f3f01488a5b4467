package bot

import (
	"context"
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
	return byToken(b.api, http.MethodPost, "interactions/"+i.ID+"/"+i.Token+"/callback", &callback[T]{kind, data})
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
	if request := i.request(); b.tally.count(request.Caller(), received) == 0 {
		found = b.Dispatcher.Suggest(ctx, request, i.focused())
	}
	return respond(b, i, discordgo.InteractionApplicationCommandAutocompleteResult, suggestions{choicesOf(found)})
}

func (b *bot) run(i *interaction, received time.Time) error {
	// The deferral is private, since the answer may turn out to be a refusal or a secret.
	deferral := make(chan error, 1)
	timer := time.AfterFunc(deferAfter-time.Since(received), func() {
		type loading struct {
			Flags discordgo.MessageFlags `json:"flags"`
		}
		deferral <- respond(b, i, discordgo.InteractionResponseDeferredChannelMessageWithSource, loading{discordgo.MessageFlagsEphemeral})
	})
	request := i.request()
	reply, replayed := b.handle(i, &request, received)
	deferred := !timer.Stop()
	if replayed != nil {
		return nil
	}
	if reply.Mail {
		defer offer(b.mail, struct{}{})
	}
	var err error
	if !deferred {
		err = b.replyAtOnce(i, reply)
	} else if err = <-deferral; err == nil {
		err = b.replyLate(i, reply)
	}
	if _, code := rejection(err); err != nil && !reply.Private && code != discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		defer offer(b.mail, struct{}{})
		if lost := b.Dispatcher.Repost(request, reply.Message); lost != nil {
			return lost
		}
	}
	return err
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
	return b.Dispatcher.Handle(ctx, request)
}

func (b *bot) replyAtOnce(i *interaction, reply commands.Reply) error {
	if reply.Form != nil {
		return respond(b, i, discordgo.InteractionResponseModal, renderForm(reply.Form))
	}
	pages, kind := render(reply.Message, reply.Private), discordgo.InteractionResponseChannelMessageWithSource
	if reply.Private && !reply.Refused && i.Message.Flags&discordgo.MessageFlagsEphemeral != 0 {
		kind, pages[0] = discordgo.InteractionResponseUpdateMessage, pages[0].asEdit()
	}
	if err := respond(b, i, kind, pages[0]); err != nil {
		return err
	}
	return b.followUp(i, pages[1:], reply.Notices)
}

// replyLate fills in the private deferral first. Until then, Discord would put a public follow-up there.
func (b *bot) replyLate(i *interaction, reply commands.Reply) error {
	if reply.Form != nil {
		reply = commands.Refuse("That took too long for its form to open. Please try again.")
	}
	pages := render(reply.Message, reply.Private)
	if !reply.Private {
		pages = append(render(commands.Message{Text: "Done."}, true), pages...)
	}
	if err := byToken(b.api, http.MethodPatch, i.webhook()+"/messages/@original", new(pages[0].asEdit())); err != nil {
		return err
	}
	return b.followUp(i, pages[1:], reply.Notices)
}

func (b *bot) followUp(i *interaction, pages []page, notices []commands.Message) error {
	for _, notice := range notices {
		pages = append(pages, render(notice, true)...)
	}
	for _, each := range pages {
		if err := byToken(b.api, http.MethodPost, i.webhook(), &each); err != nil {
			return err
		}
	}
	return nil
}

func (i *interaction) webhook() string { return "webhooks/" + i.Application + "/" + i.Token }
