package rewards

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Parcel is an item between owners, with what goes along with it.
type Parcel struct {
	sheet.Item
	Spirit *sheet.Spirit      `json:"with_spirit,omitempty"`
	Spell  *sheet.DivineSpell `json:"with_spell,omitempty"`
	// Cast are the spells that lie on its weapon.
	Cast table.Effects `json:"cast,omitempty"`
	// Secret is set if the item is the GM's secret version of its kind.
	Secret bool `json:"secret,omitempty"`
	// alight is true of a candle that burns as it is handed over (p. 154).
	alight bool
}

// Part takes some of an item from a sheet, with all that it lent.
func Part(s *sheet.Sheet, at, count int) (parcel Parcel, err error) {
	if held := max(1, s.Items[at].Count); count > held {
		return parcel, refusal.Newf("%s has only %d of %s.", s.Name, held, s.Items[at].Name)
	}
	room := s.FullMagicPoints()
	parcel.Item = s.TakeItems(at, count)
	if less := s.FullMagicPoints(); less < room && s.PointsLeft != nil {
		// What it stored is lost with it.
		s.PointsLeft = new(min(*s.PointsLeft, max(less, *s.PointsLeft-room+less)))
	}
	kind, _ := Items.Get(s.Homebrew, parcel.Kind)
	parcel.Secret = kind.IsSecret()
	parcel.withdraw(s, kind)
	lent := parcel.Lent
	parcel.Lent, parcel.Cast = sheet.Loan{}, s.LiftSpells(lent.Weapon)
	s.Weapons = slices.DeleteFunc(s.Weapons, func(name string) bool { return name == lent.Weapon })
	s.Features = slices.DeleteFunc(s.Features, func(name string) bool { return name == lent.Feature })
	if feature, _ := creatures.Features.Get(s.Homebrew, lent.Feature); feature.Gift != nil {
		s.Effects.RemoveNamed(feature.Gift.Name)
	}
	if place := slices.IndexFunc(s.Spirits, func(spirit *sheet.Spirit) bool { return spirit.Name == lent.Spirit }); place >= 0 {
		parcel.Spirit = s.Spirits[place]
		spirits.Surrender(s, parcel.Spirit)
	}
	// Of several castings a spent one goes, so that passing the item around regains nothing.
	place := -1
	for each, spell := range s.Spells {
		if spell.Name == lent.Spell && spell.Own() && (place < 0 || spell.Spent) {
			place = each
		}
	}
	if place >= 0 {
		parcel.Spell = &sheet.DivineSpell{Name: lent.Spell, Spent: s.Spells[place].Spent}
		s.Forget(place)
	}
	if lent.Replaced != "" {
		s.Armor, err = gear.ParseArmor(lent.Replaced)
	}
	return parcel, err
}

// withdraw ends what the item's use has left on its bearer. A spell that waits in it goes along (p. 149).
func (p *Parcel) withdraw(s *sheet.Sheet, kind Item) {
	if kind.Use == nil || slices.ContainsFunc(s.Items, func(item sheet.Item) bool { return item.Kind == p.Kind }) {
		return
	}
	if kind.Use.Keeps {
		s.Effects.RemoveNamed(kind.Name)
	}
	if kind.Use.Keeps && kind.Use.Self {
		isIts := func(effect table.Effect) bool { return slices.Contains(kind.Use.Spells, effect.Magic.Spell) }
		burns := func(effect table.Effect) bool { return isIts(effect) && effect.Until == table.Expiry{} }
		p.alight = kind.Use.Lasts == "permanent" && slices.ContainsFunc(s.Effects, burns)
		s.Effects.Remove(isIts)
	}
	waits := func(effect table.Effect) bool {
		return effect.Magic.Spell == p.Subject && effect.Until == table.Expiry{}
	}
	if kind.Use.Primes && len(s.Effects.Remove(waits)) > 0 {
		p.Stored, p.Filled = []string{p.Subject}, true
	}
}

// receive puts the item on the sheet, and readies any spell that came waiting in it.
func (p Parcel) receive(r *sheet.Rite, who *table.Combatant, kind Item) error {
	s := sheet.Of(who)
	if err := s.AddItem(p.Item); err != nil || kind.Use == nil || (!p.alight && (!kind.Use.Primes || len(p.Stored) == 0)) {
		return err
	}
	at := slices.IndexFunc(s.Items, func(item sheet.Item) bool { return item.Kind == p.Kind && (p.alight || len(item.Stored) > 0) })
	u := &use{Handling: Handling{User: who, At: at}, Rite: r, Use: *kind.Use, sheet: s, item: &s.Items[at], kind: kind, subject: who}
	if p.alight {
		return u.castAll()
	}
	return u.unload()
}

