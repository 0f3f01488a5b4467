// Package logbook makes the buttons that lead from any command to an entry of /log.
package logbook

import (
	"slices"

	"lawspeaker/commands"
)

const (
	LogName = "log"
	// MaxEntries is the highest number that an option can give an entry.
	MaxEntries = 1<<31 - 1
)

var (
	EntryOption = &commands.Option{
		Name: "entry", Description: "An entry's number, as /log shows it", Type: commands.Number, Min: 1, Max: MaxEntries,
	}
	// SecretOption comes from a button that promises more than the public result.
	SecretOption = &commands.Option{Name: "secret", Type: commands.Flag, Internal: true}
	// CampaignOption keeps an old button from opening another campaign's entry of the same number.
	CampaignOption = commands.Carried("campaign")
)

// Button opens the secret part of the entry that the present command is about to make.
func Button(c *commands.Context, label string) commands.Button {
	return EntryButton(c, label, LogName, c.Tx.NextNumber(), SecretOption.IsSet())
}

// OpenButton opens as much of that entry as whoever presses it may see.
func OpenButton(c *commands.Context, label string) commands.Button {
	return EntryButton(c, label, LogName, c.Tx.NextNumber())
}

// EntryButton runs a command on one entry of this campaign.
func EntryButton(c *commands.Context, label, command string, number int64, more ...commands.Arg) commands.Button {
	args := slices.Concat(more, []commands.Arg{CampaignOption.IsNumber(c.Campaign.ID), EntryOption.IsNumber(number)})
	return commands.Button{Label: label, Route: commands.To(command, args...)}
}
