package sheet

import (
	"slices"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const MaxSpells = 200

// Theism is a character's part in chapter V. Their ranks are among their titles.
type Theism struct {
	Spells []DivineSpell `json:"spells,omitempty" toml:"spells,omitempty"`
	// DivineFavor pays for a champion's divine intervention (p. 116).
	DivineFavor int `json:"divine_favor,omitempty" toml:"divine_favor,omitempty"`
	// Worship is what they have done on the last day on which they did any.
	Worship []Worship `json:"worship,omitempty" toml:"worship,omitempty"`
}

// Worship is a character's dealings with one deity on one day (p. 53).
type Worship struct {
	Deity string `json:"deity" toml:"deity"`
	Day   int    `json:"day" toml:"day"`
	// Tried is the day's one attempt to regain spells.
	Tried bool `json:"tried,omitempty" toml:"tried,omitempty"`
	// Led counts those at a service that the character led, and Held is whether its Ceremony succeeded.
	Led  int  `json:"led,omitempty" toml:"led,omitempty"`
	Held bool `json:"held,omitempty" toml:"held,omitempty"`
}

// WorshipOn returns the record of a day, to read or to change. It drops those of other days.
func (t *Theism) WorshipOn(day int, deity string) *Worship {
	t.Worship = slices.DeleteFunc(t.Worship, func(old Worship) bool { return old.Day != day })
	at := slices.IndexFunc(t.Worship, func(known Worship) bool { return names.Same(known.Deity, deity) })
	if at < 0 {
		at = len(t.Worship)
		t.Worship = append(t.Worship, Worship{Deity: deity, Day: day})
	}
	return &t.Worship[at]
}

// CostOf is the points of a divine spell.
func (s *Sheet) CostOf(spell DivineSpell) int {
	entry, _ := spells.Shelf.Get(s.Homebrew, spell.Name)
	return entry.Cost
}

// DivinePoints adds up the Power that the character has sacrificed for a deity's spells, or the main cult's.
func (s *Sheet) DivinePoints(deity string) (points int) {
	deity = s.Membership(deity).Deity
	for _, spell := range s.Spells {
		if spell.Own() && !spell.Given && names.Same(s.DeityOf(spell), deity) {
			points += s.CostOf(spell)
		}
	}
	return points
}

// Ready lists the places in Spells of the castings of a spell that are not spent.
func (s *Sheet) Ready(name string) (places []int) {
	for at, spell := range s.Spells {
		if !spell.Spent && names.Same(spell.Name, name) {
			places = append(places, at)
		}
	}
	return places
}

// Spend uses up a casting. One that was traded for, or that has only one use, leaves the list.
func (s *Sheet) Spend(at int) {
	entry, _ := spells.Shelf.Get(s.Homebrew, s.Spells[at].Name)
	s.Spells[at].Spent = true
	if s.Spells[at].TradedFor != "" || entry.OneUse {
		s.Forget(at)
	}
}

// Forget removes a casting for good.
func (s *Sheet) Forget(at int) { s.Spells = slices.Delete(s.Spells, at, at+1) }

func (s *Sheet) AddSpell(spell DivineSpell) error {
	if len(s.Spells) >= MaxSpells {
		return refusal.Newf("A sheet holds at most %d divine spells.", MaxSpells)
	}
	s.Spells = append(s.Spells, spell)
	return nil
}

// DeityOf is who granted a spell. Where the sheet does not say, it is the first of the character's cults that offers it.
func (s *Sheet) DeityOf(spell DivineSpell) string {
	if spell.Deity != "" {
		return s.deityNamed(spell.Deity)
	}
	joined := s.Cults()
	if len(joined) == 0 {
		return s.patron()
	}
	offering := slices.IndexFunc(joined, func(member Membership) bool { return cults.Of(s.Homebrew, member.Deity).Offers(spell.Name) })
	return joined[max(0, offering)].Deity
}

// CastingSkill is what a spell is cast with: its deity's Cult Lore or, for another's spell, Power if that is higher (p. 81).
func (s *Sheet) CastingSkill(spell DivineSpell) string {
	lore := s.CultLore(s.DeityOf(spell))
	if spell.Own() && slices.ContainsFunc(s.Items, func(item Item) bool { return item.Lent.Spell == spell.Name }) {
		return s.bestCultLore(lore)
	}
	if !spell.Own() && s.Skills[lore] <= s.Characteristics[table.Power] {
		return table.Power.Name()
	}
	return lore
}

// bestCultLore casts the spell that an item lends (p. 154). The usual lore wins a tie.
func (s *Sheet) bestCultLore(usual string) string {
	best := usual
	for _, name := range s.SkillNames() {
		if table.BaseSkill(name) == "Cult Lore" && s.Skills[name] > s.Skills[best] {
			best = name
		}
	}
	return best
}

// ReadyFrom is Ready for the castings of one deity.
func (s *Sheet) ReadyFrom(deity, name string) []int {
	return slices.DeleteFunc(s.Ready(name), func(at int) bool { return !names.Same(s.DeityOf(s.Spells[at]), deity) })
}

// Prayers counts the points of a deity's Prayer that are ready, those in prayer sticks and rings too.
func (s *Sheet) Prayers(deity string) int {
	points := len(s.ReadyFrom(deity, spells.Prayer)) + len(s.incenseFor(deity))
	for _, item := range s.Items {
		if s.burnsFor(item, deity) {
			points += item.Prayer
		}
		points += len(item.storedPrayers(deity))
	}
	return points
}

// Incensed is a point of Prayer from a stick that has been burned, to the deity that it names (p. 148).
const Incensed table.Aspect = "incensed"

func (s *Sheet) incenseFor(deity string) table.Effects {
	return table.Filter(s.Effects, func(effect table.Effect) bool {
		point, burned := effect.Modifiers.Find(Incensed)
		return burned && names.Same(point.Name, deity)
	})
}

// burnsFor is true of a deity's prayer stick, and of incense that was found with no deity named, for any of its bearer's (p. 148).
func (s *Sheet) burnsFor(item Item, deity string) bool {
	isForAny := item.Kind != "" && item.Subject == ""
	return item.Prayer > 0 && (names.Same(item.Deity, deity) || (isForAny && s.Membership(deity).Initiated()))
}

func (s *Sheet) AffordPrayer(deity string, points int) error {
	if ready := s.Prayers(deity); ready < points {
		return refusal.Newf("That takes %d Prayer to %s, and %s has %d ready.", points, deity, s.Name, ready)
	}
	return nil
}

// SpendPrayer uses up so many points of Prayers: burned incense first, and then spells, since they can be regained.
func (s *Sheet) SpendPrayer(deity string, points int) error {
	if err := s.AffordPrayer(deity, points); err != nil {
		return err
	}
	for range points {
		if burned := s.incenseFor(deity); len(burned) > 0 {
			s.Effects.RemoveNamed(burned[0].Name)
			continue
		}
		if ready := s.ReadyFrom(deity, spells.Prayer); len(ready) > 0 {
			s.Spend(ready[0])
			continue
		}
		if ring := slices.IndexFunc(s.Items, func(item Item) bool { return len(item.storedPrayers(deity)) > 0 }); ring >= 0 {
			s.Items[ring].Unstore(s.Items[ring].storedPrayers(deity)[0])
			continue
		}
		at := slices.IndexFunc(s.Items, func(item Item) bool { return s.burnsFor(item, deity) })
		s.Items[at].Prayer--
		if s.Items[at].Prayer == 0 {
			s.TakeItems(at, 1)
		}
	}
	return nil
}

// Sanctity is 1 on ground that Sanctify I has hallowed for a deity, 2 for Sanctify III, and otherwise 0 (p. 77).
func (s *Sheet) Sanctity(deity string) (steps int) {
	for _, effect := range s.Influences() {
		if source := effect.Magic.Source; source == "" || deity == "" || names.Same(source, deity) {
			steps = max(steps, effect.Modifiers.Sum(spells.DismissPoints))
		}
	}
	return steps
}
