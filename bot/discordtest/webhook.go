package discordtest

import "time"

const maxGuestFollowUps = 5

func (s *Server) routedInteraction(r *request) (*interaction, *refusal) {
	switch i := s.interactions[r.PathValue("token")]; {
	case i == nil || i.kind == autocomplete:
		return nil, unknownWebhook.because("no interaction has a webhook with this token")
	case i.response == 0 && i.excused:
		return nil, unknownWebhook.blameless()
	case i.response == 0:
		return nil, unknownWebhook.because("the interaction has had no first response")
	case time.Since(i.sentAt) > s.deadlines.token:
		return nil, expiredToken.because("the token lasts %v", s.deadlines.token)
	default:
		return i, nil
	}
}

func (s *Server) postFollowUp(r *request) ([]byte, *refusal) {
	i, refused := s.routedInteraction(r)
	if refused != nil {
		return nil, refused
	}
	// The first follow-up after a deferral only fills in the original, whatever its flags say.
	if m := i.original; i.response == deferMessage && m.loading() && !m.deleted {
		return s.patchMessage(r, m)
	}
	i.followUps++
	if i.caller.BotAbsent && i.followUps > maxGuestFollowUps {
		return nil, tooManyFollowUps.because("where the bot is absent, an interaction has %d follow-ups", maxGuestFollowUps)
	}
	d, refused := decode[draft](r.json)
	if refused != nil {
		return nil, refused
	}
	body := rootField()
	// Discord's pages disagree on this, so the stand-in takes the stricter.
	body.at("files").require(!d.isLayout() || len(r.uploads) == 0, "cannot go with a follow-up that has the Components V2 flag")
	m, refused := s.create(r, body, &d, i.channel, i)
	if refused != nil {
		return nil, refused
	}
	s.finishWith(i, m)
	return getMessage(r, m)
}

func (s *Server) onWebhookMessage(handle messageHandler) handler {
	return func(r *request) ([]byte, *refusal) {
		i, refused := s.routedInteraction(r)
		if refused != nil {
			return nil, refused
		}
		m := i.original
		if id := r.PathValue("message"); id != "@original" {
			m = s.messages[id]
		}
		if m == nil || m != i.original && m.replyTo != i {
			return nil, unknownMessage.because("the interaction has no such message")
		}
		if m.deleted {
			i.excused = true
			return nil, unknownMessage.blameless()
		}
		edits := m.edits
		body, refused := handle(r, m)
		if m.edits > edits {
			s.finishWith(i, m)
		}
		return body, refused
	}
}
