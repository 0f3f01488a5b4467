package magic

import (
	"cmp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/divine"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

const (
	mostTemples     = 100
	mostWorshippers = 1_000_000
)

// temples are keyed by their folded names.
var temples = storage.Kind[divine.Temple]{Name: "runequest temple", Heading: func(temple *divine.Temple) (string, string) { return temple.Name, "" }}

var (
	placeOption = &commands.Option{Name: "temple", Description: "Size or name", Suggest: commands.Among(func(c *commands.Context) []string {
		return append(table.WordsOf(cults.Sizes[1:]...), templeNames(c)...)
	})}
	templeOption    = &commands.Option{Name: "name", Description: "The temple's name, which players can see", Required: true, Suggest: commands.Among(templeNames)}
	godOption       = &commands.Option{Name: "cult", Description: "Whose it is", Suggest: suggestCult}
	sizeOption      = &commands.Option{Name: "size", Description: "Its size, if not the usual one for its initiates", Choices: table.WordsOf(cults.Sizes...)}
	initiatesOption = number("initiates", "How many initiates worship there", 1, mostWorshippers)
	layOption       = number("lay", "How many lay members do; ten count as an initiate", 0, mostWorshippers)
	devoutOption    = &commands.Option{Name: "devout", Description: "Its worshippers are so devout that it has twice the defense", Type: commands.Flag}
	specialOption   = &commands.Option{Name: "spell", Description: "A shrine's one special spell, or the associate's spell that it has a shrine for"}
	defensesOption  = &commands.Option{Name: "defenses", Description: "Its defensive spells, such as Sunspear, Sanctify 1", Max: 600}
	deleteOption    = &commands.Option{Name: "delete", Description: "Delete it", Type: commands.Flag}
	defenseOption   = &commands.Option{Name: "spell", Description: "Which of its defenses", Required: true}
	intruderOption  = &commands.Option{Name: "target", Description: "The intruder", Required: true, Suggest: scene.SuggestAnyone}
	forceOption     = number("power", "The magic points with which it attacks, for a spell that must overcome", 1, spells.MostPoints).
			Kept(commands.SecretFromGM)
)

var templeCommand = &commands.Command{
	Name: "cult temple", Description: "GM: see, add or change a temple and its defenses", Example: "/cult temple name:Vanch cult:Yelm initiates:360 defenses:Sunspear, Sanctify",
	Options: []*commands.Option{templeOption, godOption, sizeOption, initiatesOption, layOption, devoutOption, specialOption, defensesOption, deleteOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: runTemple,
}

var defendCommand = &commands.Command{
	Name: "cult defend", Description: "GM: have a temple turn one of its defenses on an intruder", Example: "/cult defend name:Vanch spell:Sunspear target:Harsk",
	Options: []*commands.Option{templeOption, defenseOption, intruderOption, forceOption}, Access: commands.GMs, Mode: commands.Rolls, Run: runDefend,
}

var trespassCommand = &commands.Command{
	Name: "cult trespass", Description: "GM: have someone's Warding strike an enemy who crosses it", Example: "/cult trespass target:Broo character:Harsk",
	Options: []*commands.Option{intruderOption, scene.ActorOption}, Access: commands.GMs, Mode: commands.Rolls,
	Run: performing(func(r *rite) error {
		enemy, err := r.scene.Find(r.c.Text(intruderOption))
		if err != nil {
			return err
		}
		return divine.Trespass(r.Rite, enemy)
	}),
}

func templeNames(c *commands.Context) []string {
	return prose.Each(temples.Headings(c.Tx), func(heading storage.Heading) string { return heading.Name })
}

// temple is the one that placeOption names, or one of that size. Without it, it is a major one.
func (r *rite) temple() (temple divine.Temple, err error) {
	query := strings.TrimSuffix(strings.ToLower(cmp.Or(r.c.Text(placeOption), string(cults.Major))), " temple")
	name, err := names.Match("temple", query, table.WordsOf(cults.Sizes...), templeNames(r.c))
	if !temples.Peek(r.c.Tx, names.Fold(name), &temple) {
		temple.Size = cults.Size(name)
	}
	return temple, err
}

func runTemple(c *commands.Context) (commands.Reply, error) {
	name, err := names.Tidy("temple", c.Text(templeOption))
	temple := divine.Temple{Name: name}
	switch known := temples.Load(c.Tx, names.Fold(name), &temple); {
	case err != nil:
		return commands.Reply{}, err
	case known && c.Flag(deleteOption, false):
		temples.Delete(c.Tx, names.Fold(name))
		return forGM(temple.Name + " is deleted."), nil
	case !known && (!c.Has(godOption) || len(templeNames(c)) >= mostTemples):
		return commands.Reply{}, refusal.Newf("There is no temple called %s. A new one needs a cult, and a campaign has at most %d.", name, mostTemples)
	}
	temple.Mend(scene.Load(c).Now)
	if err := cmp.Or(alter(c, &temple), temple.Settle(c.Homebrew)); err != nil {
		return commands.Reply{}, err
	}
	temples.Save(c.Tx, names.Fold(name), &temple)
	reply := forGM(commands.Lines(markup.Bold(temple.Name), markup.CleanLines(commands.Lines(temple.Lines()...))))
	reply.Data = commands.DataOf(struct {
		divine.Temple
		Defense int `json:"defense"`
	}{temple, temple.Defense()})
	return reply, nil
}

func forGM(text string) commands.Reply {
	return commands.Whisper(text).OnlyForGM("The GM saw to a temple.")
}

func alter(c *commands.Context, temple *divine.Temple) error {
	temple.Size, temple.Devout = cmp.Or(cults.Size(c.Text(sizeOption)), temple.Size), c.Flag(devoutOption, temple.Devout)
	temple.Initiates, temple.Lay = c.Number(initiatesOption, temple.Initiates), c.Number(layOption, temple.Lay)
	if c.Has(godOption) {
		cult, err := cults.Shelf.Match(c.Homebrew, "cult", c.Text(godOption))
		if temple.Cult = cult.Name; err != nil {
			return err
		}
	}
	if c.Has(specialOption) {
		spell, err := spells.Match(c.Homebrew, c.Text(specialOption), spells.Repertoire{Book: spells.Divine})
		if temple.Special = spell.Name; err != nil {
			return err
		}
	}
	if c.Has(defensesOption) {
		return temple.Defenses.Read(c.Homebrew, spells.Divine, c.Text(defensesOption))
	}
	return nil
}

func runDefend(c *commands.Context) (commands.Reply, error) {
	s := scene.Load(c)
	var temple divine.Temple
	name, noTemple := names.Match("temple", c.Text(templeOption), templeNames(c))
	temples.Load(c.Tx, names.Fold(name), &temple)
	spell, noSpell := spells.Match(c.Homebrew, c.Text(defenseOption), spells.Repertoire{Book: spells.Divine, Known: temple.Defenses.Names()})
	intruder, err := s.Find(c.Text(intruderOption))
	if err := cmp.Or(noTemple, noSpell, err); err != nil {
		return commands.Reply{}, err
	}
	temple.Mend(s.Now)
	account, err := temple.Defend(s.Fight, spell, intruder, c.Number(forceOption, 0), c.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	temples.Save(c.Tx, names.Fold(name), &temple)
	if intruder.Hidden {
		return s.ReportOn(intruder, account), nil
	}
	return s.Report(account), nil
}
