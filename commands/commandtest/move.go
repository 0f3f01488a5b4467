package commandtest

import (
	"fmt"
	"strings"

	"github.com/google/go-cmp/cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

// An export is a campaign's file, with the documents that it was made from.
type export struct {
	path      string
	documents []string
}

// export returns nil if the first channel has no campaign. It uses a table of its own, to leave the player's as it is.
func (p Player) export() *export {
	documents, found := p.Stored(console.FirstServer)
	if !found {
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
	arrived, _ := p.Stored(server)
	if diff := cmp.Diff(exported.documents, arrived); diff != "" {
		p.Error(diff)
	}
}

// Stored lists the documents of the campaign in a server's first channel.
func (w *World) Stored(server string) (documents []string, found bool) {
	w.Helper()
	w.Check(w.Store.Read(w.Context(), storage.TerminalPrefix+server, func(tx *storage.Tx) error {
		campaign := commands.Bindings.Get(tx, console.FirstChannel)
		if campaign == nil {
			return nil
		}
		found = true
		tx.Enter(*campaign)
		for _, d := range tx.Documents() {
			documents = append(documents, fmt.Sprintf("%s %s %s %s %s", d.Kind, d.Key, d.Name, d.Owner, d.Body))
		}
		return nil
	}))
	return documents, found
}
