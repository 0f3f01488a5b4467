package statblock

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/textfile"
)

// An actor is what Export Data gives in Foundry's RuneQuest Glorantha system.
type actor struct {
	Name   string
	System struct {
		Characteristics map[string]struct{ Value figure }
		Attributes      struct{ IsCreature bool }
		Background      struct {
			Species, Occupation, Homeland, Tribe, Clan, Gender, Biography string
			Age, Reputation, Ransom                                       figure
		}
	}
	Items []item
}

type item struct {
	Name, Type string
	Flags      struct {
		RQG struct{ DocumentRqidFlags struct{ ID string } }
	}
	System struct {
		// Of a skill, a rune or a passion.
		Category                         string
		BaseChance, GainedChance, Chance figure
		// Of a spell.
		Points figure
		// Of a cult.
		Deity       string
		JoinedCults []struct{ Rank string }
		// Of a weapon.
		Usage     map[string]usage
		HitPoints struct{ Max figure }
		// Of armor, a hit location, or gear.
		Absorbs, NaturalAP, Quantity figure
		EquippedStatus               string
		HitLocationRqidLinks         []link
	}
}

type usage struct {
	SkillRqidLink link
	Damage        string
}

// A link names another item by the system's own id.
type link struct{ Rqid, Name string }

func (l link) leadsTo(other item) bool {
	return (l.Rqid != "" && l.Rqid == other.Flags.RQG.DocumentRqidFlags.ID) || l.Name == other.Name
}

// A figure is a number, which older versions of the system also store as text or as null.
type figure int

func (f *figure) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `"`)
	if text == "" || text == "null" {
		return nil
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return fmt.Errorf("%.30s is no number", data)
	}
	*f = figure(max(math.MinInt32, min(number, math.MaxInt32)))
	return nil
}

func (f figure) String() string { return prose.Optional("%d", int(f)) }

const maxItems = 1000

var markup = regexp.MustCompile(`<[^<>]*>`)

func readActor(text string) (rows [][]string, err error) {
	var a actor
	decode := func(text string) error {
		a = actor{}
		return json.Unmarshal([]byte(text), &a)
	}
	switch err := textfile.Mending(text, decode); {
	case err != nil:
		return nil, refusal.Newf("I cannot read that as an actor of Foundry's RuneQuest Glorantha: %.200v.", err)
	case len(a.Items) > maxItems:
		return nil, refusal.Newf("That actor has more than %d items.", maxItems)
	case len(a.System.Characteristics) == 0:
		return nil, refusal.Newf("That is not an actor of Foundry's RuneQuest Glorantha: it has no characteristics.")
	}
	background := a.System.Background
	rows = [][]string{
		{table.NameField, a.Name}, {table.SpeciesField, background.Species}, {"Occupation", background.Occupation},
		{"Culture", background.Homeland}, {table.AgeField, background.Age.String()}, {"Gender", background.Gender},
		{"Tribe", background.Tribe}, {"Clan", background.Clan},
		{"Reputation", background.Reputation.String()}, {"Ransom", background.Ransom.String()},
		{"Passions", a.listed("passion")}, {"Runes", a.listed("rune")},
	}
	for _, name := range slices.Sorted(maps.Keys(a.System.Characteristics)) {
		rows = append(rows, []string{name, a.System.Characteristics[name].Value.String()})
	}
	for _, each := range a.Items {
		rows = append(rows, a.rowsOf(each)...)
	}
	biography := html.UnescapeString(markup.ReplaceAllString(background.Biography, " "))
	rows = append(rows, []string{table.NotesField, names.Spaced(biography)})
	return slices.DeleteFunc(rows, func(row []string) bool { return row[1] == "" }), nil
}

func (a actor) listed(kind string) string {
	has := table.Filter(a.Items, func(each item) bool { return each.Type == kind && each.System.Chance > 0 })
	return strings.Join(prose.Each(has, func(each item) string { return fmt.Sprintf("%s %d%%", each.Name, each.System.Chance) }), ", ")
}

func (a actor) rowsOf(each item) [][]string {
	switch its := each.System; each.Type {
	case "skill":
		// A weapon's row has its skill, and everyone has all the others of that sort at their base.
		if isWeaponCategory(its.Category) && (its.GainedChance == 0 || a.wields(each)) {
			return nil
		}
		return [][]string{{each.Name, a.chance(each).String()}}
	case "weapon":
		return a.weaponRows(each)
	case "hitLocation":
		return [][]string{{each.Name, fmt.Sprintf("%d/-", its.NaturalAP+a.armorOn(each))}}
	case "spiritMagic":
		return [][]string{{"Battle Magic", each.Name + prose.Optional(" %d", int(its.Points))}}
	case "runeMagic":
		return [][]string{{"Divine Magic", each.Name + prose.Optional(" %d", int(its.Points))}}
	case "cult":
		rank := ""
		for _, joined := range its.JoinedCults {
			rank = cmp.Or(rank, string(rankCalled(joined.Rank)))
		}
		return [][]string{{"Cults", prose.Bracketed(cmp.Or(its.Deity, each.Name), rank)}}
	case "gear", "armor":
		if strings.HasPrefix(strings.ToLower(each.Name), "lunar") && its.Quantity > 1 {
			return [][]string{{"Lunars", its.Quantity.String()}}
		}
		return [][]string{{"Possessions", prose.Times(max(1, int(its.Quantity)), each.Name)}}
	case "rune", "passion":
		return nil
	default:
		return [][]string{{table.NotesField, prose.Bracketed(each.Name, each.Type)}}
	}
}

// weaponRows has the first of a weapon's uses in the hand, and its use as a missile.
func (a actor) weaponRows(weapon item) (rows [][]string) {
	for _, uses := range [][]string{{"oneHand", "twoHand", "offHand"}, {"missile"}} {
		for _, name := range uses {
			use := weapon.System.Usage[name]
			skill := table.First(a.Items, func(each item) bool { return each.Type == "skill" && use.SkillRqidLink.leadsTo(each) })
			if skill == nil {
				continue
			}
			called := prose.If(name == "missile" && len(rows) > 0, "Thrown ") + prose.If(name == "twoHand", "2H ") + weapon.Name
			figures := fmt.Sprintf("%d%% %s%s", a.chance(*skill), use.Damage, prose.Optional(" AP %d", int(weapon.System.HitPoints.Max)))
			rows = append(rows, []string{weaponRowLabel, called + " " + figures})
			break
		}
	}
	if len(rows) == 0 {
		return [][]string{{"Possessions", prose.Times(max(1, int(weapon.System.Quantity)), weapon.Name)}}
	}
	return rows
}

func (a actor) wields(skill item) bool {
	for _, each := range a.Items {
		for _, use := range each.System.Usage {
			if use.SkillRqidLink.leadsTo(skill) {
				return true
			}
		}
	}
	return false
}

func (a actor) armorOn(location item) (points figure) {
	for _, each := range a.Items {
		covers := slices.ContainsFunc(each.System.HitLocationRqidLinks, func(l link) bool { return l.leadsTo(location) })
		if each.Type == "armor" && each.System.EquippedStatus == "equipped" && covers {
			points += each.System.Absorbs
		}
	}
	return points
}
