package theism

import (
	"slices"

	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// aims are the ranks that ask for skills, from the lowest, under the names by which players aim at them.
var aims = []struct {
	name string
	rank cults.Rank
}{{name: "Acolyte", rank: cults.Acolyte}, {name: "Priest", rank: cults.Priest}, {name: "Rune Lord", rank: cults.RuneLord}}

// Followed lists the cults of which a character is a member in good standing, but for the secret ones.
func Followed(s *sheet.Sheet) (followed []cults.Cult) {
	for _, member := range s.Cults {
		if cult, listed := cults.Shelf.Get(s.Homebrew, member.Cult); listed && !cult.IsSecret() && member.Standing == "" {
			followed = append(followed, cult)
		}
	}
	return followed
}

// offering returns the first of a character's cults in which they could still rise to a rank.
func offering(s *sheet.Sheet, rank cults.Rank) (cults.Cult, bool) {
	for _, cult := range Followed(s) {
		member := s.Membership(cult.Name)
		if member != nil && cult.Has(rank) && slices.Index(cults.Ranks, member.Rank) < slices.Index(cults.Ranks, rank) {
			return cult, true
		}
	}
	return cults.Cult{}, false
}

// Aims lists the offices to which a character could rise in their cults.
func Aims(s *sheet.Sheet) (open []table.Entry) {
	for _, aim := range aims {
		if _, offered := offering(s, aim.rank); offered {
			open = append(open, table.Entry{Name: aim.name})
		}
	}
	return open
}

// Toward lists the cult skills that are the shortest way to one of the Aims.
func Toward(s *sheet.Sheet, name string) (wanted []string) {
	for _, aim := range aims {
		if cult, offered := offering(s, aim.rank); offered && aim.name == name {
			return lacking(s, cult, aim.rank)
		}
	}
	return nil
}

func lacking(s *sheet.Sheet, cult cults.Cult, rank cults.Rank) (wanted []string) {
	post, ranked := offices[rank], cultSkills(s, cult)
	if rank == cults.Priest {
		rituals := table.Filter(ranked, func(skill table.Ability) bool { return isRitual(cult, skill) })
		ranked = slices.Concat(rituals, slices.DeleteFunc(ranked, func(skill table.Ability) bool { return isRitual(cult, skill) }))
	}
	// A cult can value a whole class, such as "Attack", which is no skill to put a check in.
	standard := s.StandardSkills()
	ranked = table.Filter(ranked, func(skill table.Ability) bool {
		return s.Skills[skill.Name] > 0 || slices.Contains(standard, skill.Name) || isRitual(cult, skill)
	})
	for _, skill := range ranked[:min(post.skills, len(ranked))] {
		if skill.Level < post.level && s.Ability(skill.Name).TakesChecks {
			wanted = append(wanted, skill.Name)
		}
	}
	return wanted
}
