package sorcery

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// An Order is the points that a caster puts into each manipulation (pp. 85-86).
type Order struct {
	// Intensity is paid for each of the Targets. Without any, it is paid once.
	Intensity, Targets              int
	Duration, Range, Area, Subtlety int
	// Ease is nil for the best.
	Ease *int
	// Sacrificed makes the Intensity a gift of magic points, which Ease does not lessen (p. 137).
	Sacrificed bool
	// Ceremony is in hours, each of which adds 1 to the skill.
	Ceremony int
}

// A Quote is the price of an Order.
type Quote struct {
	Order Order `json:"-"`
	// Points are all manipulations but Ease. With Ease, they must not pass the Limit.
	Points int `json:"points"`
	Limit  int `json:"limit"`
	Ease   int `json:"ease"`
	// BestEase is the most that the limit allows and that still saves anything.
	BestEase int `json:"best_ease"`
	// Cost is in magic points.
	Cost int `json:"cost"`
}

// Price works out an order for a caster with this skill before Ceremony. It refuses one above the limit, and still quotes it.
func Price(order Order, skill int) (Quote, error) {
	points := order.Intensity*max(1, order.Targets) + order.Duration + order.Range + order.Area + order.Subtlety
	quote := Quote{Order: order, Points: points, Limit: skill + order.Ceremony}
	eased := points
	if order.Sacrificed {
		eased -= order.Intensity
	}
	quote.BestEase = max(0, min(eased/2, quote.Limit-points))
	quote.Ease = quote.BestEase
	if order.Ease != nil {
		quote.Ease = *order.Ease
	}
	quote.Cost = points - min(quote.Ease, eased/2)
	if points+quote.Ease > quote.Limit {
		return quote, refusal.Newf("That is %d points (%s), and the limit is the skill of %d. Ask for less, or add %d hours of ceremony.",
			points+quote.Ease, quote.terms(), quote.Limit, points+quote.Ease-quote.Limit)
	}
	return quote, nil
}

// PriceWith is Price, less the points that wands supply, but for the first of intensity.
func PriceWith(wands table.Modifiers, order Order, skill int) (Quote, error) {
	if free := wands.Sum(spells.FreeIntensity); free > 0 {
		order.Intensity, order.Targets = max(1, order.Intensity*max(1, order.Targets)-free), 0
	}
	order.Duration = max(0, order.Duration-wands.Sum(spells.FreeDuration))
	quote, err := Price(order, skill)
	quote.Cost = max(quote.Cost-wands.Sum(spells.FreeEase), quote.Points-quote.Points/2)
	return quote, err
}

func (q Quote) String() string {
	text := fmt.Sprintf("%s · %d of at most %d points · %s", q.terms(), q.Points+q.Ease, q.Limit, MagicPoints(q.Cost))
	if best := q.Points - q.BestEase; best < q.Cost {
		text += fmt.Sprintf(" (%d with Ease %d)", best, q.BestEase)
	}
	return text
}

func (q Quote) terms() string {
	order := q.Order
	intensity := fmt.Sprintf("intensity %d", order.Intensity) + prose.If(order.Targets > 1, fmt.Sprintf(" × %d targets", order.Targets))
	term := func(name string, points int) string { return prose.If(points > 0, fmt.Sprint(name, " ", points)) }
	return prose.Join(" + ", intensity, term("duration", order.Duration), term("range", order.Range), term("area", order.Area),
		term("subtlety", order.Subtlety), term("Ease", q.Ease))
}

func MagicPoints(count int) string { return prose.Count(count, "magic point") }

// Paid is what a casting costs that turned out so: 1 for a plain failure, and otherwise all.
func (q Quote) Paid(level table.Level) int {
	if level == table.Failure {
		return min(1, q.Cost)
	}
	return q.Cost
}

// priceFor quotes an order that a character can pay for now.
func priceFor(who *table.Combatant, ability table.Ability, order Order) (Quote, error) {
	attempt := table.Attempt{Ability: ability}
	quote, err := Price(order, attempt.Begin().Effective)
	if err := cmp.Or(ritual.Undisturbed(who), err, CheckCeremony(who, order.Ceremony)); err != nil {
		return quote, err
	}
	if has := sheet.Of(who).MagicPoints(); quote.Cost > has {
		return quote, refusal.Newf("That is %s, and %s has %d.", quote, who.Name, has)
	}
	return quote, nil
}

// work makes the casting that ends a rite, after any ceremony, and pays for it. Nothing is cast unless the ceremony has held.
func work(r *sheet.Rite, who *table.Combatant, ability table.Ability, quote Quote) (held, succeeded bool, err error) {
	vigil, held, err := Ceremony(who, quote.Order.Ceremony, r.Now, r.Source)
	r.Add(vigil)
	if !held {
		return false, false, err
	}
	s := sheet.Of(who)
	hours := table.Modifiers{}.With(table.OnSkill, "ceremony", quote.Order.Ceremony)
	roll := ritual.Try(r, who, table.Attempt{Ability: ability, Modifiers: hours})
	err = s.SpendMagicPoints(quote.Paid(roll.Level))
	r.Figured(who, "", quote.terms()+" · "+MagicPoints(quote.Paid(roll.Level))+" spent, "+pointsLeft(s))
	return true, roll.Succeeded(), err
}

// easyHours of ceremony need no Constitution roll (p. 86).
const easyHours = 8

// CheckCeremony refuses more hours than the caster has skill in Ceremony (p. 86).
func CheckCeremony(who *table.Combatant, hours int) error {
	skill := table.Attempt{Ability: sheet.Of(who).Ability("Ceremony")}.Begin().Effective
	if hours > max(0, skill) {
		return refusal.Newf("%s has Ceremony %d, and can keep one up for no more hours than that.", who.Name, skill)
	}
	return nil
}

// Ceremony spends hours on a ritual before a casting. Each past the eighth takes a Constitution roll, and a failure undoes them all.
func Ceremony(who *table.Combatant, hours int, now table.GameTime, source dice.Source) (account table.Account, held bool, err error) {
	if err := CheckCeremony(who, hours); err != nil {
		return nil, false, err
	}
	for hour := easyHours + 1; hour <= hours; hour++ {
		roll := skills.Roll(table.Attempt{Ability: sheet.Of(who).Ability(table.Constitution.Name())}, source)
		account = append(account, table.Step{Who: who, Text: fmt.Sprintf("Hour %d", hour), Roll: &roll})
		if !roll.Succeeded() {
			account.Say("%s tires, and the ceremony comes to nothing.", who.Name)
			account.NoteTime(table.GameTime(hour) * table.Hour)
			return account, false, nil
		}
	}
	if hours > 0 {
		sheet.Of(who).CeremonyEnds = now + table.GameTime(hours)*table.Hour
		account.TellTime("The ceremony", table.GameTime(hours)*table.Hour)
	}
	return account, true, nil
}
