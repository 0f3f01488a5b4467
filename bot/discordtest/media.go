package discordtest

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A media is the address of what a component shows.
type media struct {
	URL string `json:"url"`
	// AttachmentID is Discord's to set.
	AttachmentID string `json:"attachment_id,omitempty"`
}

type galleryItem struct {
	Media       *media  `json:"media"`
	Description *string `json:"description,omitempty"`
}

var (
	pictureExtensions = []string{".png", ".jpg", ".jpeg", ".webp", ".gif"}
	// referable are the names that Discord leaves as they are, so that attachment:// finds them.
	referable = regexp.MustCompile(`^[\w.-]+$`)
)

// upload is the name of the message's file that m refers to, if it does.
func (m *media) upload() (name string, ok bool) {
	if m == nil {
		return "", false
	}
	return strings.CutPrefix(m.URL, "attachment://")
}

func checkPicture(f field, picture galleryItem) {
	address := valueOr(picture.Media, media{}).URL
	f.at("media.url").length(address, 1, 2048)
	if name, isUpload := picture.Media.upload(); isUpload {
		f.at("media.url").require(slices.Contains(pictureExtensions, strings.ToLower(path.Ext(name))), "is not a picture")
	} else {
		f.at("media.url").require(strings.HasPrefix(address, "http"), "is neither a link nor attachment://name")
	}
	if picture.Description != nil {
		f.at("description").length(*picture.Description, 1, 1024)
	}
}

func mediaIn(components []component) (all []*media) {
	for _, c := range walk(field{}, components) {
		all = append(all, c.Media, c.File)
		for _, item := range c.Items {
			all = append(all, item.Media)
		}
	}
	return slices.DeleteFunc(all, func(m *media) bool { return m == nil })
}

// checkShownFiles also refuses a file that no component names. Discord would take it, and nobody would see it.
func checkShownFiles(f field, components []component, files []attachment) {
	var shown []string
	for _, m := range mediaIn(components) {
		if name, isUpload := m.upload(); isUpload {
			shown = append(shown, name)
			f.require(referable.MatchString(name), "refers to "+name+", a name that Discord would change")
			f.require(fileNamed(files, name) != nil, "refers to "+name+", which is not attached")
		}
	}
	seen := map[string]bool{}
	for _, file := range files {
		f.require(slices.Contains(shown, file.Filename), "does not show the file "+file.Filename)
		f.distinct(seen, file.Filename)
	}
}

func fileNamed(files []attachment, name string) *attachment {
	if at := slices.IndexFunc(files, func(a attachment) bool { return a.Filename == name }); at >= 0 {
		return &files[at]
	}
	return nil
}

// unfurled gives components as Discord sends them back: with a link in place of each attachment://name.
func unfurled(components []component, files []attachment) (copied []component) {
	if len(files) == 0 {
		return components
	}
	// What has just been encoded can be decoded.
	_ = json.Unmarshal(encode(components), &copied)
	for _, m := range mediaIn(copied) {
		name, _ := m.upload()
		if file := fileNamed(files, name); file != nil {
			m.URL, m.AttachmentID = file.URL, file.ID
		}
	}
	return copied
}
