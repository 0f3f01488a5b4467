package relics

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

type Sort string

const (
	Armoring Sort = "armoring"
	Binding  Sort = "binding"
	Matrix   Sort = "matrix"
	Metal    Sort = "metal"
)

var Sorts = []Sort{Armoring, Binding, Matrix, Metal}

// encPerPower is how much metal a point of POW enchants.
const encPerPower = 10

// A Work is an enchantment to be made.
type Work struct {
	Sort Sort
	Item string
	// Power is what goes into the enchantment itself, before its terms.
	Power int
	// Subject is the metal, and Spell what a matrix is to hold.
	Subject string
	Spell   spells.Spell
	Terms
}

// Cost is all the POW that the work takes.
func (w Work) Cost() int {
	if w.Release {
		return 2*w.Power + w.Terms.Cost()
	}
	return w.Power + w.Terms.Cost()
}

// rituals names the spells that can do the work.
func (w Work) rituals() []string {
	switch {
	case w.Sort == Armoring:
		return []string{"Armoring Enchantment"}
	case w.Sort == Binding:
		return []string{"Binding Enchantment"}
	case w.Sort == Metal:
		return []string{"Enchant " + w.Subject}
	case w.Spell.Kind == spells.Divine.Kind:
		return []string{"Divine Magic Spell Enchantment"}
	default:
		return []string{"Cult Magic Spell Enchantment", "Spell Matrix Enchantment"}
	}
}

// Enchant performs the ritual, by divine magic or spirit magic, with a roll of Enchant.
func Enchant(r *sheet.Rite, w Work, ceremony int) error {
	err := cmp.Or(casting.Undisturbed(r.Who), w.Check(r.Sheet), table.Afford(r.Who, w.Cost()), casting.CheckCeremony(r.Who, ceremony))
	if err != nil {
		return err
	}
	w.Force = r.Sheet.MagicPoints()
	spiritMagic, err := spendRitual(r, w)
	if err != nil {
		return err
	}
	roll := casting.Try(r, "", r.Sheet.Ability("Enchant", core.Casting), table.Modifiers{}.With(table.OnSkill, "Ceremony", ceremony))
	r.Add(casting.Offer(r.Who, w.Cost(), casting.OfferLevel(roll, spiritMagic)))
	r.TellTime("The ritual", table.Hour*table.GameTime(w.Cost()))
	if !roll.Succeeded() {
		return r.Fail("%s fails to enchant %s.", r.Who.Name, w.Item)
	}
	account, err := Make(r.Who, w, r.Source)
	r.Add(account)
	if ritual, listed := spells.Divine.Get(r.Sheet.Homebrew, w.rituals()[0]); listed {
		r.Refer(ritual.Heading())
	}
	r.Conclude("%s enchants %s.", r.Who.Name, w.Item)
	return err
}

// Check refuses an item or conditions that the enchantment cannot have.
func (w Work) Check(s *sheet.Sheet) error {
	if _, err := names.Tidy("relic", w.Item); err != nil {
		return refusal.Newf("Name the item, in at most %d characters: item:Broadsword", names.MaxLength)
	}
	switch old, linked := s.Relic(w.Item), s.Relic(w.Link); {
	case w.Sort != Binding && (w.Release || w.Share || w.Sight):
		return refusal.Newf("Release, share and sight are for a binding.")
	case w.Link != "" && (linked == nil || !linked.HoldsPoints()):
		return refusal.Newf("%s has no crystal or spirit called \"%.40s\" to link it to.", s.Name, w.Link)
	case old != nil && !s.MayUse(*old):
		return refusal.Newf("Only someone who can use %s can add to it.", old.Name)
	case w.Sort == Matrix && (w.Power < w.Spell.Least() || (!w.Spell.Variable && w.Power != w.Spell.Least())):
		return refusal.Newf("A matrix of %s takes %d POW.", w.Spell.Name, w.Spell.Least())
	case w.Sort == Matrix && s.Holdings(w.Spell.Kind).Ready(w.Spell.Name) < w.Power:
		return refusal.Newf("%s needs %s of %s ready, and loses them to the matrix.", s.Name, casting.Points(w.Power), w.Spell.Name)
	}
	return nil
}

