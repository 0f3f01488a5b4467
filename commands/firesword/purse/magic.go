package purse

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/item"
	"lawspeaker/rules/table/names"
)

// orMagic passes a command that names one of the character's magic items on to its twin under /item.
func orMagic(twin *commands.Command, run func(*deal) (commands.Reply, error)) func(*deal) (commands.Reply, error) {
	return func(d *deal) (commands.Reply, error) {
		if d.meansMagic(d.Sheet.Goods.Names(), d.Sheet.ItemNames()) {
			return twin.Run(d.Context)
		}
		return run(d)
	}
}

func (d *deal) meansMagic(plain, magic []string) bool {
	name, err := names.Match("belonging", d.Text(item.Option), slices.Concat(plain, magic))
	return err == nil && !slices.Contains(plain, name)
}
