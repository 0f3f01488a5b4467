// Lawspeaker is a Discord bot, and a table in the terminal or a browser, for campaigns of Fire and Sword and RuneQuest.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
)

const usage = `Usage:
  lawspeaker play [--db FILE] [--json] [SCRIPT]   play in the terminal; needs no token
  lawspeaker play [--db FILE] --web [ADDRESS]     play in a browser on this machine; needs no token
  lawspeaker run [--config FILE]                  connect to Discord
  lawspeaker check [--config FILE]                diagnose the config, the token and the database
  lawspeaker backup [--config FILE] [FILE]        copy the database, even while the bot runs
  lawspeaker restore [--config FILE] FILE         put a backup in the database's place
  lawspeaker version
`

// errUsage is a mistake on the command line.
var errUsage = errors.New("see the usage below")

func main() {
	switch err := dispatch(context.Background(), os.Args[1:]); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
	case errors.Is(err, errUsage):
		fmt.Fprintf(os.Stderr, "lawspeaker: %v\n%s", err, usage)
		os.Exit(2)
	case err != nil:
		fmt.Fprintln(os.Stderr, "lawspeaker:", err)
		os.Exit(1)
	}
}

func dispatch(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("say what to do; %w", errUsage)
	}
	switch args[0] {
	case "play":
		return play(ctx, args[1:])
	case "run":
		return run(ctx, args[1:])
	case "check":
		return check(ctx, args[1:])
	case "backup":
		return backup(args[1:])
	case "restore":
		return restore(args[1:])
	case "version", "--version":
		info, _ := debug.ReadBuildInfo()
		_, err := fmt.Println("lawspeaker", info.Main.Version, info.GoVersion)
		return err
	case "help", "--help", "-h":
		return flag.ErrHelp
	default:
		return fmt.Errorf("%q is not a subcommand; %w", args[0], errUsage)
	}
}

// parse reads flags wherever they stand, and returns the other arguments, of which it allows at most so many.
func parse(flags *flag.FlagSet, args []string, most int) (others []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); err != nil {
			return nil, fmt.Errorf("%w; %w", err, errUsage)
		}
		if flags.NArg() == 0 {
			return others, nil
		}
		if len(others) == most {
			return nil, fmt.Errorf("%q is one argument too many; %w", flags.Arg(0), errUsage)
		}
		others, args = append(others, flags.Arg(0)), flags.Args()[1:]
	}
}
