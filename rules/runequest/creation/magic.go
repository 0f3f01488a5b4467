package creation

import (
	"cmp"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/selection"
)

// usualSpells is how many different spells share a character's points, unless they choose otherwise.
const usualSpells = 3

// servantsPoints are enough for the spell or two that a master has a servant taught.
const servantsPoints = 2

// apprenticeArts are the manipulations that nearly every school teaches first.
var apprenticeArts = []manipulation.Art{manipulation.Intensity, manipulation.Range, manipulation.Duration}

// A repertoire is the spells of one book that a character could start with.
type repertoire struct {
	book spells.Book
	// limit is the most points of a spell that they could have, or 0.
	limit func(spells.Spell) int
	// first come before the rest.
	first  []string
	points int
}

func (d *Draft) learnMagic() (err error) {
	s := d.Sheet
	if err := s.CheckTeachable(); err != nil {
		if d.Calling() == Theism && d.choices.Battle+d.choices.Divine+d.choices.Sorcery == "" {
			return nil
		}
		return err
	}
	for _, gift := range slices.Concat(d.Cult.Gifts, d.Cult.Required) {
		name, points := spells.CutPoints(gift)
		if spell, listed := spells.Battle.Get(d.own, name); listed {
			s.Battle = append(s.Battle, sheet.Holding{Name: spell.Name, Points: max(points, spell.Least())})
		}
	}
	points := min(d.Occupation.BattleMagic, battle.Memory(s)-s.Battle.Total())
	if d.Species.Whole(d.own).Servile && d.Cult.Name == "" {
		points = min(points, servantsPoints)
	}
	d.Battle, err = d.learnSpells(d.choices.Battle, repertoire{
		book: spells.Battle, limit: d.battleLimit, points: points,
		first: slices.Concat(d.Occupation.Spells, d.Tradition.Spells, d.Cult.Specialties),
	})
	if err != nil {
		return err
	}
	d.Divine, err = d.learnSpells(d.choices.Divine, repertoire{
		book: spells.Divine, limit: d.divineLimit, points: d.Occupation.DivineMagic,
		first: slices.Concat(d.Occupation.Spells, d.Cult.Divine),
	})
	if err != nil {
		return err
	}
	return d.learnSorcery()
}

// taughtPoints is the most of a spell that anyone but a cult teaches a beginner.
const taughtPoints = 4

func (d *Draft) battleLimit(spell spells.Spell) int {
	among := func(list []string) bool { return spell.Among(d.own, spells.Battle, list) }
	if d.Sheet.Battle.Of(spell.Name) != nil || d.Cult.Bans(d.own, spell) || among(d.Tradition.ForbiddenSpells) {
		return 0
	}
	limit := 0
	if len(d.Sheet.Cults) > 0 {
		limit = d.Cult.Limit(d.own, spell, d.Sheet.Cults[0].Rank.Tier())
	}
	// Someone whose cult teaches next to nothing has had their people's spells from a shaman.
	fromPeople := d.Calling() == Theism && !d.Cult.Spirit && len(d.Cult.CultMagic)+len(d.Cult.Specialties) < usualSpells
	fromShaman := d.Calling() == Shamanism && (!cults.IsUnique(spell) || among(d.Tradition.Spells))
	if fromShaman || among(d.School.BattleMagic) || (fromPeople && among(d.Culture.Spells)) {
		limit = max(limit, taughtPoints)
	}
	return min(limit, d.Cult.Ceiling(d.own, spell))
}

func (d *Draft) divineLimit(spell spells.Spell) int {
	if len(d.Sheet.Cults) == 0 || !d.Sheet.Cults[0].IsActive() {
		return 0
	}
	_, offered := d.Cult.Offers(d.own, spell)
	isOwn := offered && d.Cult.Giver(d.own, spell) == "" && d.Cult.Teaches(d.own, spell, d.Sheet.Cults[0].Rank)
	if !isOwn || spell.Ritual != "" || d.Cult.IsOneUse(d.own, spell) || d.Cult.Bans(d.own, spell) {
		return 0
	}
	return spells.MaxPoints
}

// offer lists the spells that are open, and that the rules can cast as they are named.
func (r repertoire) offer(own *table.Homebrew) []string {
	var open []string
	for _, name := range r.book.Shelf.Names(own) {
		spell, _ := r.book.Get(own, name)
		if !spell.Undescribed && spell.Whole() == nil && spell.Least() <= r.points && r.limit(spell) > 0 {
			open = append(open, spell.Name)
		}
	}
	return selection.Favoring(r.first, open)
}

