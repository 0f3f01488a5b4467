package discordtest

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"time"
)

const (
	discordEpochMillis = 1420070400000
	botName            = "Lawspeaker"
)

// botID is also the application's id, as it is for any bot made today.
var botID = stableID(botName)

// ID is the snowflake of a user, guild, channel or role, and is the same in every run.
// If several guilds have a channel of one name, this is the id of the first to be used.
func (s *Server) ID(name string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.remember(name)
}

// Name is the reverse of ID. An id that it has not given out comes back unchanged.
func (s *Server) Name(id string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.nameOf(id)
}

func (s *Server) remember(name string) string {
	id := stableID(name)
	s.names[id] = name
	return id
}

func (s *Server) nameOf(id string) string {
	if name, ok := s.names[id]; ok {
		return name
	}
	return id
}

// stableID gives snowflakes dated 2016 to 2024, which have 18 or 19 digits.
func stableID(name string) string {
	sum := sha256.Sum256([]byte(name))
	return strconv.FormatUint(2e17+binary.BigEndian.Uint64(sum[:])%1e18, 10)
}

// now is Discord's time.
func (s *Server) now() time.Time { return time.Now().Add(time.Duration(s.skew.Load())) }

func idAt(t time.Time) uint64 { return uint64(t.UnixMilli()-discordEpochMillis) << 22 }

func (s *Server) newID() string {
	s.lastID = max(s.lastID+1, idAt(s.now()))
	return strconv.FormatUint(s.lastID, 10)
}

func isUnsigned(text string) bool {
	_, err := strconv.ParseUint(text, 10, 64)
	return err == nil
}
