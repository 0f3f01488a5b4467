package discordtest

import "time"

// StartHurried shortens the deadlines that are not zero, so that a test need not sit them out.
func StartHurried(t T, respond, fill, token, heartbeat time.Duration) *Server {
	or := func(d time.Duration) time.Duration {
		if d == 0 {
			return time.Minute
		}
		return d
	}
	return start(t, deadlines{or(respond), or(fill), or(token), or(heartbeat)})
}
