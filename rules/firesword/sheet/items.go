package sheet

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const MaxItems = 50

// Treasures are a character's magic items.
type Treasures struct {
	Items  []Item  `json:"items,omitempty" toml:"items,omitempty"`
	Knacks []Knack `json:"knacks,omitempty" toml:"knacks,omitempty"`
}

// A Knack is a sorcery spell that was learned only as the use of one kind of item (p. 153).
type Knack struct {
	Spell string `json:"spell" toml:"spell"`
	Item  string `json:"item" toml:"item"`
}

// An Item is something magical that works for whoever has it.
type Item struct {
	Name string `json:"name" toml:"name"`
	// Count is set for doses that stack, and Value is in silver for each.
	Count int `json:"count,omitempty" toml:"count,omitempty"`
	Value int `json:"value,omitempty" toml:"value,omitempty"`
	// Effects hold for as long as the item is kept.
	Effects table.Effects `json:"effects,omitempty" toml:"effects,omitempty"`
	// MagicPoints are what a potion restores.
	MagicPoints int `json:"magic_points,omitempty" toml:"magic_points,omitempty"`
	// Prayer is the points left in a prayer stick of the Deity.
	Prayer int    `json:"prayer,omitempty" toml:"prayer,omitempty"`
	Deity  string `json:"deity,omitempty" toml:"deity,omitempty"`
	// Note says what the effects do.
	Note string `json:"note,omitempty" toml:"note,omitempty"`
	// Work is how an enchanter made it.
	Work *Enchantment `json:"work,omitempty" toml:"work,omitempty"`
	Find
}

func (i Item) Label() string { return prose.Times(i.Count, i.Name) }

func (i Item) String() string {
	switch {
	case i.MagicPoints > 0:
		return fmt.Sprintf("%s (%d magic points)", i.Label(), i.MagicPoints)
	case i.Prayer > 0:
		return fmt.Sprintf("%s (%d Prayer to %s)", i.Label(), i.Prayer, cmp.Or(i.Deity, "no deity yet"))
	default:
		return prose.Bracketed(i.Label(), i.Note)
	}
}

// AddItem gives the character an item. Doses join those just like them, and any other is numbered if its name is taken.
func (s *Sheet) AddItem(item Item) error {
	if at := slices.IndexFunc(s.Items, item.StacksOn); at >= 0 {
		s.Items[at].Count += item.Count
		return nil
	}
	if len(s.Items) >= MaxItems {
		return refusal.Newf("%s already has %d magic items, which is the most.", s.Name, MaxItems)
	}
	item.Name = names.Numbered(item.Name, s.ItemNames())
	s.Items = append(s.Items, item)
	return nil
}

// StacksOn reports whether both are doses of the same thing, and fit in one pile.
func (i Item) StacksOn(pile Item) bool {
	fits := i.Count > 0 && pile.Count > 0 && i.Count+pile.Count <= table.MaxLevel
	i.Count = pile.Count
	return fits && reflect.DeepEqual(i, pile)
}

// TakeItems removes an item, or so many doses of a stack, and returns them.
func (p *Treasures) TakeItems(at, count int) Item {
	item := p.Items[at]
	if item.Count > count {
		p.Items[at].Count -= count
		item.Count = count
	} else {
		p.Items = slices.Delete(p.Items, at, at+1)
	}
	return item
}

func (p *Treasures) ItemNames() []string {
	return prose.Each(p.Items, func(item Item) string { return item.Name })
}

// Wrapped names the effects of the items that are wrapped in a concealing cloak (p. 153).
func (p *Treasures) Wrapped() (effects []string) {
	for _, item := range p.Items {
		if slices.ContainsFunc(p.Items, func(cloak Item) bool { return cloak.Wraps == item.Name }) {
			effects = append(effects, item.Effects.Names()...)
		}
	}
	return effects
}

func (s *Sheet) enchantments() (effects table.Effects) {
	for _, item := range s.Items {
		if !item.Dormant {
			for _, effect := range item.Effects {
				effects = append(effects, s.asWorn(s.asWielded(effect)))
			}
		}
		if item.Doubles {
			effects = append(effects, s.doubledPower(item.Name))
		}
	}
	for _, knack := range s.Knacks {
		effects = append(effects, s.limitOf(knack))
	}
	return effects
}

// asWielded gives an item's spell the amounts that it has in a champion's hand, if it is in one (pp. 56, 154).
func (s *Sheet) asWielded(effect table.Effect) table.Effect {
	spell := spells.Shelf.Shared(s.Homebrew, effect.Magic.Spell)
	if spell == nil || len(spell.Champion) == 0 || !s.Holds("", Champion) {
		return effect
	}
	effect.Modifiers = slices.Clone(effect.Modifiers)
	for at, modifier := range effect.Modifiers {
		if greater, has := spell.Champion.Find(modifier.Aspect); has {
			effect.Modifiers[at].Amount = greater.Amount
		}
	}
	return effect
}

// asWorn has a dedicated Shield resist with its present wearer's lore of the deity (p. 154).
func (s *Sheet) asWorn(effect table.Effect) table.Effect {
	at := slices.IndexFunc(effect.Modifiers, func(m table.Modifier) bool { return m.Aspect == spells.ResistWith })
	if at >= 0 && effect.Magic.Source != "" {
		effect.Modifiers = slices.Clone(effect.Modifiers)
		effect.Modifiers[at].Amount = s.Skills[s.CultLore(effect.Magic.Source)]
	}
	return effect
}

