// Package transfer is /campaign export, import and delete.
package transfer

import (
	"lawspeaker/commands"
	"lawspeaker/storage"
)

var Families = []*commands.Family{
	{Name: "campaign", Commands: []*commands.Command{exportCommand, importCommand, deleteCommand}, Kinds: []storage.Stored{waiting}},
}

func boundChannels(c *commands.Context) (channels []string) {
	for _, heading := range commands.Bindings.Headings(c.Tx) {
		var id int64
		if commands.Bindings.Peek(c.Tx, heading.Key, &id) && id == c.Campaign.ID {
			channels = append(channels, heading.Key)
		}
	}
	return channels
}
