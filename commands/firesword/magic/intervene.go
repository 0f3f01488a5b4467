package magic

import (
	"math"
	"strconv"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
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
	byLeadership  = "leadership"
	// maxCost is in divine favor, and betweenPleas in real time (p. 116).
	maxCost      = 7
	betweenPleas = time.Hour
)

var (
	costOption     = option.Number("cost", "GM: the divine favor that the help costs", 0, maxCost)
	presenceOption = option.Flag("presence", "GM: the help demoralizes the enemy")
	acceptOption   = option.Flag("accept", "Pay the cost, or go without")
	guidanceOption = option.Flag("guidance", "Only ask what the deity wills, as a devotee can too")
	answerOption   = option.OneOf("answer", "Meet an enemy's presence attack: by Leadership or, for the GM, with a champion's own",
		byLeadership, "presence")
	pleaOption   = commands.Carried("plea")
	pricedOption = commands.Carried("priced")
)

var interveneCommand = &commands.Command{
	Name: interveneName, Description: "Ask for divine intervention, as a champion", Example: "/magic intervene",
	Options: []*commands.Option{
		costOption, presenceOption, acceptOption, guidanceOption, answerOption, actorOption, pleaOption, pricedOption,
	},
	Access: commands.Players, Mode: commands.Rolls, Run: commands.Once(acceptOption, scene.Acting(runIntervene), acceptOption),
}

func runIntervene(a *act) (commands.Reply, error) {
	if err := a.Reserve(costOption, presenceOption); err != nil {
		return commands.Reply{}, err
	}
	if a.Has(answerOption) {
		return answerPresence(a)
	}
	if a.Who.Character == nil {
		return commands.Reply{}, refusal.Newf("Only a champion can ask for divine intervention.")
	}
	key := commands.Key(a.Who.CharacterID)
	p := pleas.Get(a.Tx, key)
	success, err := plead(a, p)
	if err != nil {
		return commands.Reply{}, err
	}
	pleas.Save(a.Tx, key, p)
	reply, ref := report(a, outcome{Success: success}), pleaOption.IsNumber(p.ID)
	switch {
	case p.Open && p.Cost == nil:
		var costs []string
		for cost := range maxCost + 1 {
			costs = append(costs, strconv.Itoa(cost))
		}
		route := commands.To(interveneName, actorOption.Is(scene.Ref(a.Who)), ref, costOption.Is(""))
		reply.AddMenu(commands.Menu{Prompt: "GM: its cost in divine favor", Route: route, Choices: commands.ChoicesOf(costs)})
	case p.Open:
		reply = reply.With(
			a.Button("Accept", interveneName, ref, pricedOption.IsNumber(int64(*p.Cost)), acceptOption.IsSet()),
			a.Button("Decline", interveneName, ref, acceptOption.Is("false")))
	}
	return reply, nil
}

func answerPresence(a *act) (reply commands.Reply, err error) {
	success := true
	switch {
	case a.Text(answerOption) == byLeadership:
		success, err = theism.Steady(a.Rite, a.Who)
	case !a.IsGM():
		err = refusal.Newf("The GM says when there is a presence attack to answer in kind. Ask them.")
	default:
		a.Announce("%s answers with their own deity's presence.", a.Who.Name)
		err = theism.Manifest(a.Rite, a.Who)
	}
	if err != nil {
		return reply, err
	}
	return report(a, outcome{Success: success}), nil
}

// plead takes a plea as far as the options go: the roll, the GM's price, the champion's answer.
func plead(a *act, p *plea) (success bool, err error) {
	if a.Has(pleaOption) && (!p.Open || p.ID != int64(a.Number(pleaOption, 0))) {
		return false, refusal.Newf("That plea is settled.")
	}
	if a.Flag(guidanceOption, false) {
		return useIntuition(a, p, theism.SeekGuidance)
	}
	if goesOn := a.Has(acceptOption) || a.Has(costOption); !goesOn || !p.Open {
		if a.Has(acceptOption) && !a.Has(costOption) {
			return false, refusal.Newf("%s has no offer of help to answer.", a.Who.Name)
		}
		if err := appeal(a, p); err != nil || !p.Open {
			return false, err
		}
	}
	if a.Has(costOption) {
		setCost(a, p)
		if !p.Open {
			return false, nil
		}
	}
	switch {
	case !a.Has(acceptOption):
		return true, nil
	case p.Cost == nil || *p.Cost != a.Number(pricedOption, *p.Cost):
		return false, refusal.Newf("The GM has not named that cost.")
	case !a.Flag(acceptOption, false):
		p.Open = false
		a.Announce("%s goes without the help.", a.Who.Name)
		return false, nil
	default:
		p.Open = false
		return true, theism.Intervene(a.Rite, a.Who, *p.Cost, p.Presence)
	}
}

// useIntuition holds Divine Intuition to its one action, and its once in a real hour (pp. 116, 119).
func useIntuition(a *act, p *plea, use func(*sheet.Rite, *table.Combatant) (bool, error)) (heard bool, err error) {
	if wait := p.At.Add(betweenPleas).Sub(a.Now); wait > 0 {
		return false, refusal.Newf("Divine Intuition works once in a real hour. %s can ask again in %d minutes.",
			a.Who.Name, int(math.Ceil(wait.Minutes())))
	}
	if err := a.Game.(firesword.Game).SpendAction(a.Who); err != nil {
		return false, err
	}
	*p = plea{ID: a.Tx.NewID(), At: a.Now}
	return use(a.Rite, a.Who)
}

func appeal(a *act, p *plea) error {
	heard, err := useIntuition(a, p, theism.Appeal)
	p.Open = heard
	if heard && !a.Has(costOption) {
		a.Say("The GM says what the deity would do, and what it costs. It does nothing that it deems wrong, or that is beyond it.")
	}
	return err
}

func setCost(a *act, p *plea) {
	cost := a.Number(costOption, 0)
	p.Cost, p.Presence = &cost, a.Flag(presenceOption, false)
	p.Open = cost <= a.Sheet.DivineFavor
	if p.Open {
		a.Announce("The help would cost %d of %s's %d divine favor.", cost, a.Who.Name, a.Sheet.DivineFavor)
	} else {
		a.Announce("The help would cost %d divine favor, and %s has %d. None comes.", cost, a.Who.Name, a.Sheet.DivineFavor)
	}
}