// limitOf forbids the spell without its item, and takes back what the item adds to it.
func (s *Sheet) limitOf(knack Knack) table.Effect {
	at := slices.IndexFunc(s.Items, func(item Item) bool { return item.Kind == knack.Item })
	if at < 0 {
		ban := table.Modifier{Aspect: table.Forbid, On: []string{knack.Spell + "+cast"}}
		return table.Effect{Name: "it takes " + knack.Item, Modifiers: table.Modifiers{ban}}
	}
	limit := table.Effect{Name: "not learned as a spell"}
	for _, bonus := range s.Items[at].Effects.Bearing(knack.Spell, "cast", "sorcerer").Of(table.OnSkill) {
		limit.Modifiers = append(limit.Modifiers, table.Modifier{Aspect: bonus.Aspect, Amount: -bonus.Amount, On: bonus.On})
	}
	return limit
}

func (s *Sheet) checkItems() error {
	if len(s.Knacks) > MaxItems {
		return refusal.Newf("A sheet lists at most %d knacks.", MaxItems)
	}
	written := s.Items
	s.Items = nil
	for _, item := range written {
		if err := item.Check(); err != nil {
			return err
		}
		if err := s.AddItem(item); err != nil {
			return err
		}
	}
	return nil
}

// Check refuses an item from outside whose figures are out of bounds, and tidies its name.
func (i *Item) Check() (err error) {
	i.Name, err = names.Tidy("magic item", i.Name)
	if err != nil {
		return err
	}
	figures := []int{i.MagicPoints, i.Prayer, i.Count, i.Amount, i.Charges}
	for _, origin := range i.Origins {
		figures = append(figures, origin.Lore)
	}
	if i.Work != nil {
		figures = append(figures, i.Work.Power, i.Work.Points, i.Work.Extra)
	}
	return cmp.Or(i.Effects.Check(), inRange(i.Name, MaxSilver, i.Value), inRange(i.Name, table.MaxLevel, figures...))
}

// A Find is the state of an item that came from a table of treasure (pp. 148-155).
type Find struct {
	// Kind is its entry, which says what using it does.
	Kind string `json:"kind,omitempty" toml:"kind,omitempty"`
	// Subject and Amount settle what the entry leaves open, such as a scroll's skill and its checks.
	Subject string `json:"subject,omitempty" toml:"subject,omitempty"`
	Amount  int    `json:"amount,omitempty" toml:"amount,omitempty"`

	// Charges are the uses that it has left, if it has several. A Lasting one never wears out.
	Charges int  `json:"charges,omitempty" toml:"charges,omitempty"`
	Lasting bool `json:"lasting,omitempty" toml:"lasting,omitempty"`
	// ReadyAt is the time, and ReadyIn the session, from which it works again.
	ReadyAt table.GameTime `json:"ready_at,omitempty" toml:"ready_at,omitempty"`
	ReadyIn int            `json:"ready_in,omitempty" toml:"ready_in,omitempty"`
	// DoneWith are those who have read it, or whom its spirit has beaten.
	DoneWith []string `json:"done_with,omitempty" toml:"done_with,omitempty"`

	// Dormant is a crystal that its bearer has not attuned. Doubles is a staff that doubles their Power.
	Dormant bool `json:"dormant,omitempty" toml:"dormant,omitempty"`
	Doubles bool `json:"doubles,omitempty" toml:"doubles,omitempty"`
	// Stored are the spells that have been cast into it. It gives them back once it has been Filled.
	Stored []string `json:"stored,omitempty" toml:"stored,omitempty"`
	Filled bool     `json:"filled,omitempty" toml:"filled,omitempty"`
	// Origins has one for each of those whose caster is known.
	Origins []Origin `json:"origins,omitempty" toml:"origins,omitempty"`

	// Wraps names another item, whose magic it hides.
	Wraps string `json:"wraps,omitempty" toml:"wraps,omitempty"`

	Lent Loan `json:"lent,omitzero" toml:"lent,omitempty"`
}

// A Loan is what an item has put elsewhere on the sheet, and takes with it when it goes.
type Loan struct {
	Weapon  string `json:"weapon,omitempty" toml:"weapon,omitempty"`
	Feature string `json:"feature,omitempty" toml:"feature,omitempty"`
	Spell   string `json:"spell,omitempty" toml:"spell,omitempty"`
	Spirit  string `json:"spirit,omitempty" toml:"spirit,omitempty"`
	// Replaced is the armor that was worn before it.
	Replaced string `json:"replaced,omitempty" toml:"replaced,omitempty"`
}

// doubledPower follows Power as it changes. Two staves do no more than one (p. 153).
func (s *Sheet) doubledPower(name string) table.Effect {
	power := s.Characteristics[table.Power]
	return table.Effect{Name: name, Group: "doubled Power", Modifiers: table.Modifiers{
		{Aspect: table.Doubled, On: []string{table.Power.Name()}},
		{Aspect: spells.OnRegeneration, Amount: power},
	}}
}
