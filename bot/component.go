package bot

import (
	"iter"
	"slices"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
)

// Discord's limits on controls.
const (
	buttonsPerRow = 5
	maxCustomID   = 100
	maxLabel      = 80
	maxChoice     = 100
	maxPrompt     = 150
)

// The types of component that discordgo v0.28.1 predates.
const (
	sectionComponent       discordgo.ComponentType = 9
	textComponent          discordgo.ComponentType = 10
	thumbnailComponent     discordgo.ComponentType = 11
	galleryComponent       discordgo.ComponentType = 12
	fileComponent          discordgo.ComponentType = 13
	containerComponent     discordgo.ComponentType = 17
	labelComponent         discordgo.ComponentType = 18
	fileUploadComponent    discordgo.ComponentType = 19
	radioGroupComponent    discordgo.ComponentType = 21
	checkboxGroupComponent discordgo.ComponentType = 22
	checkboxComponent      discordgo.ComponentType = 23
)

// A component is any part of a message or a form. Its type says which fields it uses.
type component struct {
	Type       discordgo.ComponentType `json:"type"`
	ID         int                     `json:"id,omitempty"`
	Components []component             `json:"components,omitempty"`
	Accessory  *component              `json:"accessory,omitempty"`
	Input      *component              `json:"component,omitempty"`

	Content     string    `json:"content,omitempty"`
	AccentColor int       `json:"accent_color,omitempty"`
	Media       *media    `json:"media,omitempty"`
	File        *media    `json:"file,omitempty"`
	Items       []picture `json:"items,omitempty"`
	Description string    `json:"description,omitempty"`

	CustomID      string         `json:"custom_id,omitempty"`
	Label         string         `json:"label,omitempty"`
	Style         int            `json:"style,omitempty"`
	Disabled      bool           `json:"disabled,omitempty"`
	Placeholder   string         `json:"placeholder,omitempty"`
	Options       []menuChoice   `json:"options,omitempty"`
	MaxValues     int            `json:"max_values,omitempty"`
	DefaultValues []defaultValue `json:"default_values,omitempty"`
	Default       bool           `json:"default,omitempty"`
	Value         string         `json:"value,omitempty"`
	MaxLength     int            `json:"max_length,omitempty"`
	Required      *bool          `json:"required,omitempty"`
}

type menuChoice struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// everyPart yields some components and all that they hold.
func everyPart(components []component) iter.Seq[*component] {
	return func(yield func(*component) bool) {
		for at := range components {
			if !components[at].visit(yield) {
				return
			}
		}
	}
}

func (c *component) visit(yield func(*component) bool) bool {
	if !yield(c) {
		return false
	}
	for at := range c.Components {
		if !c.Components[at].visit(yield) {
			return false
		}
	}
	return c.Accessory == nil || yield(c.Accessory)
}

func textDisplay(content string) component { return component{Type: textComponent, Content: content} }

func row(components ...component) component {
	return component{Type: discordgo.ActionsRowComponent, Components: components}
}

func rowsOf(menus []commands.Menu, buttons []commands.Button) (rows []component) {
	for _, menu := range menus {
		rows = append(rows, row(renderMenu(menu)))
	}
	for some := range slices.Chunk(buttons, buttonsPerRow) {
		var rendered []component
		for _, button := range some {
			rendered = append(rendered, renderButton(button))
		}
		rows = append(rows, row(rendered...))
	}
	return rows
}

func renderButton(button commands.Button) component {
	style := discordgo.SecondaryButton
	switch {
	case button.Grave:
		style = discordgo.DangerButton
	case button.Main:
		style = discordgo.PrimaryButton
	}
	return component{
		Type: discordgo.ButtonComponent, CustomID: button.Route.Encode(), Label: clip(button.Label, maxLabel), Style: int(style),
	}
}

func renderMenu(menu commands.Menu) component {
	rendered := component{
		Type: discordgo.SelectMenuComponent, CustomID: menu.Route.Encode(), Placeholder: clip(menu.Prompt, maxPrompt), MaxValues: menu.Most,
	}
	if menu.OfMembers {
		rendered.Type = discordgo.UserSelectMenuComponent
	} else {
		rendered.offer(menu.Choices)
	}
	return rendered
}

// offer gives a component its choices. Discord would refuse a repeated value, or more chosen than can be.
func (c *component) offer(choices []commands.Choice) {
	choosable := max(1, c.MaxValues)
	for _, each := range choices[:min(len(choices), commands.MaxChoices)] {
		value := clip(each.Value, maxChoice)
		if slices.ContainsFunc(c.Options, func(earlier menuChoice) bool { return earlier.Value == value }) {
			continue
		}
		c.Options = append(c.Options, menuChoice{
			Label: clip(each.Label, maxChoice), Value: value, Description: clip(each.Note, maxChoice),
			Default: each.Chosen && choosable > 0,
		})
		if each.Chosen {
			choosable--
		}
	}
	c.MaxValues = min(c.MaxValues, len(c.Options))
}

// makeIDsUnique pads the ids of controls that share a route, with what commands.DecodeRoute ignores.
// One that has no room for that is disabled, and its twin does its work.
func makeIDsUnique(components []component) {
	var taken []string
	for part := range everyPart(components) {
		if part.CustomID == "" {
			continue
		}
		for slices.Contains(taken, part.CustomID) {
			part.CustomID += "&"
			if width(part.CustomID) > maxCustomID {
				part.CustomID, part.Disabled = "&", true
			}
		}
		taken = append(taken, part.CustomID)
	}
}
