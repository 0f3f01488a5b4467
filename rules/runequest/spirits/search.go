package spirits

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// searchHours is how long a shaman searches in a day.
const searchHours = 10

// A Quarry is the spirit that a shaman hunts.
type Quarry struct {
	// Name and Power are those of any but a spell spirit, which has a Spell of so many Points.
	Name   string
	Power  int
	Spell  spells.Spell
	Points int
	// Knows is the battle magic of any but a spell spirit.
	Knows sheet.Holdings
	// Sentient ones must be fought. Trap takes it into the fetch, in place of learning its spell or its true name.
	Sentient, Trap bool
	// Hours is the GM's figure for the search before any affinity, or 0. Rune is the GM's word on what it is tied to.
	Hours int
	Rune  string
}

// IsSentient is true of a kind of spirit that the bestiary gives a free INT.
func IsSentient(own *table.Homebrew, name string) bool {
	kind, _ := creatures.Shelf.Named(own, name)
	kind = kind.Whole(own)
	return kind.Characteristics[table.Intelligence] != "" && !kind.FixedIntelligence
}

// Haste is what the shaman's affinities multiply a search by, and divide it by. Of each, only the greatest counts.
func Haste(s *sheet.Sheet, q Quarry) (times, over int) {
	times, over = 1, 1
	isUntied := func(ability traditions.Ability) bool { return !q.isTiedTo(s.Homebrew, ability) }
	ties := slices.DeleteFunc(slices.Clone(traditions.Abilities.All(s.Homebrew)), isUntied)
	for _, gift := range s.Gifts {
		own, _ := traditions.Abilities.Get(s.Homebrew, gift.Name)
		isOpposed := func(tie traditions.Ability) bool { return tie.Rune == own.Opposite || (tie.Element && own.Element) }
		switch figure := s.Working(gift).Figure; {
		case own.Rune == "":
		case slices.ContainsFunc(ties, func(tie traditions.Ability) bool { return tie.Name == own.Name }):
			over = max(over, figure)
		case own.Name == traditions.MagicAffinity || slices.ContainsFunc(ties, isOpposed):
			times = max(times, figure)
		}
	}
	return times, over
}

func (q Quarry) isTiedTo(own *table.Homebrew, affinity traditions.Ability) bool {
	switch {
	case affinity.Rune == "":
		return false
	case q.namesRuneOf(affinity):
		return true
	case q.Points > 0:
		summons := q.Spell.Base == summonSpell && isKin(q.Spell.Subject, affinity)
		return summons || affinity.Name == traditions.MagicAffinity || q.Spell.Among(own, spells.Battle, affinity.Spells)
	}
	return isKin(q.Name, affinity)
}

// namesRuneOf reports whether the GM's word is any name of an affinity's rune, as Fire, Sky and Fire/Sky are.
func (q Quarry) namesRuneOf(affinity traditions.Ability) bool {
	return slices.ContainsFunc(strings.Split(q.Rune, "/"), func(word string) bool {
		word = strings.TrimSpace(word)
		isAlias := func(name string) bool { return strings.EqualFold(name, word+" Affinity") }
		return word != "" && (strings.EqualFold(word, affinity.Rune) || slices.ContainsFunc(affinity.Also, isAlias))
	})
}

// isKin reports whether a word of a spirit's name ties it to a rune.
func isKin(name string, affinity traditions.Ability) bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(name)), func(word string) bool {
		listed := slices.Contains(affinity.Spirits, word) || slices.Contains(affinity.Spirits, strings.TrimSuffix(word, "s"))
		return listed || (word != "spirit" && strings.EqualFold(word, affinity.Rune))
	})
}

// Search hunts a spirit in the spirit world, and then consumes it, traps it or learns its true name.
func Search(r *sheet.Rite, q Quarry) error {
	if err := cmp.Or(casting.Undisturbed(r.Who), needs(r.Sheet, traditions.Discorporation), maySearch(r, q)); err != nil {
		return err
	}
	tellTime(r, q)
	roll := casting.Roll(r, r.Sheet.Ability(travelSkill))
	if !roll.Succeeded() {
		return r.Fail("%s finds nothing.", r.Who.Name)
	}
	found := sheet.Spirit{Name: q.Name, Power: q.Power, Trapped: q.Trap, Knows: q.Knows}
	if q.Points > 0 {
		found = spellSpirit(r, q.Spell, q.Points)
		if roll.Level == table.Critical {
			r.AskGM("A critical has a slight chance, which you set, of coming on a useful unique spell.")
		}
		found.Trapped = q.Trap
	} else {
		r.Add(remindOfKind(r.Sheet, q))
	}
	if q.Sentient || found.Power > 2*r.Sheet.MagicPoints() {
		spirit := NewSpirit(r.Sheet.Homebrew, found.Name, found.Power)
		r.Add(duel(r.Who, spirit, q.Sentient, r.Source))
		if !isBeaten(spirit) || isBeaten(r.Who) {
			return r.Fail("%s gets away.", found.Name)
		}
	}
	if q.Points > 0 && !q.Trap {
		return memorize(r, q.Spell, q.Points)
	}
	return keep(r, found)
}

