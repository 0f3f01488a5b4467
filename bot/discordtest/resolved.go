package discordtest

// resolved holds, by id, what an interaction's values refer to.
type resolved struct {
	Users       map[string]userPayload     `json:"users,omitempty"`
	Members     map[string]memberPayload   `json:"members,omitempty"`
	Roles       map[string]rolePayload     `json:"roles,omitempty"`
	Channels    map[string]channelPayload  `json:"channels,omitempty"`
	Attachments map[string]attachment      `json:"attachments,omitempty"`
	Messages    map[string]*messagePayload `json:"messages,omitempty"`
}

type rolePayload struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Permissions string `json:"permissions"`
	Position    int    `json:"position"`
	Color       int    `json:"color"`
	Managed     bool   `json:"managed"`
	Mentionable bool   `json:"mentionable"`
}

// resolve turns a name into an id and adds what it names to the interaction.
// A mentionable is taken to be a user.
func (s *Server) resolve(i *interaction, kind optionType, given Option) string {
	found := &i.data.Resolved
	switch kind {
	case attachmentOption:
		file := s.host(i.channel, File{given.Value, given.File})
		return put(&found.Attachments, file.ID, file)
	case channelOption:
		in := s.channelAt(place{i.channel.guild, given.Value})
		return put(&found.Channels, in.ID, in.channelPayload)
	case roleOption:
		role := rolePayload{ID: s.remember(given.Value), Name: given.Value, Permissions: "0", Position: 1, Mentionable: true}
		return put(&found.Roles, role.ID, role)
	default:
		user := s.user(given.Value)
		if i.context() == guildContext {
			put(&found.Members, user.ID, s.member(Caller{}))
		}
		return put(&found.Users, user.ID, user)
	}
}

func put[V any](byID *map[string]V, id string, value V) string {
	if *byID == nil {
		*byID = map[string]V{}
	}
	(*byID)[id] = value
	return id
}
