package battle

import (
	"cmp"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// onMemory adds to the points of spells that a mind holds.
const onMemory table.Aspect = "memory"

// Memory is how many points of battle magic a character can know.
func Memory(s *sheet.Sheet) int {
	return s.Characteristics[table.Intelligence] + s.Modifiers().Sum(onMemory)
}

// Give has someone know a spell at so many points, if their INT has room.
func Give(who *table.Combatant, spell spells.Spell, points int) error {
	s, known := sheet.Of(who), sheet.Of(who).Battle.Ready(spell.Name)
	switch total := s.Battle.Total() - known + points; {
	case points < spell.Least() || (!spell.Variable && points != spell.Least()):
		return refusal.Newf("%s is a spell of %s.", spell.Name, casting.Points(spell.Least()))
	case points <= known:
		return refusal.Newf("%s already knows %s.", who.Name, spell.Sized(known))
	case s.Has(table.Intelligence) && total > Memory(s):
		return refusal.Newf("That would be %d points of battle magic, and %s's INT holds %d. /magic remove forgets some.",
			total, who.Name, Memory(s))
	}
	if err := spell.Whole(); err != nil {
		return err
	}
	return s.Battle.Add(sheet.Holding{Name: spell.Name, Points: points - known})
}

// A Lesson is a spell that someone asks a cult to teach them.
type Lesson struct {
	Spell spells.Spell
	// Points is 0 for one more than they know.
	Points int
	// Cult is empty for whichever of their own, or else of their associates, teaches most.
	Cult string
	// Temple is where it is taught.
	Temple cults.Size
	// Allowed is the GM's word that no cult's limit applies.
	Allowed bool
	// Fight is how a cult's shamans teach: by a spell spirit, which the learner has to beat.
	Fight func(r *sheet.Rite, spell spells.Spell, points int) error
}

func (l Lesson) pointsFor(pupil *sheet.Sheet) int {
	if l.Spell.Variable {
		return cmp.Or(l.Points, max(l.Spell.Least(), pupil.Battle.Ready(l.Spell.Name)+1))
	}
	return cmp.Or(l.Points, l.Spell.Least())
}

// Learn teaches cult magic. Only the points that are new are paid for.
func Learn(r *sheet.Rite, lesson Lesson) error {
	spell, points := lesson.Spell, lesson.pointsFor(r.Sheet)
	teacher, limit := bestTeacher(r.Sheet, lesson)
	if limit == 0 && spell.Among(r.Sheet.Homebrew, spells.Battle, r.Sheet.College().BattleMagic) {
		// The cult that is associated with their school of sorcery teaches it.
		limit = spells.MaxPoints
	}
	if err := cmp.Or(casting.Undisturbed(r.Who), spell.Whole(), r.Sheet.CheckTeachable()); err != nil {
		return err
	}
	if !lesson.Allowed {
		if err := cmp.Or(CheckVows(r, spell, points), checkTeacher(r, lesson, teacher, limit, points)); err != nil {
			return err
		}
	}
	price, terms := priceOf(r.Sheet, teacher, spell, points)
	if price > 0 && r.Sheet.TakeFreeSpell(teacher, r.Now) {
		price, terms = 0, ", as the gift of their office"
	}
	if lesson.Fight != nil && !lesson.Allowed && cults.Named(r.Sheet.Homebrew, teacher).Spirit {
		if err := lesson.Fight(r, spell, points); err != nil {
			return err
		}
		r.Say("The shaman's present is worth %d L%s.", price, terms)
		return casting.Pay(r, price)
	}
	if err := Give(r.Who, spell, points); err != nil {
		return err
	}
	if err := casting.Pay(r, price); err != nil {
		return err
	}
	r.Conclude("%s learns %s.", r.Who.Name, spell.Sized(points))
	r.Say("%d of %d points of battle magic known. It costs %d L%s.", r.Sheet.Battle.Total(), Memory(r.Sheet), price, terms)
	r.Add(r.Sheet.Imbalance(spell))
	if teacher != "" && r.Sheet.Membership(teacher) == nil {
		r.Say("It is taught by the cult of %s.", teacher)
	}
	return nil
}

// Require teaches a new initiate a spell that their cult insists on, such as "Heal 4", if they have the room and the price.
func Require(r *sheet.Rite, cult cults.Cult, line string) {
	s := r.Sheet
	name, _ := spells.CutPoints(line)
	spell, _ := spells.Battle.Get(s.Homebrew, name)
	known, points := s.Battle.Ready(spell.Name), cult.Floor(s.Homebrew, spell)
	if known >= points {
		return
	}
	price, _ := priceOf(s, cult.Name, spell, points)
	if (s.Lunars != nil && *s.Lunars < price) || Give(r.Who, spell, points) != nil {
		r.AskGM("Every initiate must learn %s, and %s lacks the INT or the %d L. Until then they are remiss.", line, r.Who.Name, price)
		return
	}
	// The purse has been checked.
	_ = casting.Pay(r, price)
	r.Say("Every initiate must learn %s, and %s does, for %d L.", line, r.Who.Name, price)
}

// priceScale gives the price of each point of a spell, in tens of lunars.
const priceScale, tens = "Battle Magic Price", 10

// Price is what a lesson of so many points would cost.
func Price(s *sheet.Sheet, lesson Lesson) int {
	teacher, _ := bestTeacher(s, lesson)
	lunars, _ := priceOf(s, teacher, lesson.Spell, lesson.Points)
	return lunars
}

// ListPrice is the normal price of raising a spell from the points that are known.
func ListPrice(own *table.Homebrew, known, points int) (lunars int) {
	for point := known + 1; point <= points; point++ {
		lunars += tens * max(0, core.Read(own, priceScale, point).Value)
	}
	return lunars
}

func priceOf(s *sheet.Sheet, teacher string, spell spells.Spell, points int) (lunars int, terms string) {
	known := s.Battle.Ready(spell.Name)
	lunars = ListPrice(s.Homebrew, known, points)
	switch member := s.Membership(teacher); {
	case member != nil && member.IsActive():
		free := cults.Named(s.Homebrew, teacher).Gift(s.Homebrew, spell)
		return ListPrice(s.Homebrew, max(known, free), points) / 2, ", halved for an initiate"
	case teacher != "" && tierIn(s, cults.Named(s.Homebrew, teacher)) < 0:
		return lunars * 2, ", doubled for an outsider"
	default:
		return lunars, ""
	}
}

func checkTeacher(r *sheet.Rite, lesson Lesson, teacher string, limit, points int) error {
	switch spell := lesson.Spell; {
	case r.Sheet.College().NoCultMagic:
		return refusal.Newf("A member of %s uses sorcery in the place of cult magic. The GM can add allow:all.", r.Sheet.School)
	case limit == 0:
		return refusal.Newf("%s does not teach %s to %s. Name another with cult, or ask the GM to add allow:all.",
			cmp.Or(lesson.Cult, "Their cult, if they have one,"), spell.Name, r.Who.Name)
	case !lesson.Temple.Covers(cults.Minor) && limit < spells.MaxPoints:
		return refusal.Newf("Cult magic is taught at a minor temple or a larger one.")
	// A spell that the cult lists without limits is there for any member, whatever its size.
	case points > limit && (spell.Variable || tierIn(r.Sheet, cults.Named(r.Sheet.Homebrew, teacher)) < cults.Initiate.Tier()):
		return refusal.Newf("%s teaches %s no more than %s of %s.", teacher, r.Who.Name, casting.Points(limit), spell.Name)
	}
	return nil
}

// CheckVows refuses a spell, or a size of it, that one of the learner's cults or traditions forbids, whoever would teach it.
func CheckVows(r *sheet.Rite, spell spells.Spell, points int) error {
	if forbidder := r.Sheet.Forbidder(spell); forbidder != "" {
		return refusal.Newf("%s forbids %s.", forbidder, spell.Name)
	}
	for _, member := range r.Sheet.Cults {
		cult := cults.Named(r.Sheet.Homebrew, member.Cult)
		if most := cult.Ceiling(r.Sheet.Homebrew, spell); member.Standing == "" && points > most {
			return refusal.Newf("No worshipper of %s learns more than %s.", cult.Name, spell.Sized(most))
		}
	}
	return nil
}

// bestTeacher turns to an associate unasked only at a great temple, or for a spell that their own cults lack. Its shamans must be asked.
func bestTeacher(s *sheet.Sheet, lesson Lesson) (teacher string, limit int) {
	all := cults.Shelf.All(s.Homebrew)
	teacher, limit = bestAmong(table.Filter(all, func(cult cults.Cult) bool { return s.Membership(cult.Name) != nil }), s, lesson)
	if limit == 0 || lesson.Temple == cults.Great {
		return bestAmong(all, s, lesson)
	}
	return teacher, limit
}

func bestAmong(candidates []cults.Cult, s *sheet.Sheet, lesson Lesson) (teacher string, limit int) {
	for _, cult := range candidates {
		tier := tierIn(s, cult)
		member := s.Membership(cult.Name)
		if cults.IsUnique(lesson.Spell) && (member == nil || member.Standing != "") {
			continue
		}
		if member != nil {
			cult = cult.Within(member.Subcults())
		}
		most := cult.Limit(s.Homebrew, lesson.Spell, tier)
		eligible := cult.Name == lesson.Cult || (lesson.Cult == "" && tier >= 0 && (member != nil || !cult.Spirit))
		better := most > limit || (most > 0 && most == limit && member != nil)
		if eligible && better {
			teacher, limit = cult.Name, most
		}
	}
	return teacher, limit
}

// tierIn counts an associate's member one tier lower, but never below a lay member.
func tierIn(s *sheet.Sheet, cult cults.Cult) int {
	tier := -1
	for _, member := range s.Cults {
		switch {
		case member.Standing != "":
		case member.Cult == cult.Name:
			tier = max(tier, member.Rank.Tier())
		case cult.IsFriendOf(cults.Named(s.Homebrew, member.Cult)):
			tier = max(tier, member.Rank.Tier()-1, 0)
		}
	}
	return tier
}