func maySearch(r *sheet.Rite, q Quarry) error {
	s := r.Sheet
	trapped := slices.DeleteFunc(slices.Clone(s.Spirits), func(spirit sheet.Spirit) bool { return !spirit.Trapped })
	switch room := s.Gift(traditions.SpiritTrapping).Level; {
	case s.IsDiscorporate() && hostName(r.Fight, r.Who) != "":
		return refusal.Newf("%s is in another's body. /spirit return leaves it.", r.Who.Name)
	case q.Points > 0 && !q.Trap:
		return mayMemorize(r, q.Spell, q.Points)
	case q.Points > 0 && isUnique(s, q.Spell) && !r.ByGM:
		return refuseUnique(q.Spell)
	case q.Points == 0 && q.Power == 0:
		return refusal.Newf("The draft has no figures for spirits. Give the Power that the GM names, as in spirit:Ghost power:14")
	case len(s.Spirits) == table.MaxListed:
		return refusal.Newf("A sheet lists at most %d spirits. /spirit dismiss makes room.", table.MaxListed)
	case q.Trap && len(trapped) >= room:
		return cmp.Or(needs(s, traditions.SpiritTrapping), refusal.Newf("%s's fetch holds %d spirits, and is full.", r.Who.Name, room))
	}
	return nil
}

func tellTime(r *sheet.Rite, q Quarry) {
	times, over := Haste(r.Sheet, q)
	length := "as long as the GM says"
	if hours := core.RoundedUp(q.Hours*times, over); hours > 0 {
		days := core.RoundedUp(hours, searchHours)
		length = fmt.Sprintf("%s, in %s", prose.Count(hours, "hour"), prose.Count(days, "day"))
		r.NoteTime(table.Day * table.GameTime(days))
	} else {
		r.AskGM("The rarer the spirit, the longer the search. Rituals, and unusual Controls and Detects, are uncommon; variants are rare.")
	}
	r.Figured(r.Who, r.Who.Name+" searches for "+length, prose.If(times != over, fmt.Sprintf("affinities: × %d/%d", times, over)))
	isNamed := q.Points == 0 || q.Spell.Base == summonSpell
	if isNamed && times == over && lacksRune(r.Sheet, q) {
		r.AskGM("If that spirit is of the rune of an affinity of %s's, or of its opposite, search with the option rune.", r.Who.Name)
	}
}

// lacksRune is true if the shaman has an affinity, and the GM has named no rune that any affinity has.
func lacksRune(s *sheet.Sheet, q Quarry) bool {
	return hasAffinity(s) && !slices.ContainsFunc(traditions.Abilities.All(s.Homebrew), q.namesRuneOf)
}

func hasAffinity(s *sheet.Sheet) bool {
	return slices.ContainsFunc(s.Gifts, func(gift sheet.Gift) bool {
		ability, _ := traditions.Abilities.Get(s.Homebrew, gift.Name)
		return ability.Rune != ""
	})
}

func keep(r *sheet.Rite, found sheet.Spirit) error {
	s := r.Sheet
	if found.Trapped && found.Power > s.FetchPoints() {
		return r.Fail("%s has more magic points than the fetch, and will not fit.", found.Name)
	}
	for plain, number := found.Name, 2; slices.Contains(Names(s), found.Name); number++ {
		found.Name = fmt.Sprintf("%.56s (%d)", plain, number)
	}
	s.Spirits = append(s.Spirits, found)
	if found.Trapped {
		r.Announce("%s traps %s in the fetch.", r.Who.Name, found.Name)
		if found.Spell == "" {
			r.Add(s.Taboos(traditions.Binding))
		}
	} else {
		r.Announce("%s learns the true name of %s.", r.Who.Name, found.Name)
	}
	return nil
}

func Names(s *sheet.Sheet) []string {
	return prose.Each(s.Spirits, func(spirit sheet.Spirit) string { return spirit.Name })
}

// Dismiss lets a trapped spirit go, or forgets a true name.
func Dismiss(s *sheet.Sheet, name string) {
	s.Spirits = slices.DeleteFunc(s.Spirits, func(spirit sheet.Spirit) bool { return spirit.Name == name })
}

// Transfer moves a trapped spirit from the fetch into an empty binding enchantment.
func Transfer(r *sheet.Rite, spirit sheet.Spirit, item string) error {
	trap := r.Sheet.Relic(item)
	switch {
	case !spirit.Trapped:
		return refusal.Newf("%s is not in the fetch. Summon it, and bind it with Control.", spirit.Name)
	case trap == nil || trap.Kind != sheet.SpiritTrap || trap.Power > 0:
		return refusal.Newf("%s has no empty binding called \"%.40s\". /magic enchant makes one.", r.Who.Name, item)
	case trap.Capacity > 0 && spirit.Power > trap.Capacity:
		return refusal.Newf("%s holds POW %d at most, and %s has %d.", trap.Name, trap.Capacity, spirit.Name, spirit.Power)
	}
	trap.Power, trap.Points, trap.Battle = spirit.Power, spirit.Points(), spirit.Lends()
	Dismiss(r.Sheet, spirit.Name)
	r.Announce("%s binds %s into %s.", r.Who.Name, spirit.Name, trap.Name)
	return nil
}
