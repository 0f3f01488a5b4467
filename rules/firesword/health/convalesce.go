package health

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// A stay is one patient's part in a stretch of time.
type stay struct {
	*patient
	arrived sheet.Condition
	rolls   []string
}

// Convalesce moves the fight's time towards until, with a recovery roll for each of the wounded at each sunrise.
// It stops where someone falls dying, and at each roll of someone who is.
func Convalesce(fight *table.Fight, patients []*table.Combatant, until table.GameTime, source dice.Source) (account table.Account) {
	ward := make([]*stay, len(patients))
	for i, who := range patients {
		p := admit(fight, who, source)
		ward[i] = &stay{patient: p, arrived: p.Condition}
	}
	ailing, alarm := slices.Clone(ward), false
	for fight.Now < until && !alarm {
		ailing = slices.DeleteFunc(ailing, func(s *stay) bool { return s.nextChange() == 0 })
		next := until
		for _, s := range ailing {
			next = min(next, s.nextChange())
		}
		fight.Now = next
		for _, s := range ailing {
			alarm = s.live() || alarm
		}
	}
	for _, s := range ward {
		account.Add(s.discharge())
	}
	return account
}

// recovering leaves out those whose episode has yet to end, since their first roll comes first.
func (p *patient) recovering() bool { return p.wounded() && p.Fall == nil && p.Recovery != sheet.Fresh }

// hour is how long after sunrise the patient's day turns. A cure takes a whole day for each level (p. 60).
func (p *patient) hour() table.GameTime {
	if p.Recovery == sheet.Mending {
		return p.MendsAt
	}
	return 0
}

// nextChange is when something can next happen to the patient, or 0.
func (p *patient) nextChange() (next table.GameTime) {
	if p.Lifeless() {
		return 0
	}
	consider := func(moment table.GameTime) {
		moment = max(moment, p.fight.Now+table.Minute)
		if next == 0 || moment < next {
			next = moment
		}
	}
	for _, course := range p.Courses {
		if course.Kind != sheet.SlowPoison {
			consider(course.Due)
		}
	}
	if !p.recovering() {
		return next
	}
	if p.Recovery == sheet.Mending || p.recovery(true).matters() {
		consider((p.fight.Now + table.Day - p.hour()).NextSunrise() - table.Day + p.hour())
	}
	// What holds a condition as it is may run out.
	for _, effect := range p.Effects {
		if effect.Until.Time > p.fight.Now {
			consider(effect.Until.Time)
		}
	}
	return next
}

// live applies what is due at this moment, and reports whether time must stop for it.
func (s *stay) live() (alarm bool) {
	defer s.betweenEpisodes()()
	before, rolled := s.Condition, false
	if s.fight.Now%table.Day == s.hour() && s.recovering() {
		switch r := s.recovery(true); {
		case s.Recovery == sheet.Mending && !r.modifiers.Has(NeverBetter):
			s.improve()
		case r.matters():
			s.rolls = append(s.rolls, s.rollRecovery(r))
			s.Recovery, rolled = "", true
		default:
			s.Recovery = ""
		}
	}
	for _, course := range s.halt(func(course sheet.Course) bool { return course.Kind != sheet.SlowPoison && course.Due <= s.fight.Now }) {
		s.finish(course)
	}
	if before == sheet.Dying {
		return rolled
	}
	return s.Condition == sheet.Dying
}

// betweenEpisodes returns a function to defer. Harm done until then does not count as fresh, so no episode's end rolls for it.
func (p *patient) betweenEpisodes() (settle func()) {
	down, fresh := p.Down, p.Recovery == sheet.Fresh
	return func() {
		p.Down = down
		if !fresh && p.Recovery == sheet.Fresh {
			p.Recovery = ""
		}
	}
}

func (p *patient) finish(course sheet.Course) {
	switch course.Kind {
	case sheet.Knitting:
		p.cureNow(course.Name)
	case sheet.Drugged:
		p.stir(course.Name)
	case sheet.Incubating:
		if disease, listed := Diseases.Get(p.Homebrew, course.Name); listed && !p.Lifeless() {
			p.say("falls ill with %s on %s", disease.Name, p.fight.Now)
			p.sicken(disease)
		}
	default:
	}
}

// discharge sums up the stay.
func (s *stay) discharge() table.Account {
	if len(s.rolls) == 0 && s.Condition == s.arrived {
		return s.account
	}
	events := s.account
	s.account = nil
	s.concluding(func() {
		if len(s.rolls) > 0 {
			s.figure("recovery against Constitution %d", s.recovery(true).constitution)
			s.tellRolls(0, s.rolls)
		}
	})
	return append(s.account, events...)
}
