package cult

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	maxTemples     = 100
	maxWorshippers = 1_000_000
)

var (
	templeOption = option.Required(option.Suggested("name", "The temple's name, which players can see",
		commands.Among(worship.TempleNames)))
	godOption       = option.Suggested("cult", "Whose it is", worship.SuggestCult)
	sizeOption      = option.OneOf("size", "Its size, if not the usual one for its initiates", table.WordsOf(cults.Sizes...)...)
	initiatesOption = option.Number("initiates", "How many initiates worship there", 1, maxWorshippers)
	layOption       = option.Number("lay", "How many lay members do; ten count as an initiate", 0, maxWorshippers)
	devoutOption    = option.Flag("devout", "Its worshippers are so devout that it has twice the defense")
	specialOption   = &commands.Option{
		Name: "spell", Description: "A shrine's one special spell, or the associate's spell that it has a shrine for",
	}
	defensesOption = &commands.Option{Name: "defenses", Description: "Its defensive spells, such as Sunspear, Sanctify 1", Max: 600}
	deleteOption   = option.Flag("delete", "Delete it")
	defenseOption  = &commands.Option{Name: "spell", Description: "Which of its defenses", Required: true}
	crossedOption  = &commands.Option{Name: "spell", Description: "Which Warding or illusion, if several stand"}
	intruderOption = option.Required(option.Person("target", "The intruder"))
	forceOption    = option.Number("power", "The magic points with which it attacks, for a spell that must overcome", 1, spells.MaxPoints).
			Kept(commands.SecretFromGM)
)

var templeCommand = &commands.Command{
	Name: "cult temple", Description: "GM: see, add or change a temple and its defenses",
	Example: "/cult temple name:Vanch cult:Yelm initiates:360 defenses:Sunspear, Sanctify",
	Options: []*commands.Option{
		templeOption, godOption, sizeOption, initiatesOption, layOption, devoutOption, specialOption, defensesOption, deleteOption,
	},
	Access: commands.GMs, Mode: commands.Edits, Run: runTemple,
}

var defendCommand = &commands.Command{
	Name: "cult defend", Description: "GM: have a temple turn one of its defenses on an intruder",
	Example: "/cult defend name:Vanch spell:Sunspear target:Harsk",
	Options: []*commands.Option{templeOption, defenseOption, intruderOption, forceOption}, Access: commands.GMs, Mode: commands.Rolls,
	Run: runDefend,
}

var trespassCommand = &commands.Command{
	Name: "cult trespass", Description: "GM: have someone's Warding or illusion work on whoever walks into it",
	Example: "/cult trespass target:Broo character:Harsk",
	Options: []*commands.Option{intruderOption, scene.ActorOption, crossedOption}, Access: commands.GMs, Mode: commands.Rolls,
	Run: worship.Performing(func(a *act) error {
		enemy, err := a.Scene.Find(a.Text(intruderOption))
		if err != nil {
			return err
		}
		return theism.Trespass(a.Rite, enemy, a.Text(crossedOption))
	}),
}

func runTemple(c *commands.Context) (commands.Reply, error) {
	name, err := names.Tidy("temple", c.Text(templeOption))
	temple := theism.Temple{Name: name}
	known := worship.Temples.Load(c.Tx, names.Fold(name), &temple)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case known && c.Flag(deleteOption, false):
		worship.Temples.Delete(c.Tx, names.Fold(name))
		return forGM(temple.Name + " is deleted."), nil
	case !known && (!c.Has(godOption) || len(worship.TempleNames(c)) >= maxTemples):
		return commands.Reply{}, refusal.Newf(
			"There is no temple called %s. A new one needs a cult, and a campaign has at most %d.", name, maxTemples)
	}
	temple.Mend(scene.Load(c).Now)
	if err := alter(c, &temple); err != nil {
		return commands.Reply{}, err
	}
	if err := temple.Settle(c.Homebrew); err != nil {
		return commands.Reply{}, err
	}
	worship.Temples.Save(c.Tx, names.Fold(name), &temple)
	reply := forGM(commands.Lines(markup.Bold(temple.Name), markup.CleanLines(commands.Lines(temple.Lines()...))))
	reply.Data = commands.DataOf(struct {
		theism.Temple
		Defense int `json:"defense"`
	}{temple, temple.Defense()})
	return reply, nil
}

func forGM(text string) commands.Reply {
	return commands.Whisper(text).OnlyForGM("The GM saw to a temple.")
}

func alter(c *commands.Context, temple *theism.Temple) error {
	temple.Size, temple.Devout = cmp.Or(cults.Size(c.Text(sizeOption)), temple.Size), c.Flag(devoutOption, temple.Devout)
	temple.Initiates, temple.Lay = c.Number(initiatesOption, temple.Initiates), c.Number(layOption, temple.Lay)
	if c.Has(godOption) {
		cult, err := cults.Shelf.Match(c.Homebrew, "cult", c.Text(godOption))
		if err != nil {
			return err
		}
		temple.Cult = cult.Name
	}
	if c.Has(specialOption) {
		spell, err := spells.Match(c.Homebrew, c.Text(specialOption), spells.Repertoire{Book: spells.Divine})
		if err != nil {
			return err
		}
		temple.Special = spell.Name
	}
	if c.Has(defensesOption) {
		return temple.Defenses.Read(c.Homebrew, spells.Divine, c.Text(defensesOption))
	}
	return nil
}

func runDefend(c *commands.Context) (commands.Reply, error) {
	s := scene.Load(c)
	var temple theism.Temple
	name, noTemple := names.Match("temple", c.Text(templeOption), worship.TempleNames(c))
	worship.Temples.Load(c.Tx, names.Fold(name), &temple)
	defenses := spells.Repertoire{Book: spells.Divine, Known: temple.Defenses.Names()}
	spell, noSpell := spells.Match(c.Homebrew, c.Text(defenseOption), defenses)
	intruder, err := s.Find(c.Text(intruderOption))
	if err := cmp.Or(noTemple, noSpell, err); err != nil {
		return commands.Reply{}, err
	}
	temple.Mend(s.Now)
	account, err := temple.Defend(s.Fight, spell, intruder, c.Number(forceOption, 0), c.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	worship.Temples.Save(c.Tx, names.Fold(name), &temple)
	return s.Tell(intruder, scene.Seen, account), nil
}
