package table

// A Tactic is how someone fights while nobody gives them orders.
type Tactic string

// The tactics. One who has been given none is Steady, unless their kind knows no fear.
const (
	Steady     Tactic = "steady"
	Cautious   Tactic = "cautious"
	Fierce     Tactic = "fierce"
	ToTheDeath Tactic = "to the death"
)

var Tactics = []Tactic{Steady, Cautious, Fierce, ToTheDeath}

// Morale is what has become of one who has given up the fight. It is empty for anyone else.
type Morale string

// One who is Fleeing can be struck for a round, and has then Fled.
const (
	Fleeing Morale = "fleeing"
	Fled    Morale = "fled"
	Captive Morale = "captive"
)

// HasQuit reports whether the combatant has got away, or has yielded.
func (c *Combatant) HasQuit() bool { return c.Morale == Fled || c.Morale == Captive }

// InPlay reports whether the combatant is neither down nor has quit.
func (c *Combatant) InPlay() bool { return !c.HasQuit() && !c.Down() }

// CanFight is InPlay for someone who is fit to act, too.
func (c *Combatant) CanFight() bool { return !c.HasQuit() && c.State.Unable(c) == "" }

// Flee has a combatant run for it.
func (c *Combatant) Flee() {
	c.Morale, c.Order, c.Casting = Fleeing, Order{Action: Flee}, nil
}

// Quit takes a combatant out of play, as one who has Fled or as a Captive. Whoever was attacking them looks for another.
func (f *Fight) Quit(who *Combatant, morale Morale) {
	who.Morale, who.Order, who.Casting, who.Engaging = morale, Order{Action: Defend}, nil, 0
	for _, other := range f.Combatants {
		if other.Order.Target == who.ID {
			other.Order.Target = 0
		}
	}
}

// Overreach says what is out of the ordinary in choosing a target, which the rules themselves would never pick.
func (f *Fight) Overreach(attacker, target *Combatant) string {
	switch {
	case target == nil || target.Side == attacker.Side || target.Hidden:
		return ""
	case target.Morale == Captive:
		return target.Name + " has yielded, and is a captive."
	case target.Morale == Fled:
		return target.Name + " has fled."
	case f.IsScreened(target):
		return "That reaches past the front rank, to " + target.Name + "."
	default:
		return ""
	}
}
