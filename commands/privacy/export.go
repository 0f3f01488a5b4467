package privacy

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// largestFile is within what Discord lets a bot attach.
const largestFile = 8 << 20

var exportCommand = &commands.Command{
	Name: "privacy export", Description: "Get all that is stored about you, from every server, as a file",
	Example: "/privacy export", Run: runExport,
}

type dossier struct {
	User   table.UserID `json:"user"`
	Places []place      `json:"places"`
}

// A place is a campaign, or the rest of a server.
type place struct {
	Server    string             `json:"server"`
	Campaign  string             `json:"campaign,omitempty"`
	GM        bool               `json:"gm,omitempty"`
	Documents []storage.Document `json:"documents,omitempty"`
	Entries   []entry            `json:"entries,omitempty"`
}

type entry struct {
	Number  int64     `json:"number,omitempty"`
	At      time.Time `json:"at"`
	Command string    `json:"command"`
	Result  string    `json:"result"`
}

func runExport(c *commands.Context) (commands.Reply, error) {
	all := dossier{User: c.User, Places: []place{}}
	var failure error
	inEachServer(c, func(there *commands.Context) {
		gather := func() {
			found, err := placeOf(there)
			failure = errors.Join(failure, err)
			if found.GM || len(found.Documents)+len(found.Entries) > 0 {
				all.Places = append(all.Places, found)
			}
		}
		gather()
		inEachCampaign(there, gather)
	})
	file, err := attach(all)
	if failure != nil || err != nil {
		return commands.Reply{}, errors.Join(failure, err)
	}
	reply := commands.Whisper("Here is what I store about you, from every server. It leaves out only what a GM keeps secret in the game.")
	reply.Files, reply.Data = []commands.Attachment{file}, commands.DataOf(all)
	return reply, nil
}

func placeOf(c *commands.Context) (found place, err error) {
	found = place{Server: c.Server, GM: c.IsGM()}
	if c.Campaign != nil {
		found.Campaign = c.Campaign.Name
	}
	for _, document := range c.Tx.DocumentsOf(c.User) {
		if document.Kind == records.Characters.Name {
			own := roster.Load(c, document.Key)
			if own.NPC && !c.IsGM() {
				continue
			}
			document.Body, err = sheetOf(*c, own)
			if err != nil {
				return found, err
			}
		}
		found.Documents = append(found.Documents, document)
	}
	for _, stored := range c.Tx.EntriesOf(c.User) {
		result := stored.Public
		if stored.Secret != "" && stored.Audience.Includes(true, c.IsGM()) {
			result = stored.Secret
		}
		found.Entries = append(found.Entries, entry{
			Number: stored.Number, At: stored.At, Command: stored.Command, Result: markup.Plain(result),
		})
	}
	return found, nil
}

// sheetOf asks /character export, which knows what a sheet hides from its owner.
func sheetOf(c commands.Context, own *table.Character) ([]byte, error) {
	c.Route = commands.To("character export", roster.Ref(own))
	reply, err := c.Catalog.Command(c.Command).Run(&c)
	if err != nil {
		return nil, err
	}
	return reply.Data()
}

func attach(all dossier) (commands.Attachment, error) {
	const title = "my data"
	content, err := json.MarshalIndent(all, "", " ")
	if err != nil || len(content) <= largestFile {
		return commands.Attach(title, "json", content), err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	// Writing to memory never fails.
	_, _ = packer.Write(content)
	_ = packer.Close()
	if packed.Len() > largestFile {
		return commands.Attachment{}, refusal.Newf("Your data is more than Discord lets me send. Please ask whoever runs me for it.")
	}
	return commands.Attach(title, "json.gz", packed.Bytes()), nil
}
