package learning_test

import (
	"maps"
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/runequest"
	rqcreation "lawspeaker/rules/runequest/creation"
	"lawspeaker/rules/runequest/cults"
	rqsheet "lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
)

const simulatedSessions = 10

// strays are what anyone may try once in a night, with no skill and so the best chance to gain.
var strays = []string{"Interrogation", "Rhetoric", "Climb", "Herbalism", "Street Wisdom", "Listen", "Bargain", "Swim", "Insight"}

func newcomer(t *testing.T, archetype string) learning.Learner {
	t.Helper()
	s, err := creation.Quick(nil, archetype, 0)
	must(t, err)
	return learning.Learner{Rules: firesword.Game{}, Sheet: s, Bank: &table.Bank{}}
}

// play rolls the same skills in each session, with two strays, and lets Suggest spend the 2d6 checks. It counts where they went.
func play(l learning.Learner, used []string, source dice.Source) (checks map[string]int) {
	checks = map[string]int{}
	for session := range simulatedSessions {
		tried := []string{strays[session%len(strays)], strays[(session+4)%len(strays)]}
		endSession(l, source.Roll(6)+source.Roll(6), table.Attendance{Used: slices.Concat(used, tried)})
		for _, each := range l.Suggest(learning.EverySession) {
			checks[each.Skill]++
		}
		l.Roll(learning.EverySession, source)
	}
	return checks
}

// A new character's main skills are those at the archetype's level: 16 at the middle power level (p. 24).
func mainSkills(l learning.Learner) []string {
	basics := l.Sheet.Core()
	return table.Filter(basics.SkillNames(), func(skill string) bool { return basics.Skills[skill] >= creation.Middle.Skill() })
}

func TestTenSessionsRaiseEachArchetypesMainSkills(t *testing.T) {
	t.Parallel()
	for seed, archetype := range creation.Archetypes.Names(nil) {
		l := newcomer(t, archetype)
		main, before := mainSkills(l), maps.Clone(l.Sheet.Core().Skills)
		// Only two of them are ever rolled, so the rest must be known from the archetype.
		checks := play(l, main[:2], dice.Seeded(uint64(seed)))
		own, all, risen, gained := 0, 0, 0, 0
		for skill, count := range checks {
			all += count
			if slices.Contains(main, skill) {
				own, gained = own+count, gained+l.Level(skill)-before[skill]
			}
			if slices.Contains(main, skill) && l.Level(skill) > before[skill] {
				risen++
			}
		}
		t.Logf("%-11s %d of %d checks into %d main skills, of which %d rose, by %d in all", archetype, own, all, len(main), risen, gained)
		if own*2 <= all || risen*2 <= len(main) {
			t.Errorf("%s: most checks must go to %v, and most of those rise: %v", archetype, main, checks)
		}
		if callings := creation.Callings(l.Sheet.(*sheet.Sheet)); !slices.ContainsFunc(callings, func(calling table.Calling) bool {
			return slices.Contains(calling.Skills, main[0])
		}) {
			t.Errorf("after ten sessions, a %s is taken for %v", archetype, callings)
		}
	}
}

func TestANewCharacterIsKnownByTheirArchetype(t *testing.T) {
	t.Parallel()
	for _, archetype := range creation.Archetypes.Names(nil) {
		if got := creation.Callings(newcomer(t, archetype).Sheet.(*sheet.Sheet)); len(got) == 0 || got[0].Name != archetype {
			t.Errorf("a %s is taken for %v", archetype, got)
		}
	}
}

func TestAWarriorsWeaponsComeBeforeWhatTheyTriedOnce(t *testing.T) {
	t.Parallel()
	l := newcomer(t, "Warrior")
	l.Sheet.Core().Skills["Sword Attack"], l.Sheet.Core().Skills["Shield Parry"] = 19, 19
	endSession(l, 6, table.Attendance{Used: []string{"Interrogation", "Rhetoric"}})
	got := suggested(l)
	if !slices.Contains(got, "Sword Attack") || !slices.Contains(got, "Shield Parry") || slices.Contains(got, "Interrogation") {
		t.Errorf("got %v", got)
	}
}

func TestASorcerersSpellComesBeforeTheirDagger(t *testing.T) {
	t.Parallel()
	l := newcomer(t, "Sorcerer")
	l.Sheet.Core().Skills["Magic Missile"] = 5
	checks := play(l, []string{"Dagger Attack", "Magic Missile"}, dice.Seeded(1))
	if checks["Magic Missile"] < simulatedSessions || checks["Dagger Attack"] >= checks["Magic Missile"] {
		t.Errorf("got %v", checks)
	}
}

