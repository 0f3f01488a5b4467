package theism

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// died is the date from which a soul lingers.
const died = casting.Died

// raised is the date on which a corpse became one of the undead.
const raised = "raised"

// checkUnnoted refuses a corpse to which something has happened, unless the GM waives that.
func checkUnnoted(p *casting.Plan, event, reason string) error {
	if _, noted := sheet.Of(p.At[0]).Since(event, p.Fight.Now); noted {
		return p.Unmet("%s %s.", p.At[0].Name, reason)
	}
	return nil
}

// noteDeath dates a death as the clock first moves on from it, and forgets that of someone who lives again.
func noteDeath(s *sheet.Sheet, since table.GameTime) {
	if _, dated := s.Since(died, since); !s.Dead {
		s.Forget(died)
		s.Forget(casting.AtRest)
		s.Forget(raised)
	} else if !dated {
		s.Note(died, since)
	}
}

// daysDead counts a day that has begun as a whole one. With can give more than the calendar knows of.
func daysDead(p *casting.Plan, body *sheet.Sheet) (int, error) {
	days, _ := p.TakeNumber("days")
	ago, _ := body.Since(died, p.Fight.Now)
	days = max(days, core.RoundedUp(int(ago), int(table.Day)))
	if days > lingering {
		return days, p.Unmet("After %d days a soul is beyond recall.", lingering)
	}
	return days, nil
}

// planGhost has the soul of a corpse, or one of the Power that the GM names, attack the caster.
func planGhost(p *casting.Plan) error {
	if len(p.At) == 0 && p.Power == 0 {
		return refusal.Newf("Name the slain as the target, or give the POW of one who has no sheet: /cast %s power:12", p.Spell.Name)
	}
	if len(p.At) > 0 && !p.Waived {
		if err := cmp.Or(casting.CheckSoul(p.At[0]), checkUnnoted(p, casting.AtRest, "is laid to rest, and will not haunt")); err != nil {
			return err
		}
		if _, err := daysDead(p, sheet.Of(p.At[0])); err != nil {
			return err
		}
	}
	// A corpse does not shrink from a touch.
	p.Willing = true
	p.Deed = func(a *casting.Act, body *table.Combatant) {
		soul := sheet.New(a.Sheet.Homebrew)
		soul.Name = fmt.Sprintf("%.50s's soul", body.Name)
		soul.Characteristics = map[table.Characteristic]int{table.Power: sheet.Of(body).Characteristics[table.Power]}
		a.FightSpirit(&table.Combatant{Name: soul.Name, Side: table.Foes, Own: soul})
		if soul.MagicPoints() > 0 {
			a.Tell(body, soul.Name+" is not bound.", "")
			return
		}
		casting.LoseSoul(sheet.Of(body), a.Fight.Now)
		a.Tell(body, soul.Name+" becomes a ghost, bound to this place.", "")
	}
	return nil
}

// An undead is a kind that a ritual raises.
type undead struct {
	kind string
	// sizePerPower is the SIZ that a point of POW animates.
	sizePerPower int
	// figures words what it keeps of its life, and sixths is the share of each characteristic.
	figures string
	sixths  map[table.Characteristic]int
}

var (
	skeleton = undead{
		kind: "Skeleton", sizePerPower: 20, figures: "the STR and DEX of its life",
		sixths: map[table.Characteristic]int{table.Strength: 6, table.Dexterity: 6},
	}
	zombie = undead{
		kind: "Zombie", sizePerPower: 10, figures: "half again the STR and CON of its life, and two thirds of the DEX",
		sixths: map[table.Characteristic]int{table.Strength: 9, table.Constitution: 9, table.Dexterity: 4},
	}
)

// plan raises the target, or else a corpse of the SIZ that With gives.
func (u undead) plan(p *casting.Plan) error {
	size, _ := p.TakeNumber("siz")
	figures := u.figures
	if len(p.At) > 0 && (size == 0 || p.At[0] != p.Caster) {
		body := sheet.Of(p.At[0])
		if !body.Dead {
			return refusal.Newf("%s is not dead.", p.At[0].Name)
		}
		if err := checkUnnoted(p, raised, "has already been raised as one of the undead"); err != nil {
			return err
		}
		p.Deed = func(a *casting.Act, _ *table.Combatant) { body.Note(raised, a.Fight.Now) }
		if cult := body.FinalCult(); cult != "" {
			if err := p.Unmet("Nothing brings an initiate of %s back from the dead.", cult); err != nil {
				return err
			}
		}
		size, figures = cmp.Or(body.Characteristics[table.Size], size), u.figuresOf(body)
	}
	p.Fuel = max(1, p.Effect)
	if size == 0 || p.Fuel > p.Sheet.Characteristic(table.Power) {
		return refusal.Newf("Name the body or give its SIZ, and magic points up to the caster's POW: /cast %s with:siz 13 effect:5",
			p.Spell.Name)
	}
	p.Sacrifice = core.RoundedUp(size, u.sizePerPower)
	p.Spell.Note = fmt.Sprintf("it rises with SIZ %d, %d magic points, and %s", size, p.Fuel, figures)
	p.Spell.Judge = fmt.Sprintf("This brings it into a fight: /combat add %s figures:%s", u.kind,
		fmt.Sprintf("SIZ %d, magic points %d%s", size, p.Fuel, prose.If(figures != u.figures, ", "+figures)))
	return nil
}

func (u undead) figuresOf(body *sheet.Sheet) string {
	const whole = 6
	kept := table.Filter(table.Characteristics, func(key table.Characteristic) bool { return u.sixths[key] > 0 })
	return strings.Join(prose.Each(kept, func(key table.Characteristic) string {
		return fmt.Sprint(strings.ToUpper(string(key)), " ", core.Nearest(body.Characteristics[key]*u.sixths[key], whole))
	}), ", ")
}
