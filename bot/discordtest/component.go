package discordtest

import "cmp"

type componentType int

const (
	actionRow componentType = iota + 1
	button
	stringSelect
	textInput
	userSelect
	roleSelect
	mentionableSelect
	channelSelect
)

const linkStyle = 5

type component struct {
	Type        componentType  `json:"type"`
	Components  []component    `json:"components,omitempty"`
	CustomID    string         `json:"custom_id,omitempty"`
	Label       string         `json:"label,omitempty"`
	Style       int            `json:"style,omitempty"`
	Emoji       *emoji         `json:"emoji,omitempty"`
	URL         string         `json:"url,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []selectOption `json:"options,omitempty"`
	MinValues   *int           `json:"min_values,omitempty"`
	MaxValues   *int           `json:"max_values,omitempty"`
	MinLength   *int           `json:"min_length,omitempty"`
	MaxLength   *int           `json:"max_length,omitempty"`
	Required    *bool          `json:"required,omitempty"`
	Value       *string        `json:"value,omitempty"`
}

type emoji struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
}

type selectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// Control is a button, a select or a text input.
type Control struct {
	CustomID, Label string   // a select's label is its placeholder
	Choices         []Choice // a select's
}

func (c *component) public() Control {
	control := Control{CustomID: c.CustomID, Label: cmp.Or(c.Label, c.Placeholder)}
	for _, o := range c.Options {
		control.Choices = append(control.Choices, Choice{o.Label, o.Value})
	}
	return control
}

func controlsIn(rows []component) []component {
	var controls []component
	for _, row := range rows {
		controls = append(controls, row.Components...)
	}
	return controls
}

// checkRows checks what messages and modals have in common.
func checkRows(f field, rows []component, least, perRow int, checkControl func(field, *component)) {
	f.count(len(rows), least, 5)
	seen := map[string]bool{}
	for i, row := range rows {
		if row.Type != actionRow {
			f.index(i).require(false, "is not an action row, and newer layouts are not supported")
			continue
		}
		inRow := f.index(i).at("components")
		inRow.count(len(row.Components), 1, perRow)
		for j, c := range row.Components {
			at := inRow.index(j)
			at.require(c.Type == button || len(row.Components) == 1, "needs a row to itself")
			if c.Type != button || c.Style != linkStyle {
				at.at("custom_id").length(c.CustomID, 1, 100)
				at.at("custom_id").distinct(seen, c.CustomID)
			}
			checkControl(at, &c)
		}
	}
}

func checkMessageControl(f field, c *component) {
	switch c.Type {
	case button:
		checkButton(f, c)
	case stringSelect, userSelect, roleSelect, mentionableSelect, channelSelect:
		checkSelect(f, c)
	default:
		f.at("type").require(false, "is not a button or a select")
	}
}

func checkButton(f field, c *component) {
	f.at("style").between(&c.Style, 1, linkStyle)
	f.at("label").length(c.Label, 0, 80)
	f.require(c.Label != "" || c.Emoji != nil, "needs a label or an emoji")
	f.at("emoji").require(c.Emoji == nil || *c.Emoji != emoji{}, "is empty")
	if c.Style == linkStyle {
		f.at("url").length(c.URL, 1, 512)
		f.at("custom_id").require(c.CustomID == "", "is not for a link button")
	} else {
		f.at("url").require(c.URL == "", "is only for a link button")
	}
}

func checkSelect(f field, c *component) {
	f.at("placeholder").length(c.Placeholder, 0, 150)
	offered := 25
	if c.Type == stringSelect {
		f.at("options").count(len(c.Options), 1, 25)
		offered = min(offered, len(c.Options))
	}
	f.at("min_values").between(c.MinValues, 0, valueOr(c.MaxValues, 1))
	f.at("max_values").between(c.MaxValues, 1, offered)
	seen := map[string]bool{}
	for i, o := range c.Options {
		at := f.at("options").index(i)
		at.at("label").length(o.Label, 1, 100)
		at.at("value").length(o.Value, 1, 100)
		at.at("value").distinct(seen, o.Value)
		at.at("description").length(o.Description, 0, 100)
	}
}
