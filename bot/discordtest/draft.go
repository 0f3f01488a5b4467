package discordtest

import (
	"strings"
	"time"
)

// A draft is the body of a request that creates or edits a message.
type draft struct {
	Content      optional[*string]         `json:"content"`
	Embeds       optional[[]embed]         `json:"embeds"`
	Components   optional[[]component]     `json:"components"`
	Attachments  optional[[]attachmentRef] `json:"attachments"`
	Mentions     *allowedMentions          `json:"allowed_mentions"`
	Flags        int                       `json:"flags"`
	Nonce        scalar                    `json:"nonce"`
	EnforceNonce bool                      `json:"enforce_nonce"`
}

func (d *draft) isLayout() bool { return d.Flags&componentsV2Flag != 0 }

func (d *draft) check(f field) {
	f.at("content").length(valueOr(d.Content.value, ""), 0, 2000)
	checkEmbeds(f.at("embeds"), d.Embeds.value)
	checkCustomIDs(f.at("components"), d.Components.value)
	if d.isLayout() {
		f.at("content").require(d.Content.value == nil, "cannot be used with the Components V2 flag")
		checkLayout(f.at("components"), d.Components.value)
	} else {
		checkRows(f.at("components"), d.Components.value)
	}
	if d.Mentions != nil {
		d.Mentions.check(f.at("allowed_mentions"))
	}
	f.at("flags").require(d.Flags&^(noPreviewsFlag|ephemeralFlag|silentFlag|componentsV2Flag) == 0, "has a flag that a bot cannot set")
}

// checkAsLayout judges a Components V2 message as a request would leave it, since an edit keeps what it leaves out.
func (m *message) checkAsLayout(f field, d *draft) {
	f.at("flags").require(d.isLayout(), "cannot lose the Components V2 flag")
	f.at("content").require(m.content == "", "must be null in a Components V2 message")
	f.at("embeds").require(len(m.embeds) == 0, "must be empty in a Components V2 message")
	checkShownFiles(f.at("components"), m.components, m.attachments)
}

// write changes m only if the whole request is sound. f is where the draft lies in the body.
func (s *Server) write(r *request, f field, d *draft, m *message) *refusal {
	d.check(f)
	next := *m
	next.flags |= d.Flags & componentsV2Flag
	next.content = strings.TrimSpace(valueOr(d.Content.or(&m.content), ""))
	next.embeds = d.Embeds.or(m.embeds)
	next.components = d.Components.or(m.components)
	next.attachments = s.attach(f.at("attachments"), m, d.Attachments, r.uploads)
	if len(next.attachments) > 10 {
		return tooManyAttachments.because("%d attachments; the limit is 10", len(next.attachments))
	}
	s.checkCommandMentions(f, &next)
	if next.isLayout() {
		next.checkAsLayout(f, d)
	}
	if refused := r.verdict(f); refused != nil {
		return refused
	}
	if next.content == "" && len(next.embeds)+len(next.components)+len(next.attachments) == 0 {
		return emptyMessage.because("the message is empty")
	}
	*m = next
	return nil
}

func (s *Server) newMessage(in *channel, replyTo *interaction, flags int) *message {
	return &message{id: s.newID(), channel: in, replyTo: replyTo, flags: flags, createdAt: time.Now()}
}

func (s *Server) create(r *request, f field, d *draft, in *channel, replyTo *interaction) (*message, *refusal) {
	m := s.newMessage(in, replyTo, d.Flags)
	if refused := s.write(r, f, d, m); refused != nil {
		return nil, refused
	}
	unstated := replyMentions
	if replyTo == nil {
		unstated = postMentions
	}
	m.pinged = s.pinged(m, valueOr(d.Mentions, unstated))
	s.keep(m)
	return m, nil
}

func (s *Server) keep(m *message) {
	if m.replyTo == nil || !s.underLoad.Load() {
		s.messages[m.id] = m
		m.channel.messages = append(m.channel.messages, m)
	}
}

// edit pings nobody and leaves visibility alone, even when it fills in a deferral.
func (s *Server) edit(r *request, f field, d *draft, m *message) *refusal {
	if refused := s.write(r, f, d, m); refused != nil {
		return refused
	}
	if m.loading() {
		m.flags &^= loadingFlag
		s.finishWith(m.replyTo, m)
	} else {
		m.edits++
		m.editedAt = time.Now()
	}
	return nil
}

// A messageHandler serves both the channel route and the webhook route to a message.
type messageHandler func(*request, *message) ([]byte, *refusal)

func getMessage(_ *request, m *message) ([]byte, *refusal) { return encode(m.payload()), nil }

func (s *Server) patchMessage(r *request, m *message) ([]byte, *refusal) {
	d, refused := decode[draft](r.json)
	if refused == nil {
		refused = s.edit(r, rootField(), &d, m)
	}
	if refused != nil {
		return nil, refused
	}
	return getMessage(r, m)
}

func deleteMessage(_ *request, m *message) ([]byte, *refusal) {
	m.deleted = true
	return nil, nil
}
