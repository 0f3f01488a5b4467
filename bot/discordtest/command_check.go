package discordtest

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

const (
	maxCommandSize  = 8000
	maxOptionLength = 6000
	maxSafeInteger  = 1<<53 - 1
)

var (
	commandQuota = map[commandType]int{slashCommand: 100, userCommand: 15, messageCommand: 15, entryPointCommand: 1}
	slashName    = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)
)

func checkCommandCount(commands []command) *refusal {
	counts := map[commandType]int{}
	for _, c := range commands {
		counts[c.Type]++
	}
	for kind, most := range commandQuota {
		if counts[kind] > most {
			return tooManyCommands.because("%d commands of type %d; the limit is %d", counts[kind], kind, most)
		}
	}
	return nil
}

func checkCommands(f field, commands []command) {
	seen := map[string]bool{}
	for i, c := range commands {
		f.index(i).at("name").distinct(seen, fmt.Sprintf("%s (type %d)", c.Name, c.Type))
		c.check(f.index(i))
	}
}

func (c *command) check(f field) {
	switch c.Type {
	case slashCommand:
		c.checkNaming(f)
		checkOptions(f.at("options"), c.Options, 0)
	case entryPointCommand:
		c.checkNaming(f)
	case userCommand, messageCommand:
		f.at("name").length(c.Name, 1, 32)
		f.require(c.Description == "" && len(c.Options) == 0, "a menu command has no description or options")
	default:
		f.at("type").require(false, "is not a command type")
	}
	f.at("default_member_permissions").require(isUnsigned(valueOr(c.Permissions, "0")), "is not a bit set")
	checkEnumSet(f.at("contexts"), c.Contexts, otherDMContext)
	checkEnumSet(f.at("integration_types"), c.IntegrationTypes, 1)
	if size := treeSize(c.naming, c.Options); size > maxCommandSize {
		f.reject("APPLICATION_COMMAND_TOO_LARGE", "/%s has %d characters, over %d", c.Name, size, maxCommandSize)
	}
}

func checkEnumSet(f field, values []int, highest int) {
	f.require(values == nil || len(values) > 0, "is empty")
	seen := map[string]bool{}
	for i, value := range values {
		f.index(i).between(&value, 0, highest)
		f.index(i).distinct(seen, strconv.Itoa(value))
	}
}

func (n naming) checkNaming(f field) {
	for _, name := range n.Names.with(n.Name) {
		if !slashName.MatchString(name) || name != strings.ToLower(name) {
			f.at("name").reject("APPLICATION_COMMAND_INVALID_NAME", "%q is not a valid name", name)
		}
	}
	for _, description := range n.Descriptions.with(n.Description) {
		f.at("description").length(description, 1, 100)
	}
}

// checkOptions takes a parent of 0 for a command's own options.
func checkOptions(f field, options []commandOption, parent optionType) {
	f.count(len(options), 0, 25)
	seen := map[string]bool{}
	for i, o := range options {
		at := f.index(i)
		at.at("name").distinct(seen, o.Name)
		at.require(parent != groupOption || o.Type == subcommandOption, "a group holds only subcommands")
		at.require(parent != subcommandOption || !o.Type.nests(), "a subcommand holds only plain options")
		at.require(o.Type.nests() == options[0].Type.nests(), "plain options cannot stand beside subcommands")
		at.require(i == 0 || !o.Required || options[i-1].Required, "required options go first")
		o.check(at)
	}
}

func (o *commandOption) check(f field) {
	o.checkNaming(f)
	f.at("type").between(new(int(o.Type)), int(subcommandOption), int(attachmentOption))
	text := o.Type == stringOption
	for _, key := range []struct {
		name           string
		given, applies bool
	}{
		{"required", o.Required, !o.Type.nests()},
		{"options", len(o.Options) > 0, o.Type.nests()},
		{"choices", len(o.Choices) > 0, text || o.Type.numeric()},
		{"autocomplete", o.Autocomplete, text || o.Type.numeric()},
		{"min_value", o.MinValue != nil, o.Type.numeric()},
		{"max_value", o.MaxValue != nil, o.Type.numeric()},
		{"min_length", o.MinLength != nil, text},
		{"max_length", o.MaxLength != nil, text},
		{"channel_types", len(o.ChannelTypes) > 0, o.Type == channelOption},
		{"file_types", len(o.FileTypes) > 0, o.Type == attachmentOption},
	} {
		f.at(key.name).require(!key.given || key.applies, "does not apply to this type of option")
	}
	f.require(!o.Autocomplete || len(o.Choices) == 0, "choices and autocomplete exclude each other")
	f.at("file_types").count(len(o.FileTypes), 0, 10)
	checkLengthBounds(f, o.MinLength, o.MaxLength, maxOptionLength)
	least, most := o.valueBounds()
	f.require(-maxSafeInteger <= least && least <= most && most <= maxSafeInteger, "min_value and max_value are not a safe range")
	checkChoices(f.at("choices"), o.Choices, o.Type)
	checkOptions(f.at("options"), o.Options, o.Type)
}

func (o *commandOption) valueBounds() (least, most float64) {
	return valueOr(o.MinValue, -maxSafeInteger), valueOr(o.MaxValue, maxSafeInteger)
}

func checkLengthBounds(f field, least, most *int, ceiling int) {
	f.at("min_length").between(least, 0, valueOr(most, ceiling))
	f.at("max_length").between(most, 1, ceiling)
}

func checkChoices(f field, choices []commandChoice, kind optionType) {
	f.count(len(choices), 0, 25)
	for i, c := range choices {
		for _, name := range c.Names.with(c.Name) {
			f.index(i).at("name").length(name, 1, 100)
		}
		at := f.index(i).at("value")
		value, isString := scalarText(c.Value)
		if kind.numeric() {
			_, ok := parseNumber(value, kind)
			at.require(ok && !isString, "is not a number of the option's type")
		} else {
			at.require(isString, "is not a string")
			at.length(value, 0, 100)
		}
	}
}

func parseNumber(text string, kind optionType) (float64, bool) {
	n, err := strconv.ParseFloat(text, 64)
	if kind == integerOption {
		_, err = strconv.ParseInt(text, 10, 64)
	}
	return n, err == nil && math.Abs(n) <= maxSafeInteger
}

func treeSize(n naming, options []commandOption) int {
	size := n.Names.longest(n.Name) + n.Descriptions.longest(n.Description)
	for _, o := range options {
		size += treeSize(o.naming, o.Options)
		for _, c := range o.Choices {
			value, _ := scalarText(c.Value)
			size += c.Names.longest(c.Name) + characters(value)
		}
	}
	return size
}

func (t translations) with(original string) []string {
	texts := []string{original}
	for _, text := range t {
		texts = append(texts, text)
	}
	return texts
}

func (t translations) longest(original string) int {
	n := 0
	for _, text := range t.with(original) {
		n = max(n, characters(text))
	}
	return n
}
