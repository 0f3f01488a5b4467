package combat

import (
	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// withCall is callOn for a reply that may be private. The call is then a message of its own.
func (e *encounter) withCall(reply commands.Reply, already []table.UserID) (commands.Reply, error) {
	if !reply.Private {
		e.CallOn(&reply, already)
		return reply, nil
	}
	var call commands.Reply
	if e.CallOn(&call, already); len(call.Ping) == 0 {
		return reply, nil
	}
	return reply, e.c.Post(e.c.Channel, call.Message)
}