func TestOnlyThePlayersOwnChoicesAreRemembered(t *testing.T) {
	t.Parallel()
	l := newcomer(t, "Warrior")
	for range 2 {
		endSession(l, 2, table.Attendance{})
		must(t, choose(l, "Climb"))
		l.Suggest(learning.EverySession)
		roll(t, l, 1, 1)
	}
	endSession(l, 2, table.Attendance{})
	want := []learning.Suggestion{{Skill: "Climb", Why: "chosen before"}, {Skill: "Sword Attack", Why: "Warrior skill"}}
	if got := l.Suggestions(); got[0] != want[0] || got[1].Why != want[1].Why {
		t.Errorf("got %v, want %v", got, want)
	}
	for range table.RecentSessions {
		endSession(l, 0, table.Attendance{Used: []string{"Ride"}})
	}
	if got := suggested(l); slices.Contains(got, "Climb") || len(l.Bank.Habits) != table.RecentSessions {
		t.Errorf("old choices still count: %v, %v", got, l.Bank.Habits)
	}
}

// An azadan needs five skills at 20, with an attack and a parry among them (p. 114).
func TestAnAimFavorsWhatItsTitleLacks(t *testing.T) {
	t.Parallel()
	l := newLearner()
	l.Bank.Plan.Aim = "Azadan"
	l.Sheet.Core().Skills["Shield Parry"] = 8
	// Ride and Bargain are there already, and Hide is the nearest of the rest.
	if got, want := l.Aimed(), []string{"Shield Parry", "Scimitar Attack", "Hide"}; !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	endSession(l, 3, table.Attendance{Used: []string{"Meditation"}})
	for _, each := range l.Suggestions() {
		if each.Why != "towards Azadan" {
			t.Errorf("got %v", each)
		}
	}
}

func TestARuneQuestAdventurersChecksFollowTheirCult(t *testing.T) {
	t.Parallel()
	s := rqsheet.New(nil)
	s.Skills = map[string]int{"Broadsword Attack": 80, "Swim": 5, "Sing": 10}
	s.Cults = []rqsheet.Membership{{Cult: "Humakt", Rank: cults.Initiate}}
	l := learning.Learner{Rules: runequest.Game{}, Sheet: s, Bank: &table.Bank{}}
	endSession(l, 1, table.Attendance{Used: []string{"Swim"}})
	if got, want := l.Suggestions(), (learning.Suggestion{Skill: "Broadsword Attack", Why: "Humakt skill"}); got[0] != want {
		t.Errorf("got %v, want %v", got, want)
	}
	l.Bank.Plan.Aim = "Rune Lord"
	if got := l.Aimed(); !slices.Contains(got, "Broadsword Attack") || slices.Contains(got, "Swim") {
		t.Errorf("a Rune Lord needs cult skills at 90%%, not %v", got)
	}
}

// In RuneQuest a success earns its own check, so these are the 2d6 that a GM might award by hand.
func TestTenSessionsRaiseEachOccupationsBestSkills(t *testing.T) {
	t.Parallel()
	for seed, occupation := range rqcreation.Occupations.Names(nil) {
		draft, err := rqcreation.Build(nil, rqcreation.Choices{Name: "Ada", Occupation: occupation}, rqcreation.Terms{ByGM: true})
		must(t, err)
		s := draft.Sheet
		l := learning.Learner{Rules: runequest.Game{}, Sheet: s, Bank: &table.Bank{}}
		callings := l.Rules.Features().Careers.Callings(s)
		if len(callings) == 0 || callings[0].Name != occupation {
			t.Errorf("a %s is taken for %v", occupation, callings)
			continue
		}
		best, before := callings[0].Skills[:min(3, len(callings[0].Skills))], maps.Clone(s.Skills)
		checks := play(l, nil, dice.Seeded(uint64(seed)))
		gained := 0
		for _, skill := range best {
			gained += l.Level(skill) - before[skill]
			// A skill takes one a session. Whether one of 85% then rises is luck.
			if checks[skill] < simulatedSessions/2 {
				t.Errorf("a %s's %s is passed over: %v", occupation, skill, checks)
			}
		}
		if gained == 0 {
			t.Errorf("none of a %s's %v rose", occupation, best)
		}
	}
}

func suggested(l learning.Learner) (skills []string) {
	for _, each := range l.Suggestions() {
		skills = append(skills, each.Skill)
	}
	return skills
}
