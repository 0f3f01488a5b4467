package discordtest

import (
	"slices"
	"strings"
)

// Discord's limits on a message with the Components V2 flag.
const (
	maxComponents = 40
	maxLayoutText = 4000
)

var (
	inContainer = []componentType{actionRow, textDisplay, section, mediaGallery, separator, fileDisplay}
	atTopLevel  = append([]componentType{container}, inContainer...)
)

func checkLayout(f field, components []component) {
	checkParts(f, components, atTopLevel)
	count, text := 0, 0
	for _, c := range walk(f, components) {
		count++
		text += characters(c.Content)
	}
	if count > maxComponents {
		f.reject("COMPONENT_MAX_TOTAL_COMPONENTS_EXCEEDED", "are %d in all, over %d", count, maxComponents)
	}
	if text > maxLayoutText {
		f.reject("COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED", "have %d characters in all, over %d", text, maxLayoutText)
	}
}

func checkParts(f field, parts []component, allowed []componentType) {
	for i := range parts {
		checkPart(f.index(i), &parts[i], allowed)
	}
}

func checkPart(f field, c *component, allowed []componentType) {
	if c == nil {
		f.require(false, "is missing")
		return
	}
	if !slices.Contains(allowed, c.Type) {
		f.at("type").reject("UNION_TYPE_CHOICES", "is %d, not one of %v", c.Type, allowed)
		return
	}
	switch c.Type {
	case container:
		f.at("accent_color").between(c.AccentColor, 0, 0xFFFFFF)
		f.at("components").count(len(c.Components), 1, maxComponents)
		checkParts(f.at("components"), c.Components, inContainer)
	case section:
		f.at("components").count(len(c.Components), 1, 3)
		checkParts(f.at("components"), c.Components, []componentType{textDisplay})
		checkPart(f.at("accessory"), c.Accessory, []componentType{button, thumbnail})
	case textDisplay:
		f.at("content").length(strings.TrimSpace(c.Content), 1, maxLayoutText)
	case thumbnail:
		checkPicture(f, galleryItem{Media: c.Media, Description: c.Description})
	case mediaGallery:
		f.at("items").count(len(c.Items), 1, 10)
		for i, item := range c.Items {
			checkPicture(f.at("items").index(i), item)
		}
	case fileDisplay:
		_, isUpload := c.File.upload()
		f.at("file.url").require(isUpload, "is not attachment://name")
	case separator:
		f.at("spacing").between(c.Spacing, 1, 2)
	case button:
		checkButton(f, c)
	default:
		checkRow(f, c)
	}
}

// textIn joins the Text Displays, each on lines of its own.
func textIn(components []component) string {
	var texts []string
	for _, c := range walk(field{}, components) {
		if c.Type == textDisplay {
			texts = append(texts, c.Content)
		}
	}
	return strings.Join(texts, "\n")
}
