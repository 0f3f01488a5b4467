package sorcery

import (
	"slices"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	powerPerServitor = 5
	// salamander serves for one episode only, unless the GM gives its master an effect that says that it is bound (p. 142).
	salamander = "Salamander"
)

// A Summons is an elemental as its summoner wants it.
type Summons struct {
	Kind                creatures.Creature
	HitPoints, Ceremony int
	Duration            Duration
}

// Summon calls a servitor. Summoning is cast as a spell whose intensity is the elemental's hit points (pp. 88, 137).
func Summon(r *sheet.Rite, who *table.Combatant, call Summons) (came bool, err error) {
	s, kind := sheet.Of(who), call.Kind.Name
	if err := call.check(s, r.Now); err != nil {
		return false, err
	}
	ability := s.Ability("Summoning", "cast", "sorcery")
	order := Order{Intensity: call.HitPoints, Sacrificed: true, Duration: call.Duration.Cost, Ceremony: call.Ceremony}
	quote, err := priceFor(who, ability, order)
	if err != nil {
		return false, err
	}
	held, came, err := work(r, who, ability, quote)
	if !held {
		return false, err
	}
	r.TellTime("The summoning", table.Hour)
	if !came || err != nil {
		s.Spurned = append(s.Spurned, sheet.Spurning{Kind: kind, Until: r.Now + table.Day})
		r.Conclude("No %s comes, and none will for a day.", kind)
		return false, err
	}
	servitor := sheet.Servitor{
		Name: names.Numbered(kind, ServitorNames(s)), Kind: kind, HitPoints: call.HitPoints,
		Until: call.Duration.After(call.Ceremony, r.Now),
	}
	s.Servitors = append(s.Servitors, servitor)
	r.Refer(call.Kind.Entry)
	r.Conclude("%s summons %s.", who.Name, servitor)
	return true, nil
}

func (call Summons) check(s *sheet.Sheet, now table.GameTime) error {
	s.Spurned = slices.DeleteFunc(s.Spurned, func(old sheet.Spurning) bool { return old.Until <= now || old.Until > now+table.Day })
	spurned := slices.IndexFunc(s.Spurned, func(old sheet.Spurning) bool { return old.Kind == call.Kind.Name })
	switch limit := min(s.Characteristics[table.Power]/powerPerServitor, table.MaxListed); {
	case table.Rating(s, "Summoning").Unlearned:
		return refusal.Newf("%s has not learned Summoning.", s.Name)
	case len(s.Servitors) >= limit:
		return refusal.Newf("%s can have one servitor for each 5 Power, which is %d. Release one with /magic servitor.", s.Name, limit)
	case spurned >= 0:
		return refusal.Newf("No %s will come to %s before %s.", call.Kind.Name, s.Name, s.Spurned[spurned].Until)
	case call.Kind.Name == salamander && call.Duration.Cost > 0:
		return refusal.Newf("A salamander serves for one episode only. Leave out duration.")
	}
	return nil
}

func ServitorNames(s *sheet.Sheet) []string {
	return prose.Each(s.Servitors, func(servitor sheet.Servitor) string { return servitor.Name })
}

// Embodied returns a servitor's combatant in the fight, or nil.
func Embodied(f *table.Fight, master *table.Combatant, servitor sheet.Servitor) *table.Combatant {
	name := fightingName(master, servitor)
	if at := slices.IndexFunc(f.Combatants, func(c *table.Combatant) bool { return c.Character == nil && c.Name == name }); at >= 0 {
		return f.Combatants[at]
	}
	return nil
}

// Embody fills in a blank combatant as a servitor, and brings it into the fight beside its master.
func Embody(f *table.Fight, master *table.Combatant, servitor sheet.Servitor, blank *table.Combatant) error {
	own := sheet.Of(master).Homebrew
	kind, _ := creatures.Shelf.Get(own, servitor.Kind)
	body, err := sheet.Spawn(own, kind, nil)
	if err != nil {
		return err
	}
	body.HitPoints, body.HitPointsLost = servitor.HitPoints, servitor.Lost
	blank.Name, blank.Own = fightingName(master, servitor), body
	return f.JoinBeside(master, blank)
}

func fightingName(master *table.Combatant, servitor sheet.Servitor) string {
	return master.Name + "'s " + servitor.Name
}

// Aftermath keeps what a fight has cost someone's servitors, and ends the help of an elemental that is destroyed (pp. 137, 142-144).
func Aftermath(f *table.Fight, who *table.Combatant) table.Account {
	s := sheet.Of(who)
	if s.Down && s.Kind().Has(creatures.Elemental) {
		return endHelp(who.Name, f.Combatants)
	}
	for i, servitor := range s.Servitors {
		if body := Embodied(f, who, servitor); body != nil {
			s.Servitors[i].HitPoints = min(servitor.HitPoints, sheet.Of(body).HitPoints)
			s.Servitors[i].Lost = sheet.Of(body).HitPointsLost
		}
	}
	return releaseServitors(who, func(table.Expiry) bool { return false })
}

func releaseServitors(who *table.Combatant, over func(table.Expiry) bool) (account table.Account) {
	s := sheet.Of(who)
	s.Servitors = slices.DeleteFunc(s.Servitors, func(servitor sheet.Servitor) bool {
		isBound := servitor.Kind == salamander && slices.ContainsFunc(s.Effects, func(effect table.Effect) bool {
			return names.Same(effect.Name, servitor.Name+" bound")
		})
		gone := servitor.HitPoints <= 0 || (over(servitor.Until) && !isBound)
		if gone {
			account.Figured(who, fightingName(who, servitor)+" is gone.", "")
		}
		return gone
	})
	return account
}
