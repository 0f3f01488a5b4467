package combat

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	ride = "Ride"
	// saddleHeight is the metres that a thrown rider falls.
	saddleHeight = 3
)

func (r Rules) Mounts() (mounts []string) {
	for _, kind := range creatures.Shelf.All(r.Homebrew) {
		if kind.Mount {
			mounts = append(mounts, kind.Name)
		}
	}
	return mounts
}

// Mount implements table.Combat. One that is not listed is only a name, and changes nothing.
func (r Rules) Mount(query string) (string, error) {
	if kind, listed := creatures.Shelf.Named(r.Homebrew, query); listed {
		return kind.Name, nil
	}
	return names.Tidy("mount", query)
}

// mount is the entry of what the fighter rides, or nil.
func (f fighter) mount() *creatures.Creature {
	if f.Mount == "" {
		return nil
	}
	if kind := creatures.Shelf.Shared(f.sheet.Homebrew, f.Mount); kind != nil && kind.Mount {
		return kind
	}
	return nil
}

// steed is a typical one of what the fighter rides, or nil.
func (f fighter) steed() *sheet.Sheet {
	kind := f.mount()
	if kind == nil {
		return nil
	}
	// An entry's dice were checked as it came in.
	steed, _ := sheet.Spawn(f.sheet.Homebrew, *kind, nil)
	return steed
}

func (f fighter) riding() table.Ability { return f.sheet.Best(ride) }

// unhorse has a rider fall from the saddle.
func (f fighter) unhorse(source dice.Source) (account table.Account) {
	account.Figured(f.Combatant, f.Name+" is thrown from the "+f.Mount+".", "")
	f.Mount = ""
	fall, _ := core.Hazards.Get(f.sheet.Homebrew, core.Fall)
	return append(account, harm.Suffer(f.Combatant, fall, saddleHeight, "", 0, source)...)
}
