package discordtest

import (
	"slices"
	"strings"
	"time"
)

// Embed is the text of an embed.
type Embed struct {
	Title, Description string
	Author, Footer     string
	Fields             []EmbedField
}

// EmbedField is a heading and its text.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

type embed struct {
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	URL         string       `json:"url,omitempty"`
	Timestamp   string       `json:"timestamp,omitempty"`
	Color       *int         `json:"color,omitempty"`
	Fields      []EmbedField `json:"fields,omitempty"`
	Image       embedImage   `json:"image,omitzero"`
	Thumbnail   embedImage   `json:"thumbnail,omitzero"`
	Author      struct {
		Name string `json:"name"`
	} `json:"author,omitzero"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
}

type embedImage struct {
	URL string `json:"url"`
}

func (e *embed) public() Embed {
	return Embed{e.Title, e.Description, e.Author.Name, e.Footer.Text, slices.Clone(e.Fields)}
}

func checkEmbeds(f field, embeds []embed) {
	f.count(len(embeds), 0, 10)
	total := 0
	for i, e := range embeds {
		total += e.check(f.index(i))
	}
	if total > 6000 {
		f.reject("MAX_EMBED_SIZE_EXCEEDED", "have %d characters in all, over 6000", total)
	}
}

// check returns the characters that count towards the message's total.
func (e *embed) check(f field) (size int) {
	measure := func(at field, text string, least, most int) {
		text = strings.TrimSpace(text)
		at.length(text, least, most)
		size += characters(text)
	}
	measure(f.at("title"), e.Title, 0, 256)
	measure(f.at("description"), e.Description, 0, 4096)
	measure(f.at("author.name"), e.Author.Name, 0, 256)
	measure(f.at("footer.text"), e.Footer.Text, 0, 2048)
	f.at("fields").count(len(e.Fields), 0, 25)
	for i, entry := range e.Fields {
		measure(f.at("fields").index(i).at("name"), entry.Name, 1, 256)
		measure(f.at("fields").index(i).at("value"), entry.Value, 1, 1024)
	}
	f.require(size > 0 || e.Image.URL != "" || e.Thumbnail.URL != "", "is empty")
	f.at("color").between(e.Color, 0, 0xFFFFFF)
	if e.Timestamp != "" {
		_, err := time.Parse(time.RFC3339, e.Timestamp)
		f.at("timestamp").require(err == nil, "is not an ISO 8601 time")
	}
	return size
}
