package bot

import (
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"
)

const interactionEvent = "INTERACTION_CREATE"

type guild struct {
	ID string `json:"id"`
	// Unavailable marks an outage, as opposed to a removal.
	Unavailable bool      `json:"unavailable"`
	JoinedAt    time.Time `json:"joined_at"`
}

// receive runs on the gateway's own goroutine, and so only hands events on.
func (b *bot) receive(from shard, event *discordgo.Event) {
	var err error
	switch event.Type {
	case interactionEvent:
		received := time.Now()
		b.closing.RLock()
		defer b.closing.RUnlock()
		if !b.closed {
			b.answering.Go(func() { b.answer(event.RawData, received) })
		}
	case "READY":
		var ready struct {
			Application struct{ ID string }
			Guilds      []guild
		}
		if err = json.Unmarshal(event.RawData, &ready); err == nil {
			b.Log.Info("connected to Discord", "shard", from.id, "servers", len(ready.Guilds))
			b.roster.replace(from, ready.Guilds)
			for _, server := range ready.Guilds {
				b.registrar.add(server.ID, time.Time{})
			}
			offer(b.registrar.applications, ready.Application.ID)
		}
	case "GUILD_CREATE", "GUILD_DELETE":
		var server guild
		if err = json.Unmarshal(event.RawData, &server); err == nil {
			b.noteServer(server, event.Type == "GUILD_CREATE")
		}
	}
	if err != nil {
		b.Log.Error("an event could not be read", "event", event.Type, "error", err)
	}
}

func (b *bot) noteServer(server guild, arrived bool) {
	if !b.roster.has(server.ID) {
		server.JoinedAt = b.Clock.Now()
	}
	b.roster.note(server.ID, arrived || server.Unavailable)
	if arrived {
		b.registrar.add(server.ID, server.JoinedAt)
	}
}

// offer sends unless something is already waiting.
func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}
