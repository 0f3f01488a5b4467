package combat

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	farthest = 10_000
	// freePaces take no action, and backwardPaces leave the guard up (p. 30).
	freePaces     = 1
	backwardPaces = 2
)

func (r Rules) Mounts() (all []string) {
	for _, kind := range creatures.Shelf.All(r.Homebrew) {
		if kind.Has(creatures.Mount) {
			all = append(all, kind.Name)
		}
	}
	return all
}

func (r Rules) Mount(query string) (string, error) {
	if kind, _ := creatures.Shelf.Named(r.Homebrew, query); kind.Has(creatures.Mount) {
		return kind.Name, nil
	}
	return names.Match("mount", query, r.Mounts())
}

// carrier is what the fighter rides, or else their own kind.
func (f *fighter) carrier() *creatures.Creature {
	if f.Mount == "" {
		return f.sheet.Kind()
	}
	return cmp.Or(creatures.Shelf.Shared(f.sheet.Homebrew, f.Mount), f.sheet.Kind())
}

// pace is how far one action carries the fighter (p. 30).
func (f *fighter) pace() int { return f.run(1) }

// run is how far so many actions carry the fighter. Only the whole is rounded down.
func (f *fighter) run(actions int) int {
	paces := f.carrier().Speed.Paces()
	if flight, has := f.sheet.Modifiers().Find(table.Flies); has {
		paces = max(paces, flight.Amount)
	}
	paces -= f.pacesLost()
	gait := f.gait()
	return max(actions, actions*paces*(100+f.sum(aspects.OnPace, gait...))*(100+f.finalPace(gait))/(100*100))
}

// finalPace counts a spell only if it is on whoever does the running, the fighter or their mount (p. 99).
func (f *fighter) finalPace(gait []string) int {
	if f.sum(aspects.OnFinalPace, gait...) == 0 {
		return 0
	}
	isOnRunner := func(effect table.Effect) bool { return effect.Modifiers.Has(aspects.OnMount) == (f.Mount != "") }
	return table.Effects(table.Filter(f.sheet.Influences(), isOnRunner)).Bearing(gait...).Sum(aspects.OnFinalPace)
}

// walking is the circumstance of a flier that has landed.
const walking = "Walking"

// gait tags a way of moving other than on foot.
func (f *fighter) gait() (tags []string) {
	if f.Mount != "" {
		tags = append(tags, "mounted")
	}
	if f.carrier().Has(creatures.Mount) {
		tags = append(tags, string(creatures.Mount))
	}
	onTheWing := f.carrier().Has(creatures.Trait(table.Flies)) && !slices.Contains(f.sheet.Effects.Names(), walking)
	flight, canFly := f.sheet.Modifiers().Find(table.Flies)
	// Who flies no faster than they run stays on foot, if a spell speeds them there.
	runs := canFly && flight.Amount <= f.carrier().Speed.Paces() && f.sum(aspects.OnPace, tags...) > f.sum(aspects.OnPace, "flying")
	if onTheWing || (canFly && !runs) {
		tags = append(tags, "flying")
	}
	return tags
}

func (a *arena) wantsToMove(f *fighter) bool {
	if (f.Order.Action != table.Flee && f.attacksDeclared() == 0) || f.Round.Moved || f.unable() != "" {
		return false
	}
	if f.Order.Action != table.Flee {
		if target := a.target(f); target == nil || f.reaches(target, f.wielded()) {
			return false
		}
	}
	return f.actionsLeft() > 0 && f.forbidden(moving, prose.If(f.Order.Action != table.Flee, advancing)) == ""
}

// move flees, or closes with the target, in as few actions as that takes and at most two.
func (a *arena) move(f *fighter) {
	pace, actions := f.pace(), min(f.actionsLeft(), actionsPerRound)
	f.Round.Moved = true
	if f.backsAway() {
		a.backAway(f)
		return
	}
	if f.Order.Action == table.Flee {
		f.Round.Spent += actions
		f.retire(f.run(actions))
		a.account.Figured(f.Combatant, fmt.Sprintf("%s flees %d paces.", f.Name, f.run(actions)), "")
		a.noteRun(f, f.run(actions), pace)
		return
	}
	target := a.target(f)
	short := f.Gap(target.Combatant) - max(table.MeleeGap, f.wielded().Range)
	actions = min(actions, (short+pace-1)/pace)
	paces := min(short, f.run(actions))
	if paces > freePaces || short > paces {
		f.Round.Spent += actions
	}
	f.approach(target, paces)
	text := fmt.Sprintf("%s closes with %s.", f.Name, target.Name)
	if !f.reaches(target, f.wielded()) {
		text = fmt.Sprintf("%s runs at %s, and is %d paces off.", f.Name, target.Name, f.Gap(target.Combatant))
	}
	a.account.Figured(f.Combatant, text, "")
	a.noteRun(f, paces, pace)
}

// noteRun tells the GM of someone on two legs who keeps up a run, which the book allows for one round (p. 30).
func (a *arena) noteRun(f *fighter, paces, pace int) {
	f.Round.Ran = paces > pace && len(f.gait()) == 0 && !f.isFourLegged()
	if f.Round.Ran && f.Ran {
		a.account.AskGM("%s also ran last round, and a run is for one round (p. 30). You may hold them to %s with /combat set.",
			f.Name, prose.Count(pace, "pace"))
	}
}

func (f *fighter) retire(paces int) {
	f.Position = min(max(f.Position-f.Side.Ahead()*paces, -farthest), farthest)
}

func (f *fighter) approach(target *fighter, paces int) {
	if target.Position < f.Position {
		paces = -paces
	}
	f.Position += paces
}

// backsAway is true of someone on foot who leaves the melee still facing it (p. 30).
func (f *fighter) backsAway() bool {
	return f.Order.Action == table.Flee && f.Mount == "" && f.Order.Modifiers.Has(skills.Backward) && !f.isFourLegged()
}

// isFourLegged is true of a mount, and of a beast without wings. They must turn to leave (p. 30).
func (f *fighter) isFourLegged() bool {
	kind := f.sheet.Kind()
	return kind.Has(creatures.Mount) || (kind.Has(creatures.Beast) && !kind.Has(creatures.Trait(table.Flies)))
}

func (a *arena) backAway(f *fighter) {
	paces := min(backwardPaces-f.pacesLost(), f.pace())
	f.Round.Spent++
	f.retire(paces)
	a.account.Figured(f.Combatant, fmt.Sprintf("%s backs away %s.", f.Name, prose.Count(paces, "pace")), "")
	if f.sheet.Species != "" {
		a.account.AskGM("Only a creature on two legs can back away (p. 30).")
	}
}

// runUp carries a thrower towards the target, in the action of the throw (p. 14).
func (s *swing) runUp(target *fighter) {
	f := s.attacker
	if !s.Modifiers.Has(skills.Running) || !s.weapon.IsThrown() || f.forbidden(moving, advancing) != "" {
		return
	}
	if paces := min(f.pace(), f.Gap(target.Combatant)-table.MeleeGap); paces > 0 {
		f.approach(target, paces)
		s.account.Figured(f.Combatant, fmt.Sprintf("%s runs %s with the throw.", f.Name, prose.Count(paces, "pace")), "")
	}
}

// pacesLost is what being tired takes off each action's move (p. 30).
func (f *fighter) pacesLost() int {
	tires := func(m table.Modifier) bool { return m.Name == "tired" || m.Name == "exhausted" }
	if slices.ContainsFunc(slices.Concat(f.Order.Modifiers, f.sheet.Modifiers("skill", attacking)), tires) {
		return 1
	}
	return 0
}
