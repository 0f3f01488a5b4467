package purse

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/table/names"
)

// orMagic passes a command that names one of the character's magic items on to its twin under /item.
func orMagic(twin string, run func(*deal) (commands.Reply, error)) func(*deal) (commands.Reply, error) {
	return func(d *deal) (commands.Reply, error) {
		if d.meansMagic(d.Sheet.Goods.Names(), d.Sheet.ItemNames()) {
			return d.passOn(twin)
		}
		return run(d)
	}
}

func (d *deal) meansMagic(plain, magic []string) bool {
	name, err := names.Match("belonging", d.Text(ownedOption), slices.Concat(plain, magic))
	return err == nil && !slices.Contains(plain, name)
}

func (d *deal) passOn(twin string) (commands.Reply, error) {
	return d.Catalog.Command(twin).In(d.Game).Run(d.Context)
}