// spendRitual takes a point of a stackable divine ritual for each point of POW, or else the magic points of a shaman's.
func spendRitual(r *sheet.Rite, w Work) (spiritMagic bool, err error) {
	s, needed := r.Sheet, 1
	for _, name := range w.rituals() {
		if spell, listed := spells.Divine.Get(s.Homebrew, name); listed {
			needed = spell.Least()
			if spell.Variable {
				needed = w.Power
			}
			if s.Divine.Ready(spell.Name) >= needed {
				s.Divine.Spend(spell.Name, needed, false)
				return false, nil
			}
		}
		// A shaman's armoring is for bodies, and is cast as a spell.
		spell, _ := spells.Battle.Get(s.Homebrew, name)
		if w.Sort != Armoring && s.Battle.Ready(spell.Name) > 0 && s.MagicPoints() > spell.Least() {
			r.Add(casting.Drain(r.Who, spell.Least()))
			return true, nil
		}
	}
	return false, refusal.Newf("That takes %s of %s, ready to cast.", casting.Points(needed), w.rituals()[0])
}

// Terms are the conditions of an enchantment, and the options of a binding.
type Terms struct {
	sheet.Conditions
	// Mine keeps it for its enchanter, and Area spreads it over a metre for each point of POW.
	Mine, Area bool
	// Release lets a spirit out unbroken, Share draws on its spells and magic points, and Sight lets it see.
	Release, Share, Sight bool
}

var barring = regexp.MustCompile(`(?i)^(not|no|except|(all|anyone|everyone) (but|except)) `)

// usersIn reads "Humakt or Orlanth", or "not Ysolde or Maren", which bars both.
func usersIn(text string) []string {
	mark := prose.If(barring.MatchString(text), "not ")
	return prose.Each(strings.Split(barring.ReplaceAllString(text, ""), " or "), func(name string) string { return mark + name })
}

// ParseTerms reads a list such as "users Humakt; trigger when drawn; link Dead Crystal".
func ParseTerms(text string) (t Terms, err error) {
	flags := map[string]*bool{
		"mine": &t.Mine, "area": &t.Area, "merge": &t.Merged, "release": &t.Release, "share": &t.Share, "sight": &t.Sight,
	}
	for _, entry := range names.Split(text) {
		word, rest, _ := strings.Cut(strings.Join(strings.Fields(strings.Replace(entry, ":", " ", 1)), " "), " ")
		word = strings.ToLower(word)
		switch flag := flags[word]; {
		case flag != nil && rest == "":
			*flag = true
		case rest != "" && slices.Contains([]string{"user", "users"}, word):
			t.Users = append(t.Users, usersIn(rest)...)
		case rest != "" && slices.Contains([]string{"spares", "target"}, word):
			t.Spared = append(t.Spared, strings.Split(rest, " or ")...)
		case rest != "" && word == "trigger":
			t.Trigger = rest
		case rest != "" && word == "link":
			t.Link = rest
		default:
			return t, refusal.Newf("\"%.30s\" is no condition. They are: mine, users NAME, users not NAME, spares NAME, "+
				"trigger WHEN, link RELIC, merge and area; for a binding also release, share and sight.", entry)
		}
	}
	return t, nil
}

// Cost is a point of POW for each class of condition, and for a binding's share and sight.
func (t Terms) Cost() (power int) {
	for _, has := range []bool{t.Area, t.Trigger != "", t.Merged, t.Link != "", len(t.Spared) > 0, len(t.Users) > 0, t.Share, t.Sight} {
		if has {
			power++
		}
	}
	return power
}
