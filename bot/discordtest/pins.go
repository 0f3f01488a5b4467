package discordtest

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

const maxPins = 250

func (c *channel) pins() []*message {
	return slices.DeleteFunc(slices.Clone(c.messages), func(m *message) bool { return !m.pinned() })
}

func pinMessage(_ *request, m *message) ([]byte, *refusal) {
	if m.pinned() {
		return nil, nil
	}
	if len(m.channel.pins()) >= maxPins {
		return nil, tooManyPins.blameless()
	}
	m.pinnedAt = time.Now()
	return nil, nil
}

func unpinMessage(_ *request, m *message) ([]byte, *refusal) {
	m.pinnedAt = time.Time{}
	return nil, nil
}

type pinPage struct {
	Items   []pinEntry `json:"items"`
	HasMore bool       `json:"has_more"`
}

type pinEntry struct {
	PinnedAt time.Time       `json:"pinned_at"`
	Message  *messagePayload `json:"message"`
}

func (s *Server) getPins(r *request) ([]byte, *refusal) {
	in, refused := s.routedChannel(r)
	query := rootField()
	limit, _ := strconv.Atoi(cmp.Or(r.URL.Query().Get("limit"), "50"))
	query.at("limit").between(&limit, 1, 50)
	before, err := time.Parse(time.RFC3339, cmp.Or(r.URL.Query().Get("before"), "9999-01-01T00:00:00Z"))
	query.at("before").require(err == nil, "is not an ISO 8601 time")
	refused = cmp.Or(refused, query.refusal())
	if refused != nil {
		return nil, refused
	}

	pins := slices.DeleteFunc(in.pins(), func(m *message) bool { return !m.pinnedAt.Before(before) })
	slices.SortFunc(pins, func(a, b *message) int { return b.pinnedAt.Compare(a.pinnedAt) })
	page := pinPage{Items: []pinEntry{}, HasMore: len(pins) > limit}
	for _, m := range pins[:min(limit, len(pins))] {
		page.Items = append(page.Items, pinEntry{m.pinnedAt.UTC(), m.payload()})
	}
	return encode(page), nil
}
