package discordtest

import (
	"cmp"
	"iter"
	"slices"
)

type componentType int

const (
	actionRow         componentType = 1
	button            componentType = 2
	stringSelect      componentType = 3
	textInput         componentType = 4
	userSelect        componentType = 5
	roleSelect        componentType = 6
	mentionableSelect componentType = 7
	channelSelect     componentType = 8
	section           componentType = 9
	textDisplay       componentType = 10
	thumbnail         componentType = 11
	mediaGallery      componentType = 12
	fileDisplay       componentType = 13
	separator         componentType = 14
	container         componentType = 17
	label             componentType = 18
	fileUpload        componentType = 19
	radioGroup        componentType = 21
	checkboxGroup     componentType = 22
	checkbox          componentType = 23
)

func (t componentType) isSelect() bool {
	return t == stringSelect || (t >= userSelect && t <= channelSelect)
}

const linkStyle = 5

type component struct {
	Type       componentType `json:"type"`
	ID         int           `json:"id,omitempty"`
	Components []component   `json:"components,omitempty"`
	Accessory  *component    `json:"accessory,omitempty"`
	Component  *component    `json:"component,omitempty"`

	CustomID      string         `json:"custom_id,omitempty"`
	Label         string         `json:"label,omitempty"`
	Description   *string        `json:"description,omitempty"`
	Style         int            `json:"style,omitempty"`
	Emoji         *emoji         `json:"emoji,omitempty"`
	URL           string         `json:"url,omitempty"`
	Disabled      bool           `json:"disabled,omitempty"`
	Placeholder   string         `json:"placeholder,omitempty"`
	Options       []selectOption `json:"options,omitempty"`
	DefaultValues []defaultValue `json:"default_values,omitempty"`
	MinValues     *int           `json:"min_values,omitempty"`
	MaxValues     *int           `json:"max_values,omitempty"`
	MinLength     *int           `json:"min_length,omitempty"`
	MaxLength     *int           `json:"max_length,omitempty"`
	Required      *bool          `json:"required,omitempty"`
	Value         *string        `json:"value,omitempty"`
	Default       bool           `json:"default,omitempty"`
	FileTypes     []string       `json:"file_types,omitempty"`

	Content     string        `json:"content,omitempty"`
	AccentColor *int          `json:"accent_color,omitempty"`
	Media       *media        `json:"media,omitempty"`
	File        *media        `json:"file,omitempty"`
	Items       []galleryItem `json:"items,omitempty"`
	Divider     *bool         `json:"divider,omitempty"`
	Spacing     *int          `json:"spacing,omitempty"`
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

type defaultValue struct {
	ID   string `json:"id"`
	Type string `json:"type"`
}

// Control is a button, a select or a form's input.
type Control struct {
	CustomID, Label     string   // a select's label is its placeholder
	Choices             []Choice // a select's, or a group's
	OfMembers, Disabled bool
}

func (c *component) public() Control {
	control := Control{CustomID: c.CustomID, Label: cmp.Or(c.Label, c.Placeholder), OfMembers: c.Type == userSelect, Disabled: c.Disabled}
	for _, o := range c.Options {
		control.Choices = append(control.Choices, Choice{o.Label, o.Value})
	}
	return control
}

// walk yields each component of a tree with its place, in the order in which they are read.
func walk(f field, components []component) iter.Seq2[field, *component] {
	return func(yield func(field, *component) bool) { visitAll(f, components, yield) }
}

func visitAll(f field, components []component, yield func(field, *component) bool) bool {
	for i := range components {
		if !visit(f.index(i), &components[i], yield) {
			return false
		}
	}
	return true
}

func visit(f field, c *component, yield func(field, *component) bool) bool {
	if c == nil {
		return true
	}
	return yield(f, c) && visitAll(f.at("components"), c.Components, yield) &&
		visit(f.at("accessory"), c.Accessory, yield) && visit(f.at("component"), c.Component, yield)
}

func (c *component) isControl() bool { return c.Type == button || c.Type.isSelect() }

func controlsIn(components []component) (controls []component) {
	for _, c := range walk(field{}, components) {
		if c.isControl() {
			controls = append(controls, *c)
		}
	}
	return controls
}

func checkCustomIDs(f field, components []component) {
	seen := map[string]bool{}
	for at, c := range walk(f, components) {
		isLink := c.Type == button && c.Style == linkStyle
		if !isLink && (c.isControl() || slices.Contains(inputTypes, c.Type)) {
			at.at("custom_id").length(c.CustomID, 1, 100)
			at.at("custom_id").distinct(seen, c.CustomID)
		}
	}
}

// checkRows is for a message without the Components V2 flag.
func checkRows(f field, rows []component) {
	f.count(len(rows), 0, 5)
	for i, row := range rows {
		if row.Type == actionRow {
			checkRow(f.index(i), &row)
		} else {
			f.index(i).require(false, "is not an action row, and the message lacks the Components V2 flag")
		}
	}
}

func checkRow(f field, row *component) {
	f.at("components").count(len(row.Components), 1, 5)
	for i, c := range row.Components {
		at := f.at("components").index(i)
		at.require(c.Type == button || len(row.Components) == 1, "needs a row to itself")
		switch {
		case c.Type == button:
			checkButton(at, &c)
		case c.Type.isSelect():
			checkSelect(at, &c)
		default:
			at.at("type").require(false, "is not a button or a select")
		}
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
	offered, most := 25, valueOr(c.MaxValues, 1)
	if c.Type == stringSelect {
		checkSelectOptions(f.at("options"), c.Options, 1, offered)
		offered = min(offered, len(c.Options))
	}
	f.at("min_values").between(c.MinValues, 0, most)
	f.at("max_values").between(c.MaxValues, 1, offered)
	f.require(len(c.preset()) <= most, "has more defaults than max_values")
	for i, preset := range c.DefaultValues {
		isKnown := slices.Contains([]string{"user", "role", "channel"}, preset.Type)
		f.at("default_values").index(i).require(isUnsigned(preset.ID) && isKnown, "is not a snowflake with its type")
	}
}

func checkSelectOptions(f field, options []selectOption, least, most int) {
	f.count(len(options), least, most)
	seen := map[string]bool{}
	for i, o := range options {
		at := f.index(i)
		at.at("label").length(o.Label, 1, 100)
		at.at("value").length(o.Value, 1, 100)
		at.at("value").distinct(seen, o.Value)
		at.at("description").length(o.Description, 0, 100)
	}
}

// preset lists the values that are chosen from the start.
func (c *component) preset() (values []string) {
	for _, o := range c.Options {
		if o.Default {
			values = append(values, o.Value)
		}
	}
	for _, each := range c.DefaultValues {
		values = append(values, each.ID)
	}
	return values
}
