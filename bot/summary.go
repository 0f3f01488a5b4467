package bot

import (
	"strconv"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
)

const (
	maxPages = 3
	// A summary is the first lines, each cut to a length. They fit one page even if every character needs escaping.
	summaryLines, summaryLineLength = 8, 110
)

// summarize puts the start of a message in its place, and the whole of it in a file. Whoever it pings is still named.
func summarize(message commands.Message) commands.Message {
	lines := strings.Split(message.AllText(), "\n")
	var start []string
	for _, line := range lines[:min(len(lines), summaryLines)] {
		start = append(start, markup.Headline(line, summaryLineLength))
	}
	if message.Card != nil {
		message.Buttons, message.Card = message.AllButtons(), &commands.Card{Accent: message.Card.Accent}
	}
	message.Files = append([]commands.Attachment{commands.Attach("in full", "txt", asFile(lines))}, message.Files...)
	message.Text = commands.Lines(commands.Lines(start...), "… All of it is in the file.", markup.Users(message.Ping))
	return message
}

func asFile(lines []string) (file []byte) {
	for _, line := range lines {
		for kind, text := range markup.Spans(line) {
			file = append(file, plainSpan(kind, text)...)
		}
		file = append(file, '\n')
	}
	return file
}

func plainSpan(kind markup.Kind, text string) string {
	switch kind {
	case markup.UserSpan, markup.RoleSpan:
		return "@" + text
	case markup.ChannelSpan:
		return "#" + text
	case markup.TimeSpan, markup.RelativeSpan:
		seconds, _ := strconv.ParseInt(text, 10, 64)
		return time.Unix(seconds, 0).UTC().Format("Mon 2 Jan 2006 15:04 MST")
	default:
		return text
	}
}
