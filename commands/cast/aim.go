package cast

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A caster is a panel's character, with the game's magic at hand.
type caster struct {
	*panel.Panel
	craft table.Spellcraft
	// friends start with the caster. Foes are in the order in which they would be attacked.
	friends, foes []*table.Combatant
	// busy is why they can cast no spell that waits for its turn.
	busy error
}

func casterOf(p *panel.Panel) *caster {
	k := &caster{Panel: p, craft: table.SpellcraftOf(p.C.Game), friends: slices.Insert(p.Friends(), 0, p.Who), foes: p.Foes()}
	if p.Who.InFight() {
		// Asking gives up any spell that has been declared.
		declared := p.Who.Casting
		k.busy = p.C.Game.AllowSpell(p.Scene.Fight, p.Who, false)
		p.Who.Casting = declared
	}
	return k
}

// A wish is a spell as it has been shaped so far.
type wish struct {
	*caster
	table.Outline
	spell string
	// args are of invocation.Shaping. Of two with one name, the first counts.
	args []commands.Arg
}

func (k *caster) wishFor(spell string, args ...commands.Arg) wish {
	return wish{caster: k, Outline: k.craft.Outline(k.Who, spell), spell: spell, args: args}
}

// with changes some options. The value "none" takes one back.
func (w wish) with(args ...commands.Arg) wish {
	w.args = slices.Concat(args, w.args)
	for at := range args {
		w.args[at].Value = prose.If(args[at].Value != table.None, args[at].Value)
	}
	return w
}

// options is a context from which to read the wish.
func (w wish) options() *commands.Context {
	return w.C.WithArgs(append(slices.Clip(w.args), invocation.SpellOption.Is(w.spell)))
}

// preview refuses what /cast would.
func (w wish) preview(at ...*table.Combatant) (table.Preview, error) {
	casting, err := invocation.ReadCasting(w.options())
	if err != nil {
		return table.Preview{}, err
	}
	preview, err := w.craft.Preview(w.Scene.Fight, table.Invocation{Casting: casting, Caster: w.Who, At: at})
	if err == nil && !preview.Swift {
		err = w.busy
	}
	return preview, err
}

// candidates are those at whom the spell might be aimed, likeliest first.
func (w wish) candidates() []*table.Combatant {
	switch w.Purpose {
	case table.Harming:
		return w.foes
	case table.Dispelling:
		return slices.Concat(w.foes, w.friends)
	case table.Healing:
		return slices.SortedStableFunc(slices.Values(w.friends), func(a, b *table.Combatant) int { return w.need(b) - w.need(a) })
	default:
		return w.friends
	}
}

// need is 0 for someone who is well, and greater the sooner they need a healer.
func (k *caster) need(who *table.Combatant) int {
	prognosis := table.HealthOf(k.C.Game).Prognosis(k.Scene.Fight, who)
	if !ward.IsAiling(prognosis) {
		return 0
	}
	return 1 + max(0, prognosis.Urgency)
}

// An aim is a wish's likeliest use.
type aim struct {
	table.Preview
	// at is empty for a spell that is cast at a place, or at someone who has no sheet.
	at []*table.Combatant
	// needsPower means that nobody with a sheet is there to cast it at. The preview is for any such target.
	needsPower bool
}

func (w wish) likeliest() (aim, error) {
	if w.options().Has(invocation.PowerOption) {
		preview, err := w.preview()
		return aim{Preview: preview}, err
	}
	var first error
	for _, target := range w.candidates() {
		preview, err := w.preview(target)
		if err == nil {
			return aim{Preview: preview, at: []*table.Combatant{target}}, nil
		}
		first = cmp.Or(first, err)
	}
	if first != nil {
		return aim{}, first
	}
	if preview, err := w.preview(); err == nil && len(preview.At) == 0 {
		return aim{Preview: preview}, nil
	}
	preview, err := w.with(anyPower).preview()
	return aim{Preview: preview, needsPower: true}, err
}

var anyPower = invocation.PowerOption.Is("1")

// terms are what a player wants to know before casting: the chance and the price.
func terms(preview table.Preview) string {
	return prose.Dotted(prose.Optional("%s to cast", panel.Chance(preview.Roll)), preview.Stock)
}
