package commands

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Campaigns are keyed by id.
var Campaigns = storage.Kind[table.Campaign]{
	Name: "campaign", ServerWide: true,
	Heading: func(campaign *table.Campaign) (string, string) { return campaign.Name, "" },
}

// Bindings give the id of the campaign that a channel belongs to.
var Bindings = storage.Kind[int64]{Name: "binding", ServerWide: true}

// Key is the key of a document that has an id.
func Key(id int64) string { return strconv.FormatInt(id, 10) }

// A Context is all that a handler or a job works with.
type Context struct {
	Request
	Catalog *Catalog
	Now     time.Time
	Tx      *storage.Tx
	// Dice is nil in a command that only reads.
	Dice dice.Source
	// Campaign is nil outside one. Game is then the default.
	Campaign *table.Campaign
	Game     table.Game
	Homebrew *table.Homebrew
	// Marks are added to the flags of the journal entry.
	Marks storage.Flags

	drawn                  drawnDice
	mail, campaignsChanged bool
	known                  *table.Acquaintance
	// namedSecrets are the secret entries that a GM's options have meant.
	namedSecrets []secretKey
	view         view
}

// Enter makes a campaign the one that the command is about.
func (c *Context) Enter(campaign *table.Campaign) {
	c.Tx.Enter(campaign.ID)
	c.Campaign, c.Homebrew, c.known = campaign, c.homebrewOf(campaign), nil
	c.Game = c.Catalog.Game(campaign.Game).With(c.Homebrew)
}

// Leave makes the command the server's own, whatever campaign the channel has.
func (c *Context) Leave() {
	c.Campaign = nil
	c.Tx.Enter(0)
}

func (c *Context) enterByID(id int64) bool {
	var campaign table.Campaign
	found := Campaigns.Peek(c.Tx, Key(id), &campaign)
	if found {
		c.Enter(&campaign)
	}
	return found
}

func (c *Context) enterChannel() {
	var id int64
	if Bindings.Peek(c.Tx, c.Channel, &id) || (c.Parent != "" && Bindings.Peek(c.Tx, c.Parent, &id)) {
		c.enterByID(id)
	}
}

// SaveCampaign keeps what has been changed in the campaign itself.
func (c *Context) SaveCampaign() { Campaigns.Save(c.Tx, Key(c.Campaign.ID), c.Campaign) }

// SetLegendary moves this channel's play to the legendary plane, or back.
func (c *Context) SetLegendary(legendary bool) {
	c.Campaign.SetLegendary(c.Channel, legendary)
	c.SaveCampaign()
}

// GameIDs lists the games that a campaign can play.
func (c *Context) GameIDs() []string { return prose.Each(c.Catalog.Games, table.Game.ID) }

// BlankCombatant returns one with an empty sheet and state of the campaign's game, to decode into or to fill in.
func (c *Context) BlankCombatant() *table.Combatant {
	own := c.Game.NewSheet()
	own.Core().Homebrew = c.Homebrew.ForGMsSide()
	return &table.Combatant{Own: own, State: c.BlankState()}
}

// BlankState is nil in a game whose fights are not tracked.
func (c *Context) BlankState() table.CombatState {
	return c.Game.NewState()
}

// BlankCharacter returns one with an empty sheet of the campaign's game, to decode into.
func (c *Context) BlankCharacter() *table.Character {
	return &table.Character{Sheet: c.Game.NewSheet()}
}

// IsGM reports whether the caller runs this channel's campaign.
func (c *Context) IsGM() bool { return c.Campaign != nil && c.Campaign.IsGM(c.User) }

// Controls reports whether the caller may act for an owner: themself, or anyone if they are a GM.
func (c *Context) Controls(owner table.UserID) bool { return owner == c.User || c.IsGM() }

// Plays reports whether the caller may act for a character: as its owner, as the one it is lent to, or as a GM.
func (c *Context) Plays(character *table.Character) bool {
	return c.Controls(character.Owner) || character.Player() == c.User
}

// Post queues a message of the bot's own. It is sent once the command has committed, and names nobody hidden.
func (c *Context) Post(channel string, message Message) error {
	c.introduce(message.AllText())
	body, err := json.Marshal(c.screenFor(c.secretNames()).message(message))
	if err != nil {
		return fmt.Errorf("encode a post: %w", err)
	}
	c.Tx.AddPost(storage.Post{Channel: channel, Body: string(body)})
	c.mail = true
	return nil
}
