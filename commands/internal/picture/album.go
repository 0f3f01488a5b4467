package picture

import (
	"bytes"
	"errors"
	"image/jpeg"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Picture is stored by itself, so that what it belongs to stays quick to read.
type Picture struct {
	JPEG []byte `json:"jpeg"`
	// By is the player who brought it, and takes it along if they are erased. It is empty for the GM's.
	By table.UserID `json:"by,omitempty"`
}

// An Album is the pictures of one use. Full albums together still fit a campaign's export.
type Album struct {
	storage.Kind[Picture]
	size
	// forGM is how many the GMs can keep, and ration shares the players' among them.
	forGM  int
	ration table.Ration
}

// Handouts are keyed as their notes are, and Portraits by a character's id.
var (
	Handouts  = newAlbum("handout", size{side: 1024, bytes: 80 << 10}, 45, table.Ration{Each: 6, Crowded: 15, Full: 20})
	Portraits = newAlbum("portrait", size{side: 256, bytes: 12 << 10}, 80, table.Ration{Each: 10, Crowded: 30, Full: 40})
)

func newAlbum(name string, kept size, forGM int, ration table.Ration) Album {
	kind := storage.Kind[Picture]{
		Name:    name,
		Heading: func(picture *Picture) (string, string) { return "", string(picture.By) },
		Check: func(picture *Picture) error {
			if _, err := jpeg.DecodeConfig(bytes.NewReader(picture.JPEG)); err != nil || len(picture.JPEG) > kept.bytes {
				return errors.New("is no picture, or too large a one")
			}
			return nil
		},
	}
	return Album{Kind: kind, size: kept, forGM: forGM, ration: ration}
}

// Option declares where a picture is brought.
func Option(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Type: commands.File, Max: MaxUpload}
}

// Receiving is a Command.Prepare that scales an option's picture, which is slow. Run gets nil if none was given.
func (a Album) Receiving(
	option *commands.Option, run func(c *commands.Context, scaled []byte) (commands.Reply, error),
) func(*commands.Context) commands.Handler {
	return func(c *commands.Context) commands.Handler {
		var scaled []byte
		var err error
		if c.Has(option) && c.Campaign != nil {
			scaled, err = a.scale(c.File(option))
		}
		return func(c *commands.Context) (commands.Reply, error) {
			if err != nil {
				return commands.Reply{}, err
			}
			return run(c, scaled)
		}
	}
}

// Keep stores a scaled picture, in the place of any under its key, if the caller has room for it.
func (a Album) Keep(c *commands.Context, key string, scaled []byte) error {
	kept := Picture{JPEG: scaled}
	if !c.IsGM() {
		kept.By = c.User
	}
	others := table.Filter(a.Headings(c.Tx), func(heading storage.Heading) bool { return heading.Key != key })
	own, players := Count(others, kept.By)
	if (c.IsGM() && own >= a.forGM) || (!c.IsGM() && !a.ration.Admits(own, players)) {
		return refusal.Newf("This campaign has no room for another %s picture of yours: you have %d. Remove one first.", a.Name, own)
	}
	a.Save(c.Tx, key, &kept)
	return nil
}

// Count tells how many of some documents are one owner's, and how many are any player's. The GM's have no owner.
func Count(headings []storage.Heading, owner table.UserID) (own, players int) {
	for _, heading := range headings {
		if heading.Owner == string(owner) {
			own++
		}
		if heading.Owner != "" {
			players++
		}
	}
	return own, players
}

// Attach adds a picture to a message, if there is one, and returns its file's name.
func (a Album) Attach(c *commands.Context, message *commands.Message, key, title string) (name string) {
	var picture Picture
	if !a.Peek(c.Tx, key, &picture) {
		return ""
	}
	// A card names its files in links, which take only plain letters.
	file := commands.Attach(a.Name, "jpg", picture.JPEG)
	file.Description = title
	message.Files = append(message.Files, file)
	return file.Name
}
