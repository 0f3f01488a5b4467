package sorcery

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// EnchantingChecks is what the weeks of work on a new item cost (p. 11).
const EnchantingChecks = 6

// A Design is an item as its enchanter wants it.
type Design struct {
	Item string
	// Kind is one of Enchantments. Subject is a spell, or a school's lore, by its exact name.
	Kind, Subject string
	Metal         bool
	// The work stops once it has the Amount or, if that is 0, once it has taken the Power.
	Amount, Power int
}

// Enchant makes a new item (pp. 86-87). It returns nil if a fumble destroys it.
func Enchant(r *sheet.Rite, who *table.Combatant, d Design) (*sheet.Item, error) {
	s := sheet.Of(who)
	work := &sheet.Enchantment{Kind: d.Kind, Subject: d.Subject, Metal: d.Metal && d.suitsMetal(s), Day: r.Now.DayNumber()}
	if err := s.AddItem(sheet.Item{Name: d.Item, Work: work}); err != nil {
		return nil, err
	}
	item, err := pour(r, who, len(s.Items)-1, d)
	r.TellTime("Preparing the item", preparation(r.Account))
	r.AskGM("The item must be a masterpiece (p. 86).")
	if d.Metal {
		r.AskGM("Magic metal halves the cost only of Damage Boosting on a weapon, or Damage Resistance on armor (p. 87). It has %sdone so.",
			prose.If(!work.Metal, "not "))
	}
	return item, err
}

var (
	armorName   = regexp.MustCompile(`(?i)mail\b|plate\b|\b(armou?r|helm|helmet|hauberk|cuirass|greaves)\b`)
	trinketName = regexp.MustCompile(`(?i)^(\w+ )?(ring|amulet|necklace|bracelet|wand)( of .*)?$`)
)

// suitsMetal is true of Damage Boosting on a weapon and Damage Resistance on armor, as far as the item's name tells (p. 87).
func (d Design) suitsMetal(s *sheet.Sheet) bool {
	isWeapon, isArmor := weaponNamedIn(s, d.Item) != "", armorName.MatchString(d.Item)
	switch {
	case d.Kind != PermanentSpell || trinketName.MatchString(d.Item):
		return false
	case d.Subject == "Damage Boosting":
		return isWeapon || !isArmor
	default:
		return d.Subject == "Damage Resistance" && (isArmor || !isWeapon)
	}
}

// preparation is a week, and another for each miss before the first roll that tells, up to a month (p. 11).
func preparation(work table.Account) table.GameTime {
	telling := slices.IndexFunc(work, func(step table.Step) bool { return step.Roll != nil && step.Roll.Level != table.Failure })
	misses := table.Filter(work[:max(0, telling)], func(step table.Step) bool { return step.Roll != nil })
	return min(table.Month, table.Week*table.GameTime(1+len(misses)))
}

// Improve goes on with an item on the day that it was made, or with a wand of spell skill at any time (p. 87).
func Improve(r *sheet.Rite, who *table.Combatant, at int, d Design) (*sheet.Item, error) {
	item := sheet.Of(who).Items[at]
	isWand := item.Work != nil && item.Work.Kind == SpellSkill && slices.Contains(strings.Fields(strings.ToLower(item.Name)), "wand")
	if item.Work == nil || (!isWand && item.Work.Day != r.Now.DayNumber()) {
		return nil, refusal.Newf("%s is finished. Only a wand that adds to a spell's skill can be improved later.", item.Name)
	}
	return pour(r, who, at, d)
}

// CanImprove reports whether one more Power could add to an item that is open to it.
func CanImprove(s *sheet.Sheet, item sheet.Item) bool {
	_, err := Design{Power: 1}.plan(s, item.Work)
	return err == nil && s.Characteristics[table.Power] > 1
}

// pour rolls Enchant for each point of Power. The first prepares the item, and a miss is tried again at no cost.
func pour(r *sheet.Rite, who *table.Combatant, at int, d Design) (*sheet.Item, error) {
	s := sheet.Of(who)
	item, attempt := &s.Items[at], table.Attempt{Ability: s.Ability("Enchant")}
	e, err := d.plan(s, item.Work)
	if err := cmp.Or(ritual.Undisturbed(who), err, ritual.Practised(who, attempt)); err != nil {
		return nil, err
	}
	if err := table.Afford(who, d.estimate(e)); err != nil {
		return nil, err
	}
	before := s.Characteristics[table.Power]
	defer ritual.TellPower(r, who, before)
	for spent := 0; !d.isMet(e, e.Points, spent); {
		roll := ritual.Try(r, who, attempt)
		if roll.Level == table.Failure {
			continue
		}
		ritual.Sacrifice(who, 1)
		if roll.Level == table.Fumble {
			r.Conclude("%s is destroyed, with the Power in it.", s.TakeItems(at, 1).Name)
			return nil, nil
		}
		if e.Power > 0 {
			e.add(roll.Level)
		}
		e.Power++
		spent++
	}
	e.finish(who, item)
	r.Conclude("%s enchants %s, with %d Power in all.", who.Name, item, e.Power)
	r.Refer(e.spell.Heading())
	return item, nil
}

func (d Design) isMet(e enchantment, points, spent int) bool {
	if d.Amount > 0 {
		return e.amount(points) >= d.Amount
	}
	return spent >= d.Power || e.isFull(points)
}

// estimate is the Power that the design takes with plain successes.
func (d Design) estimate(e enchantment) (spent int) {
	if e.Power == 0 {
		spent = 1
	}
	for points := e.Points; !d.isMet(e, points, spent); points++ {
		spent++
	}
	return spent
}

// plan holds a permanent spell to what its maker can cast without ceremony or items (p. 87).
func (d Design) plan(s *sheet.Sheet, work *sheet.Enchantment) (enchantment, error) {
	e := enchantment{Enchantment: work}
	if work.Kind == PermanentSpell {
		e.spell, _ = spells.Shelf.Get(s.Homebrew, work.Subject)
		ability, err := knownSkill(s, work.Subject)
		if err != nil {
			return e, err
		}
		if err := checkLasting(s, e.spell, d.Amount); err != nil {
			return e, err
		}
		e.limit = min(ability.Level, e.spell.Intensity(maxLasting(s, e.spell)))
		if needed := e.spell.Intensity(d.Amount); needed > e.limit {
			return e, refusal.Newf("That is intensity %d, and %s can cast %s only up to %d unaided.", needed, s.Name, work.Subject, e.limit)
		}
		if len(e.spell.EndsOn) > 0 {
			return e, refusal.Newf("%s is used up as it works, and cannot be made permanent.", work.Subject)
		}
	}
	if d.isMet(e, e.Points, 0) {
		return e, refusal.Newf("The item already has that much, or all that %s can give it.", s.Name)
	}
	return e, nil
}
