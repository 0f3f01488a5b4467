package creation

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

// What archetypes do not give is measured by the book's example, Priscus (pp. 26-27).
const (
	exampleSilver = 50
	exampleFTE    = 7
	// exampleDivineMagic is what his spells cost, which is a point more than the example says.
	exampleDivineMagic = 13
	// exampleMasteries is how many of his skills are above the middle power level.
	exampleMasteries = 5
)

var exampleSkills = []int{20, 20, 20, 19, 18, 16, 15, 15, 15, 12, 10, 10, 8, 8}

const (
	// maxSkills is what two archetypes and a sorcerer's spells come to, with a few to spare.
	maxSkills = 35
	// bestArmor is the points of heavy iron (p. 28).
	bestArmor = 5
	// bestLuck is the most that 2d6 add to a human's points.
	bestLuck = 12
)

// usualKeys are those of a sheet that Excesses judges, and those that only ever tell of harm.
var usualKeys = []string{
	"name", "species", "characteristics", "skills", "weapons", "shield", "armor", "fte", "silver", "titles", "spells", "spirits",
	"magic_points", "down", "condition", "afflictions", "fall", "recovery", "mends_at", "courses", "death", "infamy",
}

// Excesses lists how a sheet goes beyond what this chapter gives a new character.
func Excesses(s *sheet.Sheet, start table.Start) table.Excesses {
	r := review{Sheet: s, Start: start}
	r.judgeBody()
	r.judgeTitles()
	r.judgeWealth()
	if !start.Benchmarked {
		r.judgeSkills()
		r.judgeFortune()
	}
	return append(r.found, sheetfile.Extras(s, sheet.New(s.Homebrew), usualKeys)...)
}

type review struct {
	*sheet.Sheet
	table.Start
	found table.Excesses
}

func (r *review) judgeBody() {
	kind, total := r.Kind(), 0
	for _, key := range table.Characteristics {
		limit := talentedBudget.Max
		if kind.Playable() {
			limit = table.Highest(cmp.Or(kind.Characteristics[key], usualDice))
		}
		r.found.Cap(key.Name(), r.Characteristics[key], limit)
		total += r.Characteristics[key]
	}
	if !kind.Playable() {
		r.found.Cap("points of characteristics", total, talentedBudget.Points+bestLuck)
	}
	if r.Species != "" && !kind.Playable() {
		r.found = append(r.found, table.Excess{Of: "the species " + r.Species})
	}
	r.found.Cap("points of armor", r.Armor.Points(false), bestArmor)
	if r.PointsLeft != nil {
		r.found.Cap("Magic Points", *r.PointsLeft, r.FullMagicPoints())
	}
}

func (r *review) judgeSkills() {
	usual := cmp.Or(PowerLevel(r.PowerLevel), Middle).Skill()
	inborn := r.Kind().Birthright(r.Homebrew)
	learned, masteries := 0, 0
	for _, name := range r.SkillNames() {
		level := r.Skills[name]
		if level <= inborn[name] {
			continue
		}
		learned++
		if table.BaseSkill(name) == language && level <= r.Characteristics[table.Intelligence] {
			continue
		}
		r.found.Cap(name, level, exampleSkills[0])
		if level > usual {
			masteries++
		}
	}
	allowed := slices.IndexFunc(exampleSkills, func(level int) bool { return level <= usual })
	r.found.Cap("skills above the power level", masteries, max(allowed, exampleMasteries))
	r.found.Cap("number of skills", learned, maxSkills)
}

// judgeFortune judges the grade and the divine magic.
func (r *review) judgeFortune() {
	grade := exampleFTE
	for _, archetype := range Archetypes.All(r.Homebrew) {
		grade = max(grade, archetype.FTE)
	}
	r.found.Cap("FTE", r.FTE, grade)
	points := 0
	for _, casting := range r.Spells {
		spell, _ := spells.Shelf.Get(r.Homebrew, casting.Name)
		points += price(spell)
	}
	r.found.Cap("points of divine magic", points, exampleDivineMagic)
}

func (r *review) judgeTitles() {
	initiations := 0
	for _, written := range r.Titles {
		if held, _ := titles.Read(r.Homebrew, written); held.Name == sheet.Initiate {
			initiations++
		} else {
			r.found = append(r.found, table.Excess{Of: "the title " + written})
		}
	}
	r.found.Cap("initiations", initiations, maxCults)
}

// judgeWealth judges what could be handed to another character at once.
func (r *review) judgeWealth() {
	silver, servants := exampleSilver, maxSpirits
	if !r.First {
		silver, servants = 0, 0
	}
	r.found.Cap("Silver", r.Silver, silver)
	r.found.Cap("spirits", len(r.Spirits), servants)
	for _, spirit := range r.Spirits {
		if !r.isStarting(spirit) {
			r.found = append(r.found, table.Excess{Of: "the spirit " + spirit.Name, Content: spirit.String()})
		}
	}
}

// isStarting reports whether a spirit is one that selectSpirits could give.
func (r *review) isStarting(spirit *sheet.Spirit) bool {
	// The size's dice are the book's, and always parse.
	power, _ := table.Sum(kinds.Sizes[0].Power, nil)
	plain := len(spirit.Skills)+len(spirit.Spells)+spirit.Die == 0
	return plain && spirit.Power <= power && spirit.Bond == sheet.InFetish && slices.Contains(SpiritTypes(r.Homebrew), spirit.Type)
}
