package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/peterh/liner"
)

const welcome = `Lawspeaker. Type /campaign sample for a party to play, or /help. Tab completes, and Ctrl-D leaves.
:as NAME changes who you are, :press LABEL presses a [button], and :pick VALUE picks from a <menu>.
`

// RunInteractive plays the lines that are typed, with editing, history and completion.
func (t *Table) RunInteractive(ctx context.Context, printer Printer) (err error) {
	editor := liner.NewLiner()
	defer func() { err = errors.Join(err, editor.Close()) }()
	editor.SetCtrlCAborts(true)
	editor.SetTabCompletionStyle(liner.TabPrints)
	editor.SetWordCompleter(func(line string, cursor int) (string, []string, string) {
		runes := []rune(line)
		head, completions := t.Complete(ctx, string(runes[:cursor]))
		return head, completions, string(runes[cursor:])
	})
	if !printer.JSON {
		_, err = fmt.Fprint(printer.Out, welcome)
	}
	for err == nil && ctx.Err() == nil {
		var line string
		line, err = editor.Prompt(t.prompt())
		switch {
		case errors.Is(err, liner.ErrPromptAborted):
			err = nil
		case errors.Is(err, io.EOF):
			_, err = fmt.Fprintln(printer.Out)
			return err
		case err != nil:
		case slices.Contains([]string{"quit", "exit"}, strings.Trim(line, " :/")):
			return nil
		case IsSkipped(line):
			err = t.printDue(ctx, printer)
		default:
			editor.AppendHistory(line)
			err = t.playAndPrint(ctx, line, printer)
		}
	}
	return err
}

// printDue lets a bare Enter show a session's end that has come meanwhile.
func (t *Table) printDue(ctx context.Context, printer Printer) error {
	posts, err := t.CatchUp(ctx)
	if err != nil || len(posts) == 0 {
		return err
	}
	return printer.Print(Outcome{Posts: posts})
}
