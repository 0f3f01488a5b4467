package commands

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// A view is what one command has come across of the people in a campaign. The roster and the scene keep it, by asking
// Knows and Sees of everyone whom they list or find, and the dispatcher screens what the table is told by it.
type view struct {
	// scenes each list those who have been loaded there.
	scenes []func() []*table.Combatant
	// named are those whom the GM's options meant.
	named []*table.Combatant
	// secretArgs is set once the options are known to hold a secret.
	secretArgs bool
}

// Knows reports whether a character exists for the caller. The bot's own work has no caller, and takes in everyone.
func (c *Context) Knows(person *table.Character) bool {
	return person.IsKnown() || c.User == "" || c.Plays(person)
}

// Sees reports whether the caller knows a combatant to be in the fight.
func (c *Context) Sees(who *table.Combatant) bool { return !who.Hidden || c.IsGM() }

// Watch has the command's public words screened for the hidden and the unknown among those whom loaded lists at its end.
func (c *Context) Watch(loaded func() []*table.Combatant) {
	c.view.scenes = append(c.view.scenes, loaded)
}

// NoteNamed is for a finder to call with whom the command's options mean.
func (c *Context) NoteNamed(who *table.Combatant) {
	if !c.IsGM() {
		return
	}
	c.view.named = append(c.view.named, who)
	if who.IsSecret() {
		c.KeepArgsPrivate()
	}
}

// noteOffered is NoteNamed for an unknown NPC whom an option offers to the GM, though its handler reads the name by itself.
func (c *Context) noteOffered(told string) {
	args := slices.DeleteFunc(slices.Clone(c.Args), func(arg Arg) bool {
		option := c.optionOf(arg)
		// Plain dice must not cost a look at the roster.
		first, _ := utf8.DecodeRuneInString(arg.Value)
		return option == nil || option.Suggest == nil || unicode.IsDigit(first)
	})
	if len(args) == 0 {
		return
	}
	for _, heading := range records.Characters.Headings(c.Tx) {
		for _, arg := range args {
			if names.Same(arg.Value, heading.Name) || (strings.Contains(told, heading.Name) && repeats(heading.Name, arg.Value)) {
				c.noteIfOffered(heading, c.optionOf(arg))
			}
		}
	}
}

func (c *Context) noteIfOffered(heading storage.Heading, option *Option) {
	var person records.Listing
	records.Listings.Peek(c.Tx, heading.Key, &person)
	// Some options offer back whatever has been typed, so this is not the whole name.
	if !person.IsKnown() && slices.Contains(option.Suggest(c, allButLast(heading.Name)), heading.Name) {
		c.NoteNamed(&table.Combatant{Name: heading.Name, Side: table.Foes, CharacterID: person.ID, Character: &person.Character})
	}
}

func allButLast(text string) string {
	_, size := utf8.DecodeLastRuneInString(text)
	return text[:len(text)-size]
}

func (v *view) loaded() (all []*table.Combatant) {
	for _, list := range v.scenes {
		all = append(all, list()...)
	}
	return append(all, v.named...)
}

func (v *view) isNamed(who *table.Combatant) bool {
	return slices.ContainsFunc(v.named, func(named *table.Combatant) bool { return isSame(named, who) })
}

func isSame(a, b *table.Combatant) bool {
	return a == b || (a.CharacterID != 0 && a.CharacterID == b.CharacterID)
}

// isOutOfSight reports whether someone is hidden in a fight. An unknown NPC in any fight is, or they would have been met.
func (v *view) isOutOfSight(who *table.Combatant) bool {
	if who.IsUnknown() && who.Character.Fighting {
		return true
	}
	return slices.ContainsFunc(v.loaded(), func(other *table.Combatant) bool { return other.Hidden && isSame(other, who) })
}

// introduce makes known each NPC whom the GM has named, and of whom the table is now told.
func (c *Context) introduce(told string) {
	if !c.IsGM() {
		return
	}
	c.noteOffered(told)
	for _, who := range c.view.named {
		if !who.IsUnknown() || c.view.isOutOfSight(who) || !c.screenFor([]string{who.Name}).catches(told) {
			continue
		}
		// The handler may have saved another copy.
		stored, key := c.BlankCharacter(), Key(who.CharacterID)
		if records.Characters.Load(c.Tx, key, stored) {
			stored.SetMet(true)
			records.Characters.Save(c.Tx, key, stored)
		}
	}
}

// secretNames lists those of whom the table must not be told. What the caller merely wrote, as in a note, stays their text.
func (c *Context) secretNames() (secret []string) {
	isPlayer := c.User != "" && !c.IsGM()
	for _, who := range c.view.loaded() {
		keptBack := false
		switch {
		case !who.IsSecret():
		case c.view.isNamed(who):
			keptBack = c.view.isOutOfSight(who)
		case who.Character == nil || who.IsUnknown():
			keptBack = !c.Typed(who.Name)
		default:
			// Players may talk of an NPC whom they have met, without knowing where they are.
			keptBack = who.Character.NPC && !isPlayer && !c.Typed(who.Name)
		}
		if keptBack {
			secret = append(secret, who.Name)
		}
	}
	return secret
}
