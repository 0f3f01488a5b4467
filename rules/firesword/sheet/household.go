package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

// An Estate is land that keeps its holder at a grade (p. 102).
type Estate struct {
	Name  string `json:"name" toml:"name"`
	Grade int    `json:"fte" toml:"fte"`
}

func (e Estate) String() string { return fmt.Sprintf("%s (FTE %d)", e.Name, e.Grade) }

// A Follower is someone whom the character supports, or several alike (p. 103).
type Follower struct {
	Name  string `json:"name" toml:"name"`
	Count int    `json:"count" toml:"count"`
	Grade int    `json:"fte" toml:"fte"`
	// By is the title or estate that supports them. Without one, Capital is the silver set aside for it.
	By      string `json:"by,omitempty" toml:"by,omitempty"`
	Capital int    `json:"capital,omitempty" toml:"capital,omitempty"`
}

func (f Follower) String() string {
	return fmt.Sprintf("%s (FTE %d, kept by %s)", prose.Times(f.Count, f.Name), f.Grade, cmp.Or(f.By, Coins(f.Capital)))
}

func (b *Belongings) EstateNames() []string {
	return prose.Each(b.Estates, func(estate Estate) string { return estate.Name })
}

func (b *Belongings) FollowerNames() []string {
	return prose.Each(b.Followers, func(follower Follower) string { return follower.Name })
}

func (b *Belongings) AddEstate(estate Estate) error {
	b.Estates = append(b.Estates, estate)
	return b.checkHousehold()
}

func (b *Belongings) AddFollower(follower Follower) error {
	b.Followers = append(b.Followers, follower)
	return b.checkHousehold()
}

// Disband lets go the followers whom a title or an estate supported.
func (b *Belongings) Disband(by string) (account table.Account) {
	b.Followers = slices.DeleteFunc(b.Followers, func(follower Follower) bool {
		leaves := names.Same(follower.By, by)
		if leaves {
			account.Say("Out of service: %s.", prose.Times(follower.Count, follower.Name))
		}
		return leaves
	})
	return account
}

func (b *Belongings) checkHousehold() error {
	for i, estate := range b.Estates {
		if err := tidyNamed("piece of land", &b.Estates[i].Name, MaxFTE, estate.Grade); err != nil {
			return err
		}
	}
	for i := range b.Followers {
		f := &b.Followers[i]
		f.Count = cmp.Or(f.Count, 1)
		if err := tidyNamed("follower", &f.Name, MaxFTE, f.Grade); err != nil {
			return err
		}
		if err := cmp.Or(inRange(f.Name, wealth.MaxCount, f.Count), inRange(f.Name, MaxSilver, f.Capital)); err != nil {
			return err
		}
	}
	return cmp.Or(distinct("estates", b.EstateNames(), table.MaxListed), distinct("followers", b.FollowerNames(), table.MaxListed))
}
