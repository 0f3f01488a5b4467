package bot

import (
	_ "unsafe" // for go:linkname

	"github.com/bwmarrin/discordgo"
)

// typedEvents are those that discordgo v0.28.1 decodes into its own types. It hands any other on as it came.
//
//go:linkname typedEvents github.com/bwmarrin/discordgo.registeredInterfaceProviders
var typedEvents map[string]discordgo.EventInterfaceProvider

// The bot reads interactions from their raw data. discordgo has no setting to leave them so, and its own decoding, which
// nothing uses, takes a fifth of a roll's time on the one goroutine that reads the gateway.
func init() { delete(typedEvents, interactionEvent) }
