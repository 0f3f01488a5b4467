package sheet

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// ironPenalty is what each ENC of unenchanted iron takes off the chance to cast.
const ironPenalty = 5

const maxLunars = 1_000_000_000

// Theism is a character's battle and divine magic, cults and magic items.
type Theism struct {
	Cults  []Membership `json:"cults,omitempty" toml:"cults,omitempty"`
	Battle Holdings     `json:"battle_magic,omitempty" toml:"battle_magic,omitempty"`
	Divine Holdings     `json:"divine_magic,omitempty" toml:"divine_magic,omitempty"`
	Relics []Relic      `json:"relics,omitempty" toml:"relics,omitempty"`
	// Iron is the ENC of it that is carried unenchanted.
	Iron int `json:"iron,omitempty" toml:"iron,omitempty"`
	// Lunars is nil for a character whose money the table keeps.
	Lunars *int `json:"lunars,omitempty" toml:"lunars,omitempty"`

	// Favor is the points that divine intervention has granted, until the episode ends.
	Favor Favor `json:"favor,omitzero" toml:"favor,omitempty"`
	// Dates are when things last happened that cannot happen again at will.
	Dates []Date `json:"dates,omitempty" toml:"dates,omitempty"`
	// Bonds are the points of extended spells, which cannot be regained while those last.
	Bonds []Bond `json:"extended,omitempty" toml:"extended,omitempty"`
	// Lost is what Restore Health can give back.
	Lost map[table.Characteristic]int `json:"lost,omitempty" toml:"lost,omitempty"`
	// Tapped is the part of that by which learned skills fell too.
	Tapped map[table.Characteristic]int `json:"tapped,omitempty" toml:"tapped,omitempty"`
}

// Favor is a god's answer. Asked stays for the episode, answered or not.
type Favor struct {
	Asked  bool   `json:"asked,omitempty" toml:"asked,omitempty"`
	Cult   string `json:"cult,omitempty" toml:"cult,omitempty"`
	Points int    `json:"points,omitempty" toml:"points,omitempty"`
}

// A Bond holds spent points of a spell until a moment.
type Bond struct {
	Spell  string         `json:"spell" toml:"spell"`
	Points int            `json:"points" toml:"points"`
	Until  table.GameTime `json:"until" toml:"until"`
	// Bearer, if known, is the one character on whom the Extended spell is. Its early end frees the points.
	Bearer   string `json:"bearer,omitempty" toml:"bearer,omitempty"`
	Extended string `json:"extended,omitempty" toml:"extended,omitempty"`
}

// Holdings returns the character's divine spells or, for any other kind, their battle magic.
func (t *Theism) Holdings(kind spells.Kind) *Holdings {
	if kind == spells.Divine.Kind {
		return &t.Divine
	}
	return &t.Battle
}

// DivineSource is where so many points of a divine spell are ready: the character's own list, or else that of an item
// which they can use. If none has them, it is their own.
func (s *Sheet) DivineSource(spell string, points int) *Holdings {
	if s.Divine.Ready(spell) >= points || s.IsDiscorporate() {
		return &s.Divine
	}
	for at, relic := range s.Relics {
		if relic.Divine.Ready(spell) >= points && relic.LendsSpells() && s.MayUse(relic) && s.MayCast(relic, spell) {
			return &s.Relics[at].Divine
		}
	}
	return &s.Divine
}

// Lose lowers a characteristic in a way that Restore Health can undo.
func (s *Sheet) Lose(key table.Characteristic, points int) {
	points = min(points, s.Characteristics[key])
	if points <= 0 {
		return
	}
	if s.Lost == nil {
		s.Lost = map[table.Characteristic]int{}
	}
	s.Characteristics[key] -= points
	s.Lost[key] += points
}

func (s *Sheet) theismFields() []table.Field {
	return []table.Field{
		s.cultsField(),
		s.Battle.field("Battle Magic", s.Homebrew, spells.Battle),
		s.Divine.field("Divine Magic", s.Homebrew, spells.Divine),
		table.RareNumberField("Iron", &s.Iron, spells.MaxPoints, table.Open),
		table.OptionalNumberField("Lunars", &s.Lunars, maxLunars, table.RaisedByGM),
	}
}

func (s *Sheet) theismInfluences() (all table.Effects) {
	if iron := s.ironCarried(); iron > 0 {
		penalty := table.Modifier{Aspect: table.OnSkill, Amount: -ironPenalty * iron, On: []string{core.Casting}}
		all = append(all, table.Effect{Name: "iron", Modifiers: table.Modifiers{penalty}})
	}
	for _, relic := range s.Relics {
		if len(relic.Modifiers) > 0 && (relic.Kind != LivingCrystal || relic.Attuned) && s.MayUse(relic) {
			all = append(all, table.Effect{Name: relic.Name, Modifiers: relic.Modifiers, Group: s.groupOfRelic(relic)})
		}
		if len(relic.Favored) > 0 && s.IsAmong(relic.Favors) {
			all = append(all, table.Effect{Name: relic.Name, Modifiers: relic.Favored})
		}
	}
	if s.isFettered() {
		bar := table.Modifier{Aspect: table.Forbid, On: []string{core.Casting, spells.Praying}}
		all = append(all, table.Effect{Name: "Slave Collar and Bracelets", Modifiers: table.Modifiers{bar}})
	}
	return all
}

// groupOfRelic keeps an armoring of the body apart from one of the armor over it, since they are two objects.
func (s *Sheet) groupOfRelic(relic Relic) string {
	if relic.Kind != Armoring {
		return string(relic.Kind)
	}
	if _, isBody := names.Exact(relic.Object, s.Anatomy().Names()); isBody {
		return "armoring of the body"
	}
	return string(Armoring)
}

func (s *Sheet) checkTheism() error {
	inRange := func(number int) bool { return number >= 0 && number <= table.MaxLevel }
	sound := inRange(s.Favor.Points) && s.PartPoint >= 0 && s.PartPoint < int(table.Day) &&
		!slices.ContainsFunc(s.Bonds, func(bond Bond) bool { return !inRange(bond.Points) })
	for key, points := range s.Lost {
		sound = sound && inRange(points) && key.Name() != ""
	}
	for key, points := range s.Tapped {
		sound = sound && inRange(points) && key.Name() != ""
	}
	if !sound {
		return refusal.Newf("favor, extended, tapped, lost and magic_point_part must be as play left them. Leave them out.")
	}
	return s.checkRelics()
}
