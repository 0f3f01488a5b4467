package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
)

// A scheduledEvent is an external one, since a session is in a text channel.
type scheduledEvent struct {
	ID          string                                      `json:"id,omitempty"`
	Name        string                                      `json:"name"`
	Description string                                      `json:"description"`
	Start       time.Time                                   `json:"scheduled_start_time"`
	End         time.Time                                   `json:"scheduled_end_time"`
	Privacy     discordgo.GuildScheduledEventPrivacyLevel   `json:"privacy_level"`
	Type        discordgo.GuildScheduledEventEntityType     `json:"entity_type"`
	Place       discordgo.GuildScheduledEventEntityMetadata `json:"entity_metadata"`
}

const eventPermission = "Create Events"

func (c courier) Schedule(ctx context.Context, to commands.Place, id string, event *commands.Event) (string, error) {
	path := "guilds/" + to.Server + "/scheduled-events"
	if event == nil {
		_, err := limited(ctx, c.api, path+to.Channel, http.MethodDelete, path+"/"+id, nothing)
		if isUnknownEvent(err) {
			return "", nil
		}
		return "", classify(err, eventPermission)
	}
	wanted := scheduledEvent{
		Name: event.Name, Description: event.Description, Start: event.Start, End: event.End,
		Privacy: discordgo.GuildScheduledEventPrivacyLevelGuildOnly, Type: discordgo.GuildScheduledEventEntityTypeExternal,
		Place: discordgo.GuildScheduledEventEntityMetadata{Location: "https://discord.com/channels/" + to.Server + "/" + to.Channel},
	}
	if id != "" {
		// One that somebody has deleted is made anew.
		if _, err := limited(ctx, c.api, path+to.Channel, http.MethodPatch, path+"/"+id, &wanted); !isUnknownEvent(err) {
			return id, classify(err, eventPermission)
		}
	}
	return c.createEvent(ctx, path, path+to.Channel, wanted)
}

// createEvent looks for the event first. This route takes no nonce, and an earlier attempt may have lost only its answer.
func (c courier) createEvent(ctx context.Context, path, bucket string, wanted scheduledEvent) (string, error) {
	answer, err := limited(ctx, c.api, bucket, http.MethodGet, path, nothing)
	if err != nil {
		return "", classify(err, eventPermission)
	}
	var existing []scheduledEvent
	if err := json.Unmarshal(answer, &existing); err != nil {
		return "", fmt.Errorf("read the scheduled events: %w", err)
	}
	for _, each := range existing {
		if each.Place == wanted.Place && each.Name == wanted.Name && each.Start.Equal(wanted.Start) {
			return each.ID, nil
		}
	}
	answer, err = limited(ctx, c.api, bucket, http.MethodPost, path, &wanted)
	if err != nil {
		return "", classify(err, eventPermission)
	}
	if err := json.Unmarshal(answer, &wanted); err != nil {
		return "", fmt.Errorf("read the new scheduled event: %w", err)
	}
	return wanted.ID, nil
}

func isUnknownEvent(err error) bool {
	_, code := rejection(err)
	return code == discordgo.ErrCodeUnknownGuildScheduledEvent
}
