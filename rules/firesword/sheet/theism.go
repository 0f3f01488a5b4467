package sheet

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	// MaxSpells is the most castings of divine spells that one sheet holds.
	MaxSpells = 200
	// Prayer is the spell that supports the others (p. 74).
	Prayer = "Prayer"
)

// Theism is a character's part in chapter V. Their ranks are among their titles.
type Theism struct {
	Spells []DivineSpell `json:"spells,omitempty" toml:"spells,omitempty"`
	// DivineFavor pays for a champion's divine intervention (p. 116).
	DivineFavor int `json:"divine_favor,omitempty" toml:"divine_favor,omitempty"`
}

// Ready lists the places in Spells of the castings of a spell that are not spent.
func (s *Sheet) Ready(name string) (places []int) {
	for at, spell := range s.Spells {
		if !spell.Spent && same(spell.Name, name) {
			places = append(places, at)
		}
	}
	return places
}

// Spend uses up a casting. One that was traded for leaves the list.
func (s *Sheet) Spend(at int) {
	if s.Spells[at].Spent = true; s.Spells[at].TradedFor != "" {
		s.Forget(at)
	}
}

// Forget removes a casting for good.
func (s *Sheet) Forget(at int) { s.Spells = slices.Delete(s.Spells, at, at+1) }

// AddSpell gives the character one more casting.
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
	if !spell.Own() && s.Skills[lore] <= s.Characteristics[table.Power] {
		return table.Power.Name()
	}
	return lore
}

// Prayers counts the points of a deity's Prayer that are ready, those in prayer sticks too.
func (s *Sheet) Prayers(deity string) int {
	points := len(s.ReadyFrom(deity, Prayer))
	for _, item := range s.Items {
		if same(item.Deity, deity) {
			points += item.Prayer
		}
	}
	return points
}

// SpendPrayer uses up so many points of Prayers: spells first, since they can be regained.
func (s *Sheet) SpendPrayer(deity string, points int) error {
	if ready := s.Prayers(deity); ready < points {
		return refusal.Newf("That takes %d Prayer to %s, and %s has %d ready.", points, deity, s.Name, ready)
	}
	for range points {
		if ready := s.ReadyFrom(deity, Prayer); len(ready) > 0 {
			s.Spend(ready[0])
			continue
		}
		at := slices.IndexFunc(s.Items, func(item Item) bool { return item.Prayer > 0 && same(item.Deity, deity) })
		if s.Items[at].Prayer--; s.Items[at].Prayer == 0 {
			s.TakeItem(at)
		}
	}
	return nil
}

// ReadyFrom is Ready for the castings of one deity.
func (s *Sheet) ReadyFrom(deity, name string) []int {
	return slices.DeleteFunc(s.Ready(name), func(at int) bool { return !same(s.DeityOf(s.Spells[at]), deity) })
}

func (t *Theism) fields(s *Sheet) []table.Field {
	written := make([]string, len(t.Spells))
	for i, spell := range t.Spells {
		written[i] = spell.String()
	}
	return []table.Field{
		{Name: "Spells", Value: strings.Join(written, ", "), Guard: table.SetByGM, Set: s.setSpells},
		rareNumber("Divine Favor", &t.DivineFavor, table.MaxLevel),
	}
}

func (s *Sheet) setSpells(list string) error {
	if s.Spells = nil; strings.EqualFold(list, table.None) {
		return nil
	}
	for _, entry := range names.Split(list) {
		var spell DivineSpell
		if err := spell.UnmarshalText([]byte(entry)); err != nil {
			return err
		}
		if err := s.AddSpell(spell); err != nil {
			return err
		}
	}
	return nil
}

// rareNumber is a granted number that most sheets lack, and so do not show.
func rareNumber(name string, number *int, most int) table.Field {
	field := table.NumberField(name, number, most, table.RaisedByGM)
	if set := field.Set; *number == 0 {
		field.Value, field.Set = "", func(value string) error {
			if value == "" {
				return nil
			}
			return set(value)
		}
	}
	return field
}

func (*Theism) influences(s *Sheet) table.Effects { return s.Permanent() }
