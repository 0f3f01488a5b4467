package bot

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/commands"
)

// A media is the address of what a component shows. A card shows only those of its files that a component names.
type media struct {
	URL string `json:"url"`
}

type picture struct {
	Media       *media `json:"media"`
	Description string `json:"description,omitempty"`
}

func mediaNamed(name string) *media { return &media{URL: "attachment://" + name} }

// unsafeInName is what Discord would change in a file's name, so that a component no longer found it.
var unsafeInName = regexp.MustCompile(`[^\w.-]`)

// referable gives each file a name of its own that Discord keeps.
func referable(files []commands.Attachment) (renamed []commands.Attachment) {
	for _, file := range files {
		file.Name = unsafeInName.ReplaceAllString(file.Name, "_")
		for slices.ContainsFunc(renamed, func(earlier commands.Attachment) bool { return earlier.Name == file.Name }) {
			file.Name = "_" + file.Name
		}
		renamed = append(renamed, file)
	}
	return renamed
}

func isPicture(file commands.Attachment) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp", ".gif"}, strings.ToLower(path.Ext(file.Name)))
}

func thumbnail(file commands.Attachment) component {
	return component{Type: thumbnailComponent, Media: mediaNamed(file.Name), Description: clip(file.Description, maxAltText)}
}

// display shows a picture at full width, and offers any other file for download.
func display(file commands.Attachment) component {
	if !isPicture(file) {
		return component{Type: fileComponent, File: mediaNamed(file.Name)}
	}
	shown := picture{Media: mediaNamed(file.Name), Description: clip(file.Description, maxAltText)}
	return component{Type: galleryComponent, Items: []picture{shown}}
}

// nameFilesAgain undoes what Discord did to a component that it has sent back, which was to put a link in place of each file's name.
func (c *component) nameFilesAgain() {
	links := []*media{c.Media, c.File}
	for _, item := range c.Items {
		links = append(links, item.Media)
	}
	for _, link := range links {
		if link == nil {
			continue
		}
		if address, err := url.Parse(link.URL); err == nil && address.Path != "" {
			*link = *mediaNamed(path.Base(address.Path))
		}
	}
}

// onlyText is a card's page without its files and controls.
func (p page) onlyText() page {
	var texts []component
	for part := range everyPart(p.Components) {
		if part.Type == textComponent {
			texts = append(texts, *part)
		}
	}
	if len(texts) == 0 {
		texts = []component{textDisplay("…")}
	}
	p.Components, p.Attachments = texts, nil
	return p
}
