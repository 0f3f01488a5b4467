package bot

import (
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
)

// followUpWait is how long the later pages of one answer wait for rate limits, all told.
const followUpWait = 2 * time.Minute

// A response is the answer to one interaction, on its way page by page.
type response struct {
	*bot
	to      *interaction
	request commands.Request
	// deferred means that a private placeholder stands for the first response.
	deferred bool
	// err is the first failure. Nothing is sent after it.
	err error

	// The follow-ups of one interaction share a bucket.
	limits *discordgo.RateLimiter
	waited time.Duration
}

func (r *response) send(reply commands.Reply) error {
	if reply.Mail {
		defer offer(r.mail, struct{}{})
	}
	if reply.Form != nil {
		if !r.deferred && r.to.Type != discordgo.InteractionModalSubmit {
			return respond(r.bot, r.to, discordgo.InteractionResponseModal, renderForm(reply.Form))
		}
		// A form can only be a first response, and never to another form.
		reply = commands.Whisper(reply.Form.Title + ": there is something to fill in.").
			With(commands.Button{Label: "Open the form", Route: reply.Form.Route, Main: true})
	}
	sent := r.sendPages(reply)
	lost := r.repost(reply, sent)
	for _, notice := range reply.Notices {
		r.followUp(render(notice.Message, true))
		r.Dispatcher.Settle(notice, r.err == nil)
	}
	if reply.ToGM {
		r.warnOfPermissions()
	}
	return errors.Join(r.err, lost)
}

// sendPages returns how many of them arrived.
func (r *response) sendPages(reply commands.Reply) (sent int) {
	pages := render(reply.Message, reply.Private)
	switch {
	case r.deferred && !reply.Private:
		// Until the placeholder is filled in, Discord would put a public follow-up there.
		r.fillIn(render(commands.Message{Text: "Done."}, true)[0])
		return r.followUp(pages)
	case r.deferred:
		r.fillIn(pages[0])
	case reply.Private && !reply.Refused && r.to.Message.Flags&discordgo.MessageFlagsEphemeral != 0:
		r.err = respond(r.bot, r.to, discordgo.InteractionResponseUpdateMessage, pages[0].asEdit())
	default:
		r.err = respond(r.bot, r.to, discordgo.InteractionResponseChannelMessageWithSource, pages[0])
	}
	if r.err != nil {
		return 0
	}
	return 1 + r.followUp(pages[1:])
}

// repost has the rest of a public reply posted in its channel, since its command has committed.
func (r *response) repost(reply commands.Reply, sent int) error {
	_, code := rejection(r.err)
	if r.err == nil || reply.Private || r.to.botIsAbsent() || code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return nil
	}
	defer offer(r.mail, struct{}{})
	return r.Dispatcher.Repost(r.request, reply.Message, sent)
}

func (r *response) fillIn(first page) {
	r.byWebhook(http.MethodPatch, "/messages/@original", first.asEdit())
}

func (r *response) followUp(pages []page) (sent int) {
	for _, each := range pages {
		r.byWebhook(http.MethodPost, "", each)
		if r.err == nil {
			sent++
		}
	}
	return sent
}

// byWebhook waits for the bucket, and waits out a 429. After any other failure the page may have arrived, so it is not sent again.
func (r *response) byWebhook(method, path string, message page) {
	if r.limits == nil {
		r.limits = discordgo.NewRatelimiter()
	}
	for r.err == nil {
		_, r.err = call(r.api, r.limits.LockBucket(""), method, "webhooks/"+r.to.Application+"/"+r.to.Token+path, &message)
		limit, limited := errors.AsType[*rateLimit](r.err)
		if !limited || r.waited+limit.wait() > followUpWait {
			return
		}
		r.waited += limit.wait()
		r.err = nil
		time.Sleep(limit.wait())
	}
}
