package casting

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// An Act is a plan under way.
type Act struct {
	*Plan
	Source dice.Source
	table.Account
	// Roll is the casting's. Level is how well the present target was overcome.
	Roll  table.Roll
	Level table.Level

	// contests has each target's one resistance roll.
	contests           map[*table.Combatant]table.Roll
	affected, resisted []*table.Combatant
	// strength is what it has against defensive magic.
	strength int
}

func (p *Plan) begin(source dice.Source) *Act {
	return &Act{Plan: p, Source: source, Roll: table.Roll{Level: table.Success}, contests: map[*table.Combatant]table.Roll{}}
}

// Land takes a spell that has already been cast to its targets.
func (p *Plan) Land(source dice.Source) table.Cast {
	a := p.begin(source)
	a.land()
	return a.result(0)
}

func (p *Plan) cast(source dice.Source) table.Cast {
	a := p.begin(source)
	if p.ally != nil && !a.aimAlly() {
		return a.result(0)
	}
	if p.Secret {
		return a.castInSecret()
	}
	if a.forgets() {
		a.Roll.Level = table.Failure
	} else if p.Ability != nil && !p.renews() && !p.hasJustRunOut() {
		a.Roll = core.Roll(*p.Ability, p.Modifiers, source)
		a.Rolled(p.Caster, a.Roll)
	}
	p.Sheet.Forget(renewal(p.Spell.Name, p.Intensity))
	cost := a.pay()
	switch {
	case !a.Roll.Succeeded():
	case p.Instead != nil:
		p.Instead(a)
	default:
		a.land()
	}
	if a.Roll.Succeeded() {
		a.refer()
	}
	if p.Relic != nil {
		a.Add(p.Relic.AskOfGroups(p.Sheet.Homebrew))
	}
	if p.Spell.Hostile {
		a.Add(combat.Reveal(p.Fight, p.Caster))
	}
	a.tellTime()
	a.Account = slices.Insert(a.Account, 0, a.headline())
	return a.result(cost)
}

func (a *Act) tellTime() {
	if span := a.ritualTime(); span > 0 {
		a.TellTime("The ritual", span)
	}
}

// ritualTime is 0 for a casting that is no ritual.
func (a *Act) ritualTime() table.GameTime {
	if a.Free || (a.Hours == 0 && a.Spell.Ritual == "") {
		return 0
	}
	return cmp.Or(a.Takes, table.Hour*table.GameTime(cmp.Or(a.Hours, max(1, a.Intensity, a.Sacrifice))))
}

func (a *Act) result(cost int) table.Cast {
	return table.Cast{Account: a.Account, Roll: a.Roll, Cost: cost, Affected: a.affected, Resisted: a.resisted}
}

func (a *Act) pay() (cost int) {
	switch {
	case a.Price != nil:
		cost = a.Price(a.Roll.Level)
	case a.Roll.Succeeded():
		cost = a.Cost
	default:
		cost = min(a.Cost, 1)
	}
	a.spend(cost)
	a.Add(Offer(a.Caster, a.Sacrifice, OfferLevel(a.Roll, a.Spell.Kind == spells.Battle.Kind)))
	if a.Spell.Ritual == "Enchant" && a.Roll.Succeeded() {
		a.Sheet.EnchantedPower += a.Sacrifice
	}
	for _, part := range append([]*Plan{a.Plan}, a.Also...) {
		if part.Paid != nil {
			part.Paid(a)
		}
	}
	return cost
}

// Offer gives up the POW of a ritual: only 1 of it if the ritual failed, and all of it if it was fumbled.
func Offer(who *table.Combatant, power int, level table.Level) (account table.Account) {
	if level == table.Failure {
		power = min(power, 1)
	}
	if power > 0 {
		s := sheet.Of(who)
		before := s.Characteristics[table.Power]
		s.Sacrifice(power)
		account.Figured(who, "", fmt.Sprintf("POW %d → %d", before, s.Characteristics[table.Power]))
	}
	return account
}

// Draw rolls the dice of an effect, so many times over.
func (a *Act) Draw(notation string, times int) (sum int) {
	for range times {
		// The notation was checked with its entry.
		drawn, _ := table.Sum(notation, a.effectDice())
		sum += drawn
	}
	return sum
}

func (a *Act) effectDice() dice.Source { return table.DiceFor(a.Source, "", table.ForEffect) }

