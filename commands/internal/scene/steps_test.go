package scene_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
)

// ambush has something of each kind for the table, and the number 77 or the word "Lurker" wherever it is not.
func ambush(hero, ork, lurker *table.Combatant) (account table.Account) {
	roll := func(level int) *table.Roll {
		return &table.Roll{Ability: table.Ability{Name: "Sword", Level: level}, Effective: level, Faces: []int{level}, Level: table.Success}
	}
	harm := func(damage, armor string) table.Harm {
		return table.Harm{Through: 3, Terms: table.Modifiers{}.With(table.OnDamage, damage, 5).With(table.OnArmor, armor, 2)}
	}
	taken := harm("sword", "77 mail")
	taken.Stand = &table.Stand{Sides: 20, Face: 77}
	return table.Account{
		{Text: "Blades are drawn.", Outcome: true},
		{Who: hero, Roll: roll(12), Figures: "2 magic points", Detail: true},
		{Who: ork, Roll: roll(77), Figures: "77 magic points"},
		{Who: hero, Roll: roll(77), SecretFigures: true},
		{Who: hero, Text: "77 is the secret.", Secret: true},
		{Who: lurker, Text: "77 steps closer."},
		{Text: "Lurker watches."},
		{Blow: &table.Blow{Attacker: hero, Defender: ork, Attack: roll(12), Parry: roll(77), Cover: 77, Hit: true, Harm: taken}},
		{Blow: &table.Blow{Attacker: ork, Defender: hero, Attack: roll(77), Hit: true, Harm: harm("77 axe", "leather")}},
		{Blow: &table.Blow{Defender: lurker, Weapon: "77 flames", Hit: true}},
	}
}

// play has a user tell of the ambush, as the business of one of those in it.
func play(t *testing.T, user, about string, privacy scene.Privacy) commands.Reply {
	t.Helper()
	p := commandtest.NewPlayer(t)
	p.Must("/campaign sample", ":as ann", "/character claim Zenobia", ":as gm", "/combat start", "/combat join character:Zenobia",
		"/combat add creature:ork name:Grash", "/combat add creature:ork name:Lurker hidden:true", ":as "+user)
	catalog := *p.Catalog
	p.Catalog = &catalog
	catalog.Families = append(slices.Clone(catalog.Families), commands.Single(&commands.Command{
		Name: "ambush", Access: commands.Players, Mode: commands.Plays, Run: func(c *commands.Context) (commands.Reply, error) {
			a, named := scene.NewAct[table.Sheet](c), map[string]*table.Combatant{}
			for _, who := range a.Combatants {
				named[who.Name] = who
			}
			a.Account = ambush(named["Zenobia"], named["Grash"], named["Lurker"])
			err := a.Choose(named[about])
			return a.Report(privacy), err
		},
	}))
	return p.Outcome("/ambush").Reply
}

func TestAPlayersStepsHoldNoSecret(t *testing.T) {
	t.Parallel()
	reply := play(t, "ann", "Zenobia", scene.Open)
	encoded, err := json.Marshal(reply.Steps)
	if err != nil {
		t.Fatal(err)
	}
	for _, secret := range []string{"77", "Lurker"} {
		if strings.Contains(string(encoded), secret) {
			t.Errorf("the steps hold %q: %s", secret, encoded)
		}
	}
	if len(reply.Steps) != 6 {
		t.Fatalf("got %d steps, want 6: %s", len(reply.Steps), reply.Text)
	}
	news, own, foes, blow := reply.Steps[0], reply.Steps[1], reply.Steps[2], reply.Steps[4].Blow
	if !news.Outcome || !own.Detail || own.Who != "Zenobia" || own.Roll.Figures.Effective != 12 || foes.Roll.Level != table.Success {
		t.Errorf("the steps lack what the table may know: %s", encoded)
	}
	if blow.Defender != "Grash" || blow.Harm.Through != 3 || blow.Attack.Figures.Effective != 12 {
		t.Errorf("the blow lacks what the table may know: %+v", blow)
	}
	if text := explain.Text(reply.Steps); text != reply.Record.Public {
		t.Errorf("the steps say\n%s\nbut the log says\n%s", text, reply.Record.Public)
	}
}

func TestPrivacyKeepsAnAccountForTheGM(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		about   string
		privacy scene.Privacy
		kept    bool
	}{
		{"Zenobia", scene.Personal, false},
		{"Grash", scene.Witnessed, false},
		{"Grash", scene.Personal, true},
		{"Lurker", scene.Seen, true},
	} {
		reply := play(t, "gm", test.about, test.privacy)
		if kept := reply.Record.Public == ""; kept != test.kept || kept != strings.Contains(explain.Text(reply.Steps), "77") {
			t.Errorf("%+v: the log has %q, and the GM's steps are %q", test, reply.Record.Public, explain.Text(reply.Steps))
		}
	}
}
