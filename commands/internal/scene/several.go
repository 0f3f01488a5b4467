package scene

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// maxSeveral is the most whom one command takes in turn.
const maxSeveral = 30

// Queries cuts a list of names apart, and puts the party's members in the place of its name. Someone's whole name stays whole.
func (s *Scene) Queries(list string) (queries []string, err error) {
	if !mayBeSeveral(list) {
		return prose.Given(list), nil
	}
	known := s.Known()
	if _, whole := names.Exact(list, known); whole {
		return []string{list}, nil
	}
	for _, query := range names.Split(list) {
		if _, namesake := names.Exact(query, known); namesake || !roster.MeansParty(query) {
			queries = append(queries, query)
			continue
		}
		party := table.Filter(s.Party(), s.c.Sees)
		if len(party) == 0 {
			return nil, refusal.Newf("Nobody is in the party yet: it is the characters whom players have claimed.")
		}
		queries = append(queries, prose.Each(party, lastingRef)...)
	}
	return queries, nil
}

func mayBeSeveral(list string) bool {
	return strings.ContainsAny(list, ",;") || roster.MeansParty(list)
}

// lastingRef is a Ref that roster reads too, if it is a character's.
func lastingRef(who *table.Combatant) string {
	if who.Character != nil {
		return roster.Ref(who.Character).Value
	}
	return Ref(who)
}

// ForEach lets a handler's character be the party or a list. It then runs for each in turn, and for none if it refuses one.
func ForEach(run commands.Handler) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		list := c.Text(roster.Option)
		if c.Campaign == nil || !mayBeSeveral(list) {
			return run(c)
		}
		refs, err := Load(c).refsOf(list)
		if err != nil {
			return commands.Reply{}, err
		}
		typed := c.Args
		others := slices.DeleteFunc(slices.Clone(typed), func(arg commands.Arg) bool { return arg.Name == roster.Option.Name })
		defer func() { c.Args = typed }()
		var replies []commands.Reply
		for _, ref := range refs {
			c.Args = append(slices.Clip(others), roster.Option.Is(ref))
			reply, err := run(c)
			switch {
			case len(refs) == 1 || err != nil:
				return reply, err
			case reply.Form != nil || reply.Refused:
				return commands.Reply{}, refusal.Newf("That needs an answer for each of them, so name one character at a time.")
			}
			replies = append(replies, reply)
		}
		return joined(replies), nil
	}
}

// refsOf names each of a list once.
func (s *Scene) refsOf(list string) (refs []string, err error) {
	queries, err := s.Queries(list)
	if err != nil {
		return nil, err
	}
	if len(queries) == 0 || len(queries) > maxSeveral {
		return nil, refusal.Newf("Name from 1 to %d characters, with commas between them.", maxSeveral)
	}
	for _, query := range queries {
		who, err := s.Find(query)
		if err != nil {
			return nil, err
		}
		if ref := lastingRef(who); !slices.Contains(refs, ref) {
			refs = append(refs, ref)
		}
	}
	return refs, nil
}

// maxButtons leaves a message room for its text.
const maxButtons = 10

// joined is as private as the most private of some replies. The log keeps of each what it would have kept.
func joined(replies []commands.Reply) commands.Reply {
	all := commands.Reply{Record: &commands.Record{}}
	isSecret, hasFigures := false, false
	for _, reply := range replies {
		all.Text, all.Private = commands.Lines(all.Text, reply.AllText()), all.Private || reply.Private
		all.Ping, all.Steps = append(all.Ping, reply.Ping...), append(all.Steps, reply.Steps...)
		all.Buttons = append(all.Buttons, reply.AllButtons()...)
		its, kept := reply.Recorded(), all.Record
		kept.Public, kept.Audience = commands.Lines(kept.Public, its.Public), max(kept.Audience, its.Audience)
		kept.Secret, isSecret = commands.Lines(kept.Secret, cmp.Or(its.Secret, its.Public)), isSecret || its.Secret != ""
		kept.ForGM, hasFigures = commands.Lines(kept.ForGM, cmp.Or(its.ForGM, its.Secret, its.Public)), hasFigures || its.ForGM != ""
	}
	all.Record.Secret, all.Record.ForGM = prose.If(isSecret, all.Record.Secret), prose.If(hasFigures, all.Record.ForGM)
	all.Buttons, all.Data = distinct(all.Buttons), dataOfEach(replies)
	return all
}

// distinct leaves out the buttons that have one label and different routes, since nobody could tell them apart.
func distinct(buttons []commands.Button) (kept []commands.Button) {
	for _, button := range buttons {
		isAlike := func(other commands.Button) bool { return other.Label == button.Label }
		isRival := func(other commands.Button) bool {
			return isAlike(other) && other.Route.Encode() != button.Route.Encode()
		}
		if !slices.ContainsFunc(buttons, isRival) && !slices.ContainsFunc(kept, isAlike) && len(kept) < maxButtons {
			kept = append(kept, button)
		}
	}
	return kept
}

func dataOfEach(replies []commands.Reply) commands.Data {
	return func() ([]byte, error) {
		var data struct {
			Each []json.RawMessage `json:"each"`
		}
		for _, reply := range table.Filter(replies, func(reply commands.Reply) bool { return reply.Data != nil }) {
			facts, err := reply.Data()
			if err != nil {
				return nil, err
			}
			data.Each = append(data.Each, facts)
		}
		return json.Marshal(data)
	}
}
