package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
)

const maxLineSize = 64 << 10

// RunScript plays every line. For people, it prints each one before its outcome.
func (t *Table) RunScript(ctx context.Context, script io.Reader, printer Printer) error {
	reader := bufio.NewReaderSize(transform.NewReader(script, unicode.BOMOverride(transform.Nop)), maxLineSize)
	for ctx.Err() == nil {
		line, whole, err := readLine(reader)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("read the script: %w", err)
		case IsSkipped(line):
			continue
		case !whole:
			err = t.refuseLine(printer, fmt.Sprintf("That line is longer than %d KiB.", maxLineSize>>10))
		case !utf8.ValidString(line):
			err = t.refuseLine(printer, "That line has a letter in an encoding other than UTF-8. Send it as UTF-8.")
		case printer.JSON:
			err = t.playAndPrint(ctx, line, printer)
		default:
			_, err = fmt.Fprintln(printer.Out, t.prompt()+markup.Clean(line))
			err = errors.Join(err, t.playAndPrint(ctx, line, printer))
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// refuseLine drops the dice that were set for the line too.
func (t *Table) refuseLine(printer Printer, reason string) error {
	t.faces = nil
	return printer.Print(Outcome{Reply: commands.Refuse(reason)})
}

// readLine drops what a line has beyond the reader's buffer.
func readLine(reader *bufio.Reader) (line string, whole bool, err error) {
	start, more, err := reader.ReadLine()
	line, whole = string(start), !more
	for more && err == nil {
		_, more, err = reader.ReadLine()
		if errors.Is(err, io.EOF) {
			return line, whole, nil
		}
	}
	return line, whole, err
}

func (t *Table) playAndPrint(ctx context.Context, line string, printer Printer) error {
	outcome, err := t.Play(ctx, line)
	if err != nil {
		return err
	}
	return printer.Print(outcome)
}

func (t *Table) prompt() string {
	if t.Seat.Channel == FirstChannel {
		return string(t.Seat.User) + "> "
	}
	return fmt.Sprintf("%s #%s> ", t.Seat.User, t.Seat.Channel)
}