func (a *Act) land() {
	whole := a.Plan
	targets := whole.Targets()
	if len(targets) == 0 {
		targets = []*table.Combatant{a.standIn()}
	}
	for _, part := range whole.inLandingOrder() {
		a.Plan = part
		a.focus()
		for _, target := range targets {
			if !table.Ignores(a.Source, target) || a.goesOnFrom(target) {
				a.reach(target)
			}
		}
	}
	a.Plan = whole
	if len(whole.Targets()) == 0 {
		a.affected, a.resisted = nil, nil
	}
}

// standIn is a target of whom only the POW is known.
func (a *Act) standIn() *table.Combatant {
	s := sheet.New(a.rules.Homebrew)
	s.Name, s.Characteristics = "Target", map[table.Characteristic]int{table.Power: a.Power}
	return &table.Combatant{Name: s.Name, Side: table.Party, Own: s}
}

// focus lets a living crystal work on the spell.
func (a *Act) focus() {
	help := a.Sheet.Modifiers(a.Spell.AllTags()...)
	crystal, has := help.Find(spells.Enhance)
	if enhanced := a.Enhanced(); enhanced > a.Intensity {
		a.Intensity = enhanced
		a.Figured(a.Caster, "", crystal.Name+" makes it "+a.Spell.Sized(a.Intensity))
	} else if heal := a.Spell.Heal; has && heal != nil && heal.Fueling && !a.Free {
		a.Fuel += min(a.Fuel, crystal.Amount)
		a.Figured(a.Caster, "", crystal.Name+" makes it "+Points(a.Fuel))
	}
	a.strength = a.Intensity*a.Weight + a.Backing + a.Strengthening()
}

// Strengthening is what a living crystal adds to the spell against defensive magic.
func (p *Plan) Strengthening() int {
	crystal, _ := p.Sheet.Modifiers(p.Spell.AllTags()...).Find(spells.Strengthen)
	return min(p.Cost, crystal.Amount)
}

// OfferLevel is what a ritual's roll counts as for Offer. In spirit magic, only 00 loses all the POW.
func OfferLevel(roll table.Roll, spiritMagic bool) table.Level {
	if spiritMagic && roll.Level == table.Fumble && roll.Value < core.Percentile {
		return table.Failure
	}
	return roll.Level
}

// castInSecret is paid for as a plain success, since any other cost would give the roll away.
func (a *Act) castInSecret() table.Cast {
	roll := core.Roll(*a.Ability, a.Modifiers, a.Source)
	cost := a.pay()
	a.refer()
	a.tellTime()
	a.Account = slices.Insert(a.Account, 0,
		table.Step{Who: a.Caster, Text: a.Caster.Name + " performs " + a.Spell.Name + ". The GM says what comes of it.", Outcome: true},
		table.Step{Who: a.Caster, Roll: &roll, Secret: true})
	return table.Cast{Account: a.Account, Roll: roll, Cost: cost, Secret: true}
}

func (a *Act) headline() table.Step {
	verb, name := "casts", a.titleFor(a.Caster)
	switch {
	case a.Free:
		return table.Step{Text: "The GM puts " + a.titleFor(a.Targets()...) + table.AimedAt(nil, a.Targets()), Outcome: true}
	case a.Roll.Level == table.Fumble:
		verb = "fumbles"
	case !a.Roll.Succeeded():
		verb = "fails to cast"
	}
	caster := a.Caster.Name
	if a.ally != nil {
		caster += "'s ally"
	}
	return table.Step{Who: a.Caster, Text: caster + " " + verb + " " + name + table.AimedAt(a.Caster, a.At), Outcome: true}
}

// titleFor keeps the size of a spell from the players, if any of those concerned is the GM's.
func (a *Act) titleFor(concerned ...*table.Combatant) string {
	if slices.ContainsFunc(concerned, isFoe) {
		return a.Spell.Name
	}
	return a.Spell.Sized(a.Intensity)
}

func isFoe(who *table.Combatant) bool { return who.Side != table.Party }

// Keeper returns whichever of the caster and a target has the more secret figures, to be the Who of a step between them.
func (a *Act) Keeper(target *table.Combatant) *table.Combatant {
	if isFoe(target) || target.Hidden || (!isFoe(a.Caster) && !a.Caster.Hidden) {
		return target
	}
	if a.Caster.Hidden {
		// The players still see what befalls one of their own.
		unseen := *a.Caster
		unseen.Hidden, unseen.Side = false, table.Foes
		return &unseen
	}
	return a.Caster
}

// Tell says what befalls a target, with any figures.
func (a *Act) Tell(target *table.Combatant, text, figures string) {
	a.Figured(a.Keeper(target), text, figures)
}
