package bot

import (
	"cmp"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

// Permissions are all that the bot needs: to see a channel, to post there and in its threads,
// to attach the file of a reply that has to be posted, and to pin a tracker.
const Permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAttachFiles | permissionPinMessages

// invitedPermissions add one without which all else works: to keep a scheduled event for the next session.
const invitedPermissions = Permissions | permissionCreateEvents

// discordgo v0.28.1 predates these permissions.
const (
	permissionCreateEvents = 1 << 44
	permissionPinMessages  = 1 << 51
)

// maxWarned bounds the memory of who has been warned. To be forgotten is to be told again.
const maxWarned = 10_000

// A seat is a user in a channel.
type seat struct {
	user    table.UserID
	channel string
}

var needs = []struct {
	permission uint64
	name, use  string
}{
	{discordgo.PermissionViewChannel, "View Channel", "to post anything by myself"},
	{discordgo.PermissionSendMessages, "Send Messages", "for the tracker, and a session's end"},
	{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads", "for the tracker, and a session's end"},
	{discordgo.PermissionAttachFiles, "Attach Files", "for a post that is long"},
	{permissionPinMessages, "Pin Messages", "to pin the tracker"},
}

// lacking is what the bot needs in the interaction's channel, and does not have.
func (i *interaction) lacking() uint64 {
	if i.Allowed == nil || *i.Allowed&discordgo.PermissionAdministrator != 0 {
		return 0
	}
	var needless uint64 = discordgo.PermissionSendMessagesInThreads
	if i.inThread() {
		needless = discordgo.PermissionSendMessages
	}
	return Permissions &^ needless &^ *i.Allowed
}

// warnOfPermissions tells a GM what the bot lacks here, once for as long as that stays the same.
func (r *response) warnOfPermissions() {
	here, lacking := seat{user: r.request.User, channel: r.request.Channel}, r.to.lacking()
	if told, _ := r.warned.Get(here); told == lacking {
		return
	}
	if lacking != 0 {
		r.sendPages(r.render(describeLack(lacking, r.request), true))
	}
	if r.err == nil {
		r.warned.Add(here, lacking)
	}
}

func describeLack(lacking uint64, request commands.Request) commands.Message {
	lines := []string{"I lack some permissions in " + markup.Channel(request.Channel) + ":"}
	for _, need := range needs {
		if lacking&need.permission != 0 {
			lines = append(lines, markup.Bold(need.name)+", "+need.use)
		}
	}
	lines = append(lines, fmt.Sprintf("To grant them, a manager opens Edit Channel, then Permissions, for %s, and allows them for my role.",
		markup.Channel(cmp.Or(request.Parent, request.Channel))))
	return commands.Message{Text: commands.Lines(lines...)}
}
