package bot

import (
	"bytes"
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
)

const maxAltText = 1024

// An upload is a file on its way to Discord. Its id is its place among the request's parts.
type upload struct {
	ID          int    `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	content     []byte
}

func uploadsOf(files []commands.Attachment) (uploads []upload) {
	for id, file := range files {
		uploads = append(uploads, upload{
			ID: id, Filename: file.Name, Description: clip(file.Description, maxAltText), content: file.Content,
		})
	}
	return uploads
}

// encode writes a request's body: JSON, inside a multipart body if it has files.
func encode[T any](payload *T) (contentType string, body []byte, err error) {
	var uploads []upload
	switch message := any(payload).(type) {
	case *page:
		uploads = message.Attachments
	case *callback[page]:
		uploads = message.Data.Attachments
	}
	var files []*discordgo.File
	for _, each := range uploads {
		files = append(files, &discordgo.File{Name: each.Filename, Reader: bytes.NewReader(each.content)})
	}
	if len(files) > 0 {
		return discordgo.MultipartBodyWithJSON(payload, files)
	}
	if payload != nil {
		body, err = json.Marshal(payload)
	}
	return "application/json", body, err
}
