package creation

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/selection"
)

// Schools and Traditions list those that the character could belong to, their people's first.
func (d *Draft) Schools() []schools.School {
	return entriesOf(d.own, schools.Shelf, selection.Union(d.Culture.Schools, schools.Shelf.Names(d.own)))
}

func (d *Draft) Traditions() []traditions.Tradition {
	return entriesOf(d.own, traditions.Shelf, selection.Union(d.Culture.Traditions, traditions.Shelf.Names(d.own)))
}

// Cults lists those that would have the character: their people's first, and of those the ones that suit their work.
func (d *Draft) Cults() []cults.Cult {
	usual := d.Culture.Cults
	// Nearly all of an elder race follow its own god, whatever their work.
	if len(d.Culture.Species) == 0 {
		usual = selection.Favoring(d.Occupation.Cults, usual)
	}
	all := entriesOf(d.own, cults.Shelf, selection.Union(usual, d.Occupation.Cults, cults.Shelf.Names(d.own)))
	return table.Filter(all, func(cult cults.Cult) bool { return d.isAdmittedTo(cult) && d.isOfTheSex(cult, cults.Initiate) })
}

func (d *Draft) isAdmittedTo(cult cults.Cult) bool {
	switch d.Calling() {
	case Sorcery:
		return cult.Allows(cults.Sorcerer, cults.Initiate)
	case Shamanism:
		return cult.Allows(cults.Shaman, cults.Initiate)
	default:
		return true
	}
}

// isOfTheSex is false only for a species that has a sex of its own, which the rank is not for.
func (d *Draft) isOfTheSex(cult cults.Cult, rank cults.Rank) bool {
	sex := d.Sheet.KnownSex()
	return sex == "" || !slices.ContainsFunc(cult.ConditionsFor([]cults.Rank{rank}), func(condition cults.Condition) bool {
		return condition.Sex != "" && condition.Sex != sex
	})
}

// fetchShare is the part of a shaman's Power that their fetch has.
const fetchShare = 2

func (d *Draft) chooseCalling() (err error) {
	s, calling := d.Sheet, d.Calling()
	switch {
	case calling != Sorcery && !table.IsBlank(d.choices.School):
		return refusal.Newf("Only a sorcerer has a school.")
	case calling != Shamanism && !table.IsBlank(d.choices.Tradition):
		return refusal.Newf("Only a shaman, or a shaman's assistant, has a tradition.")
	case calling == Sorcery:
		if aptitude := s.CategoryModifier(core.MagicSkills); aptitude < sorcery.LeastAptitude {
			return refusal.Newf("An apprentice needs a Magic modifier of %+d, and this one has %+d. INT, POW and DEX raise it.",
				sorcery.LeastAptitude, aptitude)
		}
		d.School, err = schools.Shelf.Match(d.own, "school", cmp.Or(d.choices.School, d.Schools()[0].Name))
		s.School, s.Adept, s.Master = d.School.Name, d.Occupation.Master, prose.If(!d.Occupation.Master, "an adept")
	case calling == Shamanism:
		d.Tradition, err = traditions.Shelf.Match(d.own, "tradition", cmp.Or(d.choices.Tradition, d.Traditions()[0].Name))
		s.Traditions, s.Assistant = []string{d.Tradition.Name}, !d.Occupation.Master
		if d.Occupation.Master {
			s.Fetch = core.RoundedUp(s.Characteristics[table.Power], fetchShare)
		}
	}
	return err
}

// chooseCult makes an initiate of anyone but a sorcerer or a shaman, who join only by choice or by their tradition.
func (d *Draft) chooseCult() (err error) {
	query := cmp.Or(d.choices.Cult, d.Tradition.Cult)
	if query == "" && d.Calling() == Theism && len(d.Culture.Cults) > 0 && len(d.Species.Dragon) == 0 && !d.Species.Whole(d.own).Servile {
		query = d.Cults()[0].Name
	}
	if table.IsBlank(query) {
		return nil
	}
	d.Cult, err = cults.Shelf.Match(d.own, "cult", query)
	if err != nil {
		return err
	}
	if !d.isAdmittedTo(d.Cult) {
		return refusal.Newf("The cult of %s takes nobody who follows %s.", d.Cult.Name, d.Calling())
	}
	if !d.isOfTheSex(d.Cult, cults.Initiate) {
		return refusal.Newf("A %s is %s, and the cult of %s takes none. Choose another.", d.Species.Name, d.Sheet.KnownSex(), d.Cult.Name)
	}
	ranks := []cults.Rank{cults.Initiate, cults.Acolyte}
	if d.Occupation.Master && d.Calling() == Theism {
		ranks = append([]cults.Rank{cults.Priest, cults.RuneLord}, ranks...)
	}
	rank := cults.Lay
	if first := table.First(ranks, d.canHold); first != nil {
		rank = *first
	}
	return d.Sheet.Join(sheet.Membership{Cult: d.Cult.Name, Rank: rank})
}

// canHold is false of a rank that the cult lacks, or keeps for shamans or for another species or sex.
func (d *Draft) canHold(rank cults.Rank) bool {
	isForAnother := func(condition cults.Condition) bool {
		return condition.Species != "" && condition.Species != d.Sheet.Species
	}
	return d.Cult.Has(rank) && d.isOfTheSex(d.Cult, rank) && (rank != cults.Priest || !d.Cult.ShamanPriests || d.Sheet.IsShaman()) &&
		!slices.ContainsFunc(d.Cult.ConditionsFor([]cults.Rank{rank}), isForAnother)
}

// Conditions are what the character's cult asks of them that no choice settles.
func (d *Draft) Conditions() string {
	if len(d.Sheet.Cults) == 0 {
		return ""
	}
	var asked []string
	for _, condition := range d.Cult.ConditionsFor([]cults.Rank{d.Sheet.Cults[0].Rank, cults.Initiate}) {
		asked = append(asked, prose.Optional("That place is only for someone %s.", string(condition.Sex)), condition.Judge)
	}
	return prose.Optional("For the GM: %s", strings.Join(prose.Given(asked...), " "))
}
