package magic

import (
	"math"
	"strconv"
	"time"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

// A plea is a champion's last call on their deity.
type plea struct {
	ID int64     `json:"id"`
	At time.Time `json:"at"`
	// Open means heard, and not yet settled. Cost is nil until the GM names it.
	Open     bool `json:"open,omitempty"`
	Cost     *int `json:"cost,omitempty"`
	Presence bool `json:"presence,omitempty"`
}

// pleas are keyed by character.
var pleas = storage.Kind[plea]{Name: "plea"}

const (
	interveneName = "magic intervene"
	// dearestHelp is in divine favor, and betweenPleas in real time (p. 116).
	dearestHelp  = 7
	betweenPleas = time.Hour
)

var (
	costOption     = &commands.Option{Name: "cost", Description: "GM: the divine favor that the help costs", Type: commands.Number, Max: dearestHelp}
	presenceOption = &commands.Option{Name: "presence", Description: "GM: the help demoralizes the enemy", Type: commands.Flag}
	acceptOption   = &commands.Option{Name: "accept", Description: "Pay the cost, or go without", Type: commands.Flag}
	pleaOption     = commands.Carried("plea")
	pricedOption   = commands.Carried("priced")
)

var interveneCommand = &commands.Command{
	Name: interveneName, Description: "Ask for divine intervention, as a champion", Example: "/magic intervene",
	Options: []*commands.Option{costOption, presenceOption, acceptOption, actorOption, pleaOption, pricedOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting((*act).intervene),
}

func (a *act) intervene() (commands.Reply, error) {
	if err := a.c.Reserve(costOption, presenceOption); err != nil {
		return commands.Reply{}, err
	}
	if a.who.Character == nil {
		return commands.Reply{}, refusal.Newf("Only a champion can ask for divine intervention.")
	}
	key := commands.Key(a.who.CharacterID)
	p := pleas.Get(a.c.Tx, key)
	success, err := a.plead(p)
	pleas.Save(a.c.Tx, key, p)
	reply, err := a.tried(success, err)
	switch ref := pleaOption.IsNumber(p.ID); {
	case p.Open && p.Cost == nil:
		menu := commands.Menu{Prompt: "GM: its cost in divine favor", Route: a.button("", interveneName, ref, costOption.Is("")).Route}
		for cost := range dearestHelp + 1 {
			menu.Choices = append(menu.Choices, commands.Choice{Label: strconv.Itoa(cost), Value: strconv.Itoa(cost)})
		}
		reply.AddMenu(menu)
	case p.Open:
		price := pricedOption.IsNumber(int64(*p.Cost))
		reply = reply.With(a.button("Accept", interveneName, ref, price, acceptOption.IsSet()), a.button("Decline", interveneName, ref, acceptOption.Is("false")))
	}
	return reply, err
}

// plead takes a plea as far as the options go: the roll, the GM's price, the champion's answer.
func (a *act) plead(p *plea) (success bool, err error) {
	if a.c.Has(pleaOption) && (!p.Open || p.ID != int64(a.c.Number(pleaOption, 0))) {
		return false, refusal.Newf("That plea is settled.")
	}
	if goesOn := a.c.Has(acceptOption) || a.c.Has(costOption); !goesOn || !p.Open {
		if a.c.Has(acceptOption) && !a.c.Has(costOption) {
			return false, refusal.Newf("%s has no offer of help to answer.", a.who.Name)
		}
		if err := a.appeal(p); err != nil || !p.Open {
			return false, err
		}
	}
	if a.c.Has(costOption) {
		if a.price(p); !p.Open {
			return false, nil
		}
	}
	switch {
	case !a.c.Has(acceptOption):
		return true, nil
	case p.Cost == nil || *p.Cost != a.c.Number(pricedOption, *p.Cost):
		return false, refusal.Newf("The GM has not named that cost.")
	case !a.c.Flag(acceptOption, false):
		p.Open = false
		a.rite.Announce("%s goes without the help.", a.who.Name)
		return false, nil
	default:
		p.Open = false
		return true, theism.Intervene(a.rite, a.who, *p.Cost, p.Presence)
	}
}

func (a *act) appeal(p *plea) error {
	if wait := p.At.Add(betweenPleas).Sub(a.c.Now); wait > 0 {
		return refusal.Newf("Divine Intuition works once in a real hour. %s can ask again in %d minutes.", a.who.Name, int(math.Ceil(wait.Minutes())))
	}
	heard, err := theism.Appeal(a.rite, a.who)
	if *p = (plea{ID: a.c.Tx.NewID(), At: a.c.Now, Open: heard}); heard && !a.c.Has(costOption) {
		a.rite.Say("The GM says what the deity would do, and what it costs.")
	}
	return err
}

func (a *act) price(p *plea) {
	cost := a.c.Number(costOption, 0)
	if p.Cost, p.Presence, p.Open = &cost, a.c.Flag(presenceOption, false), cost <= a.sheet.DivineFavor; p.Open {
		a.rite.Announce("The help would cost %d of %s's %d divine favor.", cost, a.who.Name, a.sheet.DivineFavor)
	} else {
		a.rite.Announce("The help would cost %d divine favor, and %s has %d. None comes.", cost, a.who.Name, a.sheet.DivineFavor)
	}
}
