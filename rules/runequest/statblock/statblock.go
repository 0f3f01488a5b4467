// Package statblock reads RuneQuest characters as the third edition, Roleplaying in Glorantha and Foundry write them.
package statblock

import (
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var Dialect = table.Dialect{
	Asides: []string{
		"Runes", "Rune", "Rune Affinities", "Rune Points", "Passions", "Passion", "Love", "Hate", "Loyalty", "Devotion", "Fear", "Honor",
		"Reputation", "Ransom", "Standard of Living", "Income", "Healing Rate", "Spirit Combat Damage", "Free INT", "ENC", "Max ENC",
		"Defense", "Treasure Factor", "Magic Items", "Treasures", "Gifts", "Geases",
	},
	Money:     "Lunars",
	Actor:     readActor,
	NewReader: func(own *table.Homebrew) table.BlockReader { return &reader{own: own, levels: map[string]int{}} },
}

type reader struct {
	own *table.Homebrew
	// isGlorantha is a block of Roleplaying in Glorantha, whose strike ranks and Move are on another scale.
	isGlorantha bool
	// passedScale is set once such a figure has been passed over.
	passedScale  bool
	hasLocations bool
	// levels are those of the weapon skills so far, which several weapons may share.
	levels map[string]int
}

var (
	marksGlorantha = regexp.MustCompile(`(?i)\b(?:passions|rune points|base sr|armou?r/hp|weapon\W+%\W+damage)\b|\brunes\s*[:,]`)
	fatigueSum     = regexp.MustCompile(`(?i)(\b(?:fatigue|fp)[ :]+\d+) ?[-–] ?\d+ ?= ?-?\d+`)
	languages      = regexp.MustCompile(`(?i)\blanguages:(?:, *\n|[^\n.])+`)
	language       = regexp.MustCompile(`(?i)(?:speak )?(\pL[\pL ]*?) (\d+)%?/(?:(\d+)%?|[-–—]+)`)
	namesSpecies   = regexp.MustCompile(`(?i)\b(?:species|race)\b`)
)

func (r *reader) Lift(text string) (rest string, lifted []table.Line) {
	r.isGlorantha = marksGlorantha.MatchString(text)
	// Fatigue points are printed with what the load takes off them.
	rest = languages.ReplaceAllStringFunc(fatigueSum.ReplaceAllString(text, "$1"), spokenAndRead)
	rest, locations := liftLocations(rest)
	rest, weapons := liftWeapons(rest)
	r.hasLocations, lifted = len(locations) > 0, slices.Concat(locations, weapons)
	title, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if species := r.speciesIn(title); species != "" && len(lifted) > 0 && !namesSpecies.MatchString(text) {
		lifted = append(lifted, table.Line{Number: 1, Label: table.SpeciesField, Value: species})
	}
	return rest, lifted
}

// spokenAndRead spells out "Tradetalk 40/10".
func spokenAndRead(list string) string {
	return language.ReplaceAllStringFunc(list, func(entry string) string {
		found := language.FindStringSubmatch(entry)
		return "Speak " + found[1] + " " + found[2] + prose.If(found[3] != "", ", Read "+found[1]+" "+found[3])
	})
}

var (
	titleWord = regexp.MustCompile(`\pL+`)
	foeOf     = regexp.MustCompile(`(?i)\pL+[ -](?:hunter|slayer|killer|bane|friend|rider|herder|tamer)\b|\b(?:of|the)\s+\pL+\s*(?:,|$)`)
)

// speciesIn finds one in "Gorrak, broo raider", but not in "Orla, troll slayer" or "Harn the Bear".
func (r *reader) speciesIn(title string) string {
	// What follows a name is about its bearer, where the name itself may be anything.
	if _, epithet, has := strings.Cut(title, ","); has {
		title = epithet
	}
	words := titleWord.FindAllString(foeOf.ReplaceAllString(title, " "), names.MaxLength)
	for _, length := range []int{2, 1} {
		for at := 0; at+length <= len(words); at++ {
			kind, listed := creatures.Shelf.Get(r.own, strings.Join(words[at:at+length], " "))
			if listed && kind.Species == "" && !kind.IsSecret() {
				return kind.Name
			}
		}
	}
	return ""
}

func (r *reader) Translate(of table.Sheet, line table.Line) (*table.Translation, error) {
	s := of.(*sheet.Sheet)
	switch label := names.Fold(line.Label); label {
	case names.Fold(locationsLabel):
		return r.locations(s, line.Value)
	case names.Fold(weaponRowLabel), "weapons":
		return r.weapons(s, line), nil
	case "armor":
		return r.armor(s, line.Value), nil
	case "battlemagic", "divinemagic":
		return r.spells(line), nil
	case "cults":
		return r.cults(line.Value), nil
	}
	if translation := r.derived(s, line); translation != nil {
		return translation, nil
	}
	return r.unlabelled(s, line), nil
}

// unlabelled knows a weapon and a place in a cult by their looks.
func (r *reader) unlabelled(s *sheet.Sheet, line table.Line) *table.Translation {
	text := strings.TrimSpace(line.Label + " " + line.Value)
	if row, is := parseWeapon(text); is && row.isWeapon(r.own) {
		translation := new(table.Translation)
		r.arm(s, row, translation)
		return translation
	}
	if line.Label == "" {
		return r.membership(text)
	}
	return nil
}

func (r *reader) Close(table.Sheet) (closing table.Translation) {
	if r.passedScale {
		closing.Remark("Roleplaying in Glorantha has strike ranks and Move on another scale, so this game's own are used.")
	}
	return closing
}

// NeedsSpecies is false, since a sheet holds its own weapons and hit locations.
func (*reader) NeedsSpecies() bool { return false }
