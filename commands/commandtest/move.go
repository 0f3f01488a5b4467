package commandtest

import (
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// An export is a campaign's file, with the documents that it was made from.
type export struct {
	path      string
	documents []string
}

// export returns nil if the first channel has no campaign. It uses a table of its own, to leave the player's as it is.
func (p Player) export() *export {
	documents := p.Stored(console.FirstServer)
	if documents == nil {
		return nil
	}
	path := p.World.Player().Must("/campaign export").Files[0]
	if header, _, _ := strings.Cut(string(Unzip(p.TB, path)), "\n"); strings.Contains(header, `"irregular"`) {
		p.Errorf("ordinary play left a document out of range: %s", header)
	}
	return &export{path: path, documents: documents}
}

// checkImport requires that every document arrives on another server, byte for byte.
func (p Player) checkImport(exported *export) {
	const server = "new home"
	p.World.Player().Must(":server "+server, "/campaign import "+exported.path)
	if diff := cmp.Diff(exported.documents, p.Stored(server)); diff != "" {
		p.Error(diff)
	}
}

// Stored lists the documents of the campaign in a server's first channel. It is nil if there is none.
func (w *World) Stored(server string) (documents []string) {
	w.Helper()
	w.Check(w.Store.Read(w.Context(), storage.TerminalPrefix+server, func(tx *storage.Tx) error {
		campaign := *commands.Bindings.Get(tx, console.FirstChannel)
		if !commands.Campaigns.Peek(tx, commands.Key(campaign), new(table.Campaign)) {
			return nil
		}
		documents = []string{}
		tx.Enter(campaign)
		for _, d := range tx.Documents() {
			documents = append(documents, fmt.Sprintf("%s %s %s %s %s", d.Kind, d.Key, d.Name, d.Owner, d.Body))
		}
		return nil
	}))
	return documents
}

// Lengthen gives the first campaign a long log, in part of text that does not compress.
func (w *World) Lengthen(entries int) {
	w.Helper()
	blows := strings.Repeat("Priscus → Ork (Sword) · Hit · 5 damage, 2 through\n", 6)
	w.Check(w.Store.Write(w.Context(), storage.TerminalPrefix+console.FirstServer, func(tx *storage.Tx) error {
		tx.Enter(*commands.Bindings.Get(tx, console.FirstChannel))
		for range entries {
			tx.CopyEntry(storage.Entry{
				Number: tx.NextNumber(), Author: "1050133483593991112", At: time.Unix(1_800_000_000+7*tx.NextNumber(), 0),
				Command: "combat attack", Dice: "d20 15 8, d10 4 7", Public: blows + rand.Text(),
			})
		}
		return nil
	}))
}
