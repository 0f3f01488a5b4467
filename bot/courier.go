package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
)

const (
	codeThreadArchived = 50083
	// longestEditWait tells Discord's cap on editing old messages from a passing limit.
	longestEditWait = 10 * time.Second
)

// courier is Discord's commands.Courier.
type courier struct{ *bot }

func (c courier) Post(ctx context.Context, to commands.Place, message commands.Message, nonce string, sent int) (int, error) {
	for pages := c.rendererFor(to.Server).render(message, false); sent < len(pages); sent++ {
		if _, err := c.post(ctx, to, pages[sent].once(nonce+strconv.Itoa(sent))); err != nil {
			return sent, err
		}
	}
	return sent, nil
}

func (c courier) post(ctx context.Context, to commands.Place, message page) (id string, err error) {
	answer, err := limited(ctx, c.api, to.Channel, http.MethodPost, "channels/"+to.Channel+"/messages", &message)
	if err != nil {
		return "", classify(err, "Send Messages"+prose.If(len(message.Attachments) > 0, " or Attach Files"))
	}
	var posted struct{ ID string }
	if err := json.Unmarshal(answer, &posted); err != nil {
		return "", fmt.Errorf("read the posted message: %w", err)
	}
	return posted.ID, nil
}

func (c courier) Show(ctx context.Context, to commands.Place, id string, message commands.Message, nonce string) (string, error) {
	tracker := c.rendererFor(to.Server).renderTracker(message)
	if id == "" {
		return c.post(ctx, to, tracker.once(nonce))
	}
	edit := tracker.asEdit()
	_, err := limited(ctx, c.api, to.Channel, http.MethodPatch, "channels/"+to.Channel+"/messages/"+id, &edit)
	if limit, ok := errors.AsType[*rateLimit](err); ok && !limit.Global && limit.wait() > longestEditWait {
		return id, commands.ErrGone
	}
	return id, classify(err, "View Channel")
}

func (c courier) Pin(ctx context.Context, to commands.Place, id string, pinned bool) error {
	method := http.MethodDelete
	if pinned {
		method = http.MethodPut
	}
	// discordgo's own call uses the deprecated route.
	_, err := limited(ctx, c.api, to.Channel, method, "channels/"+to.Channel+"/messages/pins/"+id, nothing)
	return classify(err, "Pin Messages")
}

// classify sorts Discord's errors into those that a new message mends, those that last, and those that pass.
func classify(err error, permission string) error {
	switch status, code := rejection(err); {
	case code == discordgo.ErrCodeUnknownMessage || code == codeThreadArchived:
		return fmt.Errorf("%w: %w", commands.ErrGone, err)
	case code == discordgo.ErrCodeMissingPermissions:
		return &commands.UndeliverableError{Reason: "I lack the " + permission + " permission there."}
	case code == discordgo.ErrCodeMissingAccess:
		return &commands.UndeliverableError{Reason: "I cannot see that channel."}
	case code == discordgo.ErrCodeUnknownChannel:
		return &commands.UndeliverableError{Reason: "that channel is gone."}
	case code == discordgo.ErrCodeMaximumPinsReached:
		return &commands.UndeliverableError{Reason: "it has as many pins as Discord allows."}
	case status >= http.StatusBadRequest && status < http.StatusInternalServerError && status != http.StatusUnauthorized:
		return &commands.UndeliverableError{Reason: fmt.Sprintf("Discord refused it (error %d).", code)}
	default:
		return err
	}
}
