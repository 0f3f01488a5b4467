package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
)

const (
	maxDownloads       = 8
	downloadsPerServer = 2
	// downloadWait outlasts whoever holds a place, since their download ends within requestTimeout.
	downloadWait = 2 * requestTimeout
)

type attachment struct {
	Filename string `json:"filename"`
	Size     int    `json:"size"`
	URL      string `json:"url"`
}

// handleWithFiles holds a place for as long as a request's files are in memory.
func (b *bot) handleWithFiles(i *interaction, request *commands.Request) (reply commands.Reply, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), downloadWait)
	defer cancel()
	err = b.downloads.Within(ctx, request.Caller(), func() (err error) {
		if err := b.attach(i, request); err != nil {
			return err
		}
		reply, err = b.dispatch(*request, time.Now())
		return err
	})
	switch {
	case errors.Is(err, commands.ErrBusy):
		return commands.Refuse("I am reading too many files just now, so nothing was changed. Please try again."), nil
	case refusal.Is(err):
		return commands.Refuse(err.Error()), nil
	default:
		return reply, err
	}
}

// attach downloads the files of a request, before any transaction begins. Its errors are refusals.
func (b *bot) attach(i *interaction, request *commands.Request) error {
	for at, arg := range request.Args {
		file, isFile := i.Data.Resolved.Attachments[arg.Value]
		if !isFile {
			continue
		}
		var declared *commands.Option
		if command := b.Dispatcher.Catalog.Command(request.Command); command != nil {
			declared = command.Option(arg.Name)
		}
		if file.Size > declared.MaxSize() {
			return declared.TooLarge()
		}
		content, err := b.download(file.URL, declared.MaxSize())
		if err != nil {
			b.Log.Warn("an attachment could not be downloaded", "error", withoutURL(err))
			return refusal.Newf("I could not fetch that file from Discord. Please send it again.")
		}
		request.Args[at].Value, request.Args[at].File = file.Filename, content
	}
	return nil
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
