package discordtest

import (
	"encoding/json"
	"slices"
	"time"
)

type callbackType int

const (
	sendMessage callbackType = iota + 4
	deferMessage
	deferUpdate
	updateMessage
	suggestChoices
	openModal
)

var allowedCallbacks = map[interactionType][]callbackType{
	commandCall:    {sendMessage, deferMessage, openModal},
	componentPress: {sendMessage, deferMessage, deferUpdate, updateMessage, openModal},
	autocomplete:   {suggestChoices},
	modalSubmit:    {sendMessage, deferMessage, deferUpdate, updateMessage},
}

type callback struct {
	Type callbackType    `json:"type"`
	Data json.RawMessage `json:"data"`
}

func (s *Server) postCallback(r *request) ([]byte, *refusal) {
	i := s.interactions[r.PathValue("token")]
	if i == nil || i.id != r.PathValue("interaction") {
		return nil, unknownInteraction.because("no interaction has this id and token")
	}
	if refused := s.checkStillOpen(i); refused != nil {
		return nil, refused
	}
	sent, refused := decode[callback](r.json)
	if refused != nil {
		return nil, refused
	}
	if isAbsent(sent.Data) {
		sent.Data = []byte("{}")
	}
	if refused := s.respond(r, i, sent); refused != nil {
		return nil, refused
	}
	i.response = sent.Type
	if r.URL.Query().Get("with_response") == "true" {
		return i.receipt(), nil
	}
	return nil, nil
}

func (s *Server) checkStillOpen(i *interaction) *refusal {
	var refused *refusal
	switch age := time.Since(i.sentAt); {
	case i.response != 0:
		refused = alreadyAnswered.because("an interaction takes one first response")
	case age > s.deadlines.respond:
		refused = unknownInteraction.because("the first response took %v", age)
	default:
		return nil
	}
	if i.excused {
		return refused.blameless()
	}
	return refused
}

func (s *Server) respond(r *request, i *interaction, sent callback) *refusal {
	body := rootField()
	if !slices.Contains(allowedCallbacks[i.kind], sent.Type) {
		body.at("type").reject("BASE_TYPE_CHOICES", "is %d, not one of %v", sent.Type, allowedCallbacks[i.kind])
		return body.refusal()
	}
	data := body.at("data")
	switch sent.Type {
	case suggestChoices:
		return i.suggest(r, data, sent)
	case openModal:
		return i.open(r, data, sent)
	case deferUpdate, updateMessage:
		return s.update(r, data, i, sent)
	default:
		return s.reply(r, data, i, sent)
	}
}

func (s *Server) reply(r *request, f field, i *interaction, sent callback) *refusal {
	d, refused := decode[draft](sent.Data)
	if refused != nil {
		return refused
	}
	if sent.Type == sendMessage {
		i.original, refused = s.create(r, f, &d, i.channel, i)
		if refused == nil {
			s.finishWith(i, i.original)
		}
		return refused
	}
	f.at("flags").require(d.Flags&^ephemeralFlag == 0, "a deferral may only be ephemeral")
	if refused := r.verdict(f); refused != nil {
		return refused
	}
	i.original = s.newMessage(i.channel, i, d.Flags|loadingFlag)
	i.answer.Deferred = true
	s.keep(i.original)
	return nil
}

func (s *Server) update(r *request, f field, i *interaction, sent callback) *refusal {
	d, refused := decode[draft](sent.Data)
	switch {
	case refused != nil:
		return refused
	case i.source == nil:
		return unknownMessage.because("a form opened by a command has no message to update")
	case sent.Type == deferUpdate:
		refused = r.verdict(f)
		i.answer.Deferred = refused == nil
	case i.source.deleted:
		i.excused = true
		return unknownMessage.blameless()
	default:
		refused = s.edit(r, f, &d, i.source)
		if refused == nil {
			s.finishWith(i, i.source)
		}
	}
	i.original = i.source
	return refused
}

func (i *interaction) open(r *request, f field, sent callback) *refusal {
	m, refused := decode[modal](sent.Data)
	if refused != nil {
		return refused
	}
	m.check(f)
	if refused := r.verdict(f); refused != nil {
		return refused
	}
	i.answer.Form = m.form(i)
	close(i.finished)
	return nil
}

func (i *interaction) suggest(r *request, f field, sent callback) *refusal {
	data, refused := decode[struct {
		Choices []commandChoice `json:"choices"`
	}](sent.Data)
	if refused != nil {
		return refused
	}
	f.at("choices").require(data.Choices != nil, "is missing; send [] for no matches")
	checkChoices(f.at("choices"), data.Choices, i.focused)
	if refused := r.verdict(f); refused != nil {
		return refused
	}
	i.answer.choices = publicChoices(data.Choices)
	close(i.finished)
	return nil
}

func (i *interaction) receipt() []byte {
	var receipt struct {
		Interaction struct {
			ID        string          `json:"id"`
			Type      interactionType `json:"type"`
			MessageID string          `json:"response_message_id,omitempty"`
			Loading   bool            `json:"response_message_loading"`
			Ephemeral bool            `json:"response_message_ephemeral"`
		} `json:"interaction"`
		Resource struct {
			Type    callbackType    `json:"type"`
			Message *messagePayload `json:"message,omitempty"`
		} `json:"resource"`
	}
	about := &receipt.Interaction
	about.ID, about.Type, receipt.Resource.Type = i.id, i.kind, i.response
	if m := i.original; m != nil {
		about.MessageID, about.Loading, about.Ephemeral = m.id, m.loading(), m.private()
		receipt.Resource.Message = m.payload()
	}
	return encode(receipt)
}
