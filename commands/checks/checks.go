// Package checks is /checks: seeing, spending and rolling a character's chances to improve.
package checks

import (
	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/records"
	"lawspeaker/rules/table"
)

// Family is /checks.
var Family = &commands.Family{
	Name: "checks", Description: "Spend and roll experience checks",
	Commands: []*commands.Command{showCommand, spendCommand, rollCommand, strikeCommand},
}

// An account is one character's checks.
type account struct {
	*table.Character
	bank *table.Bank
}

func open(c *commands.Context) (account, error) {
	holder, err := character.Chosen(c)
	if err != nil {
		return account{}, err
	}
	return account{holder, records.Banks.Get(c.Tx, commands.Key(holder.ID))}, nil
}

func (a account) save(c *commands.Context) { records.Banks.Save(c.Tx, commands.Key(a.ID), a.bank) }
