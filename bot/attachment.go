package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
)

type attachment struct {
	Filename string `json:"filename"`
	Size     int    `json:"size"`
	URL      string `json:"url"`
}

// attach downloads the files of a request, before any transaction begins. It reports whether there were any.
func (b *bot) attach(i *interaction, request *commands.Request) (found bool, err error) {
	_, options := i.command()
	for at, option := range options {
		if option.Type != discordgo.ApplicationCommandOptionAttachment {
			continue
		}
		file := i.Data.Resolved.Attachments[string(option.Value)]
		var declared *commands.Option
		if command := b.Dispatcher.Catalog.Command(request.Command); command != nil {
			declared = command.Option(option.Name)
		}
		if file.Size > declared.MaxSize() {
			return true, declared.TooLarge()
		}
		content, err := b.download(file.URL, declared.MaxSize())
		if err != nil {
			b.Log.Warn("an attachment could not be downloaded", "error", withoutURL(err))
			return true, refusal.Newf("I could not fetch that file from Discord. Please send it again.")
		}
		request.Args[at].Value, request.Args[at].File, found = file.Filename, content, true
	}
	return found, nil
}

func (b *bot) download(url string, most int) (content []byte, err error) {
	request, err := http.NewRequestWithContext(context.Background(), http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := b.api.session.Client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, response.Body.Close()) }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	// One byte too many lets the dispatcher refuse a file that is larger than Discord said.
	return io.ReadAll(io.LimitReader(response.Body, int64(most)+1))
}
