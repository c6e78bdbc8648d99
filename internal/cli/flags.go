package cli

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
)

var (
	helpSeed = lang.Text{
		En: "roll the dice from seed `N`, so that the same commands give the same game",
		Es: "tira los dados desde la semilla `N`: las mismas órdenes dan la misma partida",
	}
	helpDice = lang.Text{
		En: "make every roll give its lowest or highest value: `low|high`",
		Es: "hace que cada tirada dé su valor más bajo o más alto: `low|high`",
	}
	helpName = lang.Text{
		En: "the player's `NAME` in advgen's messages (default: %s)",
		Es: "el `NOMBRE` del jugador en los mensajes de advgen (por omisión, %s)",
	}
	msgNoFileName = lang.Text{En: "name a file", Es: "indica un archivo"}
	msgChoices    = lang.Text{En: "it must be one of: %s", Es: "debe ser uno de estos: %s"}
	msgBadSeed    = lang.Text{
		En: "it must be a whole number from %d to %d",
		Es: "debe ser un número entero entre %d y %d",
	}
)

// playFlags are the flags that fix how a game plays, wherever it is played.
type playFlags struct {
	options engine.Options
	// seeded says that the user chose the seed.
	seeded bool
}

// addPlayFlags adds --seed, --dice and --name.
func (a *app) addPlayFlags(command *cobra.Command) *playFlags {
	play := &playFlags{}
	flags := command.Flags()
	flags.Func("seed", a.say(helpSeed), func(text string) error {
		seed, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return msgBadSeed.With(int64(math.MinInt64), int64(math.MaxInt64))
		}
		play.options.Seed, play.seeded = int32(seed), true // the dice have 32 bits
		return nil
	})
	choiceFlag(command, flags, &play.options.Dice, "dice", a.say(helpDice),
		map[string]ir.DiceMode{"low": ir.DiceLow, "high": ir.DiceHigh})
	flags.StringVar(&play.options.Name, "name", "", a.say(helpName.With(engine.DefaultName)))
	return play
}

// fileFlag adds a flag that names a file. An empty name, which an unset shell variable gives, is refused.
func fileFlag(command *cobra.Command, target *string, name, usage string) {
	command.Flags().Func(name, usage, func(path string) error {
		if *target = path; path == "" {
			return msgNoFileName.With()
		}
		return nil
	})
}

// choiceFlag adds a flag whose value is one of a few names, which the shell can complete.
func choiceFlag[T any](
	command *cobra.Command, flags *pflag.FlagSet, target *T, name, usage string, choices map[string]T,
) {
	names := slices.Sorted(maps.Keys(choices))
	flags.Func(name, usage, func(text string) error {
		choice, ok := choices[text]
		if !ok {
			return msgChoices.With(strings.Join(names, ", "))
		}
		*target = choice
		return nil
	})
	// This fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}
