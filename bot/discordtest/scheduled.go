package discordtest

import (
	"encoding/json"
	"net/http"
	"slices"
	"time"
)

const (
	maxScheduledEvents = 100
	guildOnly          = 2
	externalEvent      = 3
)

var (
	unknownEvent  = refuse(http.StatusNotFound, 10070, "Unknown Guild Scheduled Event")
	tooManyEvents = refuse(http.StatusBadRequest, 30038, "Maximum number of uncompleted guild scheduled events reached")
)

// A ScheduledEvent is an entry in a guild's calendar. The stand-in knows only external ones.
type ScheduledEvent struct {
	ID          string    `json:"id"`
	GuildID     string    `json:"guild_id"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Start       time.Time `json:"scheduled_start_time"`
	End         time.Time `json:"scheduled_end_time"`
	Privacy     int       `json:"privacy_level"`
	Type        int       `json:"entity_type"`
	Metadata    struct {
		Location string `json:"location"`
	} `json:"entity_metadata"`
}

// ScheduledEvents lists a guild's, oldest first.
func (s *Server) ScheduledEvents(guild string) []ScheduledEvent {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.eventsOf(s.remember(guild))
}

// DeleteScheduledEvent does so as a guild's manager would.
func (s *Server) DeleteScheduledEvent(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.scheduled = slices.DeleteFunc(s.scheduled, func(event ScheduledEvent) bool { return event.ID == id })
}

func (s *Server) eventsOf(guildID string) []ScheduledEvent {
	all := append([]ScheduledEvent{}, s.scheduled...)
	return slices.DeleteFunc(all, func(event ScheduledEvent) bool { return event.GuildID != guildID })
}

func (s *Server) inGuild(handle handler) handler {
	return func(r *request) ([]byte, *refusal) {
		if name := s.names[r.PathValue("guild")]; !slices.Contains(s.guilds, name) || s.strangers[name] {
			return nil, missingAccess.blameless()
		}
		return handle(r)
	}
}

func (s *Server) getEvents(r *request) ([]byte, *refusal) {
	return encode(s.eventsOf(r.PathValue("guild"))), nil
}

func (s *Server) postEvent(r *request) ([]byte, *refusal) {
	event, refused := revised(r, ScheduledEvent{})
	if refused != nil {
		return nil, refused
	}
	event.ID, event.GuildID = s.newID(), r.PathValue("guild")
	if len(s.eventsOf(event.GuildID)) >= maxScheduledEvents {
		return nil, tooManyEvents.blameless()
	}
	s.scheduled = append(s.scheduled, event)
	return encode(event), nil
}

func (s *Server) onEvent(handle func(r *request, at int) ([]byte, *refusal)) handler {
	return s.inGuild(func(r *request) ([]byte, *refusal) {
		at := slices.IndexFunc(s.scheduled, func(event ScheduledEvent) bool {
			return event.ID == r.PathValue("event") && event.GuildID == r.PathValue("guild")
		})
		if at < 0 {
			return nil, unknownEvent.blameless()
		}
		return handle(r, at)
	})
}

func (s *Server) patchEvent(r *request, at int) ([]byte, *refusal) {
	event, refused := revised(r, s.scheduled[at])
	if refused != nil {
		return nil, refused
	}
	s.scheduled[at] = event
	return encode(event), nil
}

func (s *Server) deleteEvent(_ *request, at int) ([]byte, *refusal) {
	s.scheduled = slices.Delete(s.scheduled, at, at+1)
	return nil, nil
}

// revised does not ask for a start in the future, as Discord does, since a test's bot has a clock of its own.
func revised(r *request, event ScheduledEvent) (ScheduledEvent, *refusal) {
	if err := json.Unmarshal(r.json, &event); err != nil {
		return event, invalidBody.because("the body is no scheduled event: %v", err)
	}
	body := rootField()
	body.at("name").length(event.Name, 1, 100)
	body.at("description").length(event.Description, 0, 1000)
	body.at("privacy_level").require(event.Privacy == guildOnly, "is not GUILD_ONLY")
	body.at("entity_type").require(event.Type == externalEvent, "is not EXTERNAL")
	body.at("entity_metadata").at("location").length(event.Metadata.Location, 1, 100)
	body.at("scheduled_start_time").require(!event.Start.IsZero(), "is required")
	body.at("scheduled_end_time").require(event.End.After(event.Start), "is not after the start")
	return event, r.verdict(body)
}
