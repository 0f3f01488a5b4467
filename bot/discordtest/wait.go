package discordtest

import "time"

// connectTimeout is generous because a bot may have to start, or to back off, on a busy machine.
const connectTimeout = 90 * time.Second

// WaitFor returns once done reports true, and ends the test if that takes longer than timeout.
// It asks again after every request and gateway change. done may call the Server's methods.
func (s *Server) WaitFor(what string, timeout time.Duration, done func() bool) {
	s.t.Helper()
	expired := time.After(timeout)
	for {
		changed := s.nextChange()
		if done() {
			return
		}
		select {
		case <-changed:
		case <-expired:
			if !done() {
				s.t.Fatalf("discordtest: waited %v for %s", timeout, what)
			}
			return
		}
	}
}

// WaitReady returns once a bot is connected and commands are registered.
func (s *Server) WaitReady() {
	s.t.Helper()
	s.WaitFor("a bot to connect and register its commands", connectTimeout, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.connected() && len(s.commands) > 0
	})
}

// WaitGone returns once no bot is connected.
func (s *Server) WaitGone() {
	s.t.Helper()
	s.WaitFor("the bot to disconnect", connectTimeout, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.sockets) == 0
	})
}

func (s *Server) nextChange() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.changed == nil {
		s.changed = make(chan struct{})
	}
	return s.changed
}

// unlockAndWake ends a change to the state.
func (s *Server) unlockAndWake() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
	s.mu.Unlock()
}

func waitUntil(done <-chan struct{}, deadline time.Time) {
	timer := time.NewTimer(time.Until(deadline))
	defer timer.Stop()
	select {
	case <-done:
	case <-timer.C:
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
