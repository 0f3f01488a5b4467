package arena

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// The commands on saved encounters that lead to one another from different packages.
const (
	SetSavedName = "encounter set"
	BalanceName  = "encounter balance"
	ForecastName = "combat forecast"
)

// MaxNote is the length of an encounter's note, and of its list of loot.
const MaxNote = 1000

// SavedOption names a saved encounter. The page that shows one has an option of the same name, and so stays with it.
var SavedOption = &commands.Option{
	Name: "encounter", Description: "A saved encounter", Required: true, Max: names.MaxLength, Suggest: commands.Among(SavedNames),
}

// SavedRef stands for an encounter in a control, which may have no room for its name.
func SavedRef(name string) string {
	return "#" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(names.Fold(name)))), 36)
}

// SavedName returns the name that a SavedRef stands for. Anything else stays as it is.
func SavedName(c *commands.Context, query string) string {
	known := SavedNames(c)
	if at := slices.IndexFunc(known, func(name string) bool { return SavedRef(name) == query }); at >= 0 {
		return known[at]
	}
	return query
}

// FindSaved returns the encounter that query means.
func FindSaved(c *commands.Context, query string) (*SavedEncounter, error) {
	name, err := names.Match("saved encounter", SavedName(c, query), SavedNames(c))
	if err != nil {
		return nil, err
	}
	return SavedEncounters.Get(c.Tx, names.Fold(name)), nil
}

// Creatures are the foes whose sheets belong to their encounter, as an NPC's does not.
func Creatures(members []*table.Combatant) []*table.Combatant {
	return table.Filter(members, func(c *table.Combatant) bool { return c.CharacterID == 0 && c.Side == table.Foes })
}

// RankAndFile leaves out of Creatures whoever is one of a kind, with a name of their own.
func RankAndFile(members []*table.Combatant) []*table.Combatant {
	return table.Filter(Creatures(members), func(c *table.Combatant) bool { return !c.Named || c.Group != "" })
}

// KindOf is a creature's name without the number of its copy.
func KindOf(member *table.Combatant) string {
	if member.CharacterID != 0 || (member.Named && member.Group == "") {
		return member.Name
	}
	return copyNumber.ReplaceAllString(member.Name, "")
}

// InProportion spreads a count evenly over some models, of which there must be one.
func InProportion(models []*table.Combatant, count int) []*table.Combatant {
	spread := make([]*table.Combatant, count)
	for at := range spread {
		spread[at] = models[at*len(models)/count]
	}
	return spread
}

// Copies returns so many new creatures, InProportion to some models. They have yet to Rejoin.
func (a *Arena) Copies(models []*table.Combatant, count int) ([]*table.Combatant, error) {
	copies, ofKind := make([]*table.Combatant, count), map[string]int{}
	for at, model := range InProportion(models, count) {
		body, err := json.Marshal(model)
		if err != nil {
			return nil, fmt.Errorf("encode %s: %w", model.Name, err)
		}
		copies[at] = a.Blank()
		if err := json.Unmarshal(body, copies[at]); err != nil {
			return nil, fmt.Errorf("copy %s: %w", model.Name, err)
		}
		copies[at].Name = KindOf(model)
		ofKind[copies[at].Name]++
	}
	for _, each := range copies {
		if ofKind[each.Name] > 1 {
			each.Name, each.Group = each.Name+" 1", cmp.Or(each.Group, each.Name)
		}
	}
	return copies, nil
}