// learnSpells gives the chosen spells, or else the first that are offered. Those named without a size share the points left over.
func (d *Draft) learnSpells(choice string, r repertoire) (chosen selection.Selection, err error) {
	chosen = selection.Selection{Offered: r.offer(d.own), Max: r.points}
	wanted, left := selection.Listed(choice), r.points
	if choice == "" {
		wanted = r.usual(d.own, chosen.Offered)
	}
	var held sheet.Holdings
	var growing []spells.Spell
	for _, line := range wanted {
		query, points := spells.CutPoints(line)
		spell, err := spells.MatchWhole(d.own, query, spells.Repertoire{Book: r.book, Known: chosen.Offered})
		if err != nil {
			return chosen, err
		}
		if err := r.check(spell, points, held); err != nil {
			return chosen, err
		}
		if points == 0 && spell.Variable {
			growing = append(growing, spell)
		}
		held = append(held, sheet.Holding{Name: spell.Name, Points: max(points, spell.Least())})
	}
	left -= held.Total()
	if left < 0 {
		return chosen, refusal.Newf("Those %s spells take %d points, and this character has %d.", r.book.Kind, held.Total(), r.points)
	}
	r.grow(held, growing, left)
	chosen.Taken = held.Names()
	known := d.Sheet.Holdings(r.book.Kind)
	*known = append(*known, held...)
	return chosen, nil
}

func (r repertoire) check(spell spells.Spell, points int, held sheet.Holdings) error {
	switch limit := r.limit(spell); {
	case held.Of(spell.Name) != nil:
		return refusal.Newf("%s is listed twice. Keep one.", spell.Name)
	case limit == 0:
		return refusal.Newf("%s is not among the %s spells that this character can still choose.", spell.Name, r.book.Kind)
	case points > 0 && points != spell.Least() && !spell.Variable:
		return refusal.Newf("%s is a spell of %s.", spell.Name, prose.Count(spell.Least(), "point"))
	case spell.Variable && points > limit:
		return refusal.Newf("This character is taught no more than %s.", spell.Sized(limit))
	}
	return nil
}

// usual picks the first spells that fit, and more than the usual number if those could not take up all the points.
func (r repertoire) usual(own *table.Homebrew, offered []string) (picked []string) {
	least, most := 0, 0
	for _, name := range offered {
		spell, _ := r.book.Get(own, name)
		if least+spell.Least() > r.points || (len(picked) >= usualSpells && most >= r.points) {
			continue
		}
		picked, least, most = append(picked, name), least+spell.Least(), most+spell.Least()
		if spell.Variable {
			most += min(r.limit(spell), taughtPoints) - spell.Least()
		}
	}
	return picked
}

func (r repertoire) grow(held sheet.Holdings, growing []spells.Spell, points int) {
	for grew := true; grew; {
		grew = false
		for _, spell := range growing {
			if holding := held.Of(spell.Name); points > 0 && holding.Points < r.limit(spell) {
				holding.Points++
				points--
				grew = true
			}
		}
	}
}

// folkSorcery adds to the spells and the Intensity of someone who has sorcery from their people.
const folkSorcery = 30

func (d *Draft) learnSorcery() error {
	first, count, bonus := d.Occupation.Spells, d.Occupation.SorcerySpells, d.Occupation.Sorcery
	taught := d.School.Manipulations
	switch {
	case d.Calling() == Sorcery:
	case len(d.Culture.Sorcery) > 0:
		first, count, bonus, taught = d.Culture.Sorcery, usualSpells, folkSorcery, []manipulation.Art{manipulation.Intensity}
	case !table.IsBlank(d.choices.Sorcery):
		return refusal.Newf("Only a sorcerer starts with sorcery.")
	default:
		return nil
	}
	open := table.Filter(selection.Union(first, sorcery.Book.Shelf.Names(d.own)), func(name string) bool {
		spell, listed := sorcery.Book.Get(d.own, name)
		return listed && spell.Name == name && spell.Whole() == nil && !spell.Undescribed && sorcery.Teaches(d.own, d.School, spell)
	})
	d.Sorcery = selection.Selection{Offered: open, Max: count}
	if err := d.Sorcery.Take("sorcery spells", d.choices.Sorcery, d.findSorcery); err != nil {
		return err
	}
	d.Sorcery.Fill(d.Sorcery.Max)
	arts := table.Filter(taught, func(art manipulation.Art) bool {
		return d.Occupation.Master || slices.Contains(apprenticeArts, art)
	})
	for _, skill := range slices.Concat(d.Sorcery.Taken, table.WordsOf(arts...)) {
		d.raise(skill, bonus)
	}
	return nil
}

func (d *Draft) findSorcery(query string) (string, error) {
	spell, err := spells.MatchWhole(d.own, query, spells.Repertoire{Book: sorcery.Book, Known: d.Sorcery.Offered})
	if err == nil && !sorcery.Teaches(d.own, d.School, spell) {
		err = refusal.Newf("%s does not teach %s.", cmp.Or(d.School.Name, "An unaligned teacher"), spell.Name)
	}
	return spell.Name, err
}