// HandTo gives the parcel to someone, for whom it then works.
func (p Parcel) HandTo(r *sheet.Rite, who *table.Combatant) error {
	s := sheet.Of(who)
	if err := p.checkChampion(r, s); err != nil {
		return err
	}
	if p.Secret {
		Items.Give(s.Homebrew, p.Kind)
	}
	kind, _ := Items.Get(s.Homebrew, p.Kind)
	p.Dormant = kind.Crystal
	if p.Dormant {
		r.Say("It does nothing until it is attuned, in a night's spirit combat: /item use %s", p.Name)
	}
	if kind.Prayer > 0 {
		p.Deity = cmp.Or(p.Subject, s.Membership("").Deity)
	}
	if err := p.arm(r, who, kind.Weapon); err != nil {
		return err
	}
	if kind.Feature && !slices.Contains(s.Features, p.Subject) {
		if err := addFeature(s, p.Subject); err != nil {
			return err
		}
		p.Lent.Feature = s.Features[len(s.Features)-1]
		referFeature(r, s)
	}
	if err := p.dress(s, kind.Armor); err != nil {
		return err
	}
	if err := p.lendSpell(s); err != nil {
		return err
	}
	if err := p.lendSpirit(r, who); err != nil {
		return err
	}
	return p.receive(r, who, kind)
}

// arm lends the item's weapon, with any spells that were cast on it.
func (p *Parcel) arm(r *sheet.Rite, who *table.Combatant, weapon string) error {
	s := sheet.Of(who)
	if weapon != "" && !slices.Contains(s.Weapons, weapon) && len(s.Weapons) < table.MaxListed {
		s.Weapons = append(s.Weapons, weapon)
		p.Lent.Weapon = weapon
	}
	return s.WieldSpells(&r.Account, who, p.Cast, r.Now)
}

// dress puts on the item's armor, unless what is worn is as good or was lent by another item.
func (p *Parcel) dress(s *sheet.Sheet, written string) error {
	armor, err := gear.ParseArmor(written)
	taken := slices.ContainsFunc(s.Items, func(item sheet.Item) bool { return item.Lent.Replaced != "" })
	if err == nil && !taken && armor.Points(false) > s.Armor.Points(false) {
		s.Armor, p.Lent.Replaced = armor, cmp.Or(s.Armor.String(), table.None)
	}
	return err
}

// lendSpell makes it a spell of the deity whose lore the bearer knows best (p. 154).
func (p *Parcel) lendSpell(s *sheet.Sheet) error {
	if p.Spell == nil {
		return nil
	}
	best := 0
	for _, member := range s.Cults() {
		if level := s.Skills[cults.LoreOf(member.Deity)]; level > best {
			best, p.Spell.Deity = level, member.Deity
		}
	}
	p.Lent.Spell = p.Spell.Name
	return s.AddSpell(*p.Spell)
}

func (p *Parcel) lendSpirit(r *sheet.Rite, who *table.Combatant) error {
	if p.Spirit == nil {
		return nil
	}
	_, err := spirits.Grant(who, spirits.Gift{Spirit: p.Spirit, Free: true})
	p.Lent.Spirit = p.Spirit.Name
	if tactics := &sheet.Of(who).Tactics; p.Spirit.Guards {
		tactics.Champion = cmp.Or(tactics.Champion, p.Spirit.Name)
	}
	r.Figured(who, "", "With it comes "+p.Spirit.String()+".")
	return err
}

// Sell turns some of an item into silver: at a price that is named for each, or else at their value.
func Sell(r *sheet.Rite, who *table.Combatant, at, count int, named *int) error {
	s := sheet.Of(who)
	parcel, err := Part(s, at, count)
	price := parcel.Value * count
	if named != nil {
		price = *named * count
	}
	switch {
	case err != nil:
		return err
	case price == 0 && named == nil:
		return refusal.Newf("%s has no market price. The GM can name one, with price.", parcel.Name)
	case price > sheet.MaxSilver-s.Silver:
		return refusal.Newf("Nobody can hold more than %s.", sheet.Coins(sheet.MaxSilver))
	}
	s.Silver += price
	r.Announce("%s sells %s for %s", who.Name, parcel.Label(), sheet.Coins(price))
	r.Figured(who, "", "War chest: "+sheet.Coins(s.Silver))
	return nil
}
