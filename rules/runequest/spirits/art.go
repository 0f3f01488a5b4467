package spirits

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Art wraps battle magic, and adds the procedures of shamans' own spells.
type Art struct{ casting.Art }

// Known implements casting.Art. It has the spells of the spirits in the fetch.
func (a Art) Known(caster *table.Combatant) []string {
	known := a.Art.Known(caster)
	for _, spirit := range sheet.Of(caster).Spirits {
		known = append(known, spirit.Lends().Names()...)
	}
	return known
}

// borrow takes the spell from a trapped spirit, as from a binding, if the shaman lacks it or asks for more of it.
func borrow(p *casting.Plan) {
	most := p.Sheet.Battle.Ready(p.Spell.Name)
	if p.Relic != nil || most >= max(1, p.Points) || p.Sheet.HasLostTrapping() {
		return
	}
	for _, spirit := range p.Sheet.Spirits {
		if points := spirit.Lends().Ready(p.Spell.Name); points > most {
			most, p.Relic = points, &sheet.Relic{Name: spirit.Name, Battle: spirit.Lends()}
		}
	}
}

func (a Art) Plan(p *casting.Plan) error {
	offered := 0
	if p.Spell.Procedure == "summon" || p.Spell.Procedure == "divining" {
		offered, p.Points = p.Points, 0
	}
	borrow(p)
	if err := a.Art.Plan(p); err != nil {
		return err
	}
	switch p.Spell.Procedure {
	case "stoneskin":
		return planStoneskin(p)
	case "living heart":
		return planLivingHeart(p)
	case "summon":
		return planCalling(p, offered)
	case "divining":
		planDivining(p, offered)
	case "long rite":
		prolong(p)
	case "banish":
		planBanish(p)
	default:
		planEffect(p)
	}
	return nil
}

// Complete implements casting.Art, for a spell that the GM puts on someone.
func (a Art) Complete(p *casting.Plan) error {
	err := a.Art.Complete(p)
	planEffect(p)
	return err
}

// planEffect adds what a spell does to its victim, however it was cast.
func planEffect(p *casting.Plan) {
	switch p.Spell.Procedure {
	case "torpor":
		p.Shape = putToSleep
	case "draw":
		p.Deed = drawIn
	}
}

// drawIn turns a spirit on the caster of Draw, even from flight.
func drawIn(a *casting.Act, spirit *table.Combatant) {
	spirit.Engaging = a.Caster.ID
	if spirit.Order.Action == table.Flee {
		spirit.Order, spirit.Morale = table.Order{}, ""
	}
}

// planDivining is rolled by the GM. It takes any further magic points and POW that its caster offers.
func planDivining(p *casting.Plan, points int) {
	p.Secret, p.Cost = true, max(p.Cost, points)
	p.Sacrifice, _ = p.TakeNumber("pow")
	prolong(p)
}

// prolong lets a ceremony take longer than its hour for each point.
func prolong(p *casting.Plan) {
	if length := p.TakeLength(); length > 0 {
		p.Takes = max(length, table.GameTime(max(p.Intensity, p.Sacrifice))*table.Hour)
	}
}

// putToSleep makes Torpor a sleep for someone who is tired. Under it lies the drowsiness, which outlasts a waking.
func putToSleep(victim *table.Combatant, effect *table.Effect) {
	if sheet.Of(victim).Fatigue == 0 {
		return
	}
	// A sheet that is too full for this refuses the sleep too, and the reply says so.
	_ = victim.Effects().Add(*effect)
	effect.Name, effect.Note = effect.Name+" sleep", "asleep, until noise, a shake, a blow or a spell"
	effect.Modifiers, effect.EndsOn = table.Modifiers{{Aspect: core.Helpless}}, []string{core.Struck, spells.Assailed}
}

func planStoneskin(p *casting.Plan) error {
	if p.Location == "" || p.Location == core.General {
		return refusal.Newf("Name the hit location to armor, as in location:head")
	}
	power, _ := p.TakeNumber("pow")
	p.Sacrifice = max(1, power)
	p.Deed = func(a *casting.Act, target *table.Combatant) {
		addForGood(a, target, table.OnArmor, casting.Dice(a.Sacrifice, 3, a.Source))
	}
	return nil
}

