package discordtest

import (
	"fmt"
	"strconv"
	"time"
)

// identifyInterval is enforced between shards only, so that tests can restart a bot at once.
const identifyInterval = 5 * time.Second

// RequireShards ends every session, and from then on admits only bots that connect with this many shards.
func (s *Server) RequireShards(count int) {
	s.mu.Lock()
	defer s.unlockAndWake()
	for sock := range s.sockets {
		s.hangUp(sock, closeShardingRequired)
	}
	s.sessions = make([]*session, count)
}

// admit returns the shard that an Identify is for.
func (s *Server) admit(given []int) (int, *closure) {
	if given == nil {
		given = []int{0, 1}
	}
	count, last := len(s.sessions), s.identifiedAt
	switch s.identifiedAt = time.Now(); {
	case len(given) != 2 || given[0] < 0 || given[0] >= given[1] || given[1] > count:
		return 0, &closure{closeBadShard, fmt.Sprintf("%v is not a shard of %d", given, count)}
	case given[1] < count:
		return 0, &closure{code: closeShardingRequired}
	case count > 1 && time.Since(last) < identifyInterval:
		return 0, &closure{closeRateLimited, "two shards identified within 5 seconds"}
	}
	return given[0], nil
}

// shardOf gives 0 for a DM.
func (s *Server) shardOf(guild string) int {
	if guild == "" || len(s.sessions) == 1 {
		return 0
	}
	id, _ := strconv.ParseUint(stableID(guild), 10, 64)
	return int(id >> 22 % uint64(len(s.sessions)))
}

func (s *Server) sessionOf(guild string) *session { return s.sessions[s.shardOf(guild)] }
