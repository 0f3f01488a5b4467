package bot

import (
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
)

// followUpWait is how long the later pages of one answer wait for rate limits, all told.
const followUpWait = 2 * time.Minute

// doneText stands where Discord needs a message and there is nothing to say.
const doneText = "Done."

// A response is the answer to one interaction, on its way page by page.
type response struct {
	*bot
	renderer
	to      *interaction
	request commands.Request
	// begun means that Discord has had its first response, which may have been a deferral. The rest goes by webhook.
	begun bool
	// loading means that a private placeholder waits to be filled in.
	loading bool
	// err is the first failure. Nothing is sent after it.
	err error
	// The follow-ups of one interaction share a bucket.
	limits *discordgo.RateLimiter
	waited time.Duration
}

func (b *bot) responseTo(i *interaction, request commands.Request, deferred bool) *response {
	return &response{
		bot: b, renderer: b.rendererFor(request.Server), to: i, request: request, begun: deferred, loading: deferred && !i.hasSource(),
	}
}

func (r *response) send(reply commands.Reply) error {
	if reply.Mail {
		defer offer(r.mail, struct{}{})
	}
	if reply.Form != nil {
		if !r.begun && r.to.Type != discordgo.InteractionModalSubmit {
			return respond(r.bot, r.to, discordgo.InteractionResponseModal, renderForm(reply.Form))
		}
		reply = r.inviteTo(reply.Form)
	}
	if reply.Refused {
		reply.Text = r.markCommands(reply.Text)
	}
	sent := r.sendReply(reply)
	lost := r.repost(reply, sent)
	for _, notice := range reply.Notices {
		r.sendPages(r.render(notice.Message, true))
		r.Dispatcher.Settle(notice, r.err == nil)
	}
	if reply.ToGM {
		r.warnOfPermissions()
	}
	return errors.Join(r.err, lost)
}

// inviteTo stands in for a form, which can only be a first response, and never to another form.
func (r *response) inviteTo(form *commands.Form) commands.Reply {
	// The form's own route would run a command that needs none of its fields.
	opening := r.request.Route
	if r.to.Type == discordgo.InteractionModalSubmit {
		opening = form.Route
	}
	return commands.Whisper(form.Title + ": there is something to fill in.").
		With(commands.Button{Label: "Open the form", Route: opening, Main: true})
}

// sendReply brings up to date the message whose control was used, and returns how many pages of a public reply arrived.
func (r *response) sendReply(reply commands.Reply) (sent int) {
	onPanel := r.to.Message.isPrivate()
	switch {
	case onPanel && reply.Private && !reply.Refused:
		r.replaceSource(reply.Message)
		return 0
	case onPanel && reply.Panel != nil:
		r.replaceSource(*reply.Panel)
	case reply.Spent:
		if edit, ok := r.to.Message.retiring(r.request.Route, reply); ok {
			r.updateSource(edit)
		}
	}
	if reply.Private {
		r.sendPages(r.renderPrivate(reply.Message, 0))
		return 0
	}
	if r.loading {
		// Until the placeholder is filled in, Discord would put a public follow-up there.
		r.sendPages(r.render(commands.Message{Text: doneText}, true))
	}
	sent = r.sendPages(r.render(reply.Message, false))
	if reply.Panel != nil && !onPanel {
		r.sendPages(r.renderPrivate(*reply.Panel, 0))
	}
	return sent
}

// replaceSource puts a message in place of the private one whose control was used, or after it if that fails.
func (r *response) replaceSource(message commands.Message) {
	if r.to.Message.isCard() {
		message = asCard(message)
	}
	pages := r.renderPrivate(message, bookmarkIn(r.to.Data.CustomID))
	if r.updateSource(pages[0].asEdit()) {
		pages = pages[1:]
	}
	r.sendPages(pages)
}

// updateSource reports whether it succeeded. If Discord refuses, as when the message is gone, the rest of the answer still goes.
func (r *response) updateSource(edit page) bool {
	if r.err != nil {
		return false
	}
	if r.begun {
		r.byWebhook(http.MethodPatch, "/messages/@original", edit)
	} else {
		r.err = respond(r.bot, r.to, discordgo.InteractionResponseUpdateMessage, edit)
		r.begun = r.err == nil
	}
	if _, code := rejection(r.err); code == discordgo.ErrCodeUnknownMessage || code == discordgo.ErrCodeInvalidFormBody {
		r.Log.Warn("a message was not updated", "error", r.err)
		r.err = nil
		return false
	}
	return r.err == nil
}

// sendPages makes a new message of each, and returns how many arrived.
func (r *response) sendPages(pages []page) (sent int) {
	for _, each := range pages {
		switch {
		case r.err != nil:
		case r.loading:
			r.byWebhook(http.MethodPatch, "/messages/@original", each.asEdit())
		case r.begun:
			r.followUp(each)
		default:
			r.err = respond(r.bot, r.to, discordgo.InteractionResponseChannelMessageWithSource, each)
		}
		r.begun, r.loading = true, false
		if r.err == nil {
			sent++
		}
	}
	return sent
}

// followUp adds a card's files by an edit, since Discord may not take them with a follow-up.
func (r *response) followUp(message page) {
	if !message.isCard() || len(message.Attachments) == 0 {
		r.byWebhook(http.MethodPost, "", message)
		return
	}
	answer := r.byWebhook(http.MethodPost, "", message.onlyText())
	var posted sentMessage
	if r.err == nil {
		r.err = json.Unmarshal(answer, &posted)
	}
	r.byWebhook(http.MethodPatch, "/messages/"+posted.ID, message.asEdit())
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

// byWebhook waits for the bucket, and waits out a 429. After any other failure the page may have arrived, so it is not sent again.
func (r *response) byWebhook(method, path string, message page) (answer []byte) {
	if r.limits == nil {
		r.limits = discordgo.NewRatelimiter()
	}
	for r.err == nil {
		answer, r.err = call(r.api, r.limits.LockBucket(""), method, "webhooks/"+r.to.Application+"/"+r.to.Token+path, &message)
		limit, limited := errors.AsType[*rateLimit](r.err)
		if !limited || r.waited+limit.wait() > followUpWait {
			break
		}
		r.waited += limit.wait()
		r.err = nil
		time.Sleep(limit.wait())
	}
	return answer
}