func planLivingHeart(p *casting.Plan) error {
	targets := p.Targets()
	if len(targets) == 0 || (targets[0] != p.Caster && !p.Willing && !p.ByGM) {
		return refusal.Newf("That costs its target a point of Power, so it takes willing:true from their player or the GM.")
	}
	p.Sacrifice = 1
	if targets[0] == p.Caster {
		p.Sacrifice = 2
	}
	p.Deed = func(a *casting.Act, target *table.Combatant) {
		die := 6
		if cmp.Or(a.Location, core.General) == core.General {
			die = 3
		}
		addForGood(a, target, core.OnHitPoints, a.Source.Roll(die))
	}
	p.Paid = func(a *casting.Act) {
		// A plain failure loses only the caster's point.
		if targets[0] != a.Caster && casting.OfferLevel(a.Roll, true) != table.Failure {
			a.Add(casting.Offer(targets[0], 1, table.Success))
		}
	}
	return table.Afford(targets[0], 1)
}

// addForGood adds to what earlier castings have left on a location, for good.
func addForGood(a *casting.Act, target *table.Combatant, aspect table.Aspect, points int) {
	s := sheet.Of(target)
	// The plan has checked it.
	place, _ := s.PlaceNamed(cmp.Or(a.Location, core.General))
	name, total := fmt.Sprintf("%.30s (%.25s)", a.Spell.Name, place), points
	if at := slices.Index(s.Effects.Names(), name); at >= 0 {
		total += s.Effects[at].Modifiers.Sum(aspect)
	}
	gain := table.Modifier{Aspect: aspect, Amount: min(total, table.MaxLevel), On: []string{place}}
	if err := s.Effects.Add(table.Effect{Name: name, Modifiers: table.Modifiers{gain}}); err != nil {
		a.Tell(target, err.Error(), "")
		return
	}
	a.Tell(target, target.Name+": "+name, fmt.Sprintf("+%d %s, %d in all", points, aspect, total))
}

func isParalyzed(who *table.Combatant) bool { return sheet.Of(who).Modifiers().Has(sheet.Paralysis) }

// keepParalyzed is the roll by which a caster keeps a victim paralyzed into the next round.
func keepParalyzed(fight *table.Fight, victim *table.Combatant, source dice.Source) (account table.Account) {
	for _, effect := range slices.Clone(*victim.Effects()) {
		caster := table.FirstAmong(fight.Around(), func(who *table.Combatant) bool { return who.Name == effect.Magic.Caster })
		if !effect.Modifiers.Has(sheet.Paralysis) || caster == nil || caster == victim {
			continue
		}
		if effect.Modifiers.Has(spells.Sustained) && (caster.Down() || !slices.Contains(caster.Effects().Spells(), effect.Magic.Spell)) {
			account.Add(casting.End(victim, effect))
			continue
		}
		step := casting.Overcome(caster, victim, source)
		account = append(account, step)
		if !step.Roll.Succeeded() {
			account.Add(casting.End(victim, effect))
			caster.Effects().Remove(func(marker table.Effect) bool {
				return marker.Magic.Spell == effect.Magic.Spell && harm.NeedsConcentration(marker)
			})
		}
	}
	return account
}

// holdParalysis makes those rolls for the time that passes out of a fight. They are details, but for one that frees the victim.
func holdParalysis(fight *table.Fight, victim *table.Combatant, since table.GameTime, source dice.Source) (account table.Account) {
	hold := table.First(*victim.Effects(), func(effect table.Effect) bool { return effect.Modifiers.Has(sheet.Paralysis) })
	if hold == nil || victim.InFight() {
		return nil
	}
	for range int((min(fight.Now, hold.Until.Time)-since)/table.Minute) * core.RoundsInMinute {
		steps := keepParalyzed(fight, victim, source)
		if !isParalyzed(victim) {
			return append(account, steps...)
		}
		for _, step := range steps {
			step.Detail = true
			account = append(account, step)
		}
	}
	return account
}
