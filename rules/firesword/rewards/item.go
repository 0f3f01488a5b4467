// Package rewards is the treasure of Fire and Sword (pp. 147-155), and what the results of its other tables do.
package rewards

import (
	_ "embed"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// subjectMark stands for an item's subject among its tags.
const subjectMark = "*"

// An Item is a kind of thing that can be found.
type Item struct {
	table.Entry
	// Value is in silver, times a ValueDie if it has one. A scroll's is for each check. A Plain item has only its value.
	Value    int  `toml:"value,omitempty"`
	ValueDie int  `toml:"value_die,omitempty"`
	Plain    bool `toml:"plain,omitempty"`
	// Subject is its skill, deity or spell, unless one is rolled on the table that it is Of. Amount is a dice expression.
	Subject string `toml:"subject,omitempty"`
	Of      string `toml:"of,omitempty"`
	Amount  string `toml:"amount,omitempty"`
	// AmountOf is a table whose rows give its amount instead.
	AmountOf string `toml:"amount_of,omitempty"`

	Worn
	// Seems is what players take it for.
	Seems *table.Look `toml:"seems,omitempty"`
	// Prayer and MagicPoints are as in a prayer stick and a potion.
	Prayer      int `toml:"prayer,omitempty"`
	MagicPoints int `toml:"magic_points,omitempty"`
	// Charges is how many uses wear it out, if more than one.
	Charges int  `toml:"charges,omitempty"`
	Use     *Use `toml:"use,omitempty"`
}

// Worn is what an item does for as long as it is kept.
type Worn struct {
	// Each are modifiers for each point of its amount.
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	Each      table.Modifiers `toml:"each,omitempty"`
	// Bears are spells that are always up, at an Effect or else at its amount. They, and a Use's, act Only on any tags given.
	Bears  []string `toml:"bears,omitempty"`
	Effect int      `toml:"effect,omitempty"`
	Only   []string `toml:"only,omitempty"`
	// A Crystal does nothing until its spirit, whose Power is the amount, is beaten. Doubles doubles the bearer's Power.
	Crystal bool `toml:"crystal,omitempty"`
	Doubles bool `toml:"doubles,omitempty"`

	Weapon string `toml:"weapon,omitempty"`
	Armor  string `toml:"armor,omitempty"`
	// Feature gives the demonic feature that is its subject, and Lends a divine spell.
	Feature bool    `toml:"feature,omitempty"`
	Lends   string  `toml:"lends,omitempty"`
	Spirit  *Spirit `toml:"spirit,omitempty"`
}

// A Spirit lives in a fetish.
type Spirit struct {
	Type string `toml:"type"`
	// Without a Power it has the item's amount, or AsBearer its finder's, or else what its type rolls.
	Power    int            `toml:"power,omitempty"`
	AsBearer bool           `toml:"as_bearer,omitempty"`
	Bond     sheet.Bond     `toml:"bond,omitempty"`
	Skills   map[string]int `toml:"skills,omitempty"`
	sheet.Service
}

// A Use is what an item does when it is used.
type Use struct {
	// Each of the Spells that can do anything takes hold at an Effect: rolled at Skill or, without one, for certain.
	Spells []string `toml:"spells,omitempty"`
	Effect int      `toml:"effect,omitempty"`
	Skill  int      `toml:"skill,omitempty"`

	// Modifiers last until an event of EndsOn. Each are multiplied by a roll of Amount, a dice expression.
	// Of is a table to roll on, whose result goes before the Note.
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	Each      table.Modifiers `toml:"each,omitempty"`
	Amount    string          `toml:"amount,omitempty"`
	EndsOn    []string        `toml:"ends_on,omitempty"`
	Of        string          `toml:"of,omitempty"`
	Note      string          `toml:"note,omitempty"`
	// Of a Group only the latest of the greatest Effect counts, and only one can wait for an event.
	// Again is what a second dose does, if not renew the first.
	Group string `toml:"group,omitempty"`
	Again Repeat `toml:"again,omitempty"`
	// Results has further modifiers for the rows of Of.
	Results []Result `toml:"results,omitempty"`
	// Lasts is for the spells and the modifiers. Empty is a spell's usual time, or else the episode.
	Lasts string `toml:"lasts,omitempty"`

	Poison   string `toml:"poison,omitempty"`
	Antidote bool   `toml:"antidote,omitempty"`
	// Revives raises the dead, with none of the costs of Resurrection.
	Revives bool `toml:"revives,omitempty"`
	// Regains is in points of divine spells.
	Regains   int  `toml:"regains,omitempty"`
	NoHealing bool `toml:"no_healing,omitempty"`
	// Stores holds divine spells up to the item's amount: its subject, or any.
	Stores bool `toml:"stores,omitempty"`
	// Primes has what it stores take hold at once, and wait for the event that ends it.
	Primes bool `toml:"primes,omitempty"`
	// Dedicates gives what it bears to a deity of the user's, for a Power check.
	Dedicates bool `toml:"dedicates,omitempty"`
	// Becomes is the creature or archetype whose body its spirit takes. One that is Ridden is its user's mount.
	Becomes string `toml:"becomes,omitempty"`
	Ridden  bool   `toml:"ridden,omitempty"`
	// Rolls is a skill that the item has, at Skill. Routs sets its user's Power against a spirit's, which flees if it loses.
	Rolls string `toml:"rolls,omitempty"`
	Routs bool   `toml:"routs,omitempty"`
	// Wraps hides the magic of another item, which its user names.
	Wraps bool `toml:"wraps,omitempty"`
	// Fetish turns it into an empty one for a type of spirit, of as many points as its Effect.
	Fetish string `toml:"fetish,omitempty"`

	// Checks go into the item's subject. Teacher gives a lesson if a skill is named. Teaches starts a sorcery spell.
	Checks  CheckKind `toml:"checks,omitempty"`
	Teacher int       `toml:"teacher,omitempty"`
	Teaches string    `toml:"teaches,omitempty"`

	Terms
}

// Terms are the conditions of a use.
type Terms struct {
	// It is used up, so many Doses at a time, unless it Keeps or works once Every so long, or every "session".
	Doses int    `toml:"doses,omitempty"`
	Keeps bool   `toml:"keeps,omitempty"`
	Every string `toml:"every,omitempty"`
	// Pause is how long its user must wait before another of its kind, and Cost their magic points.
	Pause string `toml:"pause,omitempty"`
	Cost  int    `toml:"cost,omitempty"`
	// Takes is how long it lasts before it works, which no fight leaves time for.
	Takes string `toml:"takes,omitempty"`
	// Free takes no action in a fight.
	Free bool `toml:"free,omitempty"`
	// Self works only on its bearer. WhenDown works only while they are incapacitated and, if it Keeps and costs nothing, by itself.
	Self     bool `toml:"self,omitempty"`
	WhenDown bool `toml:"when_down,omitempty"`
}

// A CheckKind is "plain", or the name of one of the game's sources of checks.
type CheckKind string

const plainChecks CheckKind = "plain"

// A Repeat is how a dose meets one that is still at work.
type Repeat string

const (
	adds   Repeat = "adds"
	undoes Repeat = "undoes"
)

const everySession = "session"

var (
	//go:embed loot.toml
	lootTOML string
	//go:embed scrolls.toml
	scrollsTOML string
	//go:embed sorcery_items.toml
	sorceryTOML string
	//go:embed divine_items.toml
	divineTOML string
	//go:embed shamanic_items.toml
	shamanicTOML string
	//go:embed herbs.toml
	herbsTOML string
)

var Items = table.NewShelf[Item]("items", lootTOML, scrollsTOML, sorceryTOML, divineTOML, shamanicTOML, herbsTOML)

func (u *Use) wearsOut() bool { return u != nil && !u.Keeps && u.Every == "" && !u.Stores }

func (i Item) isScroll() bool { return i.Use.wearsOut() && i.Use.Checks != "" }

// A Result is what one row of a table does to an item's user.
type Result struct {
	Name      string          `toml:"name"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
}
