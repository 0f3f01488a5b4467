package creation_test

import (
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/sheet"
)

// typed are options as a careless player gives them, some of them against the rules.
var typed = []string{
	"archetype:peasant", "archetype:sorcerer", "archetype:shaman", "archetype:mystic", "archetype:noble", "secondary:initiate",
	"secondary:sorcerer", "secondary:none", "level:low", "level:high", "benchmark:priscus", "benchmark:none",
	"species:pixie", "species:human",
	"characteristics:str 18", "characteristics:pow 7, int 17", "characteristics:17 17 17 17 14 7 7", "characteristics:13 13 13 13 13 13 13",
	"skills:swim, sing", "skills:spot, spot", "skills:hide, climb, dance", "skills:blur", "skills:language and custom", "native:Lusitanian",
	"language:Ork", "weapon:maul", "weapon:dagger", "shield:large", "missile:none", "cult:ognian", "cult:vijeta, tanshar", "cult:none",
	"spells:shield 3, bless 3", "spells:prayer, prayer", "spells:sever spirit", "cult_skills:spot", "trade:enchant", "sorcery:aid, blur",
	"spirits:ghost, hag, healing, demon", "action:abandon", "action:finish",
}

var (
	rollShown  = regexp.MustCompile(`2d6: (\d), (\d)`)
	levelShown = regexp.MustCompile(`(low|middle|high) level`)
)

// A player types options and uses controls at random, old ones too.
type player struct {
	bot
	random   *rand.Rand
	controls []commands.Route
}

func pick[T any](p *player, from []T) T { return from[p.random.IntN(len(from))] }

func (p *player) act() (reply commands.Reply) {
	switch choice := p.random.IntN(20); {
	case choice == 0:
		reply = p.do("ann", "/undo")
		if !reply.Refused && len(reply.Buttons) > 0 {
			return p.send("ann", reply.Buttons[0].Route)
		}
		return reply
	case choice == 1 && len(p.controls) > 0:
		reply = p.send("ann", pick(p, p.controls))
	case choice < 11 && len(p.controls) > 0:
		reply = p.send("ann", pick(p, p.controls[max(0, len(p.controls)-10):]))
	case choice < 17:
		reply = p.do("ann", "/character new "+pick(p, typed))
	default:
		reply = p.do("ann", "/character new "+pick(p, typed)+" "+pick(p, typed))
	}
	if form := reply.Form; form != nil {
		for _, field := range form.Fields {
			form.Route.Args = append(form.Route.Args, field.Option.Is(field.Value))
		}
		reply = p.send("ann", form.Route)
	}
	for _, button := range reply.Buttons {
		p.controls = append(p.controls, button.Route)
	}
	for _, menu := range reply.Menus {
		var picked []string
		for range 1 + p.random.IntN(max(1, menu.Most)) {
			picked = append(picked, pick(p, menu.Choices).Value)
		}
		p.controls = append(p.controls, commands.DecodeRoute(menu.Route.Encode(), picked))
	}
	return reply
}

func TestNoSequenceOfCommandsMakesAnIllegalCharacter(t *testing.T) {
	for seed := range uint64(3) {
		p := &player{bot: start(t, filepath.Join(t.TempDir(), "test.db"), seed), random: rand.New(rand.NewPCG(seed, 0))}
		p.do("gm", "/campaign sample")
		made, roll := 0, ""
		for range 500 {
			reply := p.act()
			switch shown := rollShown.FindString(reply.Text); {
			case strings.Contains(reply.Text, "Took back"):
				continue
			case roll != "" && shown != "" && shown != roll:
				t.Fatalf("seed %d: the roll went from %s to %s", seed, roll, shown)
			case shown != "":
				roll = shown
			}
			if strings.Contains(reply.Text, "is ready") {
				s := dataOf[*sheet.Sheet](t, reply)
				if flaw := flawOf(s, reply.Text); flaw != "" {
					t.Fatalf("seed %d: %s:\n%s", seed, flaw, reply.Text)
				}
				if made++; s.Species == "" {
					roll = ""
				}
			}
		}
		if p.stop(); made < 10 {
			t.Errorf("seed %d made only %d characters", seed, made)
		}
	}
}
